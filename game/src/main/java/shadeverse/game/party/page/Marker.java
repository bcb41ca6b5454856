package shadeverse.game.party.page;

import com.badlogic.gdx.math.Vector3;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.party.Sighting;
import shadeverse.view.camera.Camera;
import shadeverse.web.page.Dom;

/** A label that follows a point of the world. Each part is written to only when its whole number changes. */
final class Marker {
    /** Nearer than this, it does not say how far. */
    private static final int NEAR_METRES = 30;

    final HTMLElement element;

    private final HTMLElement distance;
    private final Sighting sighting = new Sighting();
    private int place = -1;
    private int metres;

    /** Copies a child of the template {@code markers}. */
    Marker(int kind) {
        element = Dom.stamp(Dom.byId("tags"), "markers", kind);
        distance = element.querySelector("small");
    }

    void follow(Vector3 point, Vector3 hero, Camera camera, boolean keepInPicture) {
        if (!sighting.find(point, camera, keepInPicture)) {
            hide();
            return;
        }
        if (place < 0) {
            element.setHidden(false);
        }
        int now = sighting.x * Sighting.STEPS + sighting.y;
        if (now != place) {
            place = now;
            move(element, 100.0 * sighting.x / Sighting.STEPS, 100.0 * sighting.y / Sighting.STEPS);
        }
        int far = (int) point.dst(hero);
        int shown = far < NEAR_METRES ? 0 : far / 10 * 10;
        if (shown != metres) {
            metres = shown;
            distance.setTextContent(shown == 0 ? "" : shown + " m");
        }
    }

    void hide() {
        if (place >= 0) {
            place = -1;
            element.setHidden(true);
        }
    }

    @JSBody(
            params = {"element", "x", "y"},
            script = "element.style.transform = 'translate(' + x + 'cqw,' + y + 'cqh)';")
    private static native void move(HTMLElement element, double x, double y);
}
