package shadeverse.view.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.view.scenery.Skyline;

/**
 * Half a sphere, without the cells that buildings cover. A vertex is its share of a turn, from south toward east, and
 * the sine of its angle from the horizon.
 */
final class Dome {
    private static final int SECTORS = 48;
    private static final int RINGS = 12;

    private final Gpu gpu;
    private final GpuBuffer indices;
    private final Geometry geometry;
    private final float[] ringSlopes = new float[RINGS + 1];
    private final IntArray corners = new IntArray(6 * SECTORS * RINGS);
    private int culledFor;

    Dome(Gpu gpu) {
        this.gpu = gpu;
        FloatArray points = new FloatArray();
        for (int ring = 0; ring <= RINGS; ring++) {
            // Rings crowd toward the horizon, where colours change fastest.
            double angle = Math.PI / 2 * ring * ring / (RINGS * RINGS);
            ringSlopes[ring] = (float) Math.tan(angle);
            for (int sector = 0; sector <= SECTORS; sector++) {
                points.add((float) sector / SECTORS, (float) Math.sin(angle));
            }
        }
        indices = gpu.buffer(GpuBuffer.Kind.CHANGING_INDICES, corners.items.length);
        geometry = gpu.geometry(List.of(Attribute.FLOAT2), GpuBuffer.vertices(gpu, points.toArray()), indices);
    }

    void cull(Skyline skyline) {
        if (skyline.version() == culledFor) {
            return;
        }
        culledFor = skyline.version();
        corners.clear();
        for (int sector = 0; sector < SECTORS; sector++) {
            float hiddenBelow = lowestSlope(skyline, sector);
            for (int ring = RINGS - 1; ring >= 0 && ringSlopes[ring + 1] > hiddenBelow; ring--) {
                addCell(sector, ring);
            }
        }
        indices.write(0, corners.items, corners.size);
    }

    private static float lowestSlope(Skyline skyline, int sector) {
        // A degree of slack each way covers the error of the sine table and the bulge of a cell's straight edge.
        float from = 360f * (sector + 1) / SECTORS + 1;
        float to = 360f * sector / SECTORS - 1;
        float slope = skyline.lowestBetween(
                MathUtils.sinDeg(from), MathUtils.cosDeg(from), MathUtils.sinDeg(to), MathUtils.cosDeg(to));
        return slope - 0.02f * Math.abs(slope);
    }

    private void addCell(int sector, int ring) {
        int inner = ring * (SECTORS + 1) + sector;
        int outer = inner + SECTORS + 1;
        corners.add(inner, inner + 1, outer + 1);
        corners.add(inner, outer + 1, outer);
    }

    void draw() {
        gpu.draw(geometry, 0, corners.size);
    }
}
