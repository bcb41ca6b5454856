package shadeverse.view.sky;

import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;

/** Half a sphere. A vertex is its share of a turn and the sine of its height; rings crowd toward the horizon. */
final class Dome {
    private static final int SECTORS = 48;
    private static final int RINGS = 12;

    private final Gpu gpu;
    private final Geometry geometry;

    Dome(Gpu gpu) {
        this.gpu = gpu;
        FloatArray points = new FloatArray();
        IntArray corners = new IntArray();
        for (int ring = 0; ring <= RINGS; ring++) {
            double height = Math.PI / 2 * ring * ring / (RINGS * RINGS);
            for (int sector = 0; sector <= SECTORS; sector++) {
                int here = points.size / 2;
                points.add((float) sector / SECTORS, (float) Math.sin(height));
                if (ring > 0 && sector > 0) {
                    int below = here - SECTORS - 1;
                    corners.addAll(below - 1, below, here, below - 1, here, here - 1);
                }
            }
        }
        geometry = gpu.geometry(
                List.of(Attribute.FLOAT2),
                GpuBuffer.vertices(gpu, points.toArray()),
                GpuBuffer.indices(gpu, corners.toArray()));
    }

    void draw() {
        gpu.draw(geometry, 0, 6 * SECTORS * RINGS);
    }
}
