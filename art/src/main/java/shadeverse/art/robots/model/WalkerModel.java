package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.IVORY;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.SEAM;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.robots.model.Physique.Fitting;

/** A gun pod on a bird's legs, with a long gun on each cheek. */
public final class WalkerModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.46f, 1.9f, 0.95f, 1.2f, 0.24f, -1),
            0.2f,
            0.42f,
            -0.5f,
            Physique.Arms.NONE,
            true,
            List.of(new Fitting(Fitting.Kind.GUN, 0.74f, 0.2f, 0.1f)));

    public static final float GUN_LENGTH = 1.19f;

    private WalkerModel() {}

    static Parts parts(Forge f) {
        return new Parts()
                .one(
                        f.block(DARK, -0.25f, 0.14f, 0.2f, 0.05f, 0, 0.3f, 0.32f, 0.05f, 0.22f, 0.24f, 0.26f, 0.05f),
                        f.axle(0.17f, 1.02f))
                .one(
                        f.hull(
                                PLATE, -0.8f, 0.26f, 0.16f, 0.42f, -0.4f, 0.5f, 0.38f, 0.42f, 0.25f, 0.52f, 0.42f, 0.4f,
                                0.62f, 0.38f, 0.28f, 0.32f),
                        f.hull(IVORY, -0.7f, 0.24f, 0.06f, 0.66f, 0, 0.56f, 0.14f, 0.76f, 0.7f, 0.34f, 0.05f, 0.62f),
                        f.fin(IVORY, 0.07f, 0.1f, 0, -0.75f, 0.9f, -1, 0.95f, -0.6f, 0)
                                .add(f.fin(SEAM, 0.09f, -0.66f, 0.8f, -0.78f, 0.98f, -1.04f, 1.02f, -0.95f, 0.8f))
                                .turn(Vector3.Z, -51)
                                .move(0.36f, 0.66f, 0)
                                .mirror(),
                        f.box(EYE, 0.34f, 0.08f, 0.04f).move(0, 0.42f, 0.8f),
                        f.detail(
                                f.axle(0.11f, 1.2f).move(0, 0.22f, 0.1f),
                                f.stripes(0.6f, 0.14f)
                                        .turn(Vector3.Y, 90)
                                        .move(-0.525f, 0.52f, 0.05f)
                                        .mirror()))
                .one(
                        f.hull(PLATE, 0, 0.36f, 0.25f, -0.06f, 0.3f, 0.3f, 0.19f, -0.12f, 0.52f, 0.12f, 0.07f, -0.24f),
                        f.slab(
                                        EYE, 0.22f, 0, -0.16f, 0.3f, -0.04f, 0.33f, 0.07f, 0, -0.04f, -0.33f, 0.07f,
                                        -0.3f, -0.04f)
                                .move(0, 0.04f, -0.38f),
                        f.hull(IVORY, 0, 0.34f, 0.05f, 0.18f, 0.48f, 0.24f, 0.03f, 0.06f))
                .pair(
                        f.block(PLATE, -0.92f, 0.09f, 0.11f, 0, -0.25f, 0.18f, 0.3f, 0, 0.18f, 0.11f, 0.17f, 0),
                        f.detail(
                                f.box(SEAM, 0.02f, 0.34f, 0.06f).move(0.175f, -0.25f, 0),
                                f.piston(0.08f, 0.8f).move(0, -0.2f, -0.27f)))
                .pair(
                        f.axle(0.16f, 0.27f),
                        f.keel(IVORY, -0.75f, 0.1f, 0.1f, 0, -0.15f, 0.2f, 0.2f, 0, 0.36f, 0.02f, 0.02f, 0),
                        f.keel(DARK, -1.18f, 0.1f, 0.1f, 0, -0.68f, 0.075f, 0.075f, 0),
                        f.piston(0.06f, 0.9f).move(0, -0.25f, -0.17f))
                .pair(toe(f, 24), toe(f, -24), toe(f, 180).scale(1, 1, 0.7f))
                .pair(
                        f.hull(GUNMETAL, -0.5f, 0.12f, 0.14f, 0, -0.28f, 0.22f, 0.27f, 0, 0.4f, 0.2f, 0.22f, 0),
                        f.barrel(JOINT, 0.09f, 0.4f, 0.08f, 0.95f),
                        f.barrel(DARK, 0, 0.88f, 0.11f, 0.9f, 0.11f, 1.12f, 0, 1.12f),
                        f.barrel(WEAPON, 0.115f, 1.02f, 0.115f, 1.1f, 0, GUN_LENGTH),
                        f.detail(f.box(WEAPON, 0.02f, 0.07f, 0.45f).move(0.215f, 0, -0.05f)));
    }

    private static Mesh toe(Forge f, float degrees) {
        return f.fin(PLATE, 0.16f, -0.04f, -0.24f, 0.58f, -0.24f, 0.34f, -0.07f, -0.04f, 0.04f)
                .turn(Vector3.Y, degrees);
    }
}
