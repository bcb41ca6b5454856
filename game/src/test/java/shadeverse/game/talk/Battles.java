package shadeverse.game.talk;

import com.badlogic.gdx.math.Vector3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import shadeverse.sim.content.Tool;
import shadeverse.sim.hero.Button;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

/** Fights that are won with real blows. The bot is kept alive and let through a boss's guard, so it needs no skill. */
final class Battles {
    private Battles() {}

    /** Strikes until no roused robot is left nearby. */
    static Outing clearTheStreet(Outing outing) {
        Robot[] robots = outing.room.combat().fray.robots;
        Vector3 hero = outing.hero().position;
        return outing.until(
                        () -> Stream.of(robots)
                                .noneMatch(robot -> robot.doing.engaged() && robot.position.dst(hero) < 32),
                        () -> strike(
                                outing,
                                Stream.of(robots)
                                        .filter(robot -> robot.doing.engaged())
                                        .min(Comparator.comparingDouble(robot -> robot.position.dst(hero)))
                                        .orElseThrow()))
                .forward(0);
    }

    static void beat(String name, List<Audience> audiences) {
        Outing outing = Outing.amongRobots(Outing.place("street"), audiences);
        Robot boss = outing.robot(name);
        Place lair = boss.district.lair();
        outing.moveTo(name.equals("Captain") ? Outing.place("boss") : Outing.at(lair.x(), lair.y(), lair.z() + 12));
        survive(outing, 16);
        for (int i = 0; i < 30; i++) {
            outing.face(boss.position).forward(1).tap(Button.MELEE);
            survive(outing, 0.3f);
        }
        boolean byShot = boss.currentPhase().openedBy().contains(Tool.SHOT);
        outing.until(() -> !boss.guarded(), () -> {
            outing.face(boss.position).hold(byShot ? Button.SHOT : Button.MELEE, byShot ? 0.1f : 1.2f);
            survive(outing, 0.3f);
        });
        while (boss.health > 0) {
            int phase = boss.phase;
            outing.until(() -> boss.phase != phase || boss.health <= 0, () -> {
                boss.openTicks = 60;
                strike(outing, boss);
            });
            survive(outing.forward(0), 16);
        }
    }

    private static void strike(Outing outing, Robot robot) {
        boolean far = robot.distanceTo(outing.hero().position) > 3;
        outing.face(robot.position).forward(far ? 1 : 0).tap(far || robot.guarded() ? Button.SHOT : Button.MELEE);
        survive(outing, 0.15f);
    }

    private static void survive(Outing outing, float seconds) {
        for (int i = 0; i * outing.shot.frameSeconds < seconds; i++) {
            outing.room.combat().fray.heroes.forEach(hero -> hero.fight.health = 100);
            outing.frame();
        }
    }
}
