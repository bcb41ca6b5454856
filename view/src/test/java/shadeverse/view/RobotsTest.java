package shadeverse.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import shadeverse.sim.Simulation;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.view.RecordingGpu.Draw;

class RobotsTest {
    private static final RecordingGpu GPU = new RecordingGpu();
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Renderer3d RENDERER = new Renderer3d(GPU, ClassPath::text, REALM, Quality.AUTO);

    /** The layout of the Troupe block, in words. */
    private static final int BLOCK = 4096;

    private static final int HEADER = 96;
    private static final int VEIL = 1;

    private final Simulation simulation =
            new Simulation(Content.load(ClassPath::text), REALM.world(), REALM.battlefield(), Events.UNHEARD);
    private final HeroState hero = simulation.add(REALM.places().stream()
            .filter(place -> place.name().equals("fight"))
            .findFirst()
            .orElseThrow());
    private final Shot shot = new Shot();

    @BeforeAll
    static void load() {
        while (RENDERER.load() < 1) {
            assertThat(GPU.draws).isEmpty();
        }
        RENDERER.resize(1601, 721, 0.8f / 1.75f);
    }

    RobotsTest() {
        shot.combat = simulation.combat();
        shot.frameSeconds = 1 / 60f;
        shot.alpha = 1;
        shot.camera.eye.set(hero.position).add(4, 2, 0);
        shot.camera.heading = 270;
    }

    /** The robots' draws in the last of so many frames. */
    private List<Draw> after(int frames) {
        for (int i = 0; i < frames; i++) {
            GPU.draws.clear();
            RENDERER.render(shot);
            shot.events.clear();
        }
        return GPU.draws.stream().filter(draw -> draw.program().equals("robot")).toList();
    }

    /** Sends all the others away. */
    private Robot loneTrooper() {
        Robot trooper = simulation.combat().fray.robots[0];
        assertThat(trooper.kind.body()).isEqualTo(RobotKind.Body.TROOPER);
        for (Robot robot : simulation.combat().fray.robots) {
            robot.begin(robot.id == 0 ? Doing.SURROUND : Doing.AWAY);
        }
        return trooper;
    }

    /** Life's blocks are the same size, but their models have four rows each. */
    private static float[] block() {
        return GPU.live.stream()
                .filter(resource -> resource instanceof RecordingGpu.Memory memory && memory.size == BLOCK)
                .map(resource -> ((RecordingGpu.Memory) resource).lastFloats)
                .filter(words -> words.length > HEADER && words[2] != 4)
                .findFirst()
                .orElseThrow();
    }

    private float veilAt(Robot robot, float east, float south) {
        robot.before.set(robot.position.set(hero.position).add(east, 0, south));
        after(40);
        return block()[HEADER + VEIL];
    }

    @Test
    void aFightIsOneDrawOfAtMostEightThousandTriangles() {
        assertThat(after(2))
                .singleElement()
                .satisfies(draw -> assertThat(draw.triangles()).isBetween(3000, 8000));
    }

    @Test
    void nothingIsDrawnFarFromAnyRobot() {
        shot.camera.eye.set(1400, 20, 1300);
        assertThat(after(2)).isEmpty();
    }

    @Test
    void onlyARobotBeforeTheHeroOrAtTheLensDissolves() {
        Robot trooper = loneTrooper();
        assertThat(veilAt(trooper, -1, 0)).as("beyond him").isZero();
        assertThat(veilAt(trooper, 1.5f, 1.5f)).as("to one side").isZero();
        assertThat(veilAt(trooper, 1.2f, 0)).as("before him").isBetween(0.6f, 0.7f);
        assertThat(veilAt(trooper, 3.5f, 0.7f)).as("at the lens").isEqualTo(1);
    }

    @Test
    void aKnockedOutRobotLeavesItsPiecesForThreeSeconds() {
        Robot trooper = loneTrooper();
        trooper.before.set(trooper.position.set(hero.position).add(-3, 0, 0));
        after(1);
        int withTrooper = block().length;
        trooper.begin(Doing.AWAY);
        Vector3 middle = trooper.middle(new Vector3());
        shot.events.add(new Event(Event.Kind.KNOCK_OUT, 0, 0, middle.x, middle.y, middle.z, trooper.kind.height()));
        trooper.position.add(-0.3f, 0.2f, 0);
        after(100);
        assertThat(block()).hasSize(withTrooper);
        after(100);
        assertThat(block()).hasSizeLessThan(withTrooper);
    }
}
