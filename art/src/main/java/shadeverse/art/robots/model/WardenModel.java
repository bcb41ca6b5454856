package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.CORE;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GOLD;
import static shadeverse.art.robots.model.Coat.IVORY;
import static shadeverse.art.robots.model.Coat.LANTERN;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Forms;

/**
 * An iron temple lantern with one burning face, between two fans of shutters. Its parts: lantern, roof, face, keel, the
 * shutters.
 */
public final class WardenModel {
    public static final int SHUTTERS = 6;

    /** Metres to each unit of this recipe. */
    public static final float SCALE = 1.32f;

    private WardenModel() {}

    static Parts parts(Forge f) {
        Mesh rib = f.fin(IVORY, 0.16f, 0.6f, -0.9f, 1.08f, -0.5f, 1.12f, 0.45f, 0.7f, 0.88f, 0.9f, 0);
        Mesh eave = f.fin(GOLD, 0.12f, 0.5f, 0.44f, 1.2f, -0.02f, 1.5f, 0.1f, 1.68f, 0.55f, 1.42f, 0.26f, 1.15f, 0.22f);
        Parts parts = new Parts()
                .one(
                        hexagon(PLATE, 0, -1.3f, 0.4f, -1.2f, 0.98f, -0.5f, 1.02f, 0.45f, 0.6f, 0.9f),
                        hexagon(CORE, 1.02f, -0.08f, 1.03f, 0.06f),
                        Forms.around(6, rib).turn(Vector3.Y, 30))
                .one(
                        hexagon(PLATE, 0, 0, 1.28f, 0, 1.28f, 0.1f, 0.7f, 0.36f, 0.4f, 0.62f),
                        Forms.around(6, eave).turn(Vector3.Y, 30),
                        hexagon(IVORY, 0, 0.56f, 0.66f, 0.6f, 0.2f, 0.86f),
                        f.turned(GOLD, 0.14f, 0.8f, 0.2f, 0.98f, 0, 1.5f))
                .one(face(f))
                .one(f.turned(GOLD, 0, -0.45f, 0.3f, -0.1f, 0.2f, 0.1f));
        for (int i = 0; i < SHUTTERS; i++) {
            parts.one(
                    f.slab(PLATE, 0.16f, -0.16f, 0, 0.16f, 0, 0.52f, 1.5f, 0, 2.5f, -0.52f, 1.5f),
                    f.slab(IVORY, 0.22f, 0, 0.95f, 0.38f, 1.5f, 0, 2.22f, -0.38f, 1.5f),
                    f.slab(GOLD, 0.26f, -0.2f, -0.06f, 0.2f, -0.06f, 0.24f, 0.26f, -0.24f, 0.26f),
                    f.box(CORE, 0.08f, 0.5f, 0.2f).move(0, 0.62f, 0));
        }
        parts.meshes.forEach(mesh -> mesh.scale(SCALE, SCALE, SCALE));
        return parts;
    }

    /** An ivory mask in an iron frame, with a gun in its brow. Its furnace shows through its eyes and its grate. */
    private static Mesh face(Forge f) {
        Mesh mask = f.slab(
                IVORY, 0.2f, 0, -1.3f, 0.55f, -0.98f, 0.8f, -0.3f, 0.7f, 0.3f, -0.7f, 0.3f, -0.8f, -0.3f, -0.55f,
                -0.98f);
        Mesh half = f.slab(DARK, 0.06f, 0.04f, -0.3f, 0.2f, -0.55f, 0.6f, -0.46f, 0.95f, 0.2f)
                .add(
                        f.slab(EYE, 0.06f, 0.17f, -0.33f, 0.26f, -0.46f, 0.54f, -0.4f, 0.68f, -0.08f)
                                .move(0, 0, -0.03f),
                        f.slab(PLATE, 0.3f, 0, -0.34f, 0.98f, 0.16f, 0.9f, 0.34f, 0, -0.04f)
                                .move(0, 0, -0.06f),
                        f.slab(DARK, 0.05f, 0, -0.62f, 0.5f, -0.66f, 0.46f, -1, 0, -1.24f),
                        slot(f, 0.07f, 0.42f),
                        slot(f, 0.22f, 0.34f),
                        slot(f, 0.37f, 0.24f))
                .move(0, 0, -0.1f);
        return mask.add(
                half.mirror(),
                f.slab(
                                PLATE, 0.3f, 0, -1.52f, 0.68f, -1.08f, 0.98f, -0.3f, 0.92f, 0.44f, -0.92f, 0.44f,
                                -0.98f, -0.3f, -0.68f, -1.08f)
                        .move(0, 0, 0.14f),
                f.barrel(DARK, 0.24f, 0, 0.2f, 0.16f, 0, 0.16f).move(0, 0.24f, 0),
                f.lens(WEAPON, 0.15f).move(0, 0.24f, -0.16f));
    }

    private static Mesh slot(Forge f, float x, float height) {
        return f.box(LANTERN, 0.08f, height, 0.06f).move(x, -0.72f - height / 2 + 0.1f * x, -0.03f);
    }

    private static Mesh hexagon(Coat coat, float... profile) {
        return Shapes.lathe(6, profile).flat().paint(coat.rgb);
    }
}
