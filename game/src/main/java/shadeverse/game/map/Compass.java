package shadeverse.game.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.view.camera.Camera;
import shadeverse.view.map.Waypoint;
import shadeverse.web.page.Dom;

/** The HUD's compass, and the waypoint's marker. Each part is written to only when its whole number changes. */
final class Compass {
    private static final int NONE = Integer.MIN_VALUE;
    private static final int STEP_DEGREES = 2;

    /** The marker moves in steps of this share of half the screen. */
    private static final int STEPS = 500;

    private final HTMLElement dial = Dom.byId("compass-dial");
    private final HTMLElement needle = Dom.byId("compass-goal");
    private final HTMLElement marker = Dom.byId("waypoint");
    private final HTMLElement distance = Dom.byId("waypoint-distance");
    private int dialDegrees = NONE;
    private int needleDegrees = NONE;
    private int markerPlace = NONE;
    private int metres = NONE;

    void point(Camera camera, @Nullable Vector3 goal, Vector3 hero) {
        dialDegrees = turn(dial, dialDegrees, stepped(-camera.heading));
        needleDegrees = turn(
                needle,
                needleDegrees,
                goal == null ? NONE : stepped(MathUtils.atan2Deg(goal.x - hero.x, hero.z - goal.z) - camera.heading));
    }

    void mark(Waypoint waypoint) {
        int right = (int) (STEPS * (1 + waypoint.right));
        int down = (int) (STEPS * (1 - waypoint.up));
        int place = waypoint.set ? right * 2 * STEPS + down : NONE;
        if ((place == NONE) != (markerPlace == NONE)) {
            marker.setHidden(place == NONE);
        }
        if (place != markerPlace && place != NONE) {
            marker.getStyle().setProperty("transform", "translate(" + right + "e-1cqw," + down + "e-1cqh)");
        }
        markerPlace = place;
        int shown = waypoint.metres < 100 ? waypoint.metres : waypoint.metres / 10 * 10;
        if (waypoint.set && shown != metres) {
            metres = shown;
            distance.setTextContent(metres + " m");
        }
    }

    private static int turn(HTMLElement part, int was, int degrees) {
        if ((was == NONE) != (degrees == NONE)) {
            part.setHidden(degrees == NONE);
        }
        if (degrees != was && degrees != NONE) {
            part.getStyle().setProperty("transform", "rotate(" + degrees + "deg)");
        }
        return degrees;
    }

    private static int stepped(float degrees) {
        return STEP_DEGREES * MathUtils.round(degrees % 360 / STEP_DEGREES);
    }
}
