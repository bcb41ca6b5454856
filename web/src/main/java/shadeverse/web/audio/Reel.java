package shadeverse.web.audio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.webaudio.AudioContext;

/**
 * Holds back the sounds of an offline mix until the render nears them. A context visits every node that is waiting, so
 * making them all at the start would take time in the square of the mix's length.
 */
final class Reel {
    /** By the whole second in which they start. */
    private final Map<Integer, List<Runnable>> waiting = new HashMap<>();

    private final AudioContext context;

    private final double seconds;

    Reel(AudioContext context, double seconds) {
        this.seconds = seconds;
        this.context = context;
    }

    void hold(double at, Runnable sound) {
        waiting.computeIfAbsent((int) Math.max(0, at), second -> new ArrayList<>())
                .add(sound);
    }

    /** Arranges for the render to stop a little before each of those seconds, while its sounds are made. */
    void thread() {
        waiting.forEach((second, sounds) -> {
            if (second < seconds) {
                pause(context, Math.max(0, second - 0.5), () -> sounds.forEach(Runnable::run));
            }
        });
    }

    @JSBody(
            params = {"context", "at", "work"},
            script = "context.suspend(at).then(function () { work(); context.resume(); });")
    private static native void pause(AudioContext context, double at, TimerHandler work);
}
