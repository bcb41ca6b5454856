package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Eases the hero sideways past a lamp post or a corner that he is about to clip, at no cost in speed. */
final class CornerNudge {
    private static final int TRIES = 5;

    /** A side met at a shallower angle than this (its sine) is slid along instead. */
    private static final float HEAD_ON = 0.4f;

    /** How far past the obstacle's face the new path must be free. */
    private static final float BEYOND = 0.6f;

    /** Of the path up to the obstacle, so that touching the obstacle itself does not count as being blocked. */
    private static final float NEARLY_ALL = 0.99f;

    private final Tuning.Assist tuning;
    private final Vector3 path = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 side = new Vector3();
    private final Vector3 start = new Vector3();
    private final Vector3 probe = new Vector3();

    CornerNudge(Tuning tuning) {
        this.tuning = tuning.assist();
    }

    /** Returns whether it is steering the hero round something. */
    boolean slipPast(Step step) {
        HeroState hero = step.hero;
        if (hero.stance == Stance.WALL || hero.stance == Stance.VAULT || hero.velocity.isZero()) {
            return false;
        }
        // A runner looks ahead from above the kerbs.
        step.advance(start.set(hero.position), Vector3.Y, hero.stance == Stance.GROUND ? tuning.stepHeight() : 0);
        path.set(hero.velocity).scl(tuning.lookAheadSeconds());
        if (!step.blocked(start, path, 1)
                || !step.hit.isSide()
                || -path.dot(step.hit.levelNormal(normal)) < HEAD_ON * Level.length(path)) {
            return false;
        }
        float ticksLeft = step.hit.fraction * tuning.lookAheadSeconds() * Ticks.PER_SECOND;
        path.scl(step.hit.fraction);
        // A pole can be neither climbed nor vaulted, so any way round it will do.
        boolean pole = !step.hit.isWall();
        int tries = pole ? 2 * TRIES : TRIES;
        float beyond = pole ? BEYOND / 4 : BEYOND;
        Level.right(normal, side);
        // Either way round may do. The way that the hero already drifts is tried first.
        side.scl(side.dot(hero.velocity) < 0 ? -1 : 1);
        for (int i = 0; i < 2 * tries; i++) {
            int notch = i / 2 + 1;
            float shift = tuning.cornerNudge() * notch / TRIES * (i % 2 == 0 ? 1 : -1);
            if (isFree(step, shift, beyond)) {
                step.advance(start, side, shift / Math.max(ticksLeft - 1, notch / 2f + 0.5f));
                // Part of the way over may be straight at something nearer. Then the nudge waits until that is passed.
                if (ticksLeft < 1 || !step.blocked(start, path, NEARLY_ALL)) {
                    step.advance(start, Vector3.Y, hero.position.y - start.y);
                    hero.position.set(start);
                }
                return true;
            }
        }
        return false;
    }

    private boolean isFree(Step step, float shift, float beyond) {
        return !step.advance(probe.set(start), side, shift)
                && !(step.advance(probe, path, 1) && step.hit.fraction < NEARLY_ALL)
                && !step.blocked(probe, normal, -beyond);
    }
}
