package shadeverse.game.film.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.webaudio.AudioBuffer;
import shadeverse.game.Stage;
import shadeverse.game.film.cuts.Cut;
import shadeverse.game.film.script.Director;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Studio;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.sound.Sound;
import shadeverse.game.talk.Talk;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.web.page.Dom;

/**
 * The page under {@code ?reel=NAME}, for {@code ./tool trailer}. It has no frame loop and no title, and draws only what
 * {@code window.reel} asks for, so that no picture depends on the speed of the machine.
 */
public final class Reel {
    public static final int FRAMES_PER_SECOND = 24;

    @JSFunctor
    private interface Shower extends JSObject {
        void show(int frame);
    }

    @JSFunctor
    private interface Mixer extends JSObject {
        JSPromise<AudioBuffer> mix(int frames);
    }

    private final Screens screens;
    private final Stage stage;
    private final Content content;
    private final Realm realm;
    private final Studio studio;
    private final Director director;
    private final Overlay overlay;
    private int nextFrame;

    public Reel(Cut cut, Screens screens, Stage stage, Content content, Realm realm) {
        this.screens = screens;
        this.stage = stage;
        this.content = content;
        this.realm = realm;
        studio = new Studio(content, realm);
        director = new Director(cut.film(), studio);
        overlay = new Overlay(director.film, content.dialogue());
    }

    public void load() {
        if (stage.ready()) {
            Dom.setBodyData("reel", "");
            publish(this::show, this::mix);
            screens.show(Screen.FILM);
        } else {
            Window.requestAnimationFrame(nowMs -> load());
        }
    }

    /** Frames are asked for in order. Those skipped since the cut are played undrawn, for the sparks that they leave. */
    private void show(int frame) {
        double seconds = secondsAt(frame);
        double cut = director.film.sceneAt(seconds).start;
        for (; nextFrame < frame; nextFrame++) {
            if (secondsAt(nextFrame) >= cut) {
                director.show(secondsAt(nextFrame), false);
                stage.rehearse(director.shot);
            }
        }
        nextFrame = frame + 1;
        overlay.show(director.show(seconds, false), seconds);
        stage.paint(director.shot);
    }

    /** Plays the film's first frames into memory. */
    private JSPromise<AudioBuffer> mix(int frames) {
        Film film = director.film;
        Sound sound = Sound.offline(realm, secondsAt(frames));
        Talk talk = new Talk(sound, content, realm);
        return new JSPromise<>((done, failed) -> talk.fetch(film.lines(), () -> {
            Director unseen = new Director(film, studio);
            Mix mix = new Mix(film, sound.soundtrack(), talk);
            for (int frame = 0; frame < frames; frame++) {
                mix.play(unseen.show(secondsAt(frame), false), unseen.shot, 0);
            }
            sound.render(done::accept);
        }));
    }

    private static double secondsAt(int frame) {
        return (double) frame / FRAMES_PER_SECOND;
    }

    @JSBody(
            params = {"show", "mix"},
            script = "window.reel = Object.freeze({show: show, mix: mix});")
    private static native void publish(Shower show, Mixer mix);
}
