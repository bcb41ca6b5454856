package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.rig.Bone;

/** The cape's simulated points as vertices for {@code hero-cape.glsl}, with a row curved in between each pair. */
final class CapeSurface {
    static final int ROWS = 2 * Cape.ROWS - 1;
    static final int FLOATS = 2 * Cape.COLUMNS * ROWS * 8;

    private final float[] vertices = new float[FLOATS];
    private final Vector3 value = new Vector3();
    private int floats;

    /** Tail by tail and row by row: position, normal and the place on the cloth. */
    float[] vertices(Cape cape) {
        floats = 0;
        for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
            for (int row = 0; row < ROWS; row++) {
                for (int column = 0; column < Cape.COLUMNS; column++) {
                    vertex(cape, side, column, row / 2, (row + 1) / 2);
                    vertices[floats++] = column;
                    vertices[floats++] = row / (ROWS - 1f);
                }
            }
        }
        return vertices;
    }

    private void vertex(Cape cape, int side, int column, int above, int below) {
        float bulge = above == below || above == 0 || below == Cape.ROWS - 1 ? 0 : 1 / 16f;
        put(value.set(cape.point(side, column, above))
                .add(cape.point(side, column, below))
                .scl(0.5f + bulge)
                .mulAdd(cape.point(side, column, Math.max(above - 1, 0)), -bulge)
                .mulAdd(cape.point(side, column, Math.min(below + 1, Cape.ROWS - 1)), -bulge));
        put(value.set(cape.normal(side, column, above)).add(cape.normal(side, column, below)));
    }

    private void put(Vector3 vector) {
        vertices[floats++] = vector.x;
        vertices[floats++] = vector.y;
        vertices[floats++] = vector.z;
    }
}
