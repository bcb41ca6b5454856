package shadeverse.art.water;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.world.Solid;

/**
 * The world as water mirrors it: one soft block in each cell of a coarse grid. A cell is three texels in a row: its top,
 * its underside, the cells to the nearest block and its lamps; its footprint; and its colour and neon.
 */
public final class BlockGrid {
    public static final float METRES = 40;
    public static final float MIN_X = -1200;
    public static final float MIN_Z = -880;
    public static final int COLUMNS = 84;
    public static final int ROWS = 70;
    public static final int TEXELS = 3;

    /** Heights are stored in metres above the water, up to this. */
    public static final float TALLEST = 255;

    private static final float LOWEST = 3;
    private static final int[] WALLS = {0xF1E3C8, 0xC9714F, 0xA5503F, 0x9DB79A, 0x9CBBD9, 0xE3A9A0, 0x4F86A8};
    private static final int LEAVES = 0x4A7A48;
    private static final int BRIDGE = 0xC8402E;
    private static final int HARBOR = 0x4A4C74;

    /** Everything in one cell, merged. Its height and colour are means, weighted by how much of each thing shows. */
    private static final class Block {
        float minX = 1;
        float minZ = 1;
        float maxX;
        float maxZ;
        float bottom = TALLEST;
        float top;
        float lamps;
        int colour;
        float weight;
    }

    private final Block[] blocks = new Block[COLUMNS * ROWS];

    private BlockGrid() {}

    public static int[] paint(List<Solid> solids, List<HeightPatch> patches) {
        BlockGrid grid = new BlockGrid();
        for (Solid solid : solids) {
            if (solid.kind() != Solid.Kind.POLE && solid.width() * solid.depth() > 9) {
                grid.add(solid);
            }
        }
        for (HeightPatch patch : patches) {
            grid.add(patch);
        }
        return grid.pixels();
    }

    private void add(Solid solid) {
        Plot plot = Plot.under(solid);
        boolean overStrait = plot.centreX() > StreetGrid.ISLAND.maxX() && plot.centreX() < Bridge.EAST;
        if (solid.kind() == Solid.Kind.FOLIAGE) {
            // Beyond the city's east quay, these are the points where a web takes a cable.
            if (plot.centreX() < StreetGrid.ISLAND.maxX() || plot.centreZ() > StreetGrid.ISLAND.maxZ()) {
                add(plot, 0, solid.maxY(), LEAVES, 0);
            }
        } else if (overStrait && Math.abs(plot.centreZ()) < METRES) {
            add(plot, solid.minY(), solid.maxY(), BRIDGE, 0.2f);
        } else if (solid.kind() == Solid.Kind.BUILDING) {
            int wall = WALLS[(int) (WALLS.length * Noise.hash((int) plot.centreX(), (int) plot.centreZ()))];
            add(plot, solid.minY(), solid.maxY(), plot.centreX() > Bridge.EAST ? HARBOR : wall, 1);
        }
    }

    private void add(HeightPatch patch) {
        float step = METRES / 4;
        for (float z = patch.plot().minZ(); z < patch.plot().maxZ(); z += step) {
            for (float x = patch.plot().minX(); x < patch.plot().maxX(); x += step) {
                add(Plot.around(x, z, step, step), 0, patch.height(x, z), LEAVES, 0);
            }
        }
    }

    private void add(Plot plot, float bottom, float top, int colour, float lamps) {
        if (top < LOWEST) {
            return;
        }
        float minX = (plot.minX() - MIN_X) / METRES;
        float minZ = (plot.minZ() - MIN_Z) / METRES;
        float maxX = (plot.maxX() - MIN_X) / METRES;
        float maxZ = (plot.maxZ() - MIN_Z) / METRES;
        for (int row = (int) minZ; row < maxZ; row++) {
            for (int column = (int) minX; column < maxX; column++) {
                int at = row * COLUMNS + column;
                if (blocks[at] == null) {
                    blocks[at] = new Block();
                }
                Block block = blocks[at];
                Plot part = new Plot(
                        Math.max(0, minX - column),
                        Math.max(0, minZ - row),
                        Math.min(1, maxX - column),
                        Math.min(1, maxZ - row));
                float weight = part.width() * part.depth() * top * top + 1e-6f;
                block.weight += weight;
                float share = weight / block.weight;
                block.minX = Math.min(block.minX, part.minX());
                block.minZ = Math.min(block.minZ, part.minZ());
                block.maxX = Math.max(block.maxX, part.maxX());
                block.maxZ = Math.max(block.maxZ, part.maxZ());
                block.bottom = Math.min(block.bottom, bottom < LOWEST ? 0 : bottom - StreetGrid.SEA_LEVEL);
                block.top = MathUtils.lerp(block.top, top - StreetGrid.SEA_LEVEL, share);
                block.lamps = MathUtils.lerp(block.lamps, lamps, share);
                block.colour = Pixels.mix(block.colour, colour, share);
            }
        }
    }

    private int[] pixels() {
        int[] gaps = gaps();
        int[] pixels = new int[TEXELS * blocks.length];
        for (int at = 0; at < blocks.length; at++) {
            Block block = blocks[at];
            if (block == null) {
                pixels[TEXELS * at] = Pixels.pack(0, 0, gaps[at] / 255f, 0);
            } else {
                boolean neon = MIN_X + METRES * (at % COLUMNS + 1) > Bridge.EAST;
                pixels[TEXELS * at] = Pixels.pack(block.top / TALLEST, block.bottom / TALLEST, 0, block.lamps);
                pixels[TEXELS * at + 1] = Pixels.pack(block.minX, block.minZ, block.maxX, block.maxZ);
                pixels[TEXELS * at + 2] = Pixels.pack(block.colour, neon ? 255 : 0);
            }
        }
        return pixels;
    }

    /** For each cell, the king's moves to the nearest block: one sweep down the grid and one back. */
    private int[] gaps() {
        int[] gaps = new int[blocks.length];
        for (int at = 0; at < gaps.length; at++) {
            gaps[at] = blocks[at] == null ? COLUMNS : 0;
        }
        int[] neighbours = {1, COLUMNS - 1, COLUMNS, COLUMNS + 1};
        for (int way = 1; way >= -1; way -= 2) {
            for (int i = COLUMNS + 1; i < gaps.length; i++) {
                int at = way > 0 ? i : gaps.length - 1 - i;
                for (int neighbour : neighbours) {
                    gaps[at] = Math.min(gaps[at], gaps[at - way * neighbour] + 1);
                }
            }
        }
        return gaps;
    }
}
