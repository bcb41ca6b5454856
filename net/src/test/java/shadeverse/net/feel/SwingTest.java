package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.building;
import static shadeverse.net.Playground.canyon;
import static shadeverse.net.Playground.plain;
import static shadeverse.net.feel.Player.levelSpeed;
import static shadeverse.net.feel.Player.slope;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

class SwingTest {
    private static Player swingingFrom(float height) {
        return Player.flying(canyon(), height, 0, 0, 34).forward().press(WEB).tick();
    }

    private static Player releasedAt(double degrees) {
        return swingingFrom(40)
                .until(hero -> hero.velocity.y < 0)
                .until(hero -> slope(hero) >= degrees)
                .release(WEB)
                .tick()
                .forget();
    }

    @Test
    void aPressAttachesAtOnceToARealSurfaceAheadAndAbove() {
        HeroState hero = swingingFrom(30).hero;
        assertThat(hero.stance).isEqualTo(Stance.SWING);
        assertThat(Math.abs(hero.anchorPoint.x)).isEqualTo(15);
        assertThat(hero.anchorPoint.y - hero.position.y).isGreaterThanOrEqualTo(8);
        assertThat(hero.anchorPoint.z).isLessThan(hero.position.z);
        assertThat(hero.anchorPoint.dst(hero.position)).isBetween(16f, 85f);
        assertThat(hero.pivot.dst(hero.anchorPoint)).isCloseTo(10, within(0.01f));
    }

    @Test
    void theGlintShowsWhereThePressWillStick() {
        Player player = Player.on(canyon()).play(0.1f);
        Vector3 glint = player.pilot.room().nextAnchor(0).cpy();
        assertThat(player.press(WEB).tick().hero.anchorPoint.dst(glint)).isLessThan(0.01f);
    }

    @Test
    void momentumCarriesThroughTheAttachAndTheReleaseAddsThreeUpward() {
        Player swinger = swingingFrom(40);
        assertThat(swinger.hero.velocity)
                .isEqualTo(Player.flying(canyon(), 40, 0, 0, 34).forward().tick().hero.velocity);

        Vector3 holding = swingingFrom(40).play(1).tick().hero.velocity;
        Vector3 released = swinger.play(1).release(WEB).tick().hero.velocity;
        assertThat(released.dst(holding.add(0, 3, 0))).isLessThan(0.001f);
    }

    @Test
    void aSwingNeverPasses46NorHasALineUnder12() {
        Player player =
                Player.flying(canyon(), 200, 0, -55, 20).forward().press(WEB).play(8);
        assertThat(player.ticks().mapToDouble(hero -> hero.velocity.len()).max().orElseThrow())
                .isCloseTo(46, within(0.01));

        Solid mast = Solid.standing(Solid.Kind.POLE, 3, 0, -25, 0.3f, 20, 0.3f);
        Player close = Player.flying(plain(mast), 11, 0, 14, 25).press(WEB).play(2);
        assertThat(close.ticks().mapToDouble(hero -> hero.lineLength).min().orElseThrow())
                .isEqualTo(12);
    }

    @Test
    void aSlackLineDoesNotPull() {
        Player player = Player.flying(canyon(), 40, 0, 15, 30)
                .press(WEB)
                .tick()
                .forget()
                .play(0.4f);
        assertThat(player.ticks()).noneMatch(hero -> hero.lineTaut);
        assertThat(player.hero.velocity.x).isZero();
        assertThat(player.hero.velocity.y).isLessThan(15 - 27 * 0.4f);
    }

    @Test
    void catchingAFastFallIsNeverAJerk() {
        List<HeroState> ticks =
                Player.flying(canyon(), 120, 0, -44, 10).forward().press(WEB).play(2).history;
        for (int i = 1; i < ticks.size(); i++) {
            assertThat(ticks.get(i).velocity.dst(ticks.get(i - 1).velocity)).isLessThan(3.5f);
        }
    }

    @Test
    void aHeroWhoHangsOnComesToRestUnderThePivot() {
        HeroState hero = swingingFrom(60).move(0, 0).play(40).hero;
        assertThat(hero.stance).isEqualTo(Stance.SWING);
        assertThat(hero.velocity.len()).isLessThan(1);
        assertThat(hero.pivot.y - hero.position.y).isCloseTo(hero.lineLength, within(0.2f));
    }

    @Test
    void fromTheStreetASwingReelsTheHeroUp() {
        Player player = Player.on(canyon()).press(WEB).play(0.8f);
        assertThat(player.stances()).containsExactly(Stance.SWING);
        assertThat(player.hero.position.y).isGreaterThan(6);
        assertThat(levelSpeed(player.hero)).isGreaterThan(22);
    }

