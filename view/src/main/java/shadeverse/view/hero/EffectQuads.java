package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;

/** One frame's ribbons and sprites, as vertices for {@code hero-effects.glsl}, which turns each to face the eye. */
final class EffectQuads {
    static final int MOST = 384;
    static final int FLOATS_PER_QUAD = 4 * 12;

    /** How a quad is painted. The shader knows them by these numbers. */
    enum Look {
        LINE(0),
        STREAK(1),
        ARC(2),
        PUFF(3),
        GLINT(4),
        SPLAT(5);

        final int number;

        Look(int number) {
            this.number = number;
        }
    }

    private final float[] vertices = new float[MOST * FLOATS_PER_QUAD];
    private int floats;

    void clear() {
        floats = 0;
    }

    float[] vertices() {
        return vertices;
    }

    int count() {
        return floats / FLOATS_PER_QUAD;
    }

    /** One end of a piece of ribbon. Two in a row make a quad; {@code along} is a number for the shader. */
    void ribbonEnd(Look look, Vector3 at, Vector3 tangent, float halfWidth, float along, float opacity) {
        for (int across = -1; across <= 1; across += 2) {
            vertex(look, at, halfWidth, tangent, across, along, opacity, 0);
        }
    }

    /** {@code seed} varies the shape from one sprite to the next. */
    void sprite(Look look, Vector3 at, float radius, float opacity, float seed) {
        for (int corner = 0; corner < 4; corner++) {
            vertex(look, at, radius, Vector3.Zero, (corner & 1) * 2 - 1, (corner & 2) - 1, opacity, seed);
        }
    }

    /** Effects are decoration, so those that do not fit are left out. */
    private void vertex(
            Look look, Vector3 at, float size, Vector3 tangent, float u, float v, float opacity, float seed) {
        if (floats < vertices.length) {
            put(at.x, at.y, at.z, size);
            put(tangent.x, tangent.y, tangent.z, look.number);
            put(u, v, opacity, seed);
        }
    }

    private void put(float x, float y, float z, float w) {
        vertices[floats++] = x;
        vertices[floats++] = y;
        vertices[floats++] = z;
        vertices[floats++] = w;
    }
}
