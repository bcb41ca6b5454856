package shadeverse.art.robots.model;

import static shadeverse.art.robots.model.Coat.CRIMSON;
import static shadeverse.art.robots.model.Coat.DARK;
import static shadeverse.art.robots.model.Coat.EYE;
import static shadeverse.art.robots.model.Coat.GUNMETAL;
import static shadeverse.art.robots.model.Coat.JOINT;
import static shadeverse.art.robots.model.Coat.PANEL;
import static shadeverse.art.robots.model.Coat.PLATE;
import static shadeverse.art.robots.model.Coat.WEAPON;

import com.badlogic.gdx.math.Vector3;
import java.util.List;

/** A lean foot soldier: a wedge of a chest on a wasp's waist, a swept crest, and a gauntlet that shoots from its palm. */
public final class TrooperModel {
    public static final Physique PHYSIQUE = new Physique(
            new Physique.Legs(0.15f, 1.04f, 0.48f, 0.47f, 0.11f, 1),
            0.1f,
            0.56f,
            -0.04f,
            new Physique.Arms(0.35f, 0.42f, 0.32f, 0.33f),
            false,
            List.of());

    private TrooperModel() {}

    static Parts parts(Forge f) {
        return new Parts()
                .one(
                        f.block(PLATE, -0.13f, 0.04f, 0.06f, 0, 0.02f, 0.15f, 0.11f, 0, 0.09f, 0.16f, 0.1f, 0),
                        f.detail(f.stripes(0.17f, 0.05f).move(0, 0.05f, -0.112f)))
                .one(
                        f.block(DARK, -0.03f, 0.06f, 0.06f, 0, 0.2f, 0.08f, 0.08f, 0),
                        f.piston(0.028f, 0.28f)
                                .turn(Vector3.Z, -14)
                                .move(0.14f, 0.22f, -0.05f)
                                .mirror(),
                        f.block(
                                PLATE, 0.13f, 0.11f, 0.09f, 0, 0.35f, 0.24f, 0.17f, -0.025f, 0.46f, 0.25f, 0.14f, 0,
                                0.53f, 0.12f, 0.09f, 0.01f),
                        f.slab(
                                        GUNMETAL, 0.08f, 0, 0.14f, 0.2f, 0.33f, 0.22f, 0.48f, 0, 0.44f, -0.22f, 0.48f,
                                        -0.2f, 0.33f)
                                .move(0, 0, -0.18f),
                        f.block(GUNMETAL, 0.16f, 0.13f, 0.05f, 0.17f, 0.5f, 0.15f, 0.07f, 0.18f),
                        f.box(EYE, 0.09f, 0.24f, 0.03f).move(0, 0.34f, 0.245f),
                        f.detail(f.lens(WEAPON, 0.05f).move(0, 0.33f, -0.212f)))
                .one(
                        f.block(
                                PLATE, 0, 0.04f, 0.05f, -0.05f, 0.11f, 0.105f, 0.125f, -0.01f, 0.21f, 0.11f, 0.135f, 0,
                                0.27f, 0.06f, 0.09f, 0.02f),
                        f.slab(
                                        EYE, 0.09f, 0, 0.06f, 0.116f, 0.125f, 0.116f, 0.2f, 0, 0.155f, -0.116f, 0.2f,
                                        -0.116f, 0.125f)
                                .move(0, 0, -0.112f),
                        f.fin(CRIMSON, 0.06f, 0.14f, 0.21f, 0.06f, 0.33f, -0.34f, 0.44f, -0.12f, 0.18f))
                .pair(f.block(PLATE, -0.43f, 0.055f, 0.06f, 0, -0.14f, 0.09f, 0.11f, -0.01f, 0.04f, 0.065f, 0.08f, 0))
                .pair(
                        f.axle(0.062f, 0.13f),
                        f.block(
                                GUNMETAL, -0.47f, 0.05f, 0.055f, 0, -0.18f, 0.082f, 0.1f, 0.025f, -0.05f, 0.06f, 0.06f,
                                0),
                        f.fin(PANEL, 0.09f, 0.05f, -0.3f, 0.12f, -0.04f, 0.1f, 0.1f, 0.04f, -0.02f))
                .pair(f.hull(
                        DARK, -0.09f, 0.055f, 0.06f, -0.05f, 0.05f, 0.07f, 0.07f, -0.04f, 0.22f, 0.045f, 0.022f,
                        -0.088f))
                .pair(
                        f.box(JOINT, 0.06f, 0.3f, 0.06f).move(0, -0.17f, 0),
                        f.slab(
                                GUNMETAL, 0.21f, -0.08f, -0.03f, 0.09f, -0.18f, 0.15f, -0.07f, 0.24f, 0.08f, -0.05f,
                                0.09f),
                        f.detail(f.box(CRIMSON, 0.035f, 0.17f, 0.22f)
                                .turn(Vector3.Z, -30)
                                .move(0.13f, -0.04f, 0)))
                .pair(f.block(PLATE, -0.32f, 0.048f, 0.05f, 0, -0.12f, 0.072f, 0.08f, 0, -0.03f, 0.05f, 0.055f, 0))
                .rightOnly(
                        f.block(WEAPON, -0.3f, 0.075f, 0.08f, 0, -0.25f, 0.08f, 0.085f, 0),
                        f.block(GUNMETAL, -0.25f, 0.09f, 0.095f, 0, -0.08f, 0.08f, 0.09f, 0))
                .pair(
                        f.block(DARK, -0.17f, 0.055f, 0.03f, 0.01f, -0.07f, 0.068f, 0.045f, 0, 0, 0.04f, 0.035f, 0),
                        f.knuckles(2, 0.06f).turn(Vector3.Y, 90).move(0, -0.16f, 0))
                .rightOnly(f.lens(WEAPON, 0.065f).turn(Vector3.Y, 180).move(0, -0.08f, 0.046f))
                .thickened(1.28f);
    }
}
