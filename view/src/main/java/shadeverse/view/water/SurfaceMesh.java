package shadeverse.view.water;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Terrain;

/**
 * Rings of cells round the eye, out to the horizon, without those that are dry or out of sight. They are listed from
 * far to near, so that a wave covers the one behind it with no depth being written.
 */
final class SurfaceMesh {
    /** Tells whether any of a box may be seen. */
    interface Sight {
        boolean shows(float minX, float minY, float minZ, float maxX, float maxY, float maxZ);
    }

    /** A vertex is its x and z, the height of the bed there, and how open the water is. */
    static final int VERTEX_FLOATS = 4;

    /** Past this distance the surface is flat, and waves are only shading. */
    static final float WAVES_GONE = 130;

    private static final int SECTORS = 64;
    private static final int MOST_RINGS = 96;
    static final int MOST_FLOATS = VERTEX_FLOATS * SECTORS * MOST_RINGS;
    static final int MOST_INDICES = 6 * SECTORS * MOST_RINGS;

    private static final float FINEST = 0.15f;
    private static final float GROWTH = 0.13f;
    private static final float HORIZON = 40_000;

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
        clear();
        spaceRings(Math.abs(eye.y - StreetGrid.SEA_LEVEL));
        Arrays.fill(numbers, 0, SECTORS * radii.size, -1);
        for (int ring = radii.size - 2; ring >= 0; ring--) {
            float outer = radii.get(ring + 1);
            if (!chart.wet(eye.x - outer, eye.z - outer, eye.x + outer, eye.z + outer)) {
                break;
            }
            for (int sector = 0; sector < SECTORS; sector++) {
                if (shows(radii.get(ring), outer, sector, sight)) {
                    int first = vertex(ring, sector);
                    int opposite = vertex(ring + 1, sector + 1);
                    indices.add(first, vertex(ring + 1, sector), opposite);
                    indices.add(first, opposite, vertex(ring, sector + 1));
                }
            }
        }
    }

    /** Every eye picks from the same radii, so that waves keep their shape as it climbs. */
    private void spaceRings(float height) {
        radii.clear();
        radii.add(0);
        for (float radius = FINEST; radius < HORIZON; radius += Math.max(FINEST, GROWTH * radius)) {
            float last = radii.peek();
            boolean wanted = last < WAVES_GONE
                    ? radius - last > 0.04f * height
                    : height / last - height / radius > THINNEST || radius > 1.8f * last;
            if (wanted) {
                radii.add(radius);
            }
        }
    }

    private boolean shows(float inner, float outer, int sector, Sight sight) {
        // No sector crosses an axis, so each bound comes from one of its two edges.
        float westmost = east[sector] < east[sector + 1] ? east[sector] : east[sector + 1];
        float eastmost = east[sector] + east[sector + 1] - westmost;
        float northmost = south[sector] < south[sector + 1] ? south[sector] : south[sector + 1];
        float southmost = south[sector] + south[sector + 1] - northmost;
        float minX = eye.x + westmost * (westmost < 0 ? outer : inner);
        float maxX = eye.x + eastmost * (eastmost > 0 ? outer : inner);
        float minZ = eye.z + northmost * (northmost < 0 ? outer : inner);
        float maxZ = eye.z + southmost * (southmost > 0 ? outer : inner);
        float heave = inner < WAVES_GONE ? WaterConstants.TALLEST_WAVE : 0;
        return sight.shows(minX, StreetGrid.SEA_LEVEL - heave, minZ, maxX, StreetGrid.SEA_LEVEL + heave, maxZ)
                && chart.wet(minX, minZ, maxX, maxZ);
    }

    private int vertex(int ring, int sector) {
        int at = ring * SECTORS + sector % SECTORS;
        if (numbers[at] < 0) {
            numbers[at] = vertices.size / VERTEX_FLOATS;
            float x = eye.x + east[sector] * radii.get(ring);
            float z = eye.z + south[sector] * radii.get(ring);
            vertices.add(x, z, terrain.height(x, z), chart.openness(x, z));
        }
        return numbers[at];
    }
}
