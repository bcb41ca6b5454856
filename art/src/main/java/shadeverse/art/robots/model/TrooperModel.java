package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.CRIMSON;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.IVORY;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PANEL;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.SEAM;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;

/** A lean foot soldier: a horned mask, crimson shoulders, a blade on one arm and a gauntlet that shoots from its palm. */
public final class TrooperModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.15f, 1.04f, 0.48f, 0.47f, 0.11f, 1),
            0.1f,
            0.59f,
            -0.04f,
            new Physique.Arms(0.35f, 0.42f, 0.32f, 0.33f),
            false,
            List.of());

    private TrooperModel() {}

    static Parts parts(Forge f) {
        return limbs(f, new Parts().one(hips(f)).one(chest(f)).one(helm(f))).thickened(1.28f);
    }

    private static Mesh hips(Forge f) {
        return f.block(PLATE, -0.13f, 0.04f, 0.06f, 0, 0.07f, 0.16f, 0.11f, 0)
                .add(f.slab(CRIMSON, 0.03f, 0, -0.36f, 0.085f, 0.05f, -0.085f, 0.05f)
                        .move(0, 0, -0.115f));
    }

    private static Mesh chest(Forge f) {
        return f.block(PLATE, 0.13f, 0.1f, 0.08f, 0, 0.38f, 0.25f, 0.16f, -0.02f, 0.53f, 0.17f, 0.1f, 0.01f)
                .add(
                        f.keel(DARK, -0.03f, 0.07f, 0.07f, 0, 0.66f, 0.045f, 0.045f, 0),
                        f.piston(0.028f, 0.28f)
                                .turn(Vector3.Z, -14)
                                .move(0.13f, 0.22f, -0.03f)
                                .mirror(),
                        f.slab(
                                        GUNMETAL, 0.08f, 0, 0.14f, 0.2f, 0.35f, 0.21f, 0.48f, 0, 0.42f, -0.21f, 0.48f,
                                        -0.2f, 0.35f)
                                .move(0, 0, -0.17f),
                        f.decal(SEAM, 0, 0.24f, 0.15f, 0.39f, 0.15f, 0.42f, 0, 0.3f)
                                .move(0, 0, -0.214f)
                                .mirror(),
                        f.block(GUNMETAL, 0.16f, 0.1f, 0.04f, 0.14f, 0.5f, 0.14f, 0.06f, 0.16f),
                        f.box(EYE, 0.05f, 0.24f, 0.03f).move(0, 0.34f, 0.21f));
    }

    /** A bone mask with a slit of an eye, under two swept horns. */
    private static Mesh helm(Forge f) {
        return f.block(DARK, 0, 0.04f, 0.05f, -0.03f, 0.13f, 0.095f, 0.11f, 0, 0.26f, 0.065f, 0.085f, 0.02f)
                .add(
                        f.slab(
                                        IVORY, 0.09f, 0, -0.04f, 0.088f, 0.07f, 0.1f, 0.15f, 0, 0.085f, -0.1f, 0.15f,
                                        -0.088f, 0.07f)
                                .move(0, 0, -0.085f),
                        f.slab(
                                        EYE, 0.08f, 0, 0.09f, 0.098f, 0.152f, 0.098f, 0.19f, 0, 0.135f, -0.098f, 0.19f,
                                        -0.098f, 0.152f)
                                .move(0, 0, -0.08f),
                        f.fin(IVORY, 0.035f, 0.14f, 0.15f, 0.08f, 0.27f, -0.24f, 0.47f, -0.01f, 0.2f)
                                .turn(Vector3.Z, -24)
                                .move(-0.025f, 0.02f, 0)
                                .mirror());
    }

    private static Parts limbs(Forge f, Parts parts) {
        return parts.pair(f.keel(PLATE, -0.45f, 0.045f, 0.045f, 0, -0.14f, 0.088f, 0.088f, 0, 0.04f, 0.055f, 0.055f, 0))
                .pair(
                        f.detail(f.axle(0.055f, 0.11f)),
                        f.keel(PLATE, -0.47f, 0.04f, 0.04f, 0, -0.18f, 0.078f, 0.078f, 0, -0.03f, 0.045f, 0.045f, 0),
                        f.fin(CRIMSON, 0.08f, 0.05f, -0.34f, 0.125f, -0.08f, 0.12f, 0.14f, 0.03f, -0.02f))
                .pair(f.hull(DARK, -0.08f, 0.058f, 0.07f, -0.04f, 0.22f, 0.04f, 0.022f, -0.088f))
                .pair(
                        f.box(JOINT, 0.055f, 0.3f, 0.055f).move(0, -0.17f, 0),
                        f.slab(
                                CRIMSON, 0.16f, -0.09f, -0.02f, 0.08f, -0.16f, 0.13f, -0.05f, 0.31f, 0.07f, -0.05f,
                                0.1f))
                .pair(f.keel(PLATE, -0.32f, 0.045f, 0.045f, 0, -0.12f, 0.066f, 0.066f, 0, -0.02f, 0.04f, 0.04f, 0))
                .leftOnly(
                        f.fin(PANEL, 0.03f, -0.07f, 0.04f, -0.1f, -0.45f, 0.02f, -0.86f, 0.05f, -0.3f)
                                .move(-0.085f, 0, 0),
                        f.fin(SEAM, 0.02f, 0.01f, -0.88f, 0.085f, -0.4f, 0.04f, -0.28f)
                                .move(-0.085f, 0, 0))
                .rightOnly(
                        f.block(WEAPON, -0.29f, 0.072f, 0.076f, 0, -0.26f, 0.076f, 0.08f, 0),
                        f.block(GUNMETAL, -0.26f, 0.09f, 0.095f, 0, -0.08f, 0.075f, 0.085f, 0))
                .pair(
                        f.block(DARK, -0.16f, 0.064f, 0.04f, 0.01f, 0, 0.045f, 0.04f, 0),
                        f.knuckles(2, 0.06f).turn(Vector3.Y, 90).move(0, -0.16f, 0))
                .rightOnly(f.lens(WEAPON, 0.06f).turn(Vector3.Y, 180).move(0, -0.08f, 0.046f));
    }
}
