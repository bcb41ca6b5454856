package shadeverse.tools.play;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.ViewportSize;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import shadeverse.host.Refusal;
import shadeverse.net.script.Script;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** Plays a script in a tab, by keyboard and mouse, on a stepped clock. */
public final class Performer {
    /** A phone's frame rate. It also halves the wait for a software renderer. */
    private static final int FRAMES_PER_SECOND = 30;

    private static final double FRAME_SECONDS = 1.0 / FRAMES_PER_SECOND;
    private static final double FRAME_MS = 1000 * FRAME_SECONDS;

    /** Keys give eight directions, so a stick counts once it is within 67.5 degrees of a key's own. */
    private static final double KEY_THRESHOLD = Math.cos(Math.toRadians(67.5));

    /** Short enough that the game does not drop it as a faulty jump of the mouse. */
    private static final int LONGEST_MOUSE_MOVE = 100;

    private final Tab tab;
    private final Page page;
    private final SteppedClock clock;
    private final Deque<Script.Input> waiting;
    private final Set<String> keysDown = new HashSet<>();
    private final double pointerY;
    private double pointerX;
    private int frame;

    /** The tab must be in play, at the script's place. */
    public Performer(Tab tab, Script script) {
        this.tab = tab;
        page = tab.page();
        clock = tab.stopClock();
        waiting = new ArrayDeque<>(script.inputs());
        ViewportSize size = requireNonNull(page.viewportSize());
        pointerX = size.width / 2.0;
        pointerY = size.height / 2.0;
        page.mouse().move(pointerX, pointerY);
        clock.step(1, FRAME_MS);
    }

    /** Plays on to the frame nearest a time since the script's start, and returns that frame's time. */
    public double playTo(double seconds) {
        for (; frame < frameAt(seconds); frame++) {
            while (!waiting.isEmpty() && frameAt(waiting.getFirst().seconds()) <= frame) {
                perform(waiting.removeFirst());
            }
            clock.step(1, FRAME_MS);
        }
        return (double) frame / FRAMES_PER_SECOND;
    }

    /** Plays on to the first frame of a scene of this script, and returns that frame's time. */
    public double playToOpeningOf(Scene scene) {
        double seconds = playTo(Scene.lastInput(scene.script()) + FRAME_SECONDS);
        Stance cue = scene.cue();
        while (cue != null && !tab.status().state().equals(cue.label())) {
            if (seconds > Scene.length(scene.script())) {
                throw new Refusal("The script of " + scene.name() + " ended before the state was " + cue.label() + ".");
            }
            seconds = playTo(seconds + FRAME_SECONDS);
        }
        return seconds;
    }

    private static long frameAt(double seconds) {
        return Math.round(seconds * FRAMES_PER_SECOND);
    }

    private void perform(Script.Input input) {
        if (input.turn() != 0) {
            turn(input.turn());
        }
        if (input.move() != null) {
            steer(input.move());
        }
        if (input.press() != null) {
            button(input.press(), true);
        }
        if (input.release() != null) {
            button(input.release(), false);
        }
    }

    /** Drags with the middle button, which does nothing else. */
    private void turn(double degrees) {
        double pixels = degrees / shadeverse.web.input.Mouse.DEGREES_PER_PIXEL;
        pointerX += pixels;
        mouse(MouseButton.MIDDLE, true);
        page.mouse().move(pointerX, pointerY, new Mouse.MoveOptions().setSteps((int)
                        Math.ceil(Math.abs(pixels) / LONGEST_MOUSE_MOVE)));
        mouse(MouseButton.MIDDLE, false);
    }

    private void steer(Script.Move stick) {
        double threshold = KEY_THRESHOLD * Math.hypot(stick.right(), stick.forward());
        key("KeyW", stick.forward() > threshold);
        key("KeyS", -stick.forward() > threshold);
        key("KeyD", stick.right() > threshold);
        key("KeyA", -stick.right() > threshold);
    }

    private void button(Button button, boolean down) {
        switch (button) {
            case JUMP -> key("Space", down);
            case DODGE -> key("ShiftLeft", down);
            case USE -> key("KeyE", down);
            case MELEE -> key("KeyK", down);
            case WEB -> mouse(MouseButton.RIGHT, down);
            case SHOT -> mouse(MouseButton.LEFT, down);
        }
    }

    private void key(String code, boolean down) {
        if (down && keysDown.add(code)) {
            page.keyboard().down(code);
        } else if (!down && keysDown.remove(code)) {
            page.keyboard().up(code);
        }
    }

    private void mouse(MouseButton button, boolean down) {
        if (down) {
            page.mouse().down(new Mouse.DownOptions().setButton(button));
        } else {
            page.mouse().up(new Mouse.UpOptions().setButton(button));
        }
    }
}
