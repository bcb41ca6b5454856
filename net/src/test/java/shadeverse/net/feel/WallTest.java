package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.building;
import static shadeverse.net.Playground.plain;
import static shadeverse.net.feel.Player.levelSpeed;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Solid;

class WallTest {
    /** Its south face is 10 m ahead of the hero and 40 m wide. */
    private static final Solid TOWER = building(-20, 20, -50, -10, 60);

    private static Player halfWayUp(Solid... solids) {
        return Player.on(plain(solids))
                .forward()
                .until(hero -> hero.position.y > 25)
                .forget();
    }

    @Test
    void aWallIsRunUpAt16AndAlongAt18() {
        Player player = halfWayUp(TOWER);
        assertThat(player.hero.velocity.y).isCloseTo(16, within(0.01f));
        assertThat(player.move(1, 0).play(0.5f).hero.velocity.x).isCloseTo(18, within(0.01f));
        assertThat(player.stances()).containsExactly(Stance.WALL);
    }

    @Test
    void withNoStickTheHeroClingsAndWithALightOneHeCrawls() {
        Player player = halfWayUp(TOWER).move(0, 0).play(0.5f);
        Vector3 perch = player.hero.position.cpy();
        assertThat(player.play(3).hero.position).isEqualTo(perch);
        assertThat(player.move(0, -0.25f).play(1).hero.velocity.y).isCloseTo(-4, within(0.1f));
        assertThat(player.until(Stance.GROUND).stances()).containsExactly(Stance.WALL, Stance.GROUND);
    }

    @Test
    void theTopEdgeAndItsParapetAreVaulted() {
        Solid parapet = new Solid(Solid.Kind.PROP, -20, 60, -10.4f, 20, 61.1f, -10);
        Player player = halfWayUp(TOWER, parapet).until(Stance.GROUND);
        assertThat(player.stances()).startsWith(Stance.WALL, Stance.VAULT);
        assertThat(player.hero.position.y).isCloseTo(60, within(0.01f));
    }

    @Test
    void aCorniceIsClimbedRound() {
        Solid cornice = new Solid(Solid.Kind.PROP, -20, 35, -10, 20, 36, -8.5f);
        Player player = halfWayUp(TOWER, cornice).until(hero -> hero.position.y > 50);
        assertThat(player.seconds()).isLessThan(2.6f);
    }

    @Test
    void holdingSidewaysGoesRightRoundTheBuilding() {
        Player player = halfWayUp(TOWER).move(1, 0).play(9);
        assertThat(player.stances()).containsExactly(Stance.WALL);
        assertThat(player.ticks()
                        .map(hero -> Math.round(hero.wallNormal.x) + "," + Math.round(hero.wallNormal.z))
                        .distinct())
                .containsExactly("0,1", "1,0", "0,-1", "-1,0");
        assertThat(player.history.subList(30, player.history.size())).allMatch(hero -> levelSpeed(hero) > 17.9f);
    }

    @Test
    void anInsideCornerLeadsOnAlongTheNextWall() {
        HeroState hero =
                halfWayUp(TOWER, building(10, 30, -10, 30, 60)).move(1, 0).play(1.5f).hero;
        assertThat(hero.wallNormal.x).isEqualTo(-1);
        assertThat(hero.velocity.z).isCloseTo(18, within(0.01f));
    }

    @Test
    void aRunThatLooksPastTheCornerCarriesOnDownTheStreet() {
        Player player = halfWayUp(TOWER).turn(90).until(Stance.AIR);
        assertThat(player.hero.position.x).isGreaterThan(20);
        assertThat(player.hero.velocity.x).isGreaterThan(17);
    }

    @Test
    void steeringAwayLetsGoOfTheWall() {
        assertThat(halfWayUp(TOWER).turn(130).tick().hero.stance).isEqualTo(Stance.AIR);
    }

    @Test
    void aWallJumpGoesOutAndUpAndLeavesTheDoubleJump() {
        Player player = halfWayUp(TOWER).move(0, 0).press(JUMP).tick().release(JUMP);
        assertThat(player.hero.velocity.y).isEqualTo(24);
        assertThat(player.hero.velocity.z).isGreaterThan(10);
        assertThat(player.play(0.2f).tap(JUMP).happenings())
                .containsExactly(Event.Kind.WALL_JUMP, Event.Kind.DOUBLE_JUMP);
    }

    @Test
    void aWallAtSpeedBecomesAWallRun() {
        Player player = Player.flying(plain(TOWER), 20, 0, 0, 44).forward().until(Stance.WALL);
        assertThat(player.hero.velocity.y).isGreaterThan(28);
    }

    @Test
    void aClippedCornerNudgesTheHeroPast() {
        Player player = Player.flying(plain(building(-0.5f, 20, -50, -30, 60)), 40, 0, 0, 44)
                .play(1.2f);
        assertThat(player.stances()).containsExactly(Stance.AIR);
        assertThat(levelSpeed(player.hero)).isGreaterThan(40);
    }

    @Test
    void aSwingStartsFromAWallAndLeavesIt() {
        Player player = halfWayUp(building(-200, 200, -50, -10, 90))
                .turn(90)
                .press(WEB)
                .tick()
                .forget()
                .play(1);
        assertThat(player.stances()).containsExactly(Stance.SWING);
        assertThat(player.hero.position.z).isGreaterThan(-8);
    }
}
