package shadeverse.game.map;

import com.badlogic.gdx.math.Vector3;
import java.util.function.Consumer;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Entity;
import shadeverse.view.camera.Camera;
import shadeverse.view.map.Fog;
import shadeverse.view.map.Viewport;
import shadeverse.view.map.Waypoint;
import shadeverse.web.input.Action;
import shadeverse.web.page.Dom;

/** Finding the way: the fog, the compass and the waypoint during play, and the map when it is open. */
public final class Navigation {
    private static final float KEEP_FOG_SECONDS = 30;
    private static final float POINTER_HEIGHT = 3;

    private final Screens screens;
    private final Session session;
    private final Fog fog;
    private final Waypoint waypoint = new Waypoint();

    /** For what the rules name in {@code hero.pointer}, which takes the waypoint's marker while it lasts. */
    private final Waypoint pointer = new Waypoint();

    private final Compass compass = new Compass();
    private final MapScreen map;
    private float sinceKept;

    public Navigation(Screens screens, Session session, Realm realm) {
        this.screens = screens;
        this.session = session;
        fog = new Fog(session.player().progress);
        map = new MapScreen(screens, session, realm, fog, waypoint);
        Dom.byId("map").addEventListener("click", event -> screens.open(Screen.MAP));
        // Not a click, which a second finger never makes.
        Dom.byId("compass").addEventListener("pointerup", event -> screens.open(Screen.MAP));
        screens.onChange(screen -> {
            if (screen == Screen.MAP) {
                liftFog();
                keepFog();
                map.open();
            } else {
                map.close();
            }
        });
    }

    public void frame(Camera camera, float seconds) {
        if (screens.current() == Screen.MAP) {
            map.frame(seconds);
        } else if (screens.current() == Screen.PLAY) {
            liftFog();
            sinceKept += seconds;
            if (sinceKept > KEEP_FOG_SECONDS) {
                keepFog();
            }
            guide(camera, session.hero().position);
        } else if (screens.current() == Screen.TITLE) {
            // So that it is already true in the first frame of play.
            compass.point(camera, null, session.hero().position);
            map.prepare();
        } else if (screens.current() == Screen.PAUSE) {
            map.prepare();
        }
    }

    /** Lets others keep markers of their own on the open map. */
    public void onMapMoved(Consumer<Viewport> listener) {
        map.onMoved = listener;
    }

    public void keepFog() {
        sinceKept = 0;
        fog.keep();
    }

    /** For the open map. */
    public void press(Action action) {
        map.press(action);
    }

    public void release(Action action) {
        map.release(action);
    }

    public void steer(float right, float forward) {
        map.steer(right, forward);
    }

    /** For the open map, which it zooms. */
    public void look(float upDegrees) {
        map.look(upDegrees);
    }

    private void liftFog() {
        if (fog.belongTo(session.player().progress)) {
            waypoint.set = false;
        }
        fog.lift(session.hero().position.x, session.hero().position.z);
    }

    private void guide(Camera camera, Vector3 hero) {
        if (waypoint.set) {
            waypoint.follow(hero, camera);
        }
        Entity goal = session.referee().entity(session.player(), "goal");
        compass.point(camera, goal != null ? goal.position() : waypoint.set ? waypoint.position : null, hero);
        Entity pointed = session.referee().entity(session.player(), "pointer");
        if (pointed != null) {
            Vector3 at = pointed.position();
            pointer.mark(at.x, at.y + POINTER_HEIGHT, at.z);
            pointer.follow(hero, camera);
        }
        compass.mark(pointed == null ? waypoint : pointer);
    }
}
