package shadeverse.sim.city.props;

import com.badlogic.gdx.math.Vector2;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;

/** What stands in and round the lake. Bearings are degrees from the east, toward the south. */
final class Shore {
    /** Each is a bearing, and the metres beyond the middle of the trail: most stand inside it, over the bank. */
    private static final int[] CHERRIES = {
        14, 6, 40, 7, 56, -6, 72, -5, 84, 6, 114, -5, 130, -5, 148, 6, 156, -5, 178, -5, 214, -5, 232, -5, 246, -5, 276,
        6, 281, -5, 298, -5, 308, 6, 334, 6
    };

    /** Each is a bearing, and the metres from the water. */
    private static final int[] PALMS = {-46, 7, -38, 5, -33, 10, -22, 12, 1, 13, 7, 6, 13, 11, 22, 7, 49, 5};

    private static final int[] SUNBATHERS = {-27, -3, 17};
    private static final int[] LILY_BEDS = {-62, -34, 28, 66, 128, 175, 222};
    private static final int RAFTS_TRIED = 9;

    private Shore() {}

    /** Comes before anything that is scattered, so that every seed has room for all the trees. */
    static void plant(Site site) {
        site.keepClear(Footbridge.PLOT);
        for (int i = 0; i < CHERRIES.length; i += 2) {
            Vector2 spot = ParkPath.onLoop(CHERRIES[i]);
            spot.setLength(spot.len() + CHERRIES[i + 1]);
            site.place(PropKind.CHERRY, spot.x, spot.y, site.between(0, 360), site.between(0.9f, 1.15f));
        }
        for (int i = 0; i < PALMS.length; i += 2) {
            Vector2 spot = ParkPath.polar(PALMS[i], Lake.RADIUS + PALMS[i + 1]);
            float lean = facingWater(PALMS[i]) + site.between(-50, 50);
            site.place(PropKind.PALM, spot.x, spot.y, lean, site.between(0.8f, 1.15f));
        }
        for (int bearing : SUNBATHERS) {
            Vector2 spot = ParkPath.polar(bearing, Lake.RADIUS + 5.5f);
            site.place(PropKind.SUNBATHER, spot.x, spot.y, facingWater(bearing));
        }
        for (int bearing : LILY_BEDS) {
            for (int raft = 0; raft < RAFTS_TRIED; raft++) {
                Vector2 spot = ParkPath.polar(bearing + (int) site.between(-14, 14), Lake.RADIUS - site.between(3, 8));
                site.place(PropKind.LILIES, spot.x, spot.y, site.between(0, 360), site.between(0.7f, 1.1f));
            }
        }
    }

    private static float facingWater(int bearing) {
        return bearing + 270;
    }
}
