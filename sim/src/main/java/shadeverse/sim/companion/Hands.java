package shadeverse.sim.companion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;

/** A controller for an AI: it says which buttons it wants down, and gets the edges and verdicts that a player would. */
public final class Hands {
    private static final int LOOK_SLACK = Command.TURN / 36;
    private static final int STICK_SLACK = 16;

    /** Level, and no longer than 1. */
    public final Vector3 stick = new Vector3();

    /** The level way that it looks. */
    public final Vector3 look = new Vector3(0, 0, -1);

    private final Button[] buttons = Button.values();
    private final int[] downTicks = new int[buttons.length];
    private final int holdTicks;
    private final int jumpHoldTicks;
    private int wanted;
    private Command last = Command.IDLE;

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
        wanted |= button.bit() & ~last.down();
    }

    public boolean holding(Button button) {
        return last.isDown(button);
    }

    public Command command() {
        int held = 0;
        for (int i = 0; i < buttons.length; i++) {
            int bit = buttons[i].bit();
            downTicks[i] = (last.down() & bit) != 0 ? downTicks[i] + 1 : 0;
            held |= downTicks[i] > (buttons[i] == Button.JUMP ? jumpHoldTicks : holdTicks) ? bit : 0;
        }
        int heading = (int) (MathUtils.atan2(look.x, -look.z) / MathUtils.PI2 * Command.TURN) & (Command.TURN - 1);
        int east = (int) (stick.x * Command.FULL_STICK);
        int south = (int) (stick.z * Command.FULL_STICK);
        // A slight change is not worth a new command, but letting go of the stick always is.
        int slack = east == 0 && south == 0 ? 0 : STICK_SLACK;
        boolean same = Math.abs(east - last.moveX()) + Math.abs(south - last.moveZ()) <= slack
                && Math.abs((short) (heading - last.aimHeading())) <= LOOK_SLACK
                && wanted == last.down()
                && held == last.held()
                && (last.pressed() | last.released()) == 0;
        if (!same) {
            last = new Command(
                    last.sequence() + 1,
                    0,
                    east,
                    south,
                    heading,
                    0,
                    wanted,
                    wanted & ~last.down(),
                    last.down() & ~wanted,
                    held);
        }
        wanted = 0;
        return last;
    }
}
