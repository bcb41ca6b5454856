package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.net.Playground;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.path.Layer;
import shadeverse.sim.path.Occupancy;
import shadeverse.sim.robots.Breakable;

class MeleeTest {
    private static final Bout.Post AHEAD = new Bout.Post("trooper", 0, 6);

    /** Presses melee during each strike, and returns the strikes that landed. */
    private static List<Strike> chain(Bout bout, int strikes) {
        List<Strike> landed = new ArrayList<>();
        for (int i = 0; i < strikes; i++) {
            bout.tap(Button.MELEE).until(() -> bout.hero.fight.connecting);
            if (bout.hero.fight.landed) {
                landed.add(bout.hero.fight.strike);
            }
        }
        return landed;
    }

    @Test
    void theChainIsJabCrossHookAndLauncherAndThenASpikeFinishesATrooper() {
        Bout bout = Bout.against(AHEAD);
        assertThat(chain(bout, 4)).containsExactly(Strike.JAB, Strike.CROSS, Strike.HOOK, Strike.LAUNCHER);
        assertThat(bout.robots[0].launched).isTrue();
        assertThat(chain(bout, 1)).containsExactly(Strike.SPIKE);
        assertThat(bout.hero.position.y).isGreaterThan(2.5f);
        bout.until(Event.Kind.KNOCK_OUT);
        assertThat(bout.all(Event.Kind.CRASH)).hasSize(1);
    }

    @Test
    void aPauseStartsTheChainAfresh() {
        Bout bout = Bout.against(AHEAD);
        chain(bout, 2);
        assertThat(chain(bout.play(1), 1)).containsExactly(Strike.JAB);
    }

    @Test
    void aStrikeClosesTheGapAndLandsWhereTheFistIs() {
        Bout bout = Bout.against(new Bout.Post("trooper", 4, 6));
        chain(bout, 1);
        Event hit = bout.all(Event.Kind.HIT).get(0);
        float reach = Playground.CONTENT.combat().of(Strike.JAB).reach();
        Vector3 fist = bout.hero.position.cpy().mulAdd(bout.hero.facing, reach).add(0, 1.35f, 0);
        assertThat(fist.dst(hit.x(), hit.y(), hit.z())).isLessThan(0.3f);
        assertThat(hit.tick()).isLessThan(Ticks.of(0.3f));
    }

    @Test
    void hitStopHoldsTheTwoFightersAndNobodyElse() {
        Bout bout = Bout.against(AHEAD, new Bout.Post("trooper", 15, 0)).play(0.8f);
        chain(bout, 1);
        List<Vector3> before = Stream.of(bout.hero.position, bout.robots[0].position, bout.robots[1].position)
                .map(Vector3::cpy)
                .toList();
        bout.tick();
        assertThat(bout.hero.position).isEqualTo(before.get(0));
        assertThat(bout.robots[0].position).isEqualTo(before.get(1));
        assertThat(bout.robots[1].position).isNotEqualTo(before.get(2));
    }

    @Test
    void theHookCatchesARobotBehindTheHeroToo() {
        Bout bout = Bout.against(AHEAD, new Bout.Post("trooper", 40, 0));
        chain(bout, 2);
        bout.tap(Button.MELEE).until(() -> bout.hero.fight.strike == Strike.HOOK && bout.hero.fight.strikeTicks > 11);
        bout.robots[1].position.set(bout.hero.position).mulAdd(bout.hero.facing, -1.5f);
        bout.until(() -> bout.hero.fight.connecting);
        assertThat(bout.robots[1].health).isLessThan(3);
    }

