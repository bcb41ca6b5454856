package shadeverse.view.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.realm.Terrain;
import shadeverse.view.hero.Figures;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.water.Specks.Look;

class SprayTest {
    private static final float FRAME = 1 / 60f;

    private final Spray spray = new Spray(new Terrain(List.of()));
    private double now;

    private void play(float seconds, Runnable eachFrame) {
        for (int frame = 0; frame < seconds / FRAME; frame++) {
            now += FRAME;
            spray.start(now);
            eachFrame.run();
            spray.finish();
        }
    }

    private List<Vector3> places(Look look) {
        List<Vector3> places = new ArrayList<>();
        float[] words = spray.specks.words.toArray();
        for (int at = 0; at < words.length; at += Specks.FLOATS) {
            if ((int) words[at + 4] == look.number) {
                places.add(new Vector3(words[at], words[at + 1], words[at + 2]));
            }
        }
        return places;
    }

    @Test
    void aSplashThrowsDropsAboveTheWavesAndBubblesBelowThemAndThenIsGone() {
        spray.splash(40, 470, 30);
        play(0.4f, () -> {});
        assertThat(places(Look.DROP)).hasSizeGreaterThan(30).allMatch(at -> at.y > spray.surface(at.x, at.z));
        assertThat(places(Look.BUBBLE)).isNotEmpty().allMatch(at -> at.y < spray.surface(at.x, at.z) + 0.02f);
        play(4, () -> {});
        assertThat(spray.specks.count()).isZero();
    }

    @Test
    void aWakeLeavesTheBowAtKelvinsAngle() {
        Vector3 bow = new Vector3(40, -2, 470);
        Vector3 velocity = new Vector3(8, 0, 0);
        play(1, () -> spray.wake(bow.mulAdd(velocity, FRAME), velocity, 0.5f, 7));
        Vector3 widest = places(Look.FOAM).stream()
                .max((a, b) -> Float.compare(a.z, b.z))
                .orElseThrow();
        assertThat(Math.toDegrees(Math.atan2(widest.z - bow.z - 0.5f, bow.x - widest.x)))
                .isCloseTo(19.5, within(3.0));
    }

    @Test
    void aBoatsWakeWidensAtKelvinsAngleAlongTheCircleThatItHasSailed() {
        spray.specks.trail(new Vector3(100, -2, 500), 0, 1 / 80f, 2, 48);
        List<Vector3> lines = places(Look.WAKE);
        assertThat(lines).hasSize(Specks.WAKE_LINES);
        assertThat(lines).allMatch(line -> line.x <= 100 && Math.abs(line.dst(100, line.y, 580) - 80) < 0.1f);
        float lastHalfWidth = spray.specks.words.get((Specks.WAKE_LINES - 1) * Specks.FLOATS + 3);
        assertThat(Math.toDegrees(Math.atan2(lastHalfWidth - 2, 48))).isCloseTo(19.47, within(0.1));
    }

    @Test
    void aHeroInTheAirStirsNothingAndADiverTrailsOnlyBubbles() {
        Vector3 velocity = new Vector3(5, 0, 0);
        play(1, () -> spray.swimmer(new Vector3(40, 1.3f, 470), velocity));
        assertThat(spray.specks.count()).isZero();
        play(1, () -> spray.swimmer(new Vector3(40, -9, 470), velocity));
        assertThat(places(Look.BUBBLE)).isNotEmpty().hasSize(spray.specks.count());
    }

    @Test
    void aSwimmerWhoLeapsOutSplashesOnce() {
        HeroFigure hero = Figures.of(Costume.SHADOW);
        HeroState afloat = new HeroState();
        afloat.depth = HeroState.FLOATING_DEPTH;
        hero.update(afloat, afloat, 0, FRAME);
        Event breach = new Event(Event.Kind.BREACH, 1, 0, 40, -2, 470, 12);
        hero.on(breach);
        assertThat(hero.takeSplash()).isEqualTo(breach);
        assertThat(hero.takeSplash()).isNull();
    }

    @Test
    void aCrowdOfSplashesNeverOverfillsTheBlock() {
        play(1, () -> spray.splash(40, 470, 40));
        assertThat(spray.specks.words.size).isBetween(Specks.FLOATS * 400, Specks.FLOATS * Specks.MOST);
    }
}
