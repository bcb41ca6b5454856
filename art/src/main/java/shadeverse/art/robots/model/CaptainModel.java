package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.ARMOUR;
import static shadeverse.art.robots.model.Coat.COIL;
import static shadeverse.art.robots.model.Coat.CORE;
import static shadeverse.art.robots.model.Coat.CRIMSON;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PANEL;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.WARNING;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.robots.model.Physique.Fitting;

/**
 * The giant: a horned helm, a chest emitter and jets. He starts in pale slabs, then sheds them and raises the pylons of
 * his shield, and at last spreads his wings.
 */
public final class CaptainModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.48f, 2.6f, 1.15f, 1.17f, 0.36f, 1),
            0.3f,
            1.8f,
            -0.12f,
            new Physique.Arms(1.24f, 1.45f, 0.95f, 1.05f),
            true,
            List.of(
                    new Fitting(Fitting.Kind.DOOR, 1.02f, 1.05f, -0.82f),
                    new Fitting(Fitting.Kind.PAULDRON, 0.8f, 1.85f, 0),
                    new Fitting(Fitting.Kind.PYLON, 0.8f, 1.5f, 0.45f),
                    new Fitting(Fitting.Kind.WING, 0.7f, 1.3f, 1)));

    private CaptainModel() {}

    static Parts parts(Forge f) {
        Parts parts = new Parts()
                .one(
                        f.block(DARK, -0.4f, 0.18f, 0.25f, 0, 0, 0.56f, 0.42f, 0, 0.32f, 0.5f, 0.38f, 0),
                        f.slab(CRIMSON, 0.12f, 0, -0.95f, 0.24f, -0.65f, 0.3f, 0.1f, -0.3f, 0.1f, -0.24f, -0.65f)
                                .move(0, 0, -0.48f),
                        f.slab(PANEL, 0.7f, 0.5f, 0.25f, 0.8f, -0.5f, 0.95f, -0.4f, 0.68f, 0.28f)
                                .mirror(),
                        f.stripes(0.7f, 0.16f).move(0, 0.2f, -0.5f))
                .one(chest(f))
                .one(
                        f.block(
                                PLATE, -0.05f, 0.15f, 0.18f, -0.12f, 0.22f, 0.3f, 0.34f, -0.04f, 0.48f, 0.31f, 0.36f, 0,
                                0.66f, 0.16f, 0.24f, 0.04f),
                        f.slab(EYE, 0.16f, 0, 0.16f, 0.3f, 0.3f, 0.31f, 0.41f, 0, 0.29f, -0.31f, 0.41f, -0.3f, 0.3f)
                                .move(0, 0, -0.33f),
                        f.slab(WARNING, 0.1f, 0.02f, 0.4f, 0.42f, 0.52f, 0.66f, 1.08f, 0.3f, 0.68f, 0.02f, 0.58f)
                                .move(0, 0, -0.3f)
                                .mirror(),
                        f.fin(CRIMSON, 0.1f, 0.3f, 0.55f, 0.1f, 0.86f, -0.62f, 0.9f, -0.34f, 0.3f));
        return fittings(f, limbs(f, parts));
    }

    private static Mesh chest(Forge f) {
        return f.block(
                        PLATE, 0.4f, 0.48f, 0.4f, 0, 1, 0.95f, 0.74f, -0.06f, 1.55f, 1.05f, 0.66f, 0, 1.88f, 0.5f,
                        0.42f, 0.08f)
                .add(
                        f.block(JOINT, -0.05f, 0.36f, 0.3f, 0, 0.5f, 0.44f, 0.36f, 0),
                        f.barrel(PANEL, 0.5f, 0, 0.44f, 0.36f, 0.33f, 0.36f, 0.3f, 0.26f)
                                .move(0, 1.02f, -0.7f),
                        f.lens(WEAPON, 0.34f).move(0, 1.02f, -0.98f),
                        f.box(CORE, 0.34f, 0.1f, 0.2f)
                                .move(0.66f, 1.02f, -0.72f)
                                .add(
                                        f.box(CORE, 0.4f, 0.1f, 0.2f).move(0.64f, 1.22f, -0.69f),
                                        f.box(CORE, 0.24f, 0.1f, 0.2f).move(0.56f, 0.82f, -0.6f))
                                .mirror(),
                        f.slab(PANEL, 0.7f, 0.36f, 1.7f, 0.62f, 1.65f, 0.6f, 2.15f, 0.48f, 2.1f)
                                .move(0, 0, 0.05f)
                                .mirror(),
                        f.block(DARK, 0.55f, 0.4f, 0.2f, 0.65f, 1.7f, 0.55f, 0.28f, 0.75f),
                        f.box(EYE, 0.16f, 0.8f, 0.1f).move(0, 1.15f, 1),
                        f.turned(PANEL, 0.34f, 0.1f, 0.22f, 0.42f, 0.32f, 0.6f, 0.32f, 1.4f, 0, 1.8f)
                                .add(f.turned(EYE, 0, 0.2f, 0.33f, 0.11f))
                                .move(0.62f, 0, 1.1f)
                                .mirror());
    }

    private static Parts limbs(Forge f, Parts parts) {
        return parts.pair(f.block(PLATE, -1.05f, 0.22f, 0.25f, 0, -0.35f, 0.35f, 0.42f, 0, 0.1f, 0.26f, 0.3f, 0))
                .pair(
                        f.axle(0.24f, 0.56f),
                        f.block(
                                PLATE, -1.2f, 0.36f, 0.4f, 0, -0.95f, 0.28f, 0.32f, 0, -0.4f, 0.37f, 0.46f, 0.08f,
                                -0.12f, 0.26f, 0.28f, 0),
                        f.slab(PANEL, 0.2f, -0.14f, -0.75f, 0.14f, -0.75f, 0.28f, -0.05f, 0, 0.4f, -0.28f, -0.05f)
                                .move(0, 0, -0.36f),
                        f.box(EYE, 0.08f, 0.36f, 0.06f).move(0, -0.2f, -0.46f))
                .pair(f.hull(DARK, -0.45f, 0.3f, 0.16f, -0.2f, 0.25f, 0.38f, 0.2f, -0.16f, 0.8f, 0.2f, 0.07f, -0.29f))
                .pair(
                        f.block(PLATE, -0.3f, 0.3f, 0.36f, 0.0f, 0.1f, 0.4f, 0.44f, 0, 0.34f, 0.22f, 0.3f, 0),
                        f.block(JOINT, -0.9f, 0.17f, 0.19f, 0, -0.3f, 0.21f, 0.23f, 0))
                .pair(
                        f.axle(0.22f, 0.5f),
                        f.block(PLATE, -1, 0.28f, 0.3f, 0, -0.45f, 0.38f, 0.4f, 0, -0.1f, 0.24f, 0.26f, 0),
                        f.slab(CRIMSON, 0.16f, 0.28f, -0.9f, 0.5f, -0.6f, 0.62f, 0.2f, 0.3f, -0.25f),
                        f.block(WEAPON, -1.08f, 0.24f, 0.26f, 0, -0.98f, 0.25f, 0.27f, 0))
                .pair(
                        f.block(DARK, -0.56f, 0.2f, 0.2f, 0.04f, -0.36f, 0.3f, 0.3f, 0, -0.02f, 0.22f, 0.22f, 0),
                        f.detail(f.box(JOINT, 0.44f, 0.14f, 0.12f).move(0, -0.42f, -0.26f)));
    }

    private static Parts fittings(Forge f, Parts parts) {
        return parts.pair(
                        f.slab(
                                ARMOUR, 0.22f, -0.72f, -0.62f, -0.3f, -0.5f, 0.08f, 0.05f, 0.08f, 0.62f, -0.92f, 0.66f,
                                -0.92f, 0.48f, -0.52f, 0.2f, -0.52f, -0.22f),
                        f.stripes(0.7f, 0.17f).turn(Vector3.Z, 90).move(-0.18f, 0.17f, -0.115f))
                .pair(
                        f.slab(
                                ARMOUR, 1.15f, 0, -0.2f, 0.8f, -0.72f, 1.06f, -0.56f, 1, -0.02f, 1.2f, 0.5f, 0.6f, 0.3f,
                                -0.05f, 0.24f),
                        f.stripes(0.7f, 0.18f).turn(Vector3.Z, -30).move(0.5f, -0.17f, -0.58f))
                .pair(
                        f.turned(JOINT, 0.2f, 0, 0.09f, 0.5f, 0.07f, 1.7f),
                        coil(f, 0.36f, 0.65f),
                        coil(f, 0.3f, 0.98f),
                        coil(f, 0.24f, 1.28f),
                        f.turned(COIL, 0, 1.5f, 0.2f, 1.75f, 0, 2.15f))
                .pair(
                        f.slab(PLATE, 0.2f, 0, -0.3f, 1, -0.15f, 2.9f, 1.05f, 1.1f, 0.62f, 0, 0.3f),
                        f.slab(EYE, 0.08f, 0.9f, -0.2f, 2.55f, 0.3f, 2.75f, 0.9f),
                        f.slab(CRIMSON, 0.12f, 0.5f, -0.2f, 2.2f, -0.45f, 1.3f, 0.1f),
                        f.slab(EYE, 0.08f, 0.3f, -0.25f, 1.5f, -1, 0.95f, -0.2f));
    }

    private static Mesh coil(Forge f, float radius, float y) {
        return f.turned(COIL, 0.07f, y - 0.1f, radius, y, 0.07f, y + 0.1f);
    }
}
