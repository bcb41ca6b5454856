package shadeverse.sim.city.park;

import static shadeverse.sim.city.StreetGrid.KERB_HEIGHT;
import static shadeverse.sim.city.StreetGrid.SEA_LEVEL;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Place;

/**
 * A round lake about the origin, in a bowl whose east side is drawn out into a beach that faces the sunset. Each
 * contour is given as a distance from the middle, along a level unit vector.
 */
public final class Lake {
    /** Where the water meets the sand. */
    public static final float RADIUS = 22;

    public static final float DEPTH = 4.5f;

    /** The hole in the city's ground that the bowl fills. */
    public static final Plot HOLE = new Plot(-32, -32, 40, 32);

    /** On the bridge's rail and on the sand, in the light that the street to the west lets in at golden hour. */
    public static final List<Place> PLACES = List.of(
            new Place(
                    "lake",
                    Footbridge.PLOT.maxX() - 0.15f,
                    Footbridge.deck(-3.75f) + Footbridge.RAIL_HEIGHT,
                    -3.75f,
                    96,
                    -15),
            new Place("beach", 26, height(26, -7) + Footbridge.CLEARANCE, -7, 252, 3));

    private static final float BANK = KERB_HEIGHT - SEA_LEVEL;

    /** The bed is level from this far off the shore. */
    private static final float SHELVING = 17;

    private Lake() {}

    /** From 0 where the sand is a narrow ring to 1 in the middle of the beach. */
    public static float beach(float east) {
        return Interpolation.smooth.apply(MathUtils.clamp((east - 0.25f) / 0.75f, 0, 1));
    }

    /** Where the bowl meets the level lawn. */
    public static float rim(float east) {
        return 30 + 8.5f * beach(east);
    }

    /** Where wet sand gives way to dry. */
    public static float wetEdge(float east, float south) {
        return RADIUS + 1.1f + beach(east) * (1.5f + 0.4f * MathUtils.sin(17 * south));
    }

    /** Where sand gives way to grass. */
    public static float sandEdge(float east, float south) {
        return RADIUS + 3.2f + 11.5f * beach(east) + 0.55f * MathUtils.sin(7 * south + 4 * east);
    }

    /** The metres from the sand to a point, which are negative on the sand and in the water. */
    public static float beyondSand(float x, float z) {
        float out = Math.max(1, Vector2.len(x, z));
        return out - sandEdge(x / out, z / out);
    }

    /** The height of the ground anywhere in the park. */
    public static float height(float x, float z) {
        float out = Vector2.len(x, z);
        float bank = rim(x / Math.max(1, out)) - RADIUS;
        float up = (out - RADIUS) / bank;
        if (up >= 1) {
            return KERB_HEIGHT;
        }
        if (up >= 0) {
            return SEA_LEVEL + BANK * (up + up * up * (1 - up));
        }
        // The bank runs on under the water at its own slope, and then the bowl takes over.
        float down = Math.min(1, (RADIUS - out) / SHELVING);
        return SEA_LEVEL + BANK * up * (1 - down) * (1 - down) - DEPTH * Interpolation.smooth.apply(down);
    }
}
