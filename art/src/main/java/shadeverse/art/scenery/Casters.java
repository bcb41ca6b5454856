package shadeverse.art.scenery;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.sim.world.Solid;

/**
 * The simple closed shapes that cast the sun's shadows. Only their far sides are drawn into the shadow map, so a shape
 * that fits inside its model never shadows the model's lit side. A texel is about 0.3 m: thinner things cast nothing.
 */
public final class Casters {
    /** Corners are numbered by bits: 1 is east, 2 is up and 4 is south. */
    private static final int[] BOX_QUADS = {0, 2, 3, 1, 4, 5, 7, 6, 0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3};

    public final FloatArray positions = new FloatArray();
    public final IntArray indices = new IntArray();

    public void add(Solid box) {
        int first = positions.size / 3;
        for (int corner = 0; corner < 8; corner++) {
            positions.add(
                    (corner & 1) == 0 ? box.minX() : box.maxX(),
                    (corner & 2) == 0 ? box.minY() : box.maxY(),
                    (corner & 4) == 0 ? box.minZ() : box.maxZ());
        }
        for (int at = 0; at < BOX_QUADS.length; at += 4) {
            indices.add(first + BOX_QUADS[at], first + BOX_QUADS[at + 1], first + BOX_QUADS[at + 2]);
            indices.add(first + BOX_QUADS[at], first + BOX_QUADS[at + 2], first + BOX_QUADS[at + 3]);
        }
    }

    public void add(Mesh shape, Matrix4 placement) {
        int first = positions.size / 3;
        Vector3 point = new Vector3();
        for (Vertex vertex : shape.vertices()) {
            point.set(vertex.position).mul(placement);
            positions.add(point.x, point.y, point.z);
        }
        for (int index : shape.indices()) {
            indices.add(first + index);
        }
    }
}