    @Test
    void aHeavyTakesNoHarmUntilItIsLaunchedOrWebbed() {
        Bout punched = Bout.against(new Bout.Post("heavy", 0, 6));
        chain(punched, 3);
        assertThat(punched.all(Event.Kind.CLANK)).hasSize(3);
        assertThat(punched.robots[0].health).isEqualTo(5);
        chain(punched, 2);
        assertThat(punched.robots[0].health).isLessThan(5);

        Bout webbed = Bout.against(new Bout.Post("heavy", 0, 6))
                .tap(Button.SHOT)
                .until(Event.Kind.BLAST)
                .play(1);
        float health = webbed.robots[0].health;
        webbed.pilot.move(0, 1);
        chain(webbed.until(() -> webbed.robots[0].position.dst(webbed.hero.position) < 6), 1);
        assertThat(webbed.robots[0].health).isLessThan(health);
    }

    @ParameterizedTest
    @CsvSource({"0, 5", "80, 7"})
    void aHoldSlamsAndAFallWidensIt(float height, float radius) {
        Bout bout = Bout.against();
        bout.hero.position.y = height;
        bout.pilot.press(Button.MELEE);
        bout.until(() -> bout.hero.fight.strike == Strike.PLUNGE);
        assertThat(bout.pilot.room().tick()).isCloseTo(Ticks.of(0.7f), within(1));
        assertThat(bout.until(Event.Kind.SLAM).all(Event.Kind.SLAM).get(0).amount())
                .isCloseTo(radius, within(0.05f));
    }

    @Test
    void aKickTurnsSpeedIntoDamageAndThrowsTheHeroOn() {
        assertThat(kickAt(44).all(Event.Kind.HIT).get(0).amount()).isGreaterThan(3);
        assertThat(kickAt(8).all(Event.Kind.HIT).get(0).amount()).isLessThan(1.5f);
        Bout bout = kickAt(44);
        bout.until(() -> bout.hero.stance == Stance.AIR);
        assertThat(bout.hero.velocity.z).isLessThan(-22);
        assertThat(bout.hero.velocity.y).isPositive();
    }

    private static Bout kickAt(float speed) {
        Bout bout = Bout.against(new Bout.Post("walker", 2, 14));
        bout.hero.enter(Stance.AIR);
        bout.hero.floating = true;
        bout.hero.position.y = 6;
        bout.hero.velocity.set(0, 0, -speed);
        return bout.tap(Button.MELEE).until(Event.Kind.HIT);
    }

    @Test
    void aJumpOrADodgeCutsAStrikeShortEvenInHitStop() {
        for (Button escape : List.of(Button.JUMP, Button.DODGE)) {
            Bout bout = Bout.against(AHEAD);
            chain(bout, 1);
            bout.pilot.press(escape);
            assertThat(bout.tick().hero.stance).isEqualTo(escape == Button.JUMP ? Stance.AIR : Stance.DODGE);
        }
    }

    @Test
    void aLooseThingBreaksWhenHitFreesItsCellsAndIsBackLater() {
        Breakable crates = new Breakable(Breakable.Kind.CRATES, 0, 0, -1.6f, 0);
        Bout bout = Bout.among(List.of(), List.of(crates));
        Occupancy map = bout.combat.fray.map;
        assertThat(map.fits(Layer.GROUND, 1, crates.x(), crates.z())).isFalse();
        bout.tap(Button.MELEE).until(Event.Kind.SMASH);
        assertThat(map.fits(Layer.GROUND, 1, crates.x(), crates.z())).isTrue();
        assertThat(bout.play(45).combat.breakables.whole(0))
                .as("back under his nose")
                .isFalse();
        bout.pilot.move(1, 0);
        assertThat(bout.play(4).combat.breakables.whole(0)).isTrue();
    }

    @Test
    void aStrikeAtWhatIsDeadAheadStepsRoundItSoThatTheCameraSeesBoth() {
        Bout bout =
                Bout.against(new Bout.Post("trooper", 0, 4)).tap(Button.MELEE).until(Event.Kind.HIT);

        assertThat(bout.hero.position.x - bout.robots[0].position.x).isBetween(0.45f, 0.8f);
    }
}
