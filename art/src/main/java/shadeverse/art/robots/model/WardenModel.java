package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.COIL;
import static shadeverse.art.robots.model.Coat.CYAN;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.MAGENTA;
import static shadeverse.art.robots.model.Coat.PANEL;
import static shadeverse.art.robots.model.Coat.PAPER;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Forms;

/**
 * A temple lantern as tall as a room, with a mask, a tassel and a ring of shutters. Its parts: lantern, roof, mask,
 * tassel, the shutters.
 */
public final class WardenModel {
    public static final int SHUTTERS = 6;

    private WardenModel() {}

    static Parts parts(Forge f) {
        Mesh paper = Shapes.lathe(12, 0.5f, -0.85f, 0.82f, -0.55f, 0.95f, -0.1f, 0.95f, 0.1f, 0.82f, 0.55f, 0.5f, 0.85f)
                .paint(v -> (Math.abs(v.position.y) < 0.2f ? PAPER : MAGENTA).rgb);
        Mesh rib = f.fin(DARK, 0.07f, 0.48f, -0.88f, 0.87f, -0.58f, 1.02f, 0, 0.87f, 0.58f, 0.48f, 0.88f, 0.85f, 0);
        Mesh eave = f.fin(PLATE, 0.12f, 0.5f, 0.4f, 1.35f, -0.04f, 1.7f, 0.1f, 1.85f, 0.45f, 1.6f, 0.22f, 1.3f, 0.2f)
                .add(f.turned(CYAN, 0, -0.55f, 0.13f, -0.4f, 0.13f, -0.22f, 0, -0.05f)
                        .move(0, 0, -1.55f));
        Parts parts = new Parts()
                .one(
                        paper,
                        Forms.around(6, rib).turn(Vector3.Y, 30),
                        hexagon(PLATE, 0, -1.3f, 0.3f, -1.2f, 0.72f, -0.92f, 0.72f, -0.8f, 0, -0.8f),
                        hexagon(CYAN, 0.6f, -1.04f, 0.78f, -0.95f, 0.72f, -0.9f))
                .one(
                        hexagon(PLATE, 0, 0, 1.45f, 0, 1.45f, 0.1f, 0.75f, 0.36f, 0.4f, 0.66f, 0, 0.7f),
                        hexagon(CYAN, 1.4f, -0.04f, 1.5f, 0.02f, 1.46f, 0.09f),
                        Forms.around(6, eave).turn(Vector3.Y, 30),
                        hexagon(PANEL, 0, 0.62f, 0.66f, 0.66f, 0.24f, 0.9f, 0, 0.92f),
                        f.turned(MAGENTA, 0, 0.88f, 0.15f, 1.04f, 0, 1.5f))
                .one(
                        f.slab(
                                PANEL, 0.3f, 0, -0.62f, 0.36f, -0.3f, 0.56f, 0.1f, 0.72f, 0.52f, 0.3f, 0.3f, -0.3f,
                                0.3f, -0.72f, 0.52f, -0.56f, 0.1f, -0.36f, -0.3f),
                        f.slab(EYE, 0.1f, 0.06f, -0.06f, 0.36f, -0.04f, 0.49f, 0.22f)
                                .move(0, -0.1f, -0.14f)
                                .mirror(),
                        f.lens(WEAPON, 0.15f).move(0, 0.24f, -0.15f),
                        f.detail(f.fin(JOINT, 0.06f, 0.1f, -0.35f, 0.1f, -0.75f, 0.2f, -0.35f)
                                .move(0.22f, 0, 0)
                                .mirror()))
                .one(
                        f.turned(JOINT, 0, -0.25f, 0.12f, -0.12f, 0, 0.05f),
                        f.turned(MAGENTA, 0, -0.85f, 0.2f, -0.75f, 0.06f, -0.22f));
        for (int i = 0; i < SHUTTERS; i++) {
            parts.one(
                    f.slab(PLATE, 0.12f, 0, -0.75f, 0.36f, -0.35f, 0.36f, 0.3f, 0, 0.45f, -0.36f, 0.3f, -0.36f, -0.35f),
                    f.slab(COIL, 0.16f, 0, -0.5f, 0.13f, -0.1f, 0, 0.25f, -0.13f, -0.1f));
        }
        return parts;
    }

    private static Mesh hexagon(Coat coat, float... profile) {
        return Shapes.lathe(6, profile).flat().paint(coat.rgb);
    }
}
