package shadeverse.e2e;

import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.webaudio.AudioBuffer;
import shadeverse.art.score.Theme;
import shadeverse.game.launch.Pack;

/** What the tests call in the browser. */
public final class TestProgram {
    /** Keeps what {@link #allocate} made reachable, so that no optimiser can skip making it. */
    private static Object[] chain = {};

    private TestProgram() {}

    /** Takes the content as the game does: a JSON object from path to text. */
    @JSExport
    public static String replay(String pack, int seed, int ticks) {
        return Replay.from(new Pack(pack), seed, ticks);
    }

    @JSExport
    public static JSPromise<AudioBuffer> effects() {
        return Audition.effects();
    }

    @JSExport
    public static JSPromise<AudioBuffer> drones() {
        return Audition.drones();
    }

    @JSExport
    public static JSPromise<AudioBuffer> theme(String name, float seconds) {
        return Audition.theme(Theme.valueOf(name), seconds);
    }

    @JSExport
    public static JSPromise<AudioBuffer> pileUp() {
        return Audition.pileUp();
    }

    @JSExport
    public static JSPromise<AudioBuffer> play(String pack, String place, float seconds) {
        return Audition.play(new Pack(pack), place, seconds);
    }

    /** Allocates a little over the given number of kilobytes, in small objects. */
    @JSExport
    public static int allocate(int kilobytes) {
        chain = new Object[0];
        for (int i = 0; i < kilobytes; i++) {
            chain = new Object[] {new byte[1000], chain};
        }
        return chain.length;
    }
}
