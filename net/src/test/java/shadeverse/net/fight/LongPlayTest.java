package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.net.Playground;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Solid;

/** Twenty minutes of random travel and fighting in the shipped realm, in five games of four. */
class LongPlayTest {
    private static final int TICKS = 4 * 60 * Ticks.PER_SECOND;

    /** A robot is stuck if it stays this near one spot for this long, though it is awake and means to move. */
    private static final float STUCK_WITHIN = 1;

    private static final int STUCK_TICKS = 12 * Ticks.PER_SECOND;
    private static final float SKIN = 0.02f;

    @ParameterizedTest
    @CsvSource({"street, 1", "fight, 2", "boss, 3", "harbor, 4", "rooftop, 5"})
    void ghostKeepsUpAndNoRobotIsStuckOrInsideASolid(String place, long seed) {
        Bout bout = Bout.at(place);
        HeroState ghost = bout.pilot.room().current(1);
        RandomPlay player = new RandomPlay(seed);
        Vector3[] spots =
                Stream.of(bout.robots).map(robot -> robot.position.cpy()).toArray(Vector3[]::new);
        int[] stalled = new int[spots.length];
        int near = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            player.act(bout.pilot);
            bout.pilot.step();
            near += ghost.position.dst(bout.hero.position) < 25 ? 1 : 0;
            for (HeroState hero : tick % 20 == 0 ? bout.combat.fray.heroes : List.<HeroState>of()) {
                assertThat(buried(hero.position, HeroState.RADIUS, HeroState.HEIGHT))
                        .as("hero %d at %s", hero.id, hero.position)
                        .isFalse();
            }
            for (Robot robot : bout.robots) {
                boolean awake = robot.present() && robot.position.dst(bout.hero.position) < 70;
                if (!awake || robot.position.dst(spots[robot.id]) > STUCK_WITHIN) {
                    spots[robot.id].set(robot.position);
                    stalled[robot.id] = 0;
                }
                stalled[robot.id] += robot.doing == Doing.PATROL || Level.length(robot.wish) > 0.5f ? 1 : 0;
                if (stalled[robot.id] > STUCK_TICKS || (awake && tick % 60 == 0 && misplaced(robot))) {
                    Assertions.fail(
                            "at tick %d a %s is %s at %s, stalled for %d",
                            tick, robot.kind.name(), robot.doing, robot.position, stalled[robot.id]);
                }
            }
        }
        assertThat(near).isGreaterThan(TICKS * 9 / 10);
    }

    private static boolean misplaced(Robot robot) {
        boolean aground = robot.kind.moves() == Layer.WATER
                && Playground.REALM.terrain().height(robot.position.x, robot.position.z) > robot.position.y - 1;
        return aground || buried(robot.position, robot.kind.radius(), robot.kind.height());
    }

    private static boolean buried(Vector3 at, float radius, float height) {
        float width = 2 * (radius - SKIN);
        Solid body = Solid.standing(Solid.Kind.PROP, at.x, at.y + SKIN, at.z, width, height - 2 * SKIN, width);
        return Playground.REALM.terrain().height(at.x, at.z) > at.y + SKIN
                || Playground.REALM.solids().stream()
                        .anyMatch(solid -> solid.kind() != Solid.Kind.FOLIAGE && solid.overlaps(body));
    }
}
