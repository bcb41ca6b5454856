package shadeverse.view.water;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Terrain;
import shadeverse.view.scenery.Sight;

/**
 * Rings of cells round the eye, out to the horizon, without those that are dry or out of sight. They are listed from
 * far to near, so that a wave covers the one behind it with no depth being written.
 */
final class SurfaceMesh {
    /** A vertex is its x and z, the height of the bed there, and how open the water is. */
    static final int VERTEX_FLOATS = 4;

    /** Past this distance the surface is flat, and waves are only shading. */
    static final float WAVES_GONE = 130;

    private static final int SECTORS = 48;
    private static final int MOST_RINGS = 48;
    static final int MOST_FLOATS = VERTEX_FLOATS * SECTORS * MOST_RINGS;
    static final int MOST_INDICES = 6 * SECTORS * MOST_RINGS;

    /** Cells are culled in blocks of this many each way before they are one by one. It divides a quarter of the sectors. */
    private static final int BLOCK = 4;

    /** No river can run between the corners of a cell this wide, so it is dry if they all are, by this share of its width. */
    private static final float NARROWEST_WATER = 14;

    private static final float DRY_FOR_WIDTH = 0.03f;

    private static final float FINEST = 0.45f;
    private static final float GROWTH = 0.16f;

    /** Past this distance an error in the height of a wave is too small to see, and rings grow faster. */
    private static final float EXACT_REACH = 8;

    private static final float FAR_GROWTH = 0.23f;
    private static final float HORIZON = 60_000;

    /** A flat ring is left out if it would look thinner than this, in radians. */
    private static final float THINNEST = 0.012f;

    final FloatArray vertices = new FloatArray(MOST_FLOATS);
    final IntArray indices = new IntArray(MOST_INDICES);

    private final Terrain terrain;
    private final Chart chart;
    private final float[] east = new float[SECTORS + 1];
    private final float[] south = new float[SECTORS + 1];
    private final FloatArray radii = new FloatArray(MOST_RINGS);
    private final int[] numbers = new int[SECTORS * MOST_RINGS];

    /** The lay in which each vertex got its number, which saves wiping them all. */
    private final int[] laidIn = new int[numbers.length];

    private int lays;
    private float spacedFor = -1;
    private final boolean[] blockShows = new boolean[SECTORS / BLOCK];
    private final Vector3 eye = new Vector3();

    SurfaceMesh(Terrain terrain, Chart chart) {
        this.terrain = terrain;
        this.chart = chart;
        for (int sector = 0; sector <= SECTORS; sector++) {
            east[sector] = (float) Math.sin(2 * Math.PI * sector / SECTORS);
            south[sector] = (float) Math.cos(2 * Math.PI * sector / SECTORS);
        }
    }

    float openness(Vector3 at) {
        return chart.openness(at.x, at.z);
    }

    void clear() {
        vertices.clear();
        indices.clear();
    }

    void lay(Vector3 from, Sight sight) {
        eye.set(from);
        lays++;
        clear();
        spaceRings(Math.abs(eye.y - StreetGrid.SEA_LEVEL));
        for (int outer = radii.size - 1; outer > 0; outer -= BLOCK) {
            float radius = radii.get(outer);
            if (!chart.wet(eye.x - radius, eye.z - radius, eye.x + radius, eye.z + radius)) {
                break;
            }
            int inner = Math.max(0, outer - BLOCK);
            for (int block = 0; block < blockShows.length; block++) {
                blockShows[block] = shows(radii.get(inner), radius, BLOCK * block, BLOCK * (block + 1), sight);
            }
            for (int ring = outer - 1; ring >= inner; ring--) {
                layRing(ring, sight);
            }
        }
    }

    private void layRing(int ring, Sight sight) {
        for (int block = 0; block < blockShows.length; block++) {
            for (int sector = BLOCK * block; blockShows[block] && sector < BLOCK * (block + 1); sector++) {
                if (shows(radii.get(ring), radii.get(ring + 1), sector, sector + 1, sight)) {
                    layCell(ring, sector);
                }
            }
        }
    }

    private void layCell(int ring, int sector) {
        int first = vertex(ring, sector);
        int second = vertex(ring + 1, sector);
        int third = vertex(ring + 1, sector + 1);
        int fourth = vertex(ring, sector + 1);
        float width = radii.get(ring + 1) - radii.get(ring);
        float dry = StreetGrid.SEA_LEVEL + DRY_FOR_WIDTH * width;
        if (width > NARROWEST_WATER || bed(first) < dry || bed(second) < dry || bed(third) < dry || bed(fourth) < dry) {
            indices.add(first, second, third);
            indices.add(first, third, fourth);
        }
    }

    private float bed(int vertex) {
        return vertices.get(vertex * VERTEX_FLOATS + 2);
    }

    /** Every eye picks from the same radii, so that waves keep their shape as it climbs. */
    private void spaceRings(float height) {
        if (Math.abs(height - spacedFor) < 0.1f * height) {
            return;
        }
        spacedFor = height;
        radii.clear();
        radii.add(0);
        for (float radius = FINEST; radius < HORIZON; radius += step(radius)) {
            float last = radii.peek();
            boolean wanted = last < WAVES_GONE
                    ? radius - last > 0.04f * height
                    : height / last - height / radius > THINNEST || radius > 2.4f * last;
            if (wanted) {
                radii.add(radius);
            }
        }
    }

    private static float step(float radius) {
        return radius < FINEST / GROWTH ? FINEST : radius * (radius < EXACT_REACH ? GROWTH : FAR_GROWTH);
    }

    private boolean shows(float inner, float outer, int sector, int end, Sight sight) {
        // No sector crosses an axis, so each bound comes from one of its two edges.
        float westmost = east[sector] < east[end] ? east[sector] : east[end];
        float eastmost = east[sector] + east[end] - westmost;
        float northmost = south[sector] < south[end] ? south[sector] : south[end];
        float southmost = south[sector] + south[end] - northmost;
        float minX = eye.x + westmost * (westmost < 0 ? outer : inner);
        float maxX = eye.x + eastmost * (eastmost > 0 ? outer : inner);
        float minZ = eye.z + northmost * (northmost < 0 ? outer : inner);
        float maxZ = eye.z + southmost * (southmost > 0 ? outer : inner);
        float heave = inner < WAVES_GONE ? WaterConstants.TALLEST_WAVE : 0;
        return chart.wet(minX, minZ, maxX, maxZ)
                && sight.shows(minX, StreetGrid.SEA_LEVEL - heave, minZ, maxX, StreetGrid.SEA_LEVEL + heave, maxZ);
    }

    private int vertex(int ring, int sector) {
        int at = ring * SECTORS + sector % SECTORS;
        if (laidIn[at] != lays) {
            laidIn[at] = lays;
            numbers[at] = vertices.size / VERTEX_FLOATS;
            float x = eye.x + east[sector] * radii.get(ring);
            float z = eye.z + south[sector] * radii.get(ring);
            vertices.add(x, z, terrain.height(x, z), chart.openness(x, z));
        }
        return numbers[at];
    }
}
