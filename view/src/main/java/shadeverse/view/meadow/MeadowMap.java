package shadeverse.view.meadow;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.art.scenery.Meadow;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Texture;
import shadeverse.sim.city.Plot;

/**
 * A meadow, sampled into two textures for the shader: the height of its ground in two bytes, and its colour with its
 * growth. Coarse blocks of both stay here, to tell which squares are worth drawing.
 */
final class MeadowMap {
    /** The heights that two bytes span. */
    static final float LOWEST = -8;

    static final float HEIGHT_RANGE = 128;

    /** Samples along each side of a block. */
    private static final int BLOCK = 2;

    private static final int ROWS_IN_A_SLICE = 24;

    final Plot plot;
    final float cell;
    final float bladeHeight;
    final int columns;
    final int rows;
    final Texture heights;
    final Texture colours;

    /** What {@link #grows} last found: the least and greatest height of the grass. */
    float bottom;

    float top;

    private final int blockColumns;
    private final int blockRows;

    /** Whole metres above LOWEST, plus one; 0 where nothing grows. */
    private final byte[] tops;

    private final byte[] bottoms;

    MeadowMap(Gpu gpu, Meadow meadow) {
        plot = meadow.plot();
        cell = meadow.cell();
        bladeHeight = meadow.bladeHeight();
        columns = 1 + MathUtils.ceil(plot.width() / cell);
        rows = 1 + MathUtils.ceil(plot.depth() / cell);
        heights = gpu.texture(Texture.Kind.PICTURE, columns, rows, 1);
        colours = gpu.texture(Texture.Kind.PICTURE, columns, rows, 1);
        blockColumns = 1 + columns / BLOCK;
        blockRows = 1 + rows / BLOCK;
        tops = new byte[blockColumns * blockRows];
        bottoms = new byte[tops.length];
    }

    /** The slices of work that sample the meadow. Only they hold it, because its functions may hold the whole scenery. */
    List<Runnable> sampling(Meadow meadow) {
        int[] ground = new int[columns * rows];
        int[] paint = new int[ground.length];
        List<Runnable> slices = new ArrayList<>();
        for (int row = 0; row < rows; row += ROWS_IN_A_SLICE) {
            int from = row * columns;
            int to = Math.min(rows, row + ROWS_IN_A_SLICE) * columns;
            slices.add(() -> {
                for (int at = from; at < to; at++) {
                    sample(meadow, at, ground, paint);
                }
            });
        }
        slices.add(() -> {
            heights.write(0, ground);
            colours.write(0, paint);
        });
        return slices;
    }

    private void sample(Meadow meadow, int at, int[] ground, int[] paint) {
        int column = at % columns;
        int row = at / columns;
        float x = plot.minX() + column * cell;
        float z = plot.minZ() + row * cell;
        float above = MathUtils.clamp(meadow.ground().at(x, z) - LOWEST, 0, HEIGHT_RANGE - 2);
        // The rim is bare, because the texture repeats it for ever beyond the plot.
        boolean rim = column == 0 || row == 0 || column == columns - 1 || row == rows - 1;
        int growth =
                rim ? 0 : MathUtils.clamp(MathUtils.round(255 * meadow.growth().at(x, z)), 0, 255);
        ground[at] = (int) (above / HEIGHT_RANGE * 0xFFFF);
        paint[at] = Pixels.pack(meadow.colour().at(x, z), growth);
        if (growth > 0) {
            int block = row / BLOCK * blockColumns + column / BLOCK;
            int level = 1 + (int) above;
            bottoms[block] = (byte) (tops[block] == 0 ? level : Math.min(level, bottoms[block]));
            tops[block] = (byte) Math.max(level, tops[block]);
        }
    }

    float distance(float x, float z) {
        return Vector2.dst(
                x, z, MathUtils.clamp(x, plot.minX(), plot.maxX()), MathUtils.clamp(z, plot.minZ(), plot.maxZ()));
    }

    /** Whether anything grows in a square. If so, {@link #bottom} and {@link #top} hold between what heights. */
    boolean grows(float minX, float minZ, float size) {
        float x = (minX - plot.minX()) / cell;
        float z = (minZ - plot.minZ()) / cell;
        // A sample's growth reaches as far as the next sample.
        float span = size / cell + 1;
        int lastColumn = Math.min(blockColumns - 1, MathUtils.floor((x + span) / BLOCK));
        int lastRow = Math.min(blockRows - 1, MathUtils.floor((z + span) / BLOCK));
        int least = Byte.MAX_VALUE;
        int most = 0;
        for (int row = Math.max(0, (int) z / BLOCK); row <= lastRow; row++) {
            for (int column = Math.max(0, (int) x / BLOCK); column <= lastColumn; column++) {
                int block = row * blockColumns + column;
                if (tops[block] > 0) {
                    least = Math.min(least, bottoms[block]);
                    most = Math.max(most, tops[block]);
                }
            }
        }
        bottom = LOWEST + least - 1;
        top = LOWEST + most + bladeHeight;
        return most > 0;
    }
}
