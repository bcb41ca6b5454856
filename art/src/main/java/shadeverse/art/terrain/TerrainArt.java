package shadeverse.art.terrain;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Casters;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.VertexStore;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;

/**
 * A {@link HeightPatch} as scenery. Each chunk is drawn in full up close. Towards its reach its vertices settle onto a
 * coarser surface, which then stands in for it, so that neighbours always meet.
 */
public final class TerrainArt {
    /** The colour of the ground at a point. Steepness is the rise for each metre across. */
    public interface Paint {
        int at(float x, float y, float z, float steepness);
    }

    /** Says which cells to leave out, by their centres. */
    public interface Holes {
        boolean at(float x, float z);
    }

    private static final int CHUNK_CELLS = 16;
    private static final int COARSE_STEP = 4;
    private static final int CASTER_STEP = 2;

    /** From further off the grain shows only its tint, so plain ground stands in. No chunk so near has begun to settle. */
    private static final float GRAIN_REACH = 18;

    /** A chunk with less relief than this above the water casts no shadow. */
    private static final float LEAST_CASTING_RELIEF = 2;

    /** From afar, ground below this is left to the water, which paints its own bed. */
    private static final float UNSEEN_FROM_AFAR = StreetGrid.SEA_LEVEL - 0.5f;

    /** Half a step of a stored retreat. A settled edge then ends above its coarse neighbour, and hides the joint. */
    private static final float OVERLAP = VertexStore.RETREAT_RANGE / 254;

    private record Chunk(int west, int north, int east, int south) {}

    private interface Corner {
        int add(int column, int row);
    }

    private interface Triangles {
        void add(int a, int b, int c);
    }

    private final HeightPatch patch;
    private final Paint paint;
    private final Vector3 normal = new Vector3();
    private Tile tile = GroundGrain.TILE;
    private Holes holes = (x, z) -> false;
    private Holes grainless = (x, z) -> false;
    private @Nullable Plot unseenFrom;
    private float detailReach = 130;
    private float reach = Part.ALWAYS;

    public TerrainArt(HeightPatch patch, Paint paint) {
        this.patch = patch;
        this.paint = paint;
    }

    /** The pattern that the paint tints, up close. It may repeat at most 128 times across the patch. */
    public TerrainArt tile(Tile grain) {
        tile = grain;
        return this;
    }

    /** How far off the ground is drawn in full, and how far off at all. Equal reaches leave out the coarse ground. */
    public TerrainArt reach(float inFull, float atAll) {
        detailReach = inFull;
        reach = atAll;
        return this;
    }

    /** See {@link Brush#unseenFrom}. */
    public TerrainArt unseenFrom(Plot plot) {
        unseenFrom = plot;
        return this;
    }

    /** Leaves the grain off the chunks whose middles these are, as where grass or water covers them. */
    public TerrainArt grainless(Holes plain) {
        grainless = plain;
        return this;
    }

    public TerrainArt except(Holes leftOut) {
        holes = leftOut;
        return this;
    }

    /** The work of adding it to the scenery, a row of chunks at a time. */
    public List<Runnable> slices(Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        for (int row = 0; row < patch.rows() - 1; row += CHUNK_CELLS) {
            int north = row;
            int south = Math.min(north + CHUNK_CELLS, patch.rows() - 1);
            slices.add(() -> {
                for (int west = 0; west < patch.columns() - 1; west += CHUNK_CELLS) {
                    add(new Chunk(west, north, Math.min(west + CHUNK_CELLS, patch.columns() - 1), south), scenery);
                }
            });
        }
        return slices;
    }

