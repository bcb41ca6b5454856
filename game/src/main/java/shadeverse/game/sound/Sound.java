package shadeverse.game.sound;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.webaudio.AudioContext;
import shadeverse.art.sound.Sfx;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;
import shadeverse.view.sound.Soundtrack;
import shadeverse.web.audio.WebSpeakers;
import shadeverse.web.page.Dom;

/** Where audio is missing, blocked or interrupted, nothing is heard and all else goes on. */
public final class Sound {
    /** The events that browsers count as leave to play. */
    private static final List<String> GESTURES = List.of("pointerup", "touchend", "click", "keydown");

    private static final double LOAD_MS_PER_FRAME = 40;

    private final @Nullable WebSpeakers speakers;
    private final Soundtrack soundtrack;
    private boolean loaded;
    private boolean running;
    private boolean voicesOn = true;

    private Sound(@Nullable WebSpeakers speakers, Realm realm) {
        this.speakers = speakers;
        soundtrack = new Soundtrack(speakers == null ? new NoSpeakers() : speakers, realm);
    }

    /** Sound through the device. */
    public static Sound live(Realm realm, Screens screens) {
        WebSpeakers speakers = WebSpeakers.live();
        Sound sound = new Sound(speakers, realm);
        if (speakers != null) {
            sound.follow(speakers.context(), screens);
        }
        sound.answer("focusin", Sfx.TICK);
        sound.answer("click", Sfx.CONFIRM);
        HTMLDocument.current().addEventListener("input", event -> sound.play(Sfx.TICK));
        return sound;
    }

    /** Sound into memory, loaded and at full volume. Give it every frame, and then {@link #render} it. */
    public static Sound offline(Realm realm, double seconds) {
        Sound sound = new Sound(WebSpeakers.offline(seconds), realm);
        sound.running = true;
        while (!sound.loaded) {
            sound.ready();
        }
        return sound;
    }

    /** Does this frame's share of any loading, and says whether it is all done. */
    public boolean ready() {
        double deadlineMs = loaded ? 0 : Performance.now() + LOAD_MS_PER_FRAME;
        while (!loaded && Performance.now() < deadlineMs) {
            loaded = soundtrack.load();
        }
        return loaded;
    }

    /** Whether the audio clock is going. While it is not, whatever is played would pile up for when it starts. */
    public boolean running() {
        return running;
    }

    /** The audio clock, in seconds. */
    public double now() {
        return speakers == null ? 0 : speakers.context().getCurrentTime();
    }

    public Soundtrack soundtrack() {
        return soundtrack;
    }

    /** Null where there is no audio. */
    public @Nullable WebSpeakers speakers() {
        return speakers;
    }

    /** Each is a gain from 0 to 1. */
    public void volumes(float music, float effects, float voices) {
        soundtrack.volumes(music, effects, now());
        voicesOn = voices > 0;
        if (speakers != null) {
            speakers.voiceInput().getGain().setValue(voices);
        }
    }

    public boolean voicesOn() {
        return voicesOn;
    }

    /** Plays a frame of the game. */
    public void hear(Shot shot) {
        if (running) {
            soundtrack.hear(shot, now());
        }
    }

    /** Plays a frame in which the world stands still. */
    public void rest() {
        if (running) {
            soundtrack.rest(now());
        }
    }

    /** Plays an effect that has no place in the world. */
    public void play(Sfx sfx) {
        if (running && loaded) {
            soundtrack.play(sfx, now());
        }
    }

    public void render(WebSpeakers.Rendered done) {
        Objects.requireNonNull(speakers).render(done);
    }

    /** Plays an effect at each event of a type on any button. */
    private void answer(String type, Sfx sfx) {
        HTMLDocument.current().addEventListener(type, event -> {
            if (Dom.onButton(event)) {
                play(sfx);
            }
        });
    }

    /** Starts the audio at any gesture, which also ends an interruption, and stops it in a hidden tab or after an error. */
    private void follow(AudioContext context, Screens screens) {
        Runnable notice = () -> running = context.getState().equals(AudioContext.STATE_RUNNING);
        Runnable decide = () -> {
            if (Dom.tabHidden() || screens.current() == Screen.ERROR) {
                context.suspend();
            } else if (!running) {
                WebSpeakers.resume(context);
            }
        };
        context.addEventListener("statechange", event -> notice.run());
        notice.run();
        for (String gesture : GESTURES) {
            Window.current().addEventListener(gesture, event -> decide.run(), true);
        }
        HTMLDocument.current().addEventListener("visibilitychange", event -> decide.run());
        // A gamepad's press raises no event, but it does change the screen.
        screens.onChange(screen -> decide.run());
    }
}
