package shadeverse.game.party.page;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.party.Sighting;
import shadeverse.view.camera.Camera;
import shadeverse.web.page.Dom;

/** A label that follows a point of the world. Each part is written to only when its whole number changes. */
final class Marker {
    /** Nearer than this, it does not say how far. */
    private static final int NEAR_METRES = 30;

    /** About the size of a tag on a phone, in a {@link Sighting}'s steps. */
    private static final int WIDTH = 170;

    private static final int HEIGHT = 115;
    private static final int HEIGHT_WITH_DISTANCE = 190;
    private static final int HIDDEN = Integer.MIN_VALUE;

    final HTMLElement element;

    private final HTMLElement distance;
    private final Sighting sighting = new Sighting();
    private int place = HIDDEN;
    private int metres;

    /** Copies a child of the template {@code markers}. */
    Marker(int kind) {
        element = Dom.stamp(Dom.byId("tags"), "markers", kind);
        distance = element.querySelector("small");
    }

    /** It keeps to the picture, at the edge if need be. */
    void point(Vector3 point, Vector3 hero, Camera camera) {
        sighting.find(point, camera, true);
        show(point.dst(hero));
    }

    /** It shows only with its point, clear of the tags that have been placed, and joins them. */
    void tag(Vector3 point, Vector3 hero, Camera camera, List<Sighting> placed) {
        if (sighting.find(point, camera, false)) {
            float away = point.dst(hero);
            sighting.standClearOf(placed, WIDTH, away < NEAR_METRES ? HEIGHT : HEIGHT_WITH_DISTANCE);
            placed.add(sighting);
            show(away);
        } else {
            hide();
        }
    }

    private void show(float away) {
        if (place == HIDDEN) {
            element.setHidden(false);
        }
        int now = sighting.x * Sighting.STEPS + sighting.y;
        if (now != place) {
            place = now;
            move(element, 100.0 * sighting.x / Sighting.STEPS, 100.0 * sighting.y / Sighting.STEPS);
        }
        int far = (int) away;
        int shown = far < NEAR_METRES ? 0 : far / 10 * 10;
        if (shown != metres) {
            metres = shown;
            distance.setTextContent(shown == 0 ? "" : shown + " m");
        }
    }

    void hide() {
        if (place != HIDDEN) {
            place = HIDDEN;
            element.setHidden(true);
        }
    }

    @JSBody(
            params = {"element", "x", "y"},
            script = "element.style.transform = 'translate(' + x + 'cqw,' + y + 'cqh)';")
    private static native void move(HTMLElement element, double x, double y);
}
