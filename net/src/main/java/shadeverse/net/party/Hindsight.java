package shadeverse.net.party;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Robot;

/** Where the robots have lately been, so that a strike is judged against what its player saw. */
final class Hindsight {
    /** Half a second. A player who lags by more has to lead his target. */
    private static final int TICKS = 32;

    /** Robots further than this from the hero are left alone, and so is one that has since been put somewhere else. */
    private static final float REACH = 30;

    private final Robot[] robots;
    private final float[] places;
    private final Vector3[] present;
    private final Robot[] moved;
    private int movedCount;

    Hindsight(Robot[] robots) {
        this.robots = robots;
        places = new float[3 * TICKS * robots.length];
        moved = new Robot[robots.length];
        present = new Vector3[robots.length];
        for (int i = 0; i < robots.length; i++) {
            present[i] = new Vector3();
        }
    }

    void remember(int tick) {
        for (Robot robot : robots) {
            int at = at(tick, robot);
            places[at] = robot.position.x;
            places[at + 1] = robot.position.y;
            places[at + 2] = robot.position.z;
        }
    }

    /** Until {@link #restore}. A hero's step changes how robots move, but never where they are. */
    void rewind(HeroState hero, int seen, int newest) {
        int tick = Math.max(Math.max(1, seen), newest - TICKS + 1);
        for (int i = 0; i < robots.length && tick < newest; i++) {
            Robot robot = robots[i];
            int at = at(tick, robot);
            if (robot.position.dst2(hero.position) < REACH * REACH
                    && robot.position.dst2(places[at], places[at + 1], places[at + 2]) < REACH * REACH) {
                present[movedCount].set(robot.position);
                moved[movedCount++] = robot;
                robot.position.set(places[at], places[at + 1], places[at + 2]);
            }
        }
    }

    void restore() {
        while (movedCount > 0) {
            movedCount--;
            moved[movedCount].position.set(present[movedCount]);
        }
    }

    private int at(int tick, Robot robot) {
        return 3 * (tick % TICKS * robots.length + robot.id);
    }
}
