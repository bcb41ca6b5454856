package shadeverse.web.audio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;

/** Fetches and decodes clips of speech when they are wanted, and plays one at a time. One that fails is silence. */
public final class Clips {
    private static final int MOST_BYTES = 8_000_000;

    /** A clip that is stopped or joined part way is faded over about this long, so that it does not click. */
    private static final float FADE_SECONDS = 0.03f;

    private final WebSpeakers speakers;
    private final String indexUrl;
    private final ClipCache<AudioBuffer> cache = new ClipCache<>(MOST_BYTES);

    /** For each clip that is on its way, who waits for it. */
    private final Map<String, List<Runnable>> awaited = new HashMap<>();

    /** A promise of the index, once it has been asked for. After a failure it is asked for again. */
    private @Nullable JSObject index;

    private @Nullable Playing playing;

    private record Playing(AudioBufferSourceNode source, GainNode fader) {}

    @JSFunctor
    private interface Decoded extends JSObject {
        void accept(@Nullable AudioBuffer audio);
    }

    /** The index is a JSON object from each clip's id to its URL. */
    public Clips(WebSpeakers speakers, String indexUrl) {
        this.speakers = speakers;
        this.indexUrl = indexUrl;
    }

    /** Runs {@code done} when the clip has arrived or failed. */
    public void fetch(String id, Runnable done) {
        List<Runnable> waiting = awaited.get(id);
        if (waiting != null) {
            waiting.add(done);
        } else if (cache.get(id) != null) {
            done.run();
        } else {
            List<Runnable> first = new ArrayList<>(List.of(done));
            awaited.put(id, first);
            index = index == null ? fetchJson(indexUrl) : index;
            decode(index, id, speakers.context(), audio -> {
                awaited.remove(id);
                if (audio == null) {
                    index = null;
                } else {
                    cache.put(id, audio, audio.getLength() * audio.getNumberOfChannels() * Float.BYTES);
                }
                first.forEach(Runnable::run);
            });
        }
    }

    public boolean pending(String id) {
        return awaited.containsKey(id);
    }

    /** Plays a clip from some seconds into it, at a time on the audio clock. False if the clip is not here. */
    public boolean play(String id, double at, float from) {
        AudioBuffer audio = cache.get(id);
        if (audio == null) {
            return false;
        }
        stop(at);
        GainNode fader = WebSpeakers.gain(speakers.context(), from > 0 ? 0 : 1, speakers.voiceInput());
        fader.getGain().setTargetAtTime(1, at, FADE_SECONDS / 3);
        AudioBufferSourceNode source = speakers.context().createBufferSource();
        source.setBuffer(audio);
        source.connect(fader);
        source.start(at, from);
        playing = new Playing(source, fader);
        return true;
    }

    public void stop(double at) {
        if (playing != null) {
            playing.fader().getGain().setTargetAtTime(0, at, FADE_SECONDS / 5);
            playing.source().stop(at + FADE_SECONDS);
            playing = null;
        }
    }

    @JSBody(params = "url", script = "return fetch(url).then(function (response) { return response.json(); });")
    private static native JSObject fetchJson(String url);

    @JSBody(
            params = {"index", "id", "context", "done"},
            script = "index.then(function (urls) { return urls[id] ? fetch(urls[id]) : Promise.reject(); })"
                    + ".then(function (response) { return response.arrayBuffer(); })"
                    + ".then(function (bytes) { return context.decodeAudioData(bytes); })"
                    + ".then(done, function () { done(null); });")
    private static native void decode(JSObject index, String id, AudioContext context, Decoded done);
}
