package shadeverse.sim.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** One tick of a hero's input, in whole numbers and in world space, so that it means the same on every machine. */
public interface Command {
    int FULL_STICK = 127;
    int TURN = 1 << 16;

    /** The stick towards the east, up to {@link #FULL_STICK} either way. */
    int moveX();

    /** The stick towards the south. */
    int moveZ();

    /** Where the camera looks, clockwise from north, in {@link #TURN}ths of a turn. */
    int aimHeading();

    /** How far the camera looks up, in the same unit. */
    int aimPitch();

    /** The {@link Button#bit() buttons} that are down when the tick ends. */
    int down();

    /** The buttons that went down in this tick. */
    int pressed();

    /** The buttons that came up in this tick. */
    int released();

    /** The client's verdict: the buttons whose press, running or just ended, is a hold and not a tap. */
    int held();

    SwingAssist assist();

    /** The same stick, aim and buttons with no new edge: what a room assumes when a command is late. */
    Command continued();

    default boolean isDown(Button button) {
        return (down() & button.bit()) != 0;
    }

    default boolean wasPressed(Button button) {
        return (pressed() & button.bit()) != 0;
    }

    default boolean isHeld(Button button) {
        return (held() & button.bit()) != 0;
    }

    /** Whether the button came up in this tick, soon enough after its press to count as a tap. */
    default boolean wasTapped(Button button) {
        return (released() & ~held() & button.bit()) != 0;
    }

    /** The stick as a level vector no longer than 1. */
    default Vector3 move(Vector3 out) {
        return out.set(moveX(), 0, moveZ()).scl(1f / FULL_STICK).limit(1);
    }

    /** The level unit vector that the camera looks along. */
    default Vector3 aim(Vector3 out) {
        float radians = aimHeading() * (MathUtils.PI2 / TURN);
        return out.set(MathUtils.sin(radians), 0, -MathUtils.cos(radians)).nor();
    }

    /** How far the camera looks up. */
    default float pitchDegrees() {
        return aimPitch() * (360f / TURN);
    }
}
