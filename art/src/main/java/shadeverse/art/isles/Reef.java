package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/** The solid things of the seabed, each a metre tall and white, to be scaled and tinted. */
final class Reef {
    static final int ROCKS = 4;

    private Reef() {}

    /** A worn boulder, with its points laid out for the LICHEN tile. */
    static Mesh rock(int look, boolean large) {
        Mesh dome = large
                ? Shapes.lathe(11, 0.75f, -0.4f, 1, 0.1f, 0.97f, 0.42f, 0.8f, 0.7f, 0.55f, 0.88f, 0.27f, 0.98f, 0, 1)
                : Shapes.lathe(7, 0.8f, -0.4f, 1, 0.2f, 0.85f, 0.62f, 0.45f, 0.93f, 0, 1);
        float crusts = large ? 1.1f : 0.6f;
        return dome.bend(point -> point.rotate(Vector3.Y, 60 * point.y)
                        .scl(0.9f + 0.18f * Noise.hash(Math.round(point.x * 9) + look, Math.round(point.z * 9))))
                .each(v -> {
                    v.openness = MathUtils.clamp(0.6f + 0.5f * v.position.y, 0.45f, 1);
                    v.u = crusts * (v.position.x + 0.7f * v.position.y) + 0.27f * look;
                    v.v = crusts * (v.position.z - 0.7f * v.position.y);
                });
    }

    /** A table of coral on a stalk, pale at its rim. */
    static Mesh plateCoral() {
        return Shapes.lathe(7, 0.08f, -0.25f, 0.62f, 0.2f, 0, 0.14f)
                .bend(point -> point.y += 0.08f * Noise.hash(Math.round(point.x * 9), Math.round(point.z * 9)))
                .paint(v -> Vector2.len(v.position.x, v.position.z) > 0.5f ? 0xFFFFFF : 0xA08890);
    }

    /** A crooked chimney with a dark throat and a crust of sulphur round its lip. */
    static Mesh vent() {
        return Shapes.lathe(6, 1.1f, -0.4f, 0.42f, 0.3f, 0.27f, 1, 0.18f, 0.98f, 0, 0.6f)
                .paint(v -> v.position.y > 0.99f ? 0xE8C468 : v.position.y > 0.5f ? 0x201C28 : 0x6E6670);
    }

    static Mesh brainCoral() {
        return Shapes.lathe(8, 0.34f, -0.15f, 0.42f, 0.14f, 0.28f, 0.36f, 0, 0.44f)
                .paint(v -> Pixels.shade(0xFFFFFF, 0.66f + 0.75f * v.position.y));
    }

    static Mesh tubeSponge() {
        Mesh tubes = new Mesh();
        for (int i = 0; i < 3; i++) {
            float top = 1 - 0.22f * i;
            tubes.add(Shapes.lathe(5, 0.06f, -0.2f, 0.13f, top, 0, top - 0.15f)
                    .paint(v -> v.position.y == top ? 0xFFFFFF : 0x988CA0)
                    .turn(Vector3.X, 10 + 6 * i)
                    .move(0, 0, 0.1f)
                    .turn(Vector3.Y, i * 125));
        }
        return tubes;
    }
}
