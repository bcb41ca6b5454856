package shadeverse.sim.companion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.SwingAssist;

/**
 * A controller for an AI: it says which buttons it wants down, and gets the edges and verdicts that a player would. It
 * is its own command, good for one tick, so that a tick allocates nothing.
 */
public final class Hands implements Command {
    /** Level, and no longer than 1. */
    public final Vector3 stick = new Vector3();

    /** The level way that it looks. */
    public final Vector3 look = new Vector3(0, 0, -1);

    private final Button[] buttons = Button.values();
    private final int[] downTicks = new int[buttons.length];
    private final int holdTicks;
    private final int jumpHoldTicks;
    private int wanted;
    private int down;
    private int before;
    private int held;
    private int east;
    private int south;
    private int heading;

    public Hands(Tuning.Input tuning) {
        holdTicks = Ticks.of(tuning.holdMillis() / 1000);
        jumpHoldTicks = Ticks.of(tuning.jumpHoldMillis() / 1000);
    }

    /** Keeps a button down for the next tick. Any that is not asked for comes up. */
    public void hold(Button button) {
        wanted |= button.bit();
    }

    /** Presses a button that is up, and lets go of one that is down. */
    public void tap(Button button) {
        wanted |= button.bit() & ~down;
    }

    /** Settles what has been asked for since the last call. */
    public Command command() {
        before = down;
        down = wanted;
        wanted = 0;
        held = 0;
        for (int i = 0; i < buttons.length; i++) {
            int bit = buttons[i].bit();
            downTicks[i] = (before & bit) != 0 ? downTicks[i] + 1 : 0;
            held |= downTicks[i] > (buttons[i] == Button.JUMP ? jumpHoldTicks : holdTicks) ? bit : 0;
        }
        heading = (int) (MathUtils.atan2(look.x, -look.z) / MathUtils.PI2 * TURN) & (TURN - 1);
        east = (int) (stick.x * FULL_STICK);
        south = (int) (stick.z * FULL_STICK);
        return this;
    }

    @Override
    public Command continued() {
        before = down;
        held &= down;
        return this;
    }

    @Override
    public int moveX() {
        return east;
    }

    @Override
    public int moveZ() {
        return south;
    }

    @Override
    public int aimHeading() {
        return heading;
    }

    @Override
    public int aimPitch() {
        return 0;
    }

    @Override
    public int down() {
        return down;
    }

    @Override
    public int pressed() {
        return down & ~before;
    }

    @Override
    public int released() {
        return before & ~down;
    }

    @Override
    public int held() {
        return held;
    }

    @Override
    public SwingAssist assist() {
        return SwingAssist.NORMAL;
    }
}
