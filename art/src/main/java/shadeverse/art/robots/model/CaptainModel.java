package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.COIL;
import static shadeverse.art.robots.model.Coat.CORE;
import static shadeverse.art.robots.model.Coat.CRIMSON;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.DARK_ARMOUR;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GOLD;
import static shadeverse.art.robots.model.Coat.GOLD_ARMOUR;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.IVORY;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.RED_ARMOUR;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.robots.model.Physique.Fitting;

/**
 * The giant: a horned helm sunk between great shoulders, clawed gauntlets, and a furnace in his chest. He starts in spiked
 * slabs, then sheds them and raises the pylons of his shield, and at last spreads his wings.
 */
public final class CaptainModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.62f, 2.6f, 1.15f, 1.17f, 0.36f, 1),
            0.3f,
            1.72f,
            -0.42f,
            new Physique.Arms(1.62f, 1.5f, 1.05f, 1.2f),
            true,
            List.of(
                    new Fitting(Fitting.Kind.DOOR, 1.2f, 1.05f, -0.9f),
                    new Fitting(Fitting.Kind.PAULDRON, 1.0f, 2.0f, 0),
                    new Fitting(Fitting.Kind.PYLON, 0.9f, 1.8f, 0.55f),
                    new Fitting(Fitting.Kind.WING, 0.8f, 1.5f, 1.1f)));

    private CaptainModel() {}

    static Parts parts(Forge f) {
        Parts parts = new Parts()
                .one(
                        f.block(DARK, -0.4f, 0.24f, 0.3f, 0, 0, 0.68f, 0.48f, 0, 0.32f, 0.58f, 0.42f, 0),
                        f.slab(CRIMSON, 0.12f, 0, -1.3f, 0.3f, -0.9f, 0.38f, 0.1f, -0.38f, 0.1f, -0.3f, -0.9f)
                                .move(0, 0, -0.54f)
                                .add(f.slab(
                                                GUNMETAL, 0.12f, 0, -1.6f, 0.75f, -1.2f, 0.5f, 0.2f, -0.5f, 0.2f,
                                                -0.75f, -1.2f)
                                        .move(0, 0, 0.6f)),
                        f.slab(GOLD, 0.16f, 0, -0.16f, 0.5f, 0.3f, -0.5f, 0.3f).move(0, 0, -0.6f))
                .one(chest(f))
                .one(helm(f));
        return fittings(f, limbs(f, parts));
    }

    /** A skull with a jutting jaw, under a bull's horns. */
    private static Mesh helm(Forge f) {
        Mesh horn = f.turned(IVORY, 0.2f, 0, 0.19f, 0.35f, 0.14f, 0.7f, 0.08f, 1, 0, 1.3f)
                .bend(p -> p.set(
                        0.25f + p.x + p.y * (1.9f - 0.9f * p.y),
                        0.42f + 0.4f * p.y * p.y - p.x * (1 - 0.7f * p.y),
                        p.z - 0.3f * p.y * p.y))
                .smooth();
        return f.block(
                        DARK, -0.1f, 0.24f, 0.24f, -0.16f, 0.22f, 0.38f, 0.4f, -0.04f, 0.52f, 0.39f, 0.42f, 0, 0.72f,
                        0.2f, 0.28f, 0.04f)
                .add(
                        f.slab(EYE, 0.16f, 0.02f, 0.14f, 0.33f, 0.18f, 0.44f, 0.48f)
                                .move(0, 0, -0.39f)
                                .mirror(),
                        f.slab(
                                        GOLD, 0.16f, 0, 0.26f, 0.44f, 0.52f, 0.14f, 0.56f, 0, 0.95f, -0.14f, 0.56f,
                                        -0.44f, 0.52f)
                                .move(0, 0, -0.44f),
                        f.slab(
                                        PLATE, 0.3f, 0, -0.3f, 0.28f, -0.14f, 0.36f, 0.17f, 0.18f, 0, 0, 0.08f, -0.18f,
                                        0, -0.36f, 0.17f, -0.28f, -0.14f)
                                .move(0, 0, -0.36f),
                        horn.mirror());
    }

    private static Mesh chest(Forge f) {
        return f.block(
                        PLATE, 0.35f, 0.56f, 0.44f, 0, 1, 1.12f, 0.8f, -0.06f, 1.65f, 1.32f, 0.78f, 0.06f, 2.2f, 0.7f,
                        0.42f, 0.42f)
                .add(
                        f.block(DARK, -0.05f, 0.42f, 0.34f, 0, 0.5f, 0.5f, 0.4f, 0),
                        f.piston(0.14f, 1)
                                .turn(Vector3.Z, -22)
                                .move(0.8f, 0.8f, -0.3f)
                                .mirror(),
                        f.barrel(GOLD, 0.58f, 0, 0.52f, 0.36f, 0.41f, 0.36f, 0.38f, 0.26f)
                                .move(0, 1.02f, -0.72f),
                        f.lens(WEAPON, 0.42f).move(0, 1.02f, -0.98f),
                        f.box(CORE, 0.44f, 0.13f, 0.2f)
                                .turn(Vector3.Z, 20)
                                .move(0.76f, 1.05f, -0.78f)
                                .add(
                                        f.box(CORE, 0.52f, 0.13f, 0.2f)
                                                .turn(Vector3.Z, 20)
                                                .move(0.76f, 1.32f, -0.74f),
                                        f.box(CORE, 0.3f, 0.13f, 0.2f)
                                                .turn(Vector3.Z, 20)
                                                .move(0.62f, 0.76f, -0.62f))
                                .mirror(),
                        f.box(EYE, 0.24f, 1, 0.1f).move(0, 1.3f, 0.84f),
                        f.turned(JOINT, 0.38f, 0.1f, 0.24f, 0.42f, 0.36f, 0.6f, 0.36f, 1.6f, 0.2f, 2.6f, 0, 2.5f)
                                .add(
                                        f.turned(EYE, 0, 0.2f, 0.37f, 0.11f),
                                        f.turned(CORE, 0.24f, 2.45f, 0.22f, 2.62f, 0, 2.7f))
                                .move(0.68f, 0, 1.05f)
                                .mirror());
    }

    private static Parts limbs(Forge f, Parts parts) {
        Mesh claw = f.fin(GOLD, 0.16f, 0.05f, -0.45f, -0.1f, -1.05f, 0.36f, -0.62f, 0.34f, -0.3f)
                .turn(Vector3.Y, -90);
        return parts.pair(
                        f.block(PLATE, -1.05f, 0.28f, 0.3f, 0, -0.35f, 0.46f, 0.5f, 0, 0.1f, 0.32f, 0.34f, 0),
                        f.piston(0.12f, 1.1f).move(0.48f, -0.1f, -0.2f))
                .pair(
                        f.detail(f.axle(0.26f, 0.66f)),
                        f.block(PLATE, -1.2f, 0.52f, 0.54f, 0, -0.4f, 0.46f, 0.54f, 0.08f, -0.12f, 0.3f, 0.32f, 0),
                        f.slab(GUNMETAL, 0.24f, -0.2f, -0.95f, 0.2f, -0.95f, 0.38f, -0.1f, 0, 0.55f, -0.38f, -0.1f)
                                .move(0, 0, -0.46f),
                        f.box(EYE, 0.12f, 0.5f, 0.06f).move(0, -0.25f, -0.58f))
                .pair(
                        f.hull(DARK, -0.55f, 0.42f, 0.16f, -0.2f, 0.5f, 0.52f, 0.2f, -0.16f),
                        f.fin(GOLD, 0.3f, 0.45f, -0.36f, 1.05f, -0.36f, 0.45f, 0.02f)
                                .move(0.24f, 0, 0)
                                .mirror())
                .pair(
                        f.block(PLATE, -0.35f, 0.42f, 0.48f, 0, 0.12f, 0.58f, 0.6f, 0, 0.46f, 0.3f, 0.38f, 0),
                        f.block(DARK, -1, 0.2f, 0.22f, 0, -0.3f, 0.3f, 0.32f, 0),
                        f.piston(0.13f, 1).move(0, -0.15f, -0.38f))
                .pair(
                        f.block(PLATE, -1.12f, 0.46f, 0.48f, 0, -0.55f, 0.56f, 0.58f, 0, -0.05f, 0.3f, 0.32f, 0),
                        f.slab(CRIMSON, 0.4f, 0.4f, -1.1f, 0.74f, -0.75f, 0.92f, 0.4f, 0.4f, -0.3f),
                        f.block(WEAPON, -1.24f, 0.4f, 0.42f, 0, -1.1f, 0.42f, 0.44f, 0))
                .pair(
                        f.block(DARK, -0.55f, 0.28f, 0.4f, 0, -0.3f, 0.38f, 0.46f, 0, -0.02f, 0.3f, 0.32f, 0),
                        f.knuckles(3, 0.3f).turn(Vector3.Z, 75).move(0.3f, -0.32f, 0),
                        claw.copy().move(0, 0, -0.32f),
                        claw.copy().move(0, 0, 0.32f),
                        claw);
    }

    private static Parts fittings(Forge f, Parts parts) {
        return parts.pair(f.slab(
                        DARK_ARMOUR,
                        0.24f,
                        -0.8f,
                        -0.68f,
                        -0.3f,
                        -0.5f,
                        0.12f,
                        0.05f,
                        0.12f,
                        0.68f,
                        -0.72f,
                        0.6f,
                        -0.6f,
                        0.2f,
                        -0.6f,
                        -0.24f))
                .pair(
                        f.slab(
                                RED_ARMOUR,
                                1.5f,
                                0,
                                -0.25f,
                                1.1f,
                                -0.85f,
                                1.45f,
                                -0.62f,
                                1.3f,
                                0.1f,
                                0.7f,
                                0.45f,
                                -0.08f,
                                0.28f),
                        f.fin(GOLD_ARMOUR, 1.56f, 0.05f, -0.38f, 1.12f, -0.97f, 1.16f, -0.76f, 0.05f, -0.17f)
                                .turn(Vector3.Y, -90),
                        spike(f, 0.9f).turn(Vector3.Z, -22).move(0.62f, 0.35f, 0),
                        spike(f, 0.9f).turn(Vector3.Z, -55).move(1.2f, 0.02f, 0))
                .pair(
                        f.turned(JOINT, 0.2f, 0, 0.07f, 1.7f),
                        coil(f, 0.44f, 0.65f),
                        coil(f, 0.36f, 0.98f),
                        coil(f, 0.28f, 1.28f),
                        f.turned(COIL, 0, 1.5f, 0.22f, 1.75f, 0, 2.3f))
                .pair(f.slab(PLATE, 0.2f, 0, -0.3f, 1, -0.15f, 2.9f, 1.05f, 1.1f, 0.62f, 0, 0.3f)
                        .add(
                                f.slab(EYE, 0.08f, 0.9f, -0.2f, 2.55f, 0.3f, 2.75f, 0.9f),
                                f.slab(CRIMSON, 0.12f, 0.5f, -0.2f, 2.2f, -0.45f, 1.3f, 0.1f),
                                f.slab(EYE, 0.08f, 0.3f, -0.25f, 1.5f, -1, 0.95f, -0.2f))
                        .scale(1.55f, 1.55f, 1));
    }

    private static Mesh spike(Forge f, float length) {
        return f.turned(IVORY, 0.24f, 0, 0, length);
    }

    private static Mesh coil(Forge f, float radius, float y) {
        return f.turned(COIL, 0.07f, y - 0.1f, radius, y, 0.07f, y + 0.1f);
    }
}
