package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Solid;

class RobotTest {
    @Test
    void theCityHolds26BesidesItsCaptainAndNoneStartsNearTheOpening() {
        Bout bout = Bout.at("street");
        List<Robot> city = Stream.of(bout.robots)
                .filter(robot -> robot.district.name().equals("city") && !robot.kind.isBoss())
                .toList();
        assertThat(city).hasSize(26);
        assertThat(bout.robots).allMatch(Robot::present);
        assertThat(bout.play(10).all(Event.Kind.NOTICE)).isEmpty();
    }

    @Test
    void theFightOpensWithRobots6MetresAhead() {
        Bout bout = Bout.at("fight");
        assertThat(Stream.of(bout.robots)
                        .mapToDouble(robot -> robot.position.dst(bout.hero.position))
                        .min()
                        .orElseThrow())
                .isBetween(6.0, 6.5);
    }

    @Test
    void aBoltFollowsATelegraphOf04SecondsAndTakes8() {
        Bout bout = Bout.against(new Bout.Post("trooper", 0, 21)).until(Event.Kind.HURT);
        assertThat(bout.all(Event.Kind.BOLT).get(0).tick()
                        - bout.all(Event.Kind.TELEGRAPH).get(0).tick())
                .isEqualTo(Ticks.of(0.4f));
        assertThat(bout.hero.fight.health).isEqualTo(92);
    }

    @Test
    void aPunchTakes12UnlessItIsDodged() {
        assertThat(Bout.against(new Bout.Post("trooper", 0, 4)).until(Event.Kind.HURT).hero.fight.health)
                .isEqualTo(88);
        Bout dodged = Bout.against(new Bout.Post("trooper", 0, 4))
                .until(Event.Kind.TELEGRAPH)
                .play(0.35f)
                .tap(Button.DODGE)
                .play(0.6f);
        assertThat(dodged.hero.fight.health).isEqualTo(100);
    }

    @Test
    void healthComesBackAt6ASecondAfter5Unhurt() {
        Bout bout = Bout.against();
        bout.hero.fight.health = 50;
        bout.hero.fight.unhurtTicks = 0;
        assertThat(bout.play(5).hero.fight.health).isEqualTo(50);
        assertThat(bout.play(2).hero.fight.health).isCloseTo(62, within(0.1f));
    }

    @Test
    void aCrowdSurroundsTheHeroTakesTurnsInTwosDownsHimAndHeGetsUp() {
        Bout bout = Bout.against(IntStream.range(0, 8)
                .mapToObj(i -> new Bout.Post("trooper", 2 * i - 7, 12))
                .toArray(Bout.Post[]::new));
        long most = 0;
        boolean behind = false;
        while (bout.all(Event.Kind.DOWNED).isEmpty() && bout.pilot.room().tick() < Ticks.of(40)) {
            most = Math.max(
                    most,
                    Stream.of(bout.tick().robots)
                            .filter(robot -> robot.doing.takesTurn())
                            .count());
            behind |= Stream.of(bout.robots).anyMatch(robot -> robot.position.z > bout.hero.position.z + 2);
        }
        assertThat(most).isEqualTo(2);
        assertThat(behind).isTrue();
        assertThat(bout.hero.stance).isEqualTo(Stance.DOWN);
        assertThat(bout.until(Event.Kind.GOT_UP).hero.fight.health).isEqualTo(100);
    }

    @Test
    void aRobotGoesRoundAWallToItsFoe() {
        Solid wall = Playground.building(-14, 14, -9, -7, 20);
        Bout bout = Bout.among(List.of(wall), List.of(), new Bout.Post("heavy", 0, 14));
        bout.robots[0].begin(Doing.SURROUND);
        bout.until(() -> {
            assertThat(bout.robots[0].doing).isNotEqualTo(Doing.DASH);
            return !bout.all(Event.Kind.HURT).isEmpty();
        });
    }

    @Test
    void aBeatenRobotComesBackNearbyWhereItCannotBeSeen() {
        Bout bout = Bout.at("fight");
        Robot robot = bout.robots[0];
        robot.health = 0;
        bout.until(() -> !robot.present()).until(robot::present);
        assertThat(robot.position.dst(bout.hero.position)).isBetween(45f, 170f);
        assertThat(bout.combat.fray.inSight(bout.hero, robot) && robot.position.x < bout.hero.position.x)
                .isFalse();
    }
}
