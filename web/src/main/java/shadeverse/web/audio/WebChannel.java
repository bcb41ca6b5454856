package shadeverse.web.audio;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Sample;

/** Each sound is two nodes, which the browser frees by itself once the sound has ended. */
final class WebChannel implements Speakers.Channel {
    /** After this many of its lags, a fade is over 40 dB down. */
    private static final float LAGS_TO_SILENCE = 5;

    private static final float CUT_LAG = 0.03f;

    private final AudioContext context;
    private final AudioNode output;
    private final @Nullable Reel reel;
    private GainNode input;

    WebChannel(AudioContext context, AudioNode output, @Nullable Reel reel) {
        this.reel = reel;
        this.context = context;
        this.output = output;
        input = WebSpeakers.gain(context, 1, output);
    }

    @Override
    public void play(Sample sample, double at, float gain, float rate) {
        GainNode into = input;
        make(
                at,
                () -> source(sample, rate, WebSpeakers.gain(context, gain, into))
                        .start(at));
    }

    @Override
    public void play(Sample sample, double at, float gain, float rate, float hold, float release) {
        GainNode into = input;
        make(at, () -> {
            GainNode level = WebSpeakers.gain(context, gain, into);
            level.getGain().setTargetAtTime(0, at + hold, release / LAGS_TO_SILENCE);
            AudioBufferSourceNode source = source(sample, rate, level);
            source.start(at);
            source.stop(at + hold + release);
        });
    }

    @Override
    public Speakers.Loop loop(Sample sample, double at, float from) {
        GainNode level = WebSpeakers.gain(context, 0, input);
        AudioBufferSourceNode source = source(sample, 1, level);
        source.setLoop(true);
        source.start(at, from * sample.seconds());
        return new Speakers.Loop() {
            @Override
            public void set(float gain, float rate, double when, float lag) {
                level.getGain().setTargetAtTime(gain, when, lag);
                source.getPlaybackRate().setTargetAtTime(rate, when, lag);
            }

            @Override
            public void stop(double when) {
                source.stop(when);
            }
        };
    }

    @Override
    public void cut(double at) {
        input.getGain().setTargetAtTime(0, at, CUT_LAG);
        input = WebSpeakers.gain(context, 1, output);
    }

    private void make(double at, Runnable sound) {
        if (reel == null) {
            sound.run();
        } else {
            reel.hold(at, sound);
        }
    }

    private AudioBufferSourceNode source(Sample sample, float rate, AudioNode into) {
        AudioBufferSourceNode source = context.createBufferSource();
        source.setBuffer(((WebSpeakers.Buffer) sample).audio());
        source.getPlaybackRate().setValue(rate);
        source.connect(into);
        return source;
    }
}
