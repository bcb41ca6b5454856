package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.ParkPath;

/** The park's floor: grass in broad patches of tone, and gravel walks whose edges fray into it. */
public final class Lawn {
    private static final Tile GRASS = Tile.solid(9, 9, Lawn::grass);
    private static final Tile GRAVEL = Tile.cutOut(5, 7, Lawn::gravel);
    private static final int LUSH = 0x4E9C58;
    private static final int FRESH = 0x7AB852;
    private static final int DRY = 0xB2C45C;
    private static final int SAND = 0xE8CFA0;
    private static final int WORN = 0x9CB45E;
    private static final int PATCHES = 3;
    private static final int CELLS = 6;

    /** The grass runs under the pavement, and the walks lie just clear of it; the round ones lie over the rest. */
    private static final float GRASS_LEVEL = StreetGrid.KERB_HEIGHT - 0.03f;

    private static final float WALK_LEVEL = StreetGrid.KERB_HEIGHT - 0.01f;

    private Lawn() {}

    public static void lay(Scenery scenery) {
        Plot lawn = StreetGrid.parkBlock().lots();
        for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
            patch(
                    scenery.part(Part.ALWAYS).tile(GRASS).soft(true).trim(0xFFF8E0),
                    lawn,
                    patch % PATCHES,
                    patch / PATCHES);
        }
        float level = WALK_LEVEL + 0.02f;
        for (ParkPath path : ParkPath.all()) {
            walk(
                    scenery.part(Part.ALWAYS)
                            .tile(GRAVEL)
                            .tint(SAND)
                            .trim(WORN)
                            .soft(true)
                            .sway(0),
                    path,
                    path.closed() ? level : WALK_LEVEL);
            level -= 0.01f;
        }
    }

    private static void patch(Brush brush, Plot lawn, int east, int south) {
        float cell = lawn.width() / (PATCHES * CELLS);
        int side = CELLS + 1;
        for (int i = 0; i < side * side; i++) {
            float x = lawn.minX() + (east * CELLS + i % side) * cell;
            int row = south * CELLS + i / side;
            float z = lawn.minZ() + row * cell;
            int here = brush.tint(toneAt(x, z)).vertex(x, GRASS_LEVEL, z, x / GRASS.width(), z / GRASS.height(), 1);
            if (i % side > 0 && i >= side) {
                brush.quad(here - 1, here, here - side, here - side - 1);
            }
        }
    }

    /** Sun-dried in the open middle, and lush toward the woods. */
    private static int toneAt(float x, float z) {
        float noise = Noise.fractal(x / 17 + 8, z / 17 + 8, 16, 16, 2);
        float dryness = MathUtils.clamp(2.8f * (noise - 0.5f) + 0.7f - Vector2.len(x, z) / 150, 0, 1);
        return dryness < 0.5f ? Pixels.mix(LUSH, FRESH, 2 * dryness) : Pixels.mix(FRESH, DRY, 2 * dryness - 1);
    }

    private static void walk(Brush brush, ParkPath path, float y) {
        float walked = 0;
        for (int i = 0; i < path.points().size(); i++) {
            Vector2 at = path.points().get(i);
            Vector2 half = path.across(i).scl(path.width() * 0.62f);
            walked += at.dst(path.points().get(Math.max(0, i - 1))) / GRAVEL.height();
            int left = brush.vertex(at.x - half.x, y, at.y - half.y, 0, walked, 1);
            int right = brush.vertex(at.x + half.x, y, at.y + half.y, 1, walked, 1);
            if (i > 0) {
                brush.quad(left - 2, right - 2, right, left);
            }
        }
    }

    private static void grass(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int i = 0; i < 900; i++) {
            float x = 9 * Noise.hash(i, 21);
            float y = 9 * Noise.hash(i, 22);
            Ink blade = Ink.TINT.shade(i % 2 == 0 ? 0.86f : 1.1f);
            canvas.line(x, y, x + 0.25f * (Noise.hash(i, 23) - 0.5f), y + 0.16f, 0.06f, blade);
        }
        for (int daisy = 0; daisy < 27; daisy++) {
            float x = 9 * Noise.hash(daisy / 9, 24) + 1.8f * Noise.hash(daisy, 25);
            canvas.disc(x, 9 * Noise.hash(daisy / 9, 26) + 1.8f * Noise.hash(daisy, 27), 0.035f, Ink.TRIM);
        }
        canvas.mottle(4, 4, 0.075f);
    }

    private static void gravel(Canvas canvas) {
        int fades = 4;
        for (int fade = 0; fade < fades; fade++) {
            float half = 2.2f - fade * 0.1f;
            Canvas.Field edge =
                    (x, y) -> Math.abs(x - 2.5f) - half + 0.7f * (Noise.fractal(x + 5, y + 7, 16, 7, 3) - 0.5f);
            Ink ink = Ink.TRIM.mix(Ink.TINT, fade / (fades - 1f)).masked();
            canvas.shape(0.1f, 0, 1.1f, 7, edge, ink).shape(3.9f, 0, 4.9f, 7, edge, ink);
        }
        canvas.rect(1, 0, 4, 7, Ink.TINT.masked());
        for (int pebble = 0; pebble < 260; pebble++) {
            Ink stone = Ink.TINT.shade(pebble % 2 == 0 ? 0.88f : 1.07f).masked();
            canvas.disc(0.8f + 3.4f * Noise.hash(pebble, 41), 7 * Noise.hash(pebble, 42), 0.035f, stone);
        }
        canvas.mottle(4, 5, 0.03f);
    }
}
