package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.CORE;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.DARK_ARMOUR;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GOLD_ARMOUR;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.LANTERN;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.WARNING;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.robots.model.Physique.Fitting;

/** A hulk with its head sunk between its shoulders and hammers for fists. Its slabs open on a furnace of a chest. */
public final class HeavyModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.3f, 1.1f, 0.48f, 0.48f, 0.2f, 1),
            0.14f,
            0.92f,
            -0.3f,
            new Physique.Arms(0.76f, 0.84f, 0.52f, 0.62f),
            true,
            List.of(
                    new Fitting(Fitting.Kind.DOOR, 0.56f, 0.52f, -0.47f),
                    new Fitting(Fitting.Kind.PAULDRON, 0.5f, 1.1f, 0)));

    private HeavyModel() {}

    static Parts parts(Forge f) {
        return new Parts()
                .one(
                        f.block(DARK, -0.22f, 0.12f, 0.16f, 0, 0, 0.36f, 0.27f, 0, 0.18f, 0.3f, 0.24f, 0),
                        f.slab(PLATE, 0.08f, -0.1f, -0.3f, 0.1f, -0.3f, 0.2f, 0.08f, -0.2f, 0.08f)
                                .move(0, 0, -0.29f))
                .one(
                        f.block(
                                PLATE, 0.02f, 0.3f, 0.24f, 0, 0.45f, 0.56f, 0.42f, 0, 0.95f, 0.64f, 0.45f, 0.06f, 1.28f,
                                0.34f, 0.26f, 0.16f),
                        f.block(CORE, 0.2f, 0.2f, 0.05f, -0.33f, 0.5f, 0.36f, 0.06f, -0.4f, 0.8f, 0.36f, 0.06f, -0.37f),
                        f.turned(GUNMETAL, 0, 0.2f, 0.16f, 0.4f, 0.14f, 1.6f)
                                .add(f.turned(LANTERN, 0.14f, 1.6f, 0, 1.72f))
                                .move(0.3f, 0, 0.52f)
                                .mirror(),
                        f.box(EYE, 0.14f, 0.45f, 0.06f).move(0, 0.72f, 0.49f),
                        f.detail(f.box(DARK, 0.74f, 0.07f, 0.06f).move(0, 0.5f, -0.45f)))
                .one(
                        f.block(DARK, -0.06f, 0.16f, 0.16f, -0.12f, 0.14f, 0.27f, 0.26f, -0.06f, 0.38f, 0.18f, 0.2f, 0),
                        f.slab(EYE, 0.1f, 0, 0.1f, 0.21f, 0.16f, 0.21f, 0.25f, 0, 0.18f, -0.21f, 0.25f, -0.21f, 0.16f)
                                .move(0, 0, -0.29f),
                        f.hull(WARNING, -0.1f, 0.18f, 0.04f, 0.39f, 0.32f, 0.2f, 0.025f, 0.3f))
                .pair(f.keel(PLATE, -0.46f, 0.12f, 0.12f, 0, 0.08f, 0.18f, 0.18f, 0))
                .pair(
                        f.axle(0.13f, 0.32f),
                        f.block(PLATE, -0.52f, 0.23f, 0.25f, 0, -0.06f, 0.14f, 0.15f, 0),
                        f.slab(GUNMETAL, 0.1f, -0.12f, -0.34f, 0.12f, -0.34f, 0.17f, 0, 0, 0.14f, -0.17f, 0)
                                .move(0, 0, -0.2f))
                .pair(f.hull(DARK, -0.26f, 0.2f, 0.1f, -0.1f, 0.18f, 0.24f, 0.11f, -0.09f, 0.4f, 0.19f, 0.05f, -0.15f))
                .pair(
                        f.axle(0.2f, 0.3f),
                        f.keel(DARK, -0.55f, 0.1f, 0.1f, 0, -0.1f, 0.14f, 0.14f, 0),
                        f.piston(0.07f, 0.55f).move(0, -0.05f, -0.19f))
                .pair(
                        f.block(PLATE, -0.6f, 0.3f, 0.31f, 0, -0.06f, 0.16f, 0.18f, 0),
                        f.block(WEAPON, -0.67f, 0.26f, 0.27f, 0, -0.59f, 0.27f, 0.28f, 0))
                .pair(
                        f.block(WARNING, -0.36f, 0.3f, 0.34f, 0, -0.04f, 0.3f, 0.32f, 0),
                        f.knuckles(3, 0.19f)
                                .turn(Vector3.Y, 90)
                                .turn(Vector3.X, 35)
                                .move(0, -0.35f, -0.24f))
                .pair(
                        f.slab(
                                DARK_ARMOUR,
                                0.14f,
                                -0.55f,
                                -0.4f,
                                -0.2f,
                                -0.36f,
                                0.05f,
                                -0.02f,
                                0.05f,
                                0.36f,
                                -0.3f,
                                0.36f,
                                -0.55f,
                                0.22f),
                        f.stripes(0.54f, 0.11f).turn(Vector3.Z, 90).move(-0.455f, -0.07f, -0.075f))
                .pair(
                        f.slab(
                                GOLD_ARMOUR,
                                0.72f,
                                0.02f,
                                -0.1f,
                                0.5f,
                                -0.42f,
                                0.66f,
                                -0.34f,
                                0.58f,
                                0.04f,
                                0.3f,
                                0.22f,
                                -0.04f,
                                0.2f),
                        f.fin(DARK_ARMOUR, 0.76f, 0.26f, -0.28f, 0.4f, -0.36f, 0.42f, 0.17f, 0.28f, 0.25f)
                                .turn(Vector3.Y, -90));
    }
}
