package shadeverse.view.effects;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

/** The shape of each strike as it lands: light along the way that the limb came, and a spray the way that the robot goes. */
final class Impacts {
    /** What is hit further than this from a striking hero was hit by his web. */
    private static final float LIMB_REACH = 3;

    /** The turns about a crescent's head that put its tail below it, to its left and above it. */
    private static final float BELOW = 0.75f;

    private static final float LOW_LEFT = 0.55f;
    private static final float ABOVE = 0.25f;

    private final Layers layers;
    private final Records soft;
    private final Records sharp;
    private final Vector3 at = new Vector3();
    private final Vector3 ahead = new Vector3();
    private final Vector3 way = new Vector3();
    private final Vector3 point = new Vector3();
    private Tint tint = Tint.SHADOW;

    Impacts(Layers layers) {
        this.layers = layers;
        soft = layers.soft;
        sharp = layers.sharp;
    }

    void land(HeroState hero, Vector3 contact) {
        at.set(contact);
        tint = layers.ofHero(hero.id);
        ahead.set(at.x - hero.position.x, 0, at.z - hero.position.z)
                .mulAdd(hero.facing, 0.05f)
                .nor();
        boolean limb = hero.stance == Stance.ATTACK && at.dst(hero.position) < LIMB_REACH;
        switch (limb ? hero.fight.strike : Strike.SHOCK) {
            case JAB -> {
                lance(0.15f, 0.2f, 1.7f, 0.13f);
                spray(0.9f, 0.75f);
            }
            case CROSS -> {
                lance(0.15f, 0.28f, 2.3f, 0.18f);
                halo(0.75f);
                spray(0.1f, 1);
            }
            case HOOK -> {
                sweep(point.set(at).mulAdd(ahead, -1.1f), 0.15f, 1.6f, LOW_LEFT);
                flash(1.25f);
            }
            case LAUNCHER -> {
                sweep(point.set(at).mulAdd(ahead, -0.9f).add(0, 0.05f, 0), 0.75f, 1.3f, BELOW);
                spray(5, 1.4f);
            }
            case SPIKE -> {
                sweep(point.set(at).mulAdd(ahead, -0.9f).add(0, 0.7f, 0), -0.7f, 1.6f, ABOVE);
                spray(-5, 1.5f);
                rush();
            }
            case KICK -> {
                lance(-0.25f, 0.42f, 3.4f, 0.22f);
                halo(1);
                spray(0.1f, 1.4f);
            }
            case PLUNGE, SLAM, SHOCK -> {
                way.set(ahead);
                flash(0.8f);
            }
        }
    }

    /** A comet with its head on the fist or foot, which came climbing at this slope. */
    private void lance(float slope, float halfWidth, float length, float life) {
        way.set(ahead).add(0, slope, 0).nor();
        soft.emit(Look.COMET, tint, point.set(at).mulAdd(way, -halfWidth), halfWidth, life)
                .along(point.set(way).scl(-length))
                .strength(1.5f);
    }

    /** A front of pressure, which drifts on along the last lance. */
    private void halo(float radius) {
        soft.emit(Look.HALO, Tint.GOLD, point.set(at).mulAdd(way, 0.3f), radius, 0.16f)
                .strength(1.5f)
                .along(point.set(way).scl(0.5f));
    }

    private void sweep(Vector3 middle, float slope, float radius, float tail) {
        soft.emit(Look.SWEEP, tint, middle, radius, 0.22f)
                .strength(1.2f)
                .along(way.set(ahead).add(0, slope, 0))
                .seed(tail);
    }

    /** It goes out through the robot: ahead, and so much up. */
    private void spray(float up, float force) {
        way.set(ahead).add(0, up, 0).nor();
        soft.emit(Look.SPRAY, Tint.GOLD, at, 0.7f * force, 0.08f + 0.09f * force)
                .along(point.set(way).scl(2 * force));
        flash(force);
    }

    /** It is gold, so that it stands out from the hero and his arc. */
    private void flash(float force) {
        sharp.emit(Look.BURST, Tint.GOLD, at, 0.2f + 0.5f * force, 0.07f + 0.05f * force);
        for (int i = 0; i < 6 * force; i++) {
            sharp.emit(Look.SPARK, Tint.EMBER, at, 0.028f, layers.dice.between(0.22f, 0.45f))
                    .along(layers.anyWay(7)
                            .mulAdd(way, layers.dice.between(4, 13))
                            .add(0, 2, 0)
                            .scl(force));
        }
    }

    /** Speed lines chase the robot down. */
    private void rush() {
        for (int i = 0; i < 2; i++) {
            point.set(at).mulAdd(ahead, 0.5f).add(layers.level(0.5f * i, 0.5f)).y += 0.8f;
            soft.emit(Look.STREAK, Tint.GOLD, point, 0.08f, 0.3f)
                    .along(0, -layers.dice.between(2.5f, 4.5f), 0)
                    .after(0.06f + 0.015f * i);
        }
    }
}
