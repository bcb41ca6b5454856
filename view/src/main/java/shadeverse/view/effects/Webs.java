package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.Ticks;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.combat.WebShock;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;

/** The heroes' webs in a fight: shots and their trails, the line of a yank, and Web Shock's lines and lightning. */
final class Webs {
    private static final int LINE_PIECES = 8;
    private static final float LINE_HALF_WIDTH = 0.035f;
    private static final int ARC_PIECES = 7;
    private static final float HALO = 4.5f;

    /** Lightning takes a new path this many times a second. */
    private static final float ARC_RATE = 20;

    /** The current runs for this many ticks before the shock lands. */
    private static final int CURRENT_TICKS = 30;

    private static final float YANK_SECONDS = 0.3f;
    private static final float TRAIL_SPACING = 1.1f;

    private final Layers layers;
    private final Records soft;
    private final Records sharp;
    private final Vector3 hand = new Vector3();
    private final Vector3 far = new Vector3();
    private final Vector3 from = new Vector3();
    private final Vector3 to = new Vector3();

    /** The last yank: who made it, on which robot, and when. */
    private int yanker;

    private int yanked;
    private double yankedAt = Double.NEGATIVE_INFINITY;

    Webs(Layers layers) {
        this.layers = layers;
        soft = layers.soft;
        sharp = layers.sharp;
    }

    void forget() {
        yankedAt = Double.NEGATIVE_INFINITY;
    }

    void on(Event event, Shot shot, Combat combat) {
        far.set(event.x(), event.y(), event.z());
        if (event.kind() == Event.Kind.YANK) {
            yanker = event.source();
            yankedAt = layers.now;
            for (Robot robot : combat.fray.robots) {
                yanked = robot.distanceTo(far) < combat.fray.robots[yanked].distanceTo(far) ? robot.id : yanked;
            }
        } else if (event.kind() == Event.Kind.SHOCK) {
            shot.figure(event.source()).hand(1, hand);
            arc(layers.ofHero(event.source()), 0.11f, 0.25f);
            hand.set(far).add(layers.anyWay(3));
            arc(layers.ofHero(event.source()), 0.08f, 0.3f);
        }
    }

    /** Motes that hang along the way that a shot has come in this frame. */
    void trail(Missile shot, float alpha) {
        place(shot, alpha);
        layers.dice.setSeed((long) (layers.now * 1000) + shot.ticksLeft);
        int motes = Math.min(6, layers.due(shot.velocity.len() / TRAIL_SPACING));
        for (int i = 0; i < motes; i++) {
            from.set(far).mulAdd(shot.velocity, -Math.min(layers.step, Ticks.SECONDS) * layers.dice.between(0, 1));
            sharp.emit(Look.SPARKLE, layers.ofHero(shot.owner), from, layers.dice.between(0.1f, 0.2f), 0.4f)
                    .along(layers.anyWay(0.4f));
        }
    }

    void show(Missile missile, Shot shot) {
        Tint tint = layers.ofHero(missile.owner);
        place(missile, shot.alpha);
        float tail = Math.min(6, far.dst(shot.figure(missile.owner).hand(1, hand)));
        soft.show(Look.COMET, tint, far, 0.26f)
                .along(to.set(missile.velocity).setLength(tail).scl(-1));
        soft.show(Look.GLOW, tint, far, 0.5f);
    }

    void showYank(Shot shot, Combat combat) {
        float spent = (float) (layers.now - yankedAt) / YANK_SECONDS;
        if (spent >= 0 && spent < 1) {
            Robot robot = combat.fray.robots[yanked];
            middle(robot, shot.alpha);
            shot.figure(yanker).hand(1, hand);
            line(layers.ofHero(yanker), 1, 0.5f * spent * spent, Ramps.smooth(1, 0.6f, spent));
        }
    }

    /** The line flies out slack, snaps taut for the pull, and then carries the current. */
    void showShock(Robot robot, Shot shot, Combat combat) {
        int holder = combat.shock.holder(robot);
        if (holder == FightState.NOBODY) {
            return;
        }
        HeroState hero = combat.fray.heroes.get(holder);
        Tint tint = layers.ofHero(holder);
        float ticks = hero.fight.strikeTicks + shot.alpha;
        middle(robot, shot.alpha);
        shot.figure(holder).hand(robot.id % 2 == 0 ? 1 : -1, hand);
        line(
                tint,
                Ramps.smooth(WebShock.CAST - 3, WebShock.CAST + 5, ticks),
                0.5f * Ramps.smooth(WebShock.PULL + 2, WebShock.CAST, ticks),
                1);
        int contact = combat.fray.tuning.of(Strike.SHOCK).contact();
        float current = Ramps.smooth(contact - CURRENT_TICKS, contact, ticks);
        if (current > 0) {
            layers.dice.setSeed(robot.id + 64 * (long) (layers.now * ARC_RATE));
            soft.show(Look.HAZE, tint, far, 0.42f * Math.min(3, robot.kind.height()))
                    .strength(current * layers.dice.between(0.4f, 0.8f));
            sharp.show(Look.STAR, tint, hand, 0.4f * current).seed(layers.dice.between(0, 1));
            if (robot.id % 2 == (long) (layers.now * ARC_RATE / 2) % 2 || current > 0.8f) {
                arc(tint, 0.04f + 0.04f * current, 0);
            }
        }
    }

    private void place(Missile shot, float alpha) {
        far.set(shot.position).mulAdd(shot.velocity, (alpha - 1) * Ticks.SECONDS);
    }

    private void middle(Robot robot, float alpha) {
        far.set(robot.before).lerp(robot.position, alpha).y += 0.6f * robot.kind.height();
    }

    /** Silk from the hand some share of the way to the far point, with a wave of this height running along it. */
    private void line(Tint tint, float reach, float whip, float strength) {
        from.set(hand);
        int pieces = whip > 0 ? LINE_PIECES : 1;
        for (int piece = 1; piece <= pieces; piece++) {
            float share = (float) piece / pieces;
            float wave = MathUtils.sin(MathUtils.PI2 * (1.5f * share - layers.cycle(5)));
            to.set(hand).lerp(far, share * reach).y += whip * 4 * share * (1 - share) * wave;
            sharp.show(Look.SILK, tint, from, LINE_HALF_WIDTH).to(to).strength(strength);
            from.set(to);
        }
    }

    /** A crooked white core in a wide glow, from the hand to the far point. With no life, it shows for this frame. */
    private void arc(Tint tint, float halfWidth, float life) {
        float stray = Math.min(0.5f, 0.15f + 0.06f * hand.dst(far));
        from.set(hand);
        for (int piece = 1; piece <= ARC_PIECES; piece++) {
            boolean last = piece == ARC_PIECES;
            to.set(hand)
                    .lerp(far, (float) piece / ARC_PIECES)
                    .add(layers.anyWay(last ? 0 : stray * layers.dice.between(0.7f, 1)));
            float width = halfWidth * (0.4f + 0.6f * MathUtils.sin(MathUtils.PI * (piece - 0.5f) / ARC_PIECES));
            ray(sharp, tint, width, life).strength(1.6f);
            ray(soft, tint, HALO * width, life).strength(0.55f);
            from.set(to);
        }
    }

    private Records ray(Records into, Tint tint, float halfWidth, float life) {
        return (life > 0
                        ? into.emit(Look.RAY, tint, from, halfWidth, life)
                        : into.show(Look.RAY, tint, from, halfWidth))
                .to(to);
    }
}