    private void add(Chunk chunk, Scenery scenery) {
        float lowest = Float.MAX_VALUE;
        float highest = -Float.MAX_VALUE;
        for (int row = chunk.north(); row <= chunk.south(); row++) {
            for (int column = chunk.west(); column <= chunk.east(); column++) {
                lowest = Math.min(lowest, patch.heightAt(column, row));
                highest = Math.max(highest, patch.heightAt(column, row));
            }
        }
        boolean settles = reach > detailReach;
        Brush fine;
        if (settles
                && grainless.at(
                        patch.x((chunk.west() + chunk.east()) / 2), patch.z((chunk.north() + chunk.south()) / 2))) {
            fine = scenery.part(detailReach);
        } else if (settles) {
            Brush grained = scenery.part(GRAIN_REACH).tile(tile).soft(true);
            grid(chunk, 1, grained::triangle, (column, row) -> vertex(grained, column, row));
            fine = scenery.standInFor(grained, detailReach);
        } else {
            fine = scenery.part(detailReach).tile(tile);
        }
        fine.unseenFrom(unseenFrom).soft(true);
        grid(chunk, 1, fine::triangle, (column, row) -> {
            float settling = settles ? coarseHeight(column, row) - patch.heightAt(column, row) + OVERLAP : 0;
            return vertex(fine.retreat(0, settling, 0), column, row);
        });
        if (settles && highest > UNSEEN_FROM_AFAR) {
            Brush coarse = scenery.standInFor(fine, reach).soft(true);
            IntArray sunken = new IntArray();
            Triangles seen = (a, b, c) -> {
                if (!(sunken.contains(a) && sunken.contains(b) && sunken.contains(c))) {
                    coarse.triangle(a, b, c);
                }
            };
            grid(chunk, COARSE_STEP, seen, (column, row) -> {
                int vertex = vertex(coarse, column, row);
                if (patch.heightAt(column, row) < UNSEEN_FROM_AFAR) {
                    sunken.add(vertex);
                }
                return vertex;
            });
        }
        if (highest - Math.max(lowest, StreetGrid.SEA_LEVEL) > LEAST_CASTING_RELIEF) {
            Casters casters = scenery.casters;
            grid(chunk, CASTER_STEP, casters.indices::add, (column, row) -> {
                casters.positions.add(patch.x(column), lowestAround(column, row), patch.z(row));
                return casters.positions.size / 3 - 1;
            });
        }
    }

    /** Covers a chunk with cells of {@code step} samples, split as the patch splits its own. */
    private void grid(Chunk chunk, int step, Triangles triangles, Corner corner) {
        int[] above = new int[CHUNK_CELLS + 1];
        for (int down = 0; chunk.north() + down - step < chunk.south(); down += step) {
            int row = Math.min(chunk.north() + down, chunk.south());
            int[] here = new int[CHUNK_CELLS + 1];
            for (int across = 0; chunk.west() + across - step < chunk.east(); across += step) {
                int column = Math.min(chunk.west() + across, chunk.east());
                here[across] = corner.add(column, row);
                float half = step * patch.cell() / 2;
                if (down > 0 && across > 0 && !holes.at(patch.x(column) - half, patch.z(row) - half)) {
                    triangles.add(above[across - step], here[across - step], here[across]);
                    triangles.add(above[across - step], here[across], above[across]);
                }
            }
            above = here;
        }
    }

    private int vertex(Brush brush, int column, int row) {
        float x = patch.x(column);
        float y = patch.heightAt(column, row);
        float z = patch.z(row);
        normal.set(
                        height(column - 1, row) - height(column + 1, row),
                        2 * patch.cell(),
                        height(column, row - 1) - height(column, row + 1))
                .nor();
        return brush.normal(normal.x, normal.y, normal.z)
                .tint(paint.at(x, y, z, Vector2.len(normal.x, normal.z) / normal.y))
                .vertex(
                        x,
                        y,
                        z,
                        (x - patch.plot().centreX()) / tile.width(),
                        (z - patch.plot().centreZ()) / tile.height(),
                        1);
    }

    private float coarseHeight(int column, int row) {
        int west = column - column % COARSE_STEP;
        int north = row - row % COARSE_STEP;
        float east = (column - west) / (float) MathUtils.clamp(patch.columns() - 1 - west, 1, COARSE_STEP);
        float south = (row - north) / (float) MathUtils.clamp(patch.rows() - 1 - north, 1, COARSE_STEP);
        float northWest = height(west, north);
        float southEast = height(west + COARSE_STEP, north + COARSE_STEP);
        float corner = east > south ? height(west + COARSE_STEP, north) : height(west, north + COARSE_STEP);
        return northWest + (corner - northWest) * Math.max(east, south) + (southEast - corner) * Math.min(east, south);
    }

    /** A caster must lie under the ground, or it would shadow it. */
    private float lowestAround(int column, int row) {
        return Math.min(
                Math.min(
                        Math.min(height(column - 1, row), height(column + 1, row)),
                        Math.min(height(column, row - 1), height(column, row + 1))),
                height(column, row));
    }

    private float height(int column, int row) {
        return patch.heightAt(
                MathUtils.clamp(column, 0, patch.columns() - 1), MathUtils.clamp(row, 0, patch.rows() - 1));
    }
}
