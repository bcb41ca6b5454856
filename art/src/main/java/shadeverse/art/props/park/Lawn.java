package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;

/**
 * The park's floor, from the lake's bed through wet sand, dry sand and turf. It is cut into rings along those contours,
 * which gives each a sharp edge for a sixth of the triangles that the bowl's grid would take.
 */
public final class Lawn {
    /** It runs under the pavement and the walks. */
    static final float SUNK = 0.03f;

    private static final Tile SAND = Tile.solid(5, 5, Lawn::sand);
    private static final Plot PLOT = StreetGrid.parkBlock().lots();
    private static final int LUSH = 0x5F8C4C;
    private static final int FRESH = 0x88A650;
    private static final int DRY = 0xB6B662;
    private static final int TURF_EDGE = 0x4C5638;
    private static final int DRY_SAND = 0xF8D298;
    private static final int SHELL = 0xFFF8EC;
    private static final int DAMP_SAND = 0xD0A468;
    private static final int WET_SAND = 0xA88454;
    private static final int SHALLOW_BED = 0xF0E0A0;
    private static final int DEEP_BED = 0x78B088;
    private static final int SECTORS = 8;
    private static final int SPOKES = 8;
    private static final float LIP = 0.14f;
    private static final float BLADE_HEIGHT = 0.66f;

    /** A distance from the middle of the lake, along a level unit vector. */
    private interface Contour {
        float at(float east, float south);
    }

    private Lawn() {}

    public static void lay(List<Prop> props, Scenery scenery) {
        Contour shore = (east, south) -> Lake.RADIUS;
        Contour turf = (east, south) -> Lake.sandEdge(east, south) + LIP;
        Contour rim = (east, south) -> Lake.rim(east);
        Contour pavement = (east, south) -> PLOT.maxX() / Math.max(Math.abs(east), Math.abs(south));
        for (int sector = 0; sector < SECTORS; sector++) {
            Brush brush = scenery.part(Part.ALWAYS);
            band(brush, sector, (east, south) -> 0, shore, Lawn::bedTone, 0, 0.3f, 0.55f, 0.8f, 1);
            band(brush, sector, Lake::sandEdge, turf, (x, z) -> TURF_EDGE, 0, 1);
            // Turf has no tile: the blades are its grain.
            band(brush.soft(true), sector, turf, rim, Lawn::grassTone, 0, 0.55f, 1);
            band(brush, sector, rim, pavement, Lawn::grassTone, 0, 0.18f, 0.4f, 0.68f, 1);
            int slice = sector;
            Grain.lay(scenery, SAND, sand -> {
                band(sand.trim(SHELL).soft(true), slice, shore, Lake::wetEdge, Lawn::wetTone, 0, 1);
                band(sand, slice, Lake::wetEdge, Lake::sandEdge, (x, z) -> DRY_SAND, 0, 0.4f, 0.7f, 1);
            });
        }
        for (Prop prop : props) {
            if (prop.kind() == PropKind.CHERRY) {
                scenery.blossoms.add(new Vector3(prop.x(), prop.y(), prop.z()));
            }
        }
        Beach.strew(scenery);
        Clearance clearance = new Clearance(PLOT, props);
        Meadow.Field growth =
                (x, z) -> MathUtils.clamp(1.6f * (clearance.at(x, z) - 0.3f), 0, 1) * (1 - 0.35f * dryness(x, z));
        scenery.meadows.add(new Meadow(PLOT, Clearance.CELL, BLADE_HEIGHT, Lake::height, growth, Lawn::grassTone));
    }

    /** One sector of the ground between two contours, with a ring of vertices at each share of the way out. */
    private static void band(
            Brush brush, int sector, Contour inner, Contour outer, Meadow.Colours tone, float... shares) {
        Vector3 normal = new Vector3();
        float size = brush.tile().width();
        for (int spoke = 0; spoke <= SPOKES; spoke++) {
            double angle = 2 * Math.PI * ((sector * SPOKES + spoke) % (SECTORS * SPOKES)) / (SECTORS * SPOKES);
            float east = (float) Math.cos(angle);
            float south = (float) Math.sin(angle);
            for (int ring = 0; ring < shares.length; ring++) {
                float out = inner.at(east, south) * (1 - shares[ring]) + outer.at(east, south) * shares[ring];
                float x = east * out;
                float z = south * out;
                float y = Lake.height(x, z);
                normal.set(y - Lake.height(x + 0.5f, z), 0.5f, y - Lake.height(x, z + 0.5f))
                        .nor();
                brush.normal(normal.x, normal.y, normal.z).tint(tone.at(x, z));
                int here = brush.vertex(x, y - SUNK, z, x / size, z / size, 1);
                if (spoke > 0 && ring > 0) {
                    brush.quad(here - 1, here, here - shares.length, here - shares.length - 1);
                }
            }
        }
    }

    private static int bedTone(float x, float z) {
        float deep = (StreetGrid.SEA_LEVEL - Lake.height(x, z)) / Lake.DEPTH;
        return deep < 0.01f ? WET_SAND : Pixels.mix(SHALLOW_BED, DEEP_BED, Math.min(1, deep));
    }

    private static int wetTone(float x, float z) {
        return Pixels.mix(WET_SAND, DAMP_SAND, MathUtils.clamp(Vector2.len(x, z) - Lake.RADIUS, 0, 1));
    }

    private static int grassTone(float x, float z) {
        float dryness = dryness(x, z);
        return dryness < 0.5f ? Pixels.mix(LUSH, FRESH, 2 * dryness) : Pixels.mix(FRESH, DRY, 2 * dryness - 1);
    }

    /** In broad patches, and least under the woods. */
    private static float dryness(float x, float z) {
        float noise = Noise.tiling(x / 11 + 8, z / 11 + 8, 16, 16);
        return MathUtils.clamp(1.3f * (noise - 0.5f) + 0.8f - Vector2.len(x, z) / 150, 0, 1);
    }

    private static float crest(int row, float along) {
        return 0.22f * MathUtils.sinDeg(144 * along + row * 360f / 17)
                + 0.05f * MathUtils.sinDeg(432 * along + 70 * row);
    }

    /** Ripples left by the wind, with grit and a few shells. */
    private static void sand(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int ripple = 0; ripple < 51; ripple++) {
            float y = 5 * Noise.hash(ripple, 52);
            for (int step = 0; step < 6; step++, y += 0.13f) {
                float from = ripple % 17 * 5 / 17f + crest(ripple % 17, y);
                float to = ripple % 17 * 5 / 17f + crest(ripple % 17, y + 0.13f);
                float width = 0.02f + 0.07f * MathUtils.sinDeg(15 + step * 30f);
                canvas.line(from - width, y, to - width, y + 0.13f, width, Ink.TINT.shade(1.07f))
                        .line(from, y, to, y + 0.13f, width, Ink.TINT.shade(0.87f));
            }
        }
        for (int grain = 0; grain < 150; grain++) {
            Ink ink = grain % 12 == 0 ? Ink.TRIM : Ink.TINT.shade(0.8f);
            canvas.disc(5 * Noise.hash(grain, 53), 5 * Noise.hash(grain, 54), grain % 12 == 0 ? 0.03f : 0.016f, ink);
        }
    }
}
