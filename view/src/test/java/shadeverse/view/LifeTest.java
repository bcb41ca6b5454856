package shadeverse.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.realm.Realm;
import shadeverse.view.RecordingGpu.Draw;
import shadeverse.view.hero.Figures;
import shadeverse.view.hero.HeroFigure;

class LifeTest {
    private static final RecordingGpu GPU = new RecordingGpu();
    private static final Renderer3d RENDERER =
            new Renderer3d(GPU, ClassPath::text, Realm.generate(Realm.SEED), Quality.AUTO);

    /** The layout of the Troupe block, in words. */
    private static final int BLOCK = 4096;

    private static final int HEADER = 96;
    private static final int PUPPET = 16;
    private static final int EFFORT = 9;

    private final Shot shot = new Shot();

    @BeforeAll
    static void load() {
        while (RENDERER.load() < 1) {
            assertThat(GPU.draws).isEmpty();
        }
        RENDERER.resize(1601, 721, 0.8f / 1.75f);
    }

    private List<Draw> lifeAt(double seconds) {
        shot.worldSeconds = seconds;
        shot.hour = 17.5f;
        GPU.draws.clear();
        RENDERER.render(shot);
        return GPU.draws.stream()
                .filter(draw ->
                        draw.program().equals("puppet") || draw.program().equals("stain"))
                .toList();
    }

    @Test
    void theOpeningIsAlwaysAliveAndWithinItsBudget() {
        shot.camera.eye.set(254, 2, -163);
        shot.camera.heading = 270;
        IntSummaryStatistics triangles = new IntSummaryStatistics();
        for (int second = 0; second < 200; second++) {
            List<Draw> draws = lifeAt(second);
            assertThat(draws).hasSizeLessThanOrEqualTo(4);
            triangles.accept(draws.stream().mapToInt(Draw::triangles).sum());
        }
        assertThat(triangles.getMin()).isGreaterThanOrEqualTo(2000);
        assertThat(triangles.getMax()).isLessThanOrEqualTo(6000);
    }

    @Test
    void nothingIsDrawnFromFarOutAtSea() {
        shot.camera.eye.set(1400, 20, 1300);
        shot.camera.heading = 135;
        lifeAt(0);
        assertThat(lifeAt(1)).isEmpty();
    }

    @Test
    void aLandingMakesThoseNearItFlinchAndThenRecover() {
        HeroFigure figure = Figures.of(Costume.SHADOW);
        HeroState hero = new HeroState();
        hero.position.set(240, 0.15f, -173);
        shot.heroes.add(figure);
        shot.camera.eye.set(252, 2, -171);
        shot.camera.heading = 270;
        lifeAt(300);
        assertThat(flinchingNear(hero)).isZero();

        figure.on(new Event(Event.Kind.LAND, 0, 0, 240, 0.15f, -173, 20));
        figure.update(hero, hero, 0, 0.1f);
        lifeAt(300);
        figure.update(hero, hero, 0, 0.1f);
        lifeAt(300.6);
        assertThat(flinchingNear(hero)).isGreaterThanOrEqualTo(2);
        lifeAt(303);
        assertThat(flinchingNear(hero)).isZero();
    }

    /** Puppets on the hero's own pavement that make an effort. Cars, which brake, are down on the road. */
    private static long flinchingNear(HeroState hero) {
        return GPU.live.stream()
                .filter(resource -> resource instanceof RecordingGpu.Memory memory && memory.size == BLOCK)
                .map(resource -> ((RecordingGpu.Memory) resource).lastFloats)
                .mapToLong(words -> IntStream.iterate(HEADER, at -> at < words.length, at -> at + PUPPET)
                        .filter(at -> Math.abs(words[at + 1] - hero.position.y) < 0.01f && words[at + EFFORT] > 0.5f)
                        .count())
                .sum();
    }
}
