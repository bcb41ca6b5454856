package shadeverse.game.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.realm.Realm;
import shadeverse.view.map.Atlas;
import shadeverse.view.map.Fog;
import shadeverse.view.map.Pin;
import shadeverse.view.map.Viewport;
import shadeverse.view.map.Waypoint;
import shadeverse.web.input.Action;
import shadeverse.web.page.Dom;

/** The map. Keys and pad aim with a sight that the view follows, the mouse by hovering and a finger by tapping. */
final class MapScreen implements Grip.Listener {
    private static final float OPENING_METRES = 620;
    private static final float REACH_PIXELS = 24;
    private static final float SCREENS_PER_SECOND = 0.9f;
    private static final float DOUBLINGS_PER_SECOND = 1.8f;
    private static final float DEGREES_TO_DOUBLE = 80;
    private static final float ZOOM_STEP = 1.6f;
    private static final float REST_SECONDS = 0.12f;

    Consumer<Viewport> onMoved = moved -> {};

    private final Screens screens;
    private final Session session;
    private final Realm realm;
    private final Easel easel;
    private final Fog fog;
    private final Waypoint waypoint;
    private final Viewport view = new Viewport();
    private final HTMLElement sheet = Dom.byId("map-sheet");
    private final Grip grip = new Grip(sheet, view, this);
    private final Markers markers = new Markers(view);
    private final Vector2 stick = new Vector2();

    /** Where the sight is, in pixels. */
    private final Vector2 aim = new Vector2();

    private final Set<Action> held = new HashSet<>();
    private @Nullable Pin aimed;
    private boolean stale;
    private float untilSharp;

