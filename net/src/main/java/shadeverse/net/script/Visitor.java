package shadeverse.net.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.net.input.Controls;
import shadeverse.net.party.Guest;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Robot;

/** A bot that plays in a hosted game through the real controls, and knows only what its own screen would show. */
public final class Visitor {
    /** It turns round this far along the avenue, either way. */
    private static final float AVENUE_END = 200;

    private static final double STRIKE_MILLIS = 240;
    private static final double SHOT_MILLIS = 1500;

    public enum Habit {
        STAND,
        /** Up and down the avenue. */
        SWING,
        /** Goes for the nearest robot. */
        FIGHT
    }

    public final Controls controls;
    public Habit habit;

    private final Guest guest;
    private final double beatMillis;
    private float heading = 270;
    private int down;

    /** Each number has a rhythm of its own. */
    public Visitor(Guest guest, Tuning tuning, Habit habit, int number) {
        this.guest = guest;
        this.habit = habit;
        controls = new Controls(tuning.input());
        beatMillis = 1050 + 13 * (number % 16);
    }

    public void frame(double nowMs) {
        if (!guest.ready()) {
            return;
        }
        guest.advance(nowMs, controls);
        HeroState hero = guest.player().hero;
        if (habit == Habit.SWING) {
            heading = hero.position.x < -AVENUE_END ? 90 : hero.position.x > AVENUE_END ? 270 : heading;
            controls.stick(0, 1, nowMs);
            keep(Button.WEB, nowMs % beatMillis < 0.72 * beatMillis, nowMs);
        } else if (habit == Habit.FIGHT) {
            fight(hero.position, nowMs);
        }
        controls.aim(heading, 0);
    }

    private void fight(Vector3 feet, double nowMs) {
        double beat = nowMs + 7 * beatMillis;
        Robot robot = nearest(feet);
        float metres = robot == null ? 0 : robot.position.dst(feet);
        if (robot != null) {
            heading = MathUtils.atan2Deg360(robot.position.x - feet.x, feet.z - robot.position.z);
        }
        controls.stick(0, metres > 6 ? 1 : 0, nowMs);
        keep(Button.MELEE, metres < 8 && beat % STRIKE_MILLIS < STRIKE_MILLIS / 2, nowMs);
        keep(Button.SHOT, beat % SHOT_MILLIS < STRIKE_MILLIS / 2, nowMs);
    }

    private @Nullable Robot nearest(Vector3 feet) {
        Robot nearest = null;
        for (Robot robot : guest.room().combat().fray.robots) {
            boolean nearer = nearest == null || robot.position.dst2(feet) < nearest.position.dst2(feet);
            nearest = robot.present() && nearer ? robot : nearest;
        }
        return nearest;
    }

    private void keep(Button button, boolean wanted, double nowMs) {
        if (wanted == ((down & button.bit()) != 0)) {
            return;
        }
        down ^= button.bit();
        if (wanted) {
            controls.press(button, nowMs);
        } else {
            controls.release(button, nowMs);
        }
    }
}
