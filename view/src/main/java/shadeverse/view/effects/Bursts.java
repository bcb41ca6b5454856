package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.event.Event;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** What flies out when something happens. Each burst is seeded by its event, so it looks the same in a replay. */
final class Bursts {
    static final float FLASH_SECONDS = 0.1f;
    static final int FIRE_PUFFS = 14;
    static final int SPARKS = 26;
    static final int SMOKE_PUFFS = 10;

    /** A ground wave is drawn as a ring of pieces, since its empty middle would cost as much as its front. */
    private static final int WAVE_PIECES = 28;

    /** What is taller than this is a boss. */
    private static final float TALLEST_SOLDIER = 3.2f;

    private static final int BOSS_BLASTS = 3;
    private static final float BETWEEN_BLASTS = 0.26f;

    /** One knock-out spark in so many takes the hero's colour. */
    private static final int TINTED_EVERY = 5;

    private final Layers layers;
    private final Records soft;
    private final Records sharp;
    private final Impacts impacts;
    private final Vector3 at = new Vector3();
    private final Vector3 point = new Vector3();
    private final Vector3 across = new Vector3();

    Bursts(Layers layers) {
        this.layers = layers;
        soft = layers.soft;
        sharp = layers.sharp;
        impacts = new Impacts(layers);
    }

    void on(Event event, Shot shot) {
        if (!layers.near(at.set(event.x(), event.y(), event.z()))) {
            return;
        }
        layers.dice.setSeed(event.tick() * 8191L + (long) (64 * (event.x() + 3 * event.z())));
        Tint hero = layers.ofHero(event.source());
        float amount = event.amount();
        switch (event.kind()) {
            case KNOCK_OUT -> {
                if (amount > TALLEST_SOLDIER) {
                    downfall(shot, amount);
                } else {
                    lightFloor(shot, Tint.EMBER, 1.2f + amount, 0.6f, 0.9f);
                    knockOut(hero, 0.4f + 0.34f * amount);
                }
            }
            case HURT -> wound(shot.figure(event.source()).sphere(HeroFigure.CHEST));
            case HIT -> {
                if (shot.combat != null) {
                    impacts.land(shot.combat.fray.heroes.get(event.source()), at);
                }
            }
            case CLANK -> ricochet();
            case GUARD_BROKEN -> guardBroken(amount);
            case CRASH -> groundBlow(Tint.EMBER, 1.2f + amount);
            case SLAM -> groundBlow(hero, amount);
            case STOMP -> groundBlow(Tint.DANGER, amount);
            case BLAST -> blast(hero, amount);
            case SNARE, YANK -> sparks(Tint.SILK, 5, 6, 0.25f);
            case SHOCK -> {
                lightFloor(shot, hero, 2.6f, 0.3f, 0.7f);
                discharge(hero);
            }
            case PHASE -> phase(amount);

            case BOLT_POP -> pop(Tint.DANGER, 0.7f, 8);
            case DODGE -> dodge(hero, shot.figure(event.source()).velocity());
            case GOT_UP -> sparkles(hero);
            default -> {}
        }
    }

    /** Smoke goes down first, so that the fire burns in front of it and leaves it behind. */
    private void knockOut(Tint hero, float scale) {
        for (int i = 0; i < SMOKE_PUFFS; i++) {
            soft.emit(Look.SMOKE, Tint.EMBER, at, scale * layers.dice.between(0.6f, 0.9f), layers.dice.between(1, 1.5f))
                    .along(layers.anyWay(scale * layers.dice.between(0.6f, 1.15f))
                            .add(0, 0.45f * scale, 0))
                    .after(layers.dice.between(0.2f, 0.4f));
        }
        for (int i = 0; i < FIRE_PUFFS; i++) {
            // The outer puffs are smaller and cool first, and the heart burns on over them.
            float inner = i / (FIRE_PUFFS - 1f);
            float size = scale * (0.5f + 0.35f * inner) * layers.dice.between(0.85f, 1.2f);
            soft.emit(Look.FIRE, Tint.EMBER, at, size, (0.55f + 0.3f * inner) * layers.dice.between(0.85f, 1.15f))
                    .along(layers.anyWay(scale * (1.35f - inner)));
        }
        soft.emit(Look.GLOW, Tint.EMBER, at, 2.2f * scale, FLASH_SECONDS);
        for (int i = 0; i < SPARKS; i++) {
            sharp.emit(
                            Look.SPARK,
                            i % TINTED_EVERY == 0 ? hero : Tint.EMBER,
                            at,
                            0.065f,
                            layers.dice.between(0.8f, 1.5f))
                    .along(layers.anyWay(scale * layers.dice.between(9, 22)).add(0, 4, 0));
        }
    }