    @Test
    void theLineShortensSoThatTheArcClearsTheStreet() {
        Player player =
                Player.flying(canyon(), 16, 0, -25, 30).forward().press(WEB).until(hero -> hero.velocity.y > 5);
        assertThat(player.ticks()).allMatch(hero -> hero.position.y > 3);
    }

    @Test
    void fromTheHighestRoofTheHeroLeapsOutToALowerAnchor() {
        World world = plain(building(-10, 10, -6, 10, 90), building(12, 40, -70, -40, 75));
        Player player = Player.at(world, 90).press(WEB).tick();
        assertThat(player.hero.anchorPoint.y).isLessThan(75);
        player.until(hero -> hero.position.y < 70 && hero.velocity.y > 0);
        assertThat(player.stances()).containsExactly(Stance.SWING);
    }

    @Test
    void withNothingInReachTheShotVisiblyMisses() {
        Player player = Player.on(plain()).hold(WEB, 0.5f);
        assertThat(player.stances()).containsExactly(Stance.GROUND);
        assertThat(player.happenings()).containsExactly(Event.Kind.WEB_MISS);
        assertThat(player.events.get(0).z()).isLessThan(-16);
    }

    @Test
    void aHeldWebCatchesTheFirstAnchorToComeIntoReach() {
        Player player = Player.on(plain(building(10, 40, -150, -120, 60)))
                .forward()
                .press(WEB)
                .until(Stance.SWING);
        assertThat(player.happenings()).containsExactly(Event.Kind.WEB_MISS, Event.Kind.WEB_ATTACH);
    }

    @Test
    void aWebDoesNotStickToWhatIsHidden() {
        World world = plain(building(-20, 20, -60, -40, 60), building(-30, 30, -4, -3, 6));
        assertThat(Player.on(world).tap(WEB).happenings()).containsExactly(Event.Kind.WEB_MISS);
    }

    @Test
    void anchorsAlternateSidesDownAnAvenue() {
        Player player = Player.on(canyon()).forward();
        for (int i = 0; i < 6; i++) {
            player.hold(WEB, 1).play(0.3f);
        }
        assertThat(player.events.stream()
                        .filter(event -> event.kind() == Event.Kind.WEB_ATTACH)
                        .map(Event::x))
                .containsExactly(-15f, 15f, -15f, 15f, -15f, 15f);
    }

    @Test
    void lowReleaseCarriesFurtherAndLateReleaseGoesHigher() {
        Player low = releasedAt(15);
        Player late = releasedAt(55);
        float lowFrom = low.hero.position.z;
        float lateFrom = late.hero.position.z;
        assertThat(lowFrom - low.play(1.5f).hero.position.z)
                .isGreaterThan(1.4f * (lateFrom - late.play(1.5f).hero.position.z));
        assertThat(late.highest()).isGreaterThan(low.highest() + 15);
    }

    @Test
    void aDiveEarnsSpeed() {
        Player dived = Player.flying(canyon(), 150, 0, 0, 15).tap(DODGE).play(0.4f);
        Player fell = Player.flying(canyon(), 150, 0, 0, 15).play(0.467f);
        for (Player player : List.of(dived, fell)) {
            player.press(WEB).until(hero -> hero.velocity.y > 0);
        }
        assertThat(levelSpeed(dived.hero)).isGreaterThan(levelSpeed(fell.hero) + 5);
    }

    @ParameterizedTest
    @CsvSource({"0.217, SPRING", "0.234, AIR"})
    void aReleaseWithin220MillisecondsSpringsAndALaterOneLetsGo(float held, Stance stance) {
        assertThat(Player.on(canyon()).hold(WEB, held).hero.stance).isEqualTo(stance);
    }

    @Test
    void aSpringLaunchesAlongTheLine() {
        Player player = Player.on(canyon()).tap(WEB);
        Vector3 line = player.hero.anchorPoint.cpy().sub(player.hero.position).nor();
        Vector3 velocity = player.play(0.2f).hero.velocity;
        assertThat(velocity.len()).isGreaterThan(35);
        assertThat(velocity.cpy().nor().dot(line)).isGreaterThan(0.9f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.3f, 1, 1.6f})
    void jumpDuringASwingSpringsFromThatLineAndNeverBackwards(float after) {
        Player player = swingingFrom(40).play(after);
        Vector3 anchor = player.hero.anchorPoint.cpy();
        HeroState hero = player.tap(JUMP).play(0.1f).hero;
        assertThat(hero.stance).isEqualTo(Stance.SPRING);
        assertThat(hero.anchorPoint).isEqualTo(anchor);
        assertThat(hero.velocity.y).isGreaterThan(5);
        assertThat(hero.velocity.z).isLessThan(-10);
    }
}
