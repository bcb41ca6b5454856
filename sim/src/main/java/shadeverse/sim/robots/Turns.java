package shadeverse.sim.robots;

import com.badlogic.gdx.utils.IntArray;

/** Shares out the turns to attack each hero. A roused boss always has one of them. */
final class Turns {
    private final Fray fray;

    /** For each hero, how many of the rank and file have a turn at him. */
    private final IntArray taken = new IntArray();

    private int most;

    Turns(Fray fray) {
        this.fray = fray;
    }

    /** Takes stock, once a tick. */
    void count() {
        taken.clear();
        for (int i = 0; i < fray.heroes.size(); i++) {
            taken.add(0);
        }
        boolean bossRoused = false;
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (robot.kind.isBoss()) {
                bossRoused |= robot.doing.engaged();
            } else if (robot.doing.takesTurn()) {
                take(robot.foe);
            }
        }
        most = fray.tuning.vitals().attackers() - (bossRoused ? 1 : 0);
    }

    boolean free(int hero) {
        return taken.get(hero) < most;
    }

    void take(int hero) {
        taken.incr(hero, 1);
    }
}