    /** A boss bursts to the left, to the right and then, largest, in the middle. A wave rolls out along the ground. */
    private void downfall(Shot shot, float height) {
        lightFloor(shot, Tint.GOLD, 2.2f * height, 1.1f, 1.2f);
        across.set(at).sub(layers.eye).crs(Vector3.Y).nor();
        for (int blast = 0; blast < BOSS_BLASTS; blast++) {
            boolean last = blast == BOSS_BLASTS - 1;
            float scale = height * (last ? 1 : 0.75f);
            float delay = BETWEEN_BLASTS * blast;
            point.set(at).mulAdd(across, last ? 0 : height * (blast - 0.5f)).y += 0.15f * height * blast;
            soft.emit(Look.SMOKE, Tint.EMBER, point, 0.42f * scale, 1.7f)
                    .along(0, 0.3f * scale, 0)
                    .after(delay + 0.3f);
            for (int i = 0; i < 5; i++) {
                float angle = MathUtils.PI2 * (i + layers.dice.between(0, 0.5f)) / 5;
                float out = 0.5f * scale * MathUtils.cos(angle);
                soft.emit(Look.FIRE, Tint.EMBER, point, scale * layers.dice.between(0.52f, 0.66f), 0.6f + 0.1f * blast)
                        .along(across.x * out, 0.42f * scale * MathUtils.sin(angle), across.z * out)
                        .after(delay);
            }
            // A glow over the puffs melts them into one ball with a white heart.
            soft.emit(Look.GLOW, Tint.GOLD, point, 1.15f * scale, 0.4f).after(delay);
            for (int i = 0; i < 16; i++) {
                sharp.emit(Look.SPARK, Tint.EMBER, point, 0.07f, layers.dice.between(0.9f, 1.4f))
                        .along(layers.anyWay(layers.dice.between(18, 40)).add(0, 8, 0))
                        .after(delay);
            }
        }
        at.y -= height / 2;
        groundBlow(Tint.EMBER, 1.6f * height);
    }

    private void wound(Vector3 chest) {
        at.set(chest).lerp(layers.eye, Math.min(0.5f, 0.5f / chest.dst(layers.eye)));
        sharp.emit(Look.STAR, Tint.DANGER, at, 0.45f, 0.12f);
        sparks(Tint.DANGER, 7, 7, 0.3f);
    }

    /** Lights the floor of the robot that it happened to, if that is near enough below. */
    private void lightFloor(Shot shot, Tint tint, float radius, float life, float strength) {
        Combat combat = shot.combat;
        float nearest = 4 * radius * radius;
        float floor = Float.NEGATIVE_INFINITY;
        for (int i = 0; combat != null && i < combat.fray.robots.length; i++) {
            Robot robot = combat.fray.robots[i];
            if (robot.position.dst2(at) < nearest) {
                nearest = robot.position.dst2(at);
                floor = robot.floor;
            }
        }
        float share = Math.min(1, 1.5f - 0.5f * (at.y - floor) / radius);
        if (share > 0.2f) {
            soft.emit(Look.POOL, tint, point.set(at.x, floor, at.z), radius, life)
                    .strength(share * strength);
        }
    }

    /** Dull, so that it is never taken for a hit. */
    private void ricochet() {
        soft.emit(Look.SHIELD, Tint.STEEL, at, 0.7f, 0.25f).strength(1.5f);
        sharp.emit(Look.STAR, Tint.STEEL, at, 0.5f, 0.1f).strength(0.8f);
        sparks(Tint.STEEL, 6, 10, 0.3f);
    }

    private void guardBroken(float height) {
        at.y += height / 2;
        soft.emit(Look.SHIELD, Tint.SHIELD, at, 0.62f * height, 0.24f).strength(1.3f);
        for (int i = 0; i < 12; i++) {
            Vector3 out = layers.anyWay(0.5f * height);
            sharp.emit(
                            Look.SPARKLE,
                            Tint.SHIELD,
                            point.set(at).add(out),
                            layers.dice.between(0.1f, 0.2f),
                            layers.dice.between(0.4f, 0.8f))
                    .along(out);
        }
        sparks(Tint.SHIELD, 7, 6 + 2 * height, 0.6f);
    }

    /** A wave runs out to the blow's reach, and rolls up dust behind it. */
    private void groundBlow(Tint tint, float radius) {
        soft.emit(Look.CRACKS, tint, at, 0.9f + 0.22f * radius, 1.2f);
        soft.emit(Look.POOL, tint, at, 0.45f * radius, 0.22f);
        for (int piece = 0; piece < WAVE_PIECES; piece++) {
            soft.emit(Look.WAVE, tint, at, 1.15f * radius, 0.5f)
                    .along((float) piece / WAVE_PIECES, (piece + 1f) / WAVE_PIECES, 0)
                    .seed(piece % 2);
        }
        rubble(tint, radius);
        int puffs = 4 + (int) radius;
        for (int i = 0; i < puffs; i++) {
            Vector3 out =
                    layers.level((i + layers.dice.between(0, 0.8f)) / puffs, radius * layers.dice.between(0.45f, 0.7f));
            point.set(at).mulAdd(out, 0.3f).y += 0.35f;
            soft.emit(
                            Look.DUST,
                            tint,
                            point,
                            (0.34f + 0.06f * radius) * layers.dice.between(0.8f, 1.3f),
                            layers.dice.between(0.6f, 0.9f))
                    .along(out);
        }
        soft.emit(Look.SPRAY, tint, at, 0.7f + 0.2f * radius, 0.26f).along(0, 1.5f + 0.5f * radius, 0);
        at.y += 0.3f;
        for (int i = 0; i < 8; i++) {
            sharp.emit(Look.SPARK, i % 2 == 0 ? tint : Tint.EMBER, at, 0.04f, layers.dice.between(0.4f, 0.7f))
                    .along(layers.level(layers.dice.between(0, 1), radius * layers.dice.between(1, 3))
                            .add(0, layers.dice.between(3, 11), 0));
        }
    }

