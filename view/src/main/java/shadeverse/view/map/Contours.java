package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import java.util.Arrays;
import shadeverse.sim.city.Plot;
import shadeverse.sim.realm.HeightPatch;

/** Outlines where a field is above a level, by marching squares. Beyond its plot a field counts as below. */
final class Contours {
    private static final float FAR_BELOW = -1e9f;

    private final float west;
    private final float north;
    private final float cell;
    private final int columns;
    private final float[] values;

    /** The edge after each, which is numbered twice its north-west sample, and one more if it runs south. Following an outline clears it. */
    private final int[] next;

    Contours(Plot plot, float cell, HeightPatch.Heights field) {
        this.cell = cell;
        west = plot.minX() - cell;
        north = plot.minZ() - cell;
        columns = MathUtils.ceil(plot.width() / cell) + 3;
        int rows = MathUtils.ceil(plot.depth() / cell) + 3;
        values = new float[columns * rows];
        next = new int[2 * values.length];
        Arrays.fill(values, FAR_BELOW);
        for (int row = 1; row < rows - 1; row++) {
            for (int column = 1; column < columns - 1; column++) {
                values[row * columns + column] = field.at(west + column * cell, north + row * cell);
            }
        }
    }

    /** Holes wind the other way, so either fill rule leaves them empty. */
    Figure above(float level, Figure into) {
        int[] corners = {0, 1, columns + 1, columns};
        int[] edges = {0, 3, 2 * columns, 1};
        for (int at = 0; at < values.length - columns - 1; at++) {
            boolean high = values[at] > level;
            if (high == (values[at + 1] > level)
                    && high == (values[at + columns] > level)
                    && high == (values[at + columns + 1] > level)) {
                continue;
            }
            for (int side = 0; side < 4; side++) {
                if (values[at + corners[side]] > level && values[at + corners[(side + 1) % 4]] <= level) {
                    int exit = (side + 1) % 4;
                    while (values[at + corners[(exit + 1) % 4]] <= level) {
                        exit = (exit + 1) % 4;
                    }
                    next[2 * at + edges[side]] = 2 * at + edges[exit];
                }
            }
        }
        for (int first = 0; first < next.length; first++) {
            if (next[first] != 0) {
                follow(first, level, into);
            }
        }
        return into;
    }

    private void follow(int first, float level, Figure into) {
        for (int edge = first; next[edge] != 0; ) {
            int at = edge / 2;
            int south = edge % 2;
            float share = (level - values[at]) / (values[at + (south == 1 ? columns : 1)] - values[at]);
            int row = at / columns;
            into.to(west + cell * (at % columns + share * (1 - south)), north + cell * (row + share * south));
            int after = next[edge];
            next[edge] = 0;
            edge = after;
        }
        into.close();
    }
}
