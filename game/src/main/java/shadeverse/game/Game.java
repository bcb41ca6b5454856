package shadeverse.game;

import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Window;
import shadeverse.game.film.page.Cinema;
import shadeverse.game.goals.Deeds;
import shadeverse.game.goals.Goals;
import shadeverse.game.goals.Ledger;
import shadeverse.game.hud.Hud;
import shadeverse.game.input.PlayerInput;
import shadeverse.game.launch.LaunchOptions;
import shadeverse.game.map.Navigation;
import shadeverse.game.party.page.Fitting;
import shadeverse.game.party.page.Together;
import shadeverse.game.photo.PhotoMode;
import shadeverse.game.play.Session;
import shadeverse.game.play.TitleShot;
import shadeverse.game.saves.Saves;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.settings.Comfort;
import shadeverse.game.settings.Preferences;
import shadeverse.game.settings.SettingsScreen;
import shadeverse.game.sound.Sound;
import shadeverse.game.suits.SuitsScreen;
import shadeverse.game.talk.Talk;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;
import shadeverse.view.camera.Shake;
import shadeverse.web.page.Dom;

/** The frame loop. */
final class Game {
    /** Like game time, animation keeps pace down to four frames a second and does not catch up on a longer gap. */
    private static final float LONGEST_FRAME_SECONDS = 0.25f;

    private final Screens screens;
    private final Notices notices = new Notices();
    private final LaunchOptions options;
    private final Stage stage;
    private final Session session;
    private final Sound sound;
    private final Talk talk;
    private final Cinema cinema;
    private final PhotoMode photo;
    private final SuitsScreen suits;
    private final Navigation navigation;
    private final Saves saves;
    private final Fitting fitting;
    private final Together together;
    private final PlayerInput input;
    private final Comfort comfort;
    private final TitleShot titleShot;
    private final Hud hud;
    private final Goals goals = new Goals(notices);
    private final Shake shake = new Shake();
    private final Shot shot = new Shot();
    private final AnimationFrameCallback onFrame = this::frame;
    private final boolean placePinned;
    private double lastFrameMs;

    Game(
            Screens screens,
            LaunchOptions options,
            Preferences chosen,
            Stage stage,
            Session session,
            Sound sound,
            Talk talk,
            Cinema cinema,
            Realm realm) {
        this.screens = screens;
        this.options = options;
        this.stage = stage;
        this.session = session;
        this.sound = sound;
        this.talk = talk;
        this.cinema = cinema;
        placePinned = options.place() != null;
        photo = new PhotoMode(screens, stage, session, sound, shot, this::forecast);
        suits = new SuitsScreen(screens, stage, session, shot);
        navigation = new Navigation(screens, session, realm);
        Deeds deeds = new Deeds(session.referee());
        saves = new Saves(screens, notices, session, deeds, placePinned, navigation::keepFog);
        fitting = new Fitting(stage, session, shot, this::heroAsShown);
        together = new Together(screens, notices, session, sound, shot, fitting, saves.luggage());
        navigation.onMapMoved(together::placeOnMap);
        input = new PlayerInput(screens, notices, session, cinema, photo, navigation, together);
        hud = new Hud(session.content());
        comfort = new Comfort(chosen, stage, session, sound, input, hud, shot);
        new SettingsScreen(screens, notices, chosen, input.devices());
        titleShot = new TitleShot(session.start(), comfort.still());
        if (!placePinned) {
            session.placePartner(titleShot.beside());
        }
        if (placePinned) {
            session.pin();
        }
        screens.onChange(screen -> session.hold());
        screens.onChange(new Ledger(session, deeds)::show);
    }

    void start() {
        Window.requestAnimationFrame(onFrame);
    }

    /** One frame, in order. A step that throws ends the loop, and the loader reports the crash. */
    private void frame(double nowMs) {
        float seconds = secondsSinceLastFrame(nowMs);
        input.poll(seconds);
        Screen screen = screens.current();
        boolean audible = sound.ready();
        if (!stage.ready() || !audible) {
            session.hold();
        } else if (screen == Screen.FILM) {
            cinema.frame(nowMs, comfort.still() || shot.gentle);
            shot.cut = true;
        } else if (screen.inMenu() && !screen.live()) {
            if (screen == Screen.PHOTO) {
                photo.frame(seconds);
            } else if (screen == Screen.SUITS) {
                suits.frame();
            } else if (screen == Screen.JOIN) {
                fitting.frame();
            } else {
                stage.keepShowing(shot);
            }
            sound.rest();
            talk.rest();
        } else {
            if (screen.live()) {
                session.advance(nowMs);
            } else if (!placePinned) {
                session.idle(seconds);
            }
            compose(!screen.live(), seconds);
            shot.seconds += seconds;
            shot.hour = options.hourAt(session.playedSeconds());
            forecast();
            shot.lightning.at(
                    Realm.SEED, (int) (shot.worldSeconds * Ticks.PER_SECOND), shot.weather.storm, shot.gentle);
            if (screen.live()) {
                sound.hear(shot);
                talk.frame(shot);
                comfort.feel();
            } else {
                sound.rest();
            }
            stage.draw(shot, nowMs);
            shot.cut = false;
            if (screen.live()) {
                hud.dress(session.figure().costume());
                hud.update(session.hero(), session.combat(), shot.camera, seconds);
                goals.frame(shot);
                hud.showHint(session.referee(), session.player());
                cinema.watchFor(shot);
            } else if (screen == Screen.LOADING) {
                openTitle();
            }
        }
        navigation.frame(shot.camera, seconds);
        saves.frame(seconds);
        together.frame(seconds);
        if (screen != Screen.ERROR) {
            Window.requestAnimationFrame(onFrame);
        }
    }

    /** Poses the hero and aims the camera. A place in the URL sets both, even on the title. */
    private void compose(boolean onTitle, float seconds) {
        shot.events.clear();
        shot.frameSeconds = seconds;
        if (onTitle && !placePinned) {
            session.poseGliding(titleShot, seconds);
        } else {
            session.pose(shot);
        }
        session.follow(shot, seconds);
        if (!placePinned) {
            titleShot.holdStill(comfort.still());
            titleShot.blend(shot.camera, session.figure().feet(), onTitle, seconds);
        }
        if (!comfort.still()) {
            for (int i = 0; i < shot.events.size(); i++) {
                shake.on(shot.events.get(i), shot.player, shot.camera.eye);
            }
            shake.apply(shot.camera, seconds);
        }
    }

    private HeroState heroAsShown() {
        return session.tick() == 0 && !placePinned ? titleShot.glider(session.hero().position) : session.hero();
    }

    private void forecast() {
        options.weatherAt(session.playedSeconds(), shot.weather);
    }

    private float secondsSinceLastFrame(double nowMs) {
        float seconds = (float) (nowMs - lastFrameMs) / 1000;
        lastFrameMs = nowMs;
        return Math.max(0, Math.min(seconds, LONGEST_FRAME_SECONDS));
    }

    private void openTitle() {
        Dom.setBodyData("opening", placePinned ? "cut" : "drop");
        screens.show(Screen.TITLE);
        for (String complaint : options.complaints()) {
            notices.explain(complaint, complaint);
        }
        together.answerLink();
    }
}
