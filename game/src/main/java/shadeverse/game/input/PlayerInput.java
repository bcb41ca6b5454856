package shadeverse.game.input;

import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.film.page.Cinema;
import shadeverse.game.map.Navigation;
import shadeverse.game.party.page.Together;
import shadeverse.game.photo.PhotoMode;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.web.input.Device;
import shadeverse.web.input.Devices;
import shadeverse.web.input.InputMixer;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Immersion;
import shadeverse.web.page.PointerLock;

/** Takes hold of the player's device when play starts, and pauses when the player's attention goes elsewhere. */
public final class PlayerInput {
    /** The same query shows the request to turn the screen, in screens.css. */
    private static final String PORTRAIT = "(orientation: portrait) and (pointer: coarse)";

    private final ActionRouter router;
    private final InputMixer mixer;
    private final PointerLock lock;
    private final Devices devices;
    private final Immersion immersion = new Immersion();

    public PlayerInput(
            Screens screens,
            Notices notices,
            Session session,
            Cinema cinema,
            PhotoMode photo,
            Navigation navigation,
            Together together) {
        HTMLElement surface = Dom.byId("surface");
        router = new ActionRouter(screens, notices, session, cinema, photo, navigation, together);
        mixer = new InputMixer(router, Devices.likelyDevice());
        ActionRouter.dressFor(mixer.device());
        lock = new PointerLock(surface, screens::pause);
        devices = new Devices(mixer, lock, surface, Dom.byId("stick"));
        screens.onChange(this::enter);

        HTMLDocument.current().addEventListener("visibilitychange", event -> {
            if (Dom.tabHidden()) {
                screens.pause(Dom.timeMs(event));
            }
        });
        Dom.watch(PORTRAIT, event -> {
            if (Dom.matches(PORTRAIT)) {
                screens.pause(Dom.timeMs(event));
            }
        });
        // With its rotation locked, a phone turns only when a full-screen page asks.
        Dom.byId("turn").addEventListener("click", event -> immersion.request());
    }

    public void poll(float frameSeconds) {
        devices.poll(frameSeconds);
        router.frame(frameSeconds);
    }

    public Devices devices() {
        return devices;
    }

    /** Multiplies every turn of the camera. A negative gain inverts it. */
    public void lookGains(float right, float up) {
        router.lookGains(right, up);
    }

    private void enter(Screen screen) {
        mixer.cancelActions(Performance.now());
        router.sendStick(Performance.now());
        devices.gamepads().cancelSetup();
        devices.keyboard().serve(screen != Screen.PLAY, screen.takesTab());
        if (screen != Screen.PLAY) {
            lock.release();
            immersion.letScreenSleep();
        } else if (mixer.device() == Device.TOUCH) {
            immersion.request();
        } else if (mixer.device() == Device.KEYBOARD) {
            lock.request();
        }
    }
}