    MapScreen(Screens screens, Session session, Realm realm, Fog fog, Waypoint waypoint) {
        this.screens = screens;
        this.session = session;
        this.realm = realm;
        this.fog = fog;
        this.waypoint = waypoint;
        easel = new Easel((HTMLCanvasElement) sheet, realm, fog);
        onClick("map-close", screens::close);
        onClick("map-in", () -> magnify(ZOOM_STEP));
        onClick("map-out", () -> magnify(1 / ZOOM_STEP));
        onClick("map-centre", this::centre);
        onClick("map-act", this::act);
        Window.current().addEventListener("resize", event -> stale = true);
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> {
            int way = "-_+=".indexOf(event.getKey());
            if (screens.current() == Screen.MAP && way >= 0 && !Dom.isShortcut(event)) {
                zoom(way < 2 ? 1 / ZOOM_STEP : ZOOM_STEP);
            }
        });
    }

    void prepare() {
        easel.prepare();
    }

    void open() {
        easel.open();
        markers.show(Pin.of(session.referee(), session.player(), fog));
        Dom.byId("map-explored").setTextContent(fog.percentExplored() + "% explored");
        measure();
        view.scale = view.height / OPENING_METRES;
        centre();
        untilSharp = 0;
    }

    void close() {
        held.clear();
        grip.letGo();
        easel.close();
    }

    void frame(float seconds) {
        float right = stick.x + held(Action.MENU_RIGHT) - held(Action.MENU_LEFT);
        float down = -stick.y + held(Action.MENU_DOWN) - held(Action.MENU_UP);
        float closer = held(Action.SHOT) - held(Action.WEB);
        if (right != 0 || down != 0 || closer != 0) {
            // Slower over an icon, so that it is easy to stop on one.
            float pixels = SCREENS_PER_SECOND * view.height * seconds * (aimed == null ? 1 : 0.5f);
            aim.add(right * pixels, down * pixels);
            zoom((float) Math.pow(2, closer * DOUBLINGS_PER_SECOND * seconds));
        }
        boolean rested = untilSharp > 0 && untilSharp <= seconds && !stale;
        if (stale || rested) {
            measure();
            easel.paint(view, rested || untilSharp <= 0);
            onMoved.accept(view);
            markers.place(session.hero(), waypoint, aim, aimed);
        }
        untilSharp = stale ? untilSharp : untilSharp - seconds;
        stale = false;
    }

    void press(Action action) {
        switch (action) {
            case CONFIRM, JUMP -> act();
            case MAP, PAUSE, DODGE -> screens.close();
            case MELEE -> centre();
            default -> held.add(action);
        }
    }

    void release(Action action) {
        held.remove(action);
    }

    void steer(float right, float forward) {
        stick.set(right, forward);
    }

    void look(float upDegrees) {
        zoom((float) Math.pow(2, upDegrees / DEGREES_TO_DOUBLE));
    }

    @Override
    public void moved() {
        redraw(view.width / 2, view.height / 2);
    }

    @Override
    public void hover(float x, float y) {
        aimAt(x, y);
        markers.place(session.hero(), waypoint, aim, aimed);
    }

    /** A beacon that is not yet aimed at, as by a finger, is only chosen, so that a slip does not carry the hero off. */
    @Override
    public void tap(float x, float y) {
        Pin before = aimed;
        hover(x, y);
        if (aimed == null || !aimed.travel() || aimed.equals(before)) {
            act();
        }
    }

    private void act() {
        if (aimed != null && aimed.travel()) {
            session.travel(aimed.thing());
            screens.show(Screen.PLAY);
            return;
        }
        if (onWaypoint()) {
            waypoint.set = false;
        } else if (aimed != null) {
            Vector3 at = aimed.thing().position();
            waypoint.mark(at.x, at.y, at.z);
        } else if (Atlas.SHEET.contains(view.worldX(aim.x), view.worldZ(aim.y))) {
            waypoint.markOver(realm, view.worldX(aim.x), view.worldZ(aim.y));
        }
        hover(aim.x, aim.y);
    }

    private void aimAt(float x, float y) {
        aim.set(x, y);
        aimed = markers.nearest(aim, REACH_PIXELS);
        String deed = aimed != null && aimed.travel() ? "Travel" : onWaypoint() ? "Clear waypoint" : "Set waypoint";
        Dom.byId("map-deed").setTextContent(deed);
    }

    private boolean onWaypoint() {
        Vector3 at = waypoint.position;
        if (aimed != null) {
            return waypoint.set && at.epsilonEquals(aimed.thing().position(), 1);
        }
        return waypoint.set && aim.dst(view.pixelX(at.x), view.pixelY(Atlas.leaned(at.y, at.z))) < REACH_PIXELS;
    }

    private void centre() {
        Vector3 hero = session.hero().position;
        follow(hero.x, Atlas.leaned(hero.y, hero.z));
    }

    /** Round the hero if he is in view, since the middle of the whole sheet is open sea. */
    private void magnify(float factor) {
        float x = view.pixelX(session.hero().position.x);
        float y = view.pixelY(session.hero().position.z);
        boolean seen = x > 0 && x < view.width && y > 0 && y < view.height;
        view.zoom(factor, seen ? x : view.width / 2, seen ? y : view.height / 2);
        moved();
    }

    /** Keeps the sight on its point of the map. */
    private void zoom(float factor) {
        float x = MathUtils.clamp(view.worldX(aim.x), Atlas.SHEET.minX() + 1, Atlas.SHEET.maxX() - 1);
        float z = MathUtils.clamp(view.worldZ(aim.y), Atlas.SHEET.minZ() + 1, Atlas.SHEET.maxZ() - 1);
        view.zoom(factor, aim.x, aim.y);
        follow(x, z);
    }

    private void follow(float x, float z) {
        view.centreOn(x, z);
        redraw(view.pixelX(x), view.pixelY(z));
    }

    private void redraw(float aimX, float aimY) {
        aimAt(aimX, aimY);
        stale = true;
        untilSharp = REST_SECONDS;
    }

    private void measure() {
        view.resize(sheet.getClientWidth(), sheet.getClientHeight());
    }

    private int held(Action action) {
        return held.contains(action) ? 1 : 0;
    }

    private static void onClick(String id, Runnable action) {
        Dom.byId(id).addEventListener("click", event -> action.run());
    }
}
