package shadeverse.sim.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/**
 * One tick of a player's input, in whole numbers and in world space, so that it means the same on every machine.
 *
 * @param sequence counts this player's commands
 * @param viewTick the tick that the player was looking at
 * @param moveX the stick towards the east, up to {@link #FULL_STICK} either way
 * @param moveZ the stick towards the south
 * @param aimHeading where the camera looks, clockwise from north, in {@link #TURN}ths of a turn
 * @param aimPitch how far the camera looks up, in the same unit
 * @param down the {@link Button#bit() buttons} that are down when the tick ends
 * @param pressed the buttons that went down in this tick
 * @param released the buttons that came up in this tick
 * @param held the client's verdict: the buttons whose press, running or just ended, is a hold and not a tap
 * @param assist how much steering help this player wants
 */
public record Command(
        int sequence,
        int viewTick,
        int moveX,
        int moveZ,
        int aimHeading,
        int aimPitch,
        int down,
        int pressed,
        int released,
        int held,
        SwingAssist assist) {
    public static final int FULL_STICK = 127;
    public static final int TURN = 1 << 16;

    /** Hands off the controls. */
    public static final Command IDLE = new Command(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    /** With the normal assist. */
    public Command(
            int sequence,
            int viewTick,
            int moveX,
            int moveZ,
            int aimHeading,
            int aimPitch,
            int down,
            int pressed,
            int released,
            int held) {
        this(sequence, viewTick, moveX, moveZ, aimHeading, aimPitch, down, pressed, released, held, SwingAssist.NORMAL);
    }

    public boolean isDown(Button button) {
        return (down & button.bit()) != 0;
    }

    public boolean wasPressed(Button button) {
        return (pressed & button.bit()) != 0;
    }

    public boolean isHeld(Button button) {
        return (held & button.bit()) != 0;
    }

    /** Whether the button came up in this tick, soon enough after its press to count as a tap. */
    public boolean wasTapped(Button button) {
        return (released & ~held & button.bit()) != 0;
    }

    /** The stick as a level vector no longer than 1. */
    public Vector3 move(Vector3 out) {
        return out.set(moveX, 0, moveZ).scl(1f / FULL_STICK).limit(1);
    }

    /** The level unit vector that the camera looks along. */
    public Vector3 aim(Vector3 out) {
        float radians = aimHeading * (MathUtils.PI2 / TURN);
        return out.set(MathUtils.sin(radians), 0, -MathUtils.cos(radians)).nor();
    }

    /** How far the camera looks up. */
    public float pitchDegrees() {
        return aimPitch * (360f / TURN);
    }

    /** The same stick, aim and buttons with no new edge: what a room assumes when a command is late. */
    public Command continued() {
        return (pressed | released) == 0
                ? this
                : new Command(sequence, viewTick, moveX, moveZ, aimHeading, aimPitch, down, 0, 0, held & down, assist);
    }
}
