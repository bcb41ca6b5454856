package shadeverse.art.city;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;

/** The mainland across the water: a far skyline, and ranges of hills that the haze sorts into layers. */
final class Backdrop {
    private static final float DEGREES_IN_STEP = 1.5f;
    private static final int STEPS_IN_PART = 10;
    private static final int TOWERS = 110;

    /** Land that lay level with the sea would flicker against it. */
    private static final float FOOT_DEPTH = 7;

    /** An arc of hills between two headings. It sinks into the sea at both ends. */
    private record Range(float fromHeading, float toHeading, float distance, float height, int colour) {}

    // They dip toward 268 degrees, where the sun goes down.
    private static final Range[] RANGES = {
        new Range(280, 412, 1210, 16, 0x2C4A48),
        new Range(274, 420, 1500, 130, 0x4A7458),
        new Range(264, 440, 2250, 300, 0x5A7488),
        new Range(280, 420, 2900, 470, 0x66709C),
        new Range(228, 262, 1500, 120, 0x5F8A62),
        new Range(204, 270, 2500, 290, 0x5A7488),
        new Range(112, 146, 2900, 150, 0x5A7488)
    };

    private Backdrop() {}

    static void build(Scenery scenery) {
        for (Range range : RANGES) {
            hills(scenery, range);
        }
        Dice random = new Dice(5);
        for (int tower = 0; tower < TOWERS; tower++) {
            tower(scenery, (float) tower / TOWERS, random);
        }
    }

    private static void hills(Scenery scenery, Range range) {
        int steps = Math.round((range.toHeading() - range.fromHeading()) / DEGREES_IN_STEP);
        for (int first = 0; first < steps; first += STEPS_IN_PART) {
            Brush brush = scenery.part(Part.ALWAYS).soft(true);
            int previous = slope(brush, range, first, steps);
            for (int step = first + 1; step <= Math.min(steps, first + STEPS_IN_PART); step++) {
                int next = slope(brush, range, step, steps);
                brush.quad(previous, next, next + 1, previous + 1);
                brush.quad(previous + 1, next + 1, next + 2, previous + 2);
                previous = next;
            }
        }
    }

    /** Adds a line of three vertices from the shore to the ridge, and returns the first. */
    private static int slope(Brush brush, Range range, int step, int steps) {
        float heading = range.fromHeading() + step * DEGREES_IN_STEP;
        float height = ridge(range, step, steps);
        float lean = (ridge(range, step - 3, steps) - ridge(range, step + 3, steps)) / range.distance() * 7;
        float x = MathUtils.sinDeg(heading);
        float z = -MathUtils.cosDeg(heading);
        Vector3 normal = new Vector3(-0.6f * x - z * lean, 0.8f, -0.6f * z + x * lean).nor();
        float breadth = (float) Math.sqrt(fromEnd(step, steps));
        float bays = 0.85f + 0.45f * Noise.fractal(step / 3f, range.distance(), 64, 4096, 2);
        int last = 0;
        for (int up = 0; up < 3; up++) {
            float distance = range.distance() - 130 * (2 - up) * breadth * (up == 0 ? bays : 1);
            float share = up == 1 ? 0.45f + 0.2f * Noise.tiling(step / 4f, 0, 64, 1) : up / 2f;
            // The foot is level, so that the light on the slopes does not run down to the sea in stripes.
            Vector3 facing = up == 0 ? Vector3.Y : normal;
            brush.normal(facing.x, facing.y, facing.z).tint(Pixels.shade(range.colour(), 1.05f - 0.12f * up));
            last = brush.vertex(
                    x * distance,
                    StreetGrid.SEA_LEVEL + (up == 0 || breadth == 0 ? -FOOT_DEPTH : height * share),
                    z * distance,
                    0,
                    0,
                    1);
        }
        return last - 2;
    }

    private static float ridge(Range range, int step, int steps) {
        float peaks = Noise.fractal(step / 9f + 1, range.distance(), 64, 4096, 4);
        return range.height() * fromEnd(step, steps) * (0.1f + 1.5f * peaks * peaks + 0.25f * peaks);
    }

    private static float fromEnd(int step, int steps) {
        return MathUtils.clamp(Math.min(step, steps - step) / 11f, 0, 1);
    }

    /** Towers stand along the north shore, tallest in two clusters. */
    private static void tower(Scenery scenery, float along, Dice random) {
        float heading = 292 + 110 * along;
        float distance = 1080 + 200 * random.nextFloat();
        float cluster = Math.max(0, MathUtils.sinDeg(along * 650 - 50));
        float height = 14 + (26 + 150 * cluster) * random.nextFloat() * random.nextFloat() + 25 * cluster;
        Plot plot = Plot.around(
                MathUtils.sinDeg(heading) * distance,
                -MathUtils.cosDeg(heading) * distance,
                24 + 22 * random.nextFloat(),
                24 + 22 * random.nextFloat());
        Brush brush = scenery.part(Part.ALWAYS).windows(random.nextInt()).trim(Style.SLATE);
        brush.tint(Pixels.mix(Style.pick(random, Style.CREAM, Style.POWDER, Style.SAND), Style.SLATE, 0.55f));
        block(brush, plot, height * 0.8f);
        block(brush, plot.inset(3 + 5 * random.nextFloat()), height);
    }

    private static void block(Brush brush, Plot plot, float height) {
        brush.tile(FacadeTiles.EGG_CRATE);
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            if (side.outX * plot.centreX() + side.outZ * plot.centreZ() < StreetGrid.ISLAND.width() / 2) {
                // Windows are twice life size, or none would show from so far.
                Wall.Uv uv = new Wall.Uv(0, 0, Math.round(wall.length() / 7) / 2f, Math.round(height / 7) / 2f);
                wall.panel(brush, 0, StreetGrid.SEA_LEVEL, wall.length(), height, 0, uv);
            }
        }
        brush.tile(Tile.PLAIN).floor(plot.minX(), plot.minZ(), plot.maxX(), plot.maxZ(), height);
    }
}
