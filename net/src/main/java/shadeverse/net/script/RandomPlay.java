package shadeverse.net.script;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Dice;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Robot;

/** A seeded player who mashes everything. It does the same on the JVM and in the browser. */
public final class RandomPlay {
    // On average, each happens once in this many ticks.
    private static final int MOVE_EVERY = 45;
    private static final int TURN_EVERY = 40;
    private static final int PRESS_EVERY = 70;
    private static final int RELEASE_EVERY = 30;

    private final Dice random;
    private final Button[] buttons = {Button.JUMP, Button.WEB, Button.SHOT, Button.MELEE, Button.DODGE};

    public RandomPlay(long seed) {
        random = new Dice(seed);
    }

    /** Plays, and describes the final state in bits, with a checksum of every tick on the way. */
    public static String run(Pilot pilot, long seed, int ticks) {
        RandomPlay player = new RandomPlay(seed);
        HeroState hero = pilot.hero();
        int checksum = 0;
        for (int tick = 0; tick < ticks; tick++) {
            player.act(pilot);
            pilot.step();
            checksum = fold(fold(fold(checksum, hero.position), hero.velocity), hero.facing);
            for (HeroState each : pilot.room().combat().fray.heroes) {
                checksum = fold(checksum * 31 + Float.floatToIntBits(each.fight.health), each.position);
            }
            for (Robot robot : pilot.room().combat().fray.robots) {
                checksum = fold(checksum * 31 + Float.floatToIntBits(robot.health), robot.position);
            }
        }
        return hero.stance.label() + " at " + bits(hero.position) + " moving " + bits(hero.velocity) + " via "
                + checksum;
    }

    /** Does this tick's mashing. */
    public void act(Pilot pilot) {
        if (random.nextInt(MOVE_EVERY) == 0) {
            switch (random.nextInt(6)) {
                case 0 -> pilot.move(0, 0);
                case 1, 2 -> pilot.move(signed(), signed());
                default -> pilot.move(0, 1);
            }
        }
        if (random.nextInt(TURN_EVERY) == 0) {
            pilot.turn(signed() * signed() * 180);
            pilot.tilt(signed() * 60);
        }
        for (Button button : buttons) {
            if (random.nextInt(PRESS_EVERY) == 0) {
                pilot.press(button);
            } else if (random.nextInt(RELEASE_EVERY) == 0) {
                pilot.release(button);
            }
        }
    }

    private float signed() {
        return (random.nextInt(201) - 100) / 100f;
    }

    private static int fold(int checksum, Vector3 v) {
        return ((checksum * 31 + Float.floatToIntBits(v.x)) * 31 + Float.floatToIntBits(v.y)) * 31
                + Float.floatToIntBits(v.z);
    }

    private static String bits(Vector3 v) {
        return Float.floatToIntBits(v.x) + "," + Float.floatToIntBits(v.y) + "," + Float.floatToIntBits(v.z);
    }
}
