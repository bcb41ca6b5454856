package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PANEL;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.RUST;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;

/** The robots with no legs: the drone and the patrol boat. */
final class CraftModels {
    private CraftModels() {}

    /** An eye between two ducted fans. Its parts: body, eye, the ducts, the rotors. */
    static Parts drone(Forge f) {
        return new Parts()
                .one(
                        f.hull(
                                PLATE, -0.75f, 0.03f, 0.03f, 0.14f, -0.25f, 0.17f, 0.15f, 0.06f, 0.1f, 0.29f, 0.25f,
                                0.04f, 0.36f, 0.22f, 0.2f, 0.06f),
                        f.hull(RUST, -0.15f, 0.12f, 0.03f, 0.25f, 0.2f, 0.2f, 0.04f, 0.3f, 0.52f, 0.14f, 0.02f, 0.26f),
                        f.fin(RUST, 0.035f, -0.45f, 0.1f, -0.6f, 0.42f, -0.85f, 0.5f, -0.74f, 0.1f),
                        f.box(PLATE, 0.8f, 0.07f, 0.12f).move(0, 0.08f, 0),
                        f.fin(DARK, 0.05f, -0.05f, -0.12f, 0, -0.5f, 0.36f, -0.75f, 0.14f, -0.42f, 0.14f, -0.12f)
                                .turn(Vector3.Z, 14)
                                .move(0.16f, 0, 0)
                                .mirror())
                .one(
                        f.barrel(DARK, 0.23f, 0, 0.22f, 0.14f, 0.17f, 0.14f),
                        f.lens(EYE, 0.18f).move(0, 0, -0.13f),
                        f.barrel(WEAPON, 0.04f, 0.15f, 0, 0.28f),
                        f.decal(DARK, 0, 0.04f, 0.2f, 0.13f, 0.1f, 0.21f, 0, 0.23f)
                                .move(0, 0, -0.2f)
                                .mirror())
                .pair(
                        f.turned(RUST, 0.25f, -0.1f, 0.33f, -0.09f, 0.34f, 0.06f, 0.28f, 0.11f, 0.25f, -0.1f),
                        f.box(EYE, 0.05f, 0.07f, 0.16f).move(0.34f, 0, 0),
                        f.detail(f.stripes(0.2f, 0.07f).move(0, 0, -0.345f)))
                .pair(f.box(JOINT, 0.5f, 0.015f, 0.08f), f.box(JOINT, 0.08f, 0.015f, 0.5f));
    }

    /** A fast wedge with a raked bridge. Its parts: hull, turret, guns, radar. */
    static Parts boat(Forge f) {
        return new Parts()
                .one(
                        f.hull(
                                PLATE, -2.5f, 1, 0.5f, 0.15f, -1.8f, 1.15f, 0.58f, 0.12f, 0.8f, 1.08f, 0.62f, 0.18f, 2,
                                0.55f, 0.5f, 0.42f, 2.9f, 0.05f, 0.1f, 0.9f),
                        f.hull(
                                RUST, -2.55f, 1.05f, 0.1f, 0.1f, -1.8f, 1.2f, 0.1f, 0.1f, 0.8f, 1.13f, 0.1f, 0.14f,
                                2.05f, 0.55f, 0.08f, 0.25f),
                        f.block(
                                GUNMETAL, 0.65f, 0.75f, 0.8f, 1.2f, 1.35f, 0.62f, 0.62f, 1.35f, 1.75f, 0.5f, 0.42f,
                                1.5f),
                        f.block(EYE, 1.36f, 0.63f, 0.4f, 1.1f, 1.54f, 0.58f, 0.36f, 1.18f),
                        f.block(DARK, 1.55f, 0.66f, 0.6f, 1.3f, 1.78f, 0.5f, 0.5f, 1.45f),
                        f.fin(JOINT, 0.1f, -1.3f, 1.7f, -1.65f, 2.5f, -1.8f, 2.5f, -1.75f, 1.7f),
                        f.fin(PANEL, 0.1f, -1.5f, 0.6f, -2.5f, 1.6f, -2.8f, 1.6f, -2.45f, 0.6f)
                                .move(0.95f, 0, 0)
                                .mirror(),
                        f.stripes(1.4f, 0.2f)
                                .turn(Vector3.Y, 90)
                                .move(-1.14f, 0.4f, 0.6f)
                                .mirror(),
                        f.detail(f.barrel(JOINT, 0, -0.1f, 0.24f, -0.2f, 0.28f, 0.4f)
                                .move(0.5f, 0.3f, 2.7f)
                                .mirror()))
                .one(
                        f.turned(JOINT, 0.5f, -0.8f, 0.42f, -0.3f),
                        f.hull(
                                GUNMETAL, -0.6f, 0.4f, 0.22f, 0, -0.2f, 0.58f, 0.34f, -0.02f, 0.5f, 0.42f, 0.22f,
                                -0.05f),
                        f.box(EYE, 0.3f, 0.09f, 0.1f).move(0, 0.2f, -0.32f))
                .one(f.barrel(JOINT, 0.1f, 0.3f, 0.07f, 1.3f)
                        .add(f.barrel(WEAPON, 0, 1.2f, 0.12f, 1.25f, 0.12f, 1.45f, 0, 1.52f))
                        .move(0.18f, 0, 0)
                        .mirror())
                .one(f.box(PANEL, 0.9f, 0.16f, 0.08f));
    }
}