    /** Streaks race out along the ground, and chips of paving fly up. */
    private void rubble(Tint tint, float radius) {
        int count = 6 + (int) (2 * radius);
        for (int i = 0; i < count; i++) {
            float turns = (i + layers.dice.between(0, 0.7f)) / count;
            point.set(at).add(layers.level(turns, 0.15f * radius)).y += 0.25f;
            sharp.emit(Look.STREAK, tint, point, 0.13f, layers.dice.between(0.25f, 0.4f))
                    .along(layers.level(turns, radius * layers.dice.between(0.4f, 0.7f)));
            sharp.emit(Look.CHIP, tint, point, layers.dice.between(0.04f, 0.11f), layers.dice.between(0.7f, 0.95f))
                    .along(layers.level(turns, radius * layers.dice.between(0.8f, 2.6f))
                            .add(0, layers.dice.between(12, 24), 0));
        }
    }

    /** A smear of his colour chases the hero out of a kick of dust. */
    private void dodge(Tint hero, Vector3 velocity) {
        for (int i = 0; i < 5; i++) {
            point.set(at).add(layers.anyWay(0.4f)).y = at.y + 0.3f + 0.24f * i;
            soft.emit(Look.STREAK, hero, point, layers.dice.between(0.12f, 0.24f), 0.34f)
                    .strength(0.8f)
                    .along(layers.anyWay(0.05f)
                            .add(velocity.x, 0, velocity.z)
                            .setLength(layers.dice.between(3.2f, 4.6f)))
                    .after(0.012f * (i * 3 % 5));
        }
        for (int i = 0; i < 3; i++) {
            point.set(at).mulAdd(velocity, 0.05f * i).y = at.y + 0.2f;
            soft.emit(Look.DUST, Tint.SILK, point, 0.4f, 0.55f)
                    .strength(1.4f)
                    .along(layers.anyWay(0.3f))
                    .after(0.05f * i);
        }
    }

    /** Silk flies as far as the blast reaches. The rest is small, or it would hide what was hit. */
    private void blast(Tint hero, float radius) {
        soft.emit(Look.RIPPLE, hero, at, 0.24f * radius, 0.22f).strength(0.55f);
        soft.emit(Look.GLOW, hero, at, 0.12f * radius, 0.14f);
        soft.emit(Look.WEB, hero, at, 0.15f * radius, 0.22f);
        sparks(Tint.SILK, 5, 3 * radius, 0.45f);
        sparks(hero, 6, 3 * radius, 0.45f);
    }

    private void discharge(Tint hero) {
        soft.emit(Look.GLOW, hero, at, 1.1f, 0.16f);
        sparks(hero, 8, 16, 0.5f);
    }

    private void phase(float height) {
        groundBlow(Tint.DANGER, 1.3f * height);
        at.y += 0.6f * height;
        soft.emit(Look.RIPPLE, Tint.DANGER, at, 1.2f * height, 0.5f);
        soft.emit(Look.GLOW, Tint.DANGER, at, 0.7f * height, 0.35f);
        sparks(Tint.EMBER, 24, 22, 1.1f);
    }

    private void pop(Tint tint, float size, int sparks) {
        soft.emit(Look.GLOW, tint, at, size, 0.14f);
        sparks(tint, sparks, 7, 0.35f);
    }

    private void sparkles(Tint hero) {
        for (int i = 0; i < 14; i++) {
            point.set(at).add(layers.level(i / 14f, 0.6f)).y += layers.dice.between(0, 1);
            sharp.emit(Look.SPARKLE, hero, point, 0.14f, 0.8f).along(0, 1.6f, 0).after(layers.dice.between(0, 0.3f));
        }
    }

    private void sparks(Tint tint, int count, float speed, float life) {
        for (int i = 0; i < count; i++) {
            sharp.emit(Look.SPARK, tint, at, 0.04f, life * layers.dice.between(0.6f, 1.2f))
                    .along(layers.anyWay(speed * layers.dice.between(0.5f, 1.2f))
                            .add(0, 0.2f * speed, 0));
        }
    }
}
