package shadeverse.web.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.BiquadFilterNode;
import org.teavm.jso.webaudio.ConvolverNode;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.StereoPannerNode;
import shadeverse.gfx.audio.Speakers;

/** The desk as a graph of native nodes, so that mixing costs the page's thread nothing and needs no secure context. */
@SuppressWarnings("EnumOrdinal") // Tables with a place for each bus.
public final class WebSpeakers implements Speakers {
    private static final int WINDOW_SAMPLES = 1 << 14;
    private static final float MUFFLE_LAG = 0.04f;

    /** A low-pass filter's Q is in decibels, and this one has no peak. */
    private static final float FLAT = -3;

    record Buffer(AudioBuffer audio, float seconds) implements Sample {}

    private final AudioContext context;
    private final @Nullable Reel reel;
    private final GainNode voices;
    private final BiquadFilterNode muffle;
    private final ConvolverNode room;
    private final GainNode[] dry = new GainNode[Bus.values().length];
    private final GainNode[] wet = new GainNode[dry.length];

    /** WasmGC arrays are opaque to the browser, so samples are copied through linear memory. */
    private final FloatBuffer window = ByteBuffer.allocateDirect(WINDOW_SAMPLES * Float.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();

    private WebSpeakers(AudioContext context, @Nullable Reel reel) {
        this.reel = reel;
        this.context = context;
        AudioNode limiter = Limiter.into(context);
        voices = gain(context, 1, limiter);
        muffle = lowPass(HERTZ / 2f, limiter);
        room = context.createConvolver();
        room.setNormalize(false);
        room.connect(muffle);
        for (int bus = 0; bus < dry.length; bus++) {
            dry[bus] = gain(context, 1, muffle);
            wet[bus] = gain(context, 1, room);
        }
    }

    /** Null where the browser has no audio or refuses it. */
    public static @Nullable WebSpeakers live() {
        AudioContext context = liveContext(HERTZ);
        return context == null ? null : new WebSpeakers(context, null);
    }

    /** Speakers that play into memory, in stereo, when {@link #render} is called. */
    public static WebSpeakers offline(double seconds) {
        AudioContext context = offlineContext((int) Math.ceil(seconds * HERTZ), HERTZ);
        return new WebSpeakers(context, new Reel(context, seconds));
    }

    public AudioContext context() {
        return context;
    }

    /** Speech goes straight to the limiter: a radio in the ear has no echo, and water does not dull it. */
    public GainNode voiceInput() {
        return voices;
    }

    /** Mixes all that offline speakers have been given. */
    public void render(Rendered done) {
        Objects.requireNonNull(reel).thread();
        startRendering(context, done);
    }

    /** Receives a finished mix. */
    @JSFunctor
    public interface Rendered extends JSObject {
        void accept(AudioBuffer mix);
    }

    @Override
    public Sample load(float[] samples, int length) {
        AudioBuffer audio = context.createBuffer(1, length, HERTZ);
        for (int from = 0; from < length; from += WINDOW_SAMPLES) {
            window.clear();
            window.put(samples, from, Math.min(WINDOW_SAMPLES, length - from));
            audio.copyToChannel(Float32Array.fromJavaBuffer(window), 0, from);
        }
        return new Buffer(audio, (float) length / HERTZ);
    }

    @Override
    public void room(Sample left, Sample right) {
        Sample[] ears = {left, right};
        AudioBuffer both = context.createBuffer(2, ((Buffer) left).audio().getLength(), HERTZ);
        for (int ear = 0; ear < ears.length; ear++) {
            both.copyToChannel(((Buffer) ears[ear]).audio().getChannelData(0), ear);
        }
        room.setBuffer(both);
    }

    @Override
    public Channel channel(Bus bus, float pan, float topHertz, float echo) {
        StereoPannerNode panner = context.createStereoPanner();
        panner.getPan().setValue(pan);
        panner.connect(dry[bus.ordinal()]);
        if (echo > 0) {
            panner.connect(gain(context, echo, wet[bus.ordinal()]));
        }
        return new WebChannel(context, topHertz < HERTZ / 2f ? lowPass(topHertz, panner) : panner, reel);
    }

    @Override
    public void level(Bus bus, float gain, double at, float lag) {
        dry[bus.ordinal()].getGain().setTargetAtTime(gain, at, lag);
        wet[bus.ordinal()].getGain().setTargetAtTime(gain, at, lag);
    }

    @Override
    public void muffle(float topHertz, double at) {
        muffle.getFrequency().setTargetAtTime(topHertz, at, MUFFLE_LAG);
    }

    static GainNode gain(AudioContext context, float gain, AudioNode into) {
        GainNode node = context.createGain();
        node.getGain().setValue(gain);
        node.connect(into);
        return node;
    }

    private BiquadFilterNode lowPass(float hertz, AudioNode into) {
        BiquadFilterNode filter = context.createBiquadFilter();
        filter.getFrequency().setValue(hertz);
        filter.getQ().setValue(FLAT);
        filter.connect(into);
        return filter;
    }

    /** Asks a context to run. A refusal is no error: the next gesture asks again. */
    @JSBody(params = "context", script = "context.resume().catch(function () {});")
    public static native void resume(AudioContext context);

    // At the samples' own rate the mix is a third less work, and the browser resamples it once, and well.
    // A balanced latency wakes the audio thread less often, which on two cores the picture feels.
    @JSBody(
            params = "hertz",
            script =
                    "try { return new AudioContext({sampleRate: hertz, latencyHint: 'balanced'}); } catch (refused) { return null; }")
    private static native @Nullable AudioContext liveContext(int hertz);

    @JSBody(
            params = {"length", "hertz"},
            script = "return new OfflineAudioContext(2, length, hertz);")
    private static native AudioContext offlineContext(int length, int hertz);

    @JSBody(
            params = {"context", "done"},
            script = "context.startRendering().then(done);")
    private static native void startRendering(AudioContext context, Rendered done);
}
