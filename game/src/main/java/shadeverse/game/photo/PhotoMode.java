package shadeverse.game.photo;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.art.sound.Sfx;
import shadeverse.game.Stage;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.sound.Sound;
import shadeverse.sim.Ticks;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.weather.Outlook;
import shadeverse.view.Shot;
import shadeverse.view.film.Jib;
import shadeverse.view.film.Lens;
import shadeverse.web.input.PointerEvent;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Downloads;

/** It changes only the picture, so play goes on afterwards at its own hour and in its own weather. */
public final class PhotoMode {
    /** Shadows take this many frames to follow a change, and only then may the GPU rest. */
    private static final int SETTLING_FRAMES = 90;

    private static final float DEGREES_PER_PIXEL = 0.3f;
    private static final float STICK_DEGREES_PER_SECOND = 70;
    private static final float STEEPEST = 85;
    private static final float CHEST_HEIGHT = 1.1f;
    private static final float TENTH = 0.1f;
    private static final int MINUTES_IN_HOUR = 60;
    private static final int OPENING_MILLIMETRES = 24;

    /** The first stop of the weather's dial leaves it as it was. */
    private static final List<Outlook> OUTLOOKS = List.of(Outlook.values());

    private final Screens screens;
    private final Stage stage;
    private final Session session;
    private final Sound sound;
    private final Shot shot;
    private final Runnable playedWeather;
    private final Jib jib = new Jib();
    private final Lens lens = new Lens();
    private final Vector3 subject = new Vector3();
    private final Vector2 stick = new Vector2();
    private final Vector2 grip = new Vector2();
    private final Dial hour = new Dial("photo-hour", PhotoMode::clock, this::stir);
    private final Dial weather =
            new Dial("photo-weather", stop -> stop == 0 ? "as it is" : OUTLOOKS.get(stop - 1).label, this::stir);
    private final Dial distance =
            new Dial("photo-distance", tenths -> tenths / 10 + "." + tenths % 10 + " m", this::stir);
    private final Dial millimetres = new Dial("photo-lens", length -> length + " mm", this::stir);
    private final Dial aside =
            new Dial("photo-aside", percent -> percent == 0 ? "centre" : percent < 0 ? "left" : "right", this::stir);
    private final Dial roll = new Dial("photo-roll", degrees -> degrees + "°", this::stir);
    private @Nullable Integer gripping;
    private int framesToDraw;

    /** {@code playedWeather} puts the game's own weather back in the shot. */
    public PhotoMode(Screens screens, Stage stage, Session session, Sound sound, Shot shot, Runnable playedWeather) {
        this.screens = screens;
        this.stage = stage;
        this.session = session;
        this.sound = sound;
        this.shot = shot;
        this.playedWeather = playedWeather;
        Dom.byId("photo").addEventListener("click", event -> open());
        Dom.byId("photo-save").addEventListener("click", event -> save());
        Dom.byId("photo-close").addEventListener("click", event -> screens.show(Screen.PAUSE));
        screens.onChange(screen -> shot.staged = screen == Screen.PHOTO);
        listen(Dom.byId("viewfinder"));
    }

    public void frame(float seconds) {
        if (!stick.isZero()) {
            orbit(-stick.x * STICK_DEGREES_PER_SECOND * seconds, -stick.y * STICK_DEGREES_PER_SECOND * seconds);
        }
        if (framesToDraw == 0) {
            stage.keepShowing(shot);
            return;
        }
        framesToDraw--;
        shot.seconds += seconds;
        compose();
        stage.paint(shot);
    }

    /** Turns the view, as looking does in play. */
    public void orbit(float rightDegrees, float upDegrees) {
        jib.bearing += rightDegrees;
        jib.pitch = MathUtils.clamp(jib.pitch - upDegrees, -STEEPEST, STEEPEST);
        stir();
    }

    /** The movement stick walks the camera round the hero. */
    public void steer(float right, float forward) {
        stick.set(right, forward);
    }

    public void save() {
        if (stage.ready()) {
            compose();
            Downloads.png(stage.paintFinely(shot), "shade-verse");
            sound.play(Sfx.SHUTTER);
            stir();
        }
    }

    private void open() {
        Vector3 arm = new Vector3(shot.camera.eye)
                .sub(subject.set(session.figure().feet()).add(0, CHEST_HEIGHT, 0));
        jib.bearing = MathUtils.atan2Deg(arm.x, -arm.z);
        jib.pitch = MathUtils.atan2Deg(arm.y, Vector2.len(arm.x, arm.z));
        hour.set(MathUtils.round(shot.hour * MINUTES_IN_HOUR));
        weather.set(0);
        distance.set((int) (arm.len() / TENTH));
        millimetres.set(OPENING_MILLIMETRES);
        aside.set(0);
        roll.set(0);
        shot.events.clear();
        shot.frameSeconds = 0;
        shot.wind = 0;
        stir();
        screens.show(Screen.PHOTO);
    }

    private void compose() {
        shot.hour = (float) hour.value() / MINUTES_IN_HOUR;
        if (weather.value() == 0) {
            playedWeather.run();
        } else {
            OUTLOOKS.get(weather.value() - 1).into(shot.weather);
        }
        shot.lightning.at(Realm.SEED, (int) (shot.worldSeconds * Ticks.PER_SECOND), shot.weather.storm, true);
        jib.distance = distance.value() * TENTH;
        jib.hold(shot.camera, subject, session.combat().fray.world);
        lens.millimetres = millimetres.value();
        lens.right = aside.value() / 100f;
        lens.roll = roll.value();
        lens.aim(shot.camera, subject, shot.camera.halfWidth / shot.camera.halfHeight);
    }

    private void stir() {
        framesToDraw = SETTLING_FRAMES;
    }

    private void listen(HTMLElement viewfinder) {
        viewfinder.addEventListener("pointerdown", (PointerEvent event) -> {
            gripping = event.getPointerId();
            grip.set((float) event.getClientX(), (float) event.getClientY());
        });
        Window.current().addEventListener("pointermove", (PointerEvent event) -> {
            if (gripping != null && gripping == event.getPointerId()) {
                float x = (float) event.getClientX();
                float y = (float) event.getClientY();
                orbit((x - grip.x) * DEGREES_PER_PIXEL, (grip.y - y) * DEGREES_PER_PIXEL);
                grip.set(x, y);
            }
        });
        for (String ending : List.of("pointerup", "pointercancel")) {
            Window.current().addEventListener(ending, event -> gripping = null);
        }
        viewfinder.addEventListener("wheel", (WheelEvent event) -> {
            distance.set(distance.value() + (int) Math.signum(event.getDeltaY()) * Math.max(2, distance.value() / 10));
            stir();
        });
    }

    private static String clock(int minutes) {
        int past = minutes % MINUTES_IN_HOUR;
        return minutes / MINUTES_IN_HOUR + (past < 10 ? ":0" : ":") + past;
    }
}
