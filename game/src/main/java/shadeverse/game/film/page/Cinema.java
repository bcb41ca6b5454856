package shadeverse.game.film.page;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.art.score.Theme;
import shadeverse.game.Stage;
import shadeverse.game.film.cuts.Cut;
import shadeverse.game.film.script.Director;
import shadeverse.game.film.script.Playhead;
import shadeverse.game.film.script.Scene;
import shadeverse.game.film.script.Studio;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.sound.Sound;
import shadeverse.game.talk.Talk;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Notice;
import shadeverse.view.Shot;
import shadeverse.web.input.Action;
import shadeverse.web.page.Dom;

/** Plays a film live, in place of the title or the game. It has a world of its own, so either is as it was afterwards. */
public final class Cinema {
    private final Screens screens;
    private final Stage stage;
    private final Sound sound;
    private final Talk talk;
    private final Content content;
    private final Realm realm;
    private final Listing listing = new Listing();
    private final HTMLElement pauseButton = Dom.byId("film-pause");

    private @Nullable Studio studio;
    private @Nullable Director director;
    private @Nullable Overlay overlay;
    private @Nullable Mix mix;
    private Playhead playhead = new Playhead(0);
    private Screen interrupted = Screen.TITLE;
    private boolean paused;
    private double lastFrameMs = Double.NaN;

    public Cinema(Screens screens, Stage stage, Sound sound, Talk talk, Content content, Realm realm) {
        this.screens = screens;
        this.stage = stage;
        this.sound = sound;
        this.talk = talk;
        this.content = content;
        this.realm = realm;
        for (Cut cut : List.of(Cut.TEASER, Cut.MIDNIGHT)) {
            Dom.byId("watch-" + cut.label).addEventListener("click", event -> {
                event.stopPropagation(); // Any other click on the title starts the game.
                if (screens.current() == Screen.TITLE) {
                    open(cut);
                }
            });
        }
        pauseButton.addEventListener("click", event -> pause(!paused));
        Dom.byId("film-source").addEventListener("click", event -> listing.toggle());
        Dom.byId("film-close").addEventListener("click", event -> close());
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> {
            if (director != null && event.getCode().equals("KeyC") && !event.isRepeat() && !Dom.isShortcut(event)) {
                listing.toggle();
            }
        });
        HTMLDocument.current().addEventListener("visibilitychange", event -> {
            if (director != null && Dom.tabHidden()) {
                pause(true);
            }
        });
    }

    /** Plays the ending if the rules have just called for it, among the beacons that the player has lit. */
    public void watchFor(Shot played) {
        for (int i = 0; i < played.notices.size(); i++) {
            Notice notice = played.notices.get(i);
            if (notice.kind() == Notice.Kind.CUE && notice.text().equals(Cut.ENDING.label)) {
                open(Cut.ENDING);
                Shot staged = Objects.requireNonNull(director).shot;
                staged.referee = played.referee;
                staged.viewer = played.viewer;
            }
        }
    }

    public void press(Action action) {
        if (action == Action.PAUSE || action == Action.DODGE) {
            close();
        } else if (action == Action.JUMP || action == Action.CONFIRM) {
            pause(!paused);
        } else if (action == Action.MELEE) {
            listing.toggle();
        }
    }

    public void frame(double nowMs, boolean calm) {
        Director playing = Objects.requireNonNull(director);
        Shot shot = playing.shot;
        if (paused) {
            stage.keepShowing(shot);
            sound.rest();
            return;
        }
        playhead.advance(Double.isNaN(lastFrameMs) ? 0 : (nowMs - lastFrameMs) / 1000, sound.running(), sound.now());
        lastFrameMs = nowMs;
        double seconds = playhead.seconds();
        if (seconds >= playing.film.seconds()) {
            close();
            return;
        }
        Scene scene = playing.show(seconds, calm);
        hear(playing, scene);
        stage.draw(shot, nowMs);
        Objects.requireNonNull(overlay).show(scene, seconds);
        listing.show(scene);
    }

    /** Sound joins in whenever the browser lets it. */
    private void hear(Director playing, Scene scene) {
        if (!sound.running()) {
            mix = null;
            return;
        }
        if (mix == null) {
            mix = new Mix(playing.film, sound.soundtrack(), talk);
            mix.join(playing.shot.seconds, playhead.origin());
        }
        mix.play(scene, playing.shot, playhead.origin());
    }

    private void open(Cut cut) {
        interrupted = screens.current();
        studio = studio == null ? new Studio(content, realm) : studio;
        director = new Director(cut.film(), studio);
        overlay = new Overlay(director.film, content.dialogue());
        overlay.show(director.show(0, true), 0);
        talk.fetch(director.film.lines(), () -> {});
        playhead = new Playhead(0);
        pause(false);
        screens.show(Screen.FILM);
    }

    /** Play goes on from the start of the shot, where the score can begin a bar. */
    private void pause(boolean wanted) {
        if (paused && !wanted && director != null) {
            playhead = new Playhead(director.film.sceneAt(playhead.seconds()).start);
        }
        paused = wanted;
        pauseButton.setAttribute("aria-pressed", String.valueOf(paused));
        lastFrameMs = Double.NaN;
        cutTo(Theme.SILENCE);
    }

    private void close() {
        director = null;
        cutTo(interrupted == Screen.TITLE ? Theme.TITLE : Theme.VICTORY);
        sound.soundtrack().direct(null, sound.now());
        screens.show(interrupted);
    }

    private void cutTo(Theme theme) {
        mix = null;
        talk.hush();
        sound.soundtrack().direct(theme, sound.now());
    }
}
