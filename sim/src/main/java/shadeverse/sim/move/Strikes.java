package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

/** How each strike moves the hero: it closes the gap to its target, lands, and follows through. */
final class Strikes {
    /** A strike waits for the gap to close this many ticks before its contact. */
    private static final int POISED = 2;

    private static final int LONGEST_LUNGE = 10;
    private static final int LONGEST_FLIGHT = 26;
    private static final float LUNGE_SPEED = 40;
    private static final float STEP_IN_SPEED = 3;
    private static final float RUNNING_STRIKE_SPEED = 10;
    private static final float BRAKING = 150;
    private static final float SLAM_HOP = 20;
    private static final float DIVE_SPEED = 56;

    /** A kick that lands throws the hero up, with this share of his speed, ready for the next swing. */
    private static final float REBOUND_SHARE = 0.6f;

    private static final float REBOUND_UP = 15;

    /** Where a strike in the air comes from: the hero's feet, from the point that they hit. */
    private static final float SPIKE_ABOVE = 0.1f;

    private static final float KICK_BELOW = 0.8f;
    /** On foot he steps in at least this many radians off the camera's line, so that he does not hide his target. */
    private static final float SIDE_ON = 0.5f;

    /** One that is this nearly dead ahead, he takes from the right. */
    private static final float FAVOURS_LEFT = 0.1f;

    private final CombatTuning tuning;
    private final float gravity;
    private final float webGravity;
    private final Vector3 gap = new Vector3();
    private final Vector3 line = new Vector3();

    Strikes(Tuning movement, CombatTuning tuning) {
        this.tuning = tuning;
        gravity = movement.jump().gravityDown();
        webGravity = movement.air().webGravity();
    }

    /** Hands a fighting hero back to running or falling. */
    static void finish(HeroState hero) {
        hero.enter(hero.onFoot() ? Stance.GROUND : Stance.AIR);
    }

    void begin(Step step, Strike strike) {
        HeroState hero = step.hero;
        FightState fight = hero.fight;
        boolean standing = hero.onFoot();
        fight.swung = hero.floating;
        fight.force = strike == Strike.PLUNGE ? hero.position.y : hero.velocity.len();
        hero.enter(Stance.ATTACK);
        hero.jumpHold = JumpHold.NOTHING;
        fight.strike = strike;
        fight.strikeTicks = 0;
        fight.lungeTicks = 0;
        fight.landed = false;
        fight.queued = false;
        if (strike == Strike.PLUNGE) {
            hero.velocity.scl(0.3f).y = standing ? SLAM_HOP : SLAM_HOP / 3;
        } else if (strike == Strike.SHOCK) {
            hero.facing.set(step.aim);
        } else if (fight.target != FightState.NOBODY) {
            faceTarget(hero);
        } else if (step.push > 0 && standing) {
            hero.facing.set(step.stick);
        }
        step.report(Event.Kind.SWISH);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        FightState fight = hero.fight;
        CombatTuning.Timing timing = tuning.of(fight.strike);
        boolean arriving = switch (fight.strike) {
            case JAB, CROSS, HOOK, LAUNCHER -> strikeOnFoot(step, timing);
            case SPIKE -> spike(hero, timing);
            case KICK -> kick(hero, timing);
            case PLUNGE -> plunge(hero, timing);
            case SLAM -> brake(hero, gravity);
            case SHOCK -> hover(hero);
        };
        if (arriving) {
            fight.lungeTicks++;
        } else {
            fight.strikeTicks++;
            fight.connecting = fight.strikeTicks == timing.contact() && fight.strike != Strike.PLUNGE;
        }
    }

    /** After the move. */
    void follow(Step step, boolean metFloor) {
        HeroState hero = step.hero;
        FightState fight = hero.fight;
        if (metFloor) {
            hero.floating = false;
            hero.doubleJumpLeft = true;
        }
        if (fight.strike == Strike.PLUNGE && metFloor && fight.strikeTicks > 1) {
            fight.force -= hero.position.y;
            fight.strike = Strike.SLAM;
            fight.strikeTicks = 0;
            fight.connecting = true;
            hero.velocity.setZero();
        } else if (fight.strikeTicks >= tuning.of(fight.strike).end()) {
            finish(hero);
            fight.chainTicks = tuning.lock().chainGraceTicks();
        }
    }

    // Each of these sets the velocity, and returns whether the strike has still to arrive.

    private boolean strikeOnFoot(Step step, CombatTuning.Timing timing) {
        HeroState hero = step.hero;
        float push = step.push;
        FightState fight = hero.fight;
        if (fight.target == FightState.NOBODY && push > 0 && !fight.landed) {
            // A blow at thin air only checks a run.
            Level.approach(hero.velocity, hero.facing, RUNNING_STRIKE_SPEED * push, BRAKING / 2);
            hero.velocity.y -= gravity * Ticks.SECONDS;
            return false;
        }
        if (fight.strikeTicks >= timing.contact()) {
            return brake(hero, gravity);
        }
        hero.velocity.y -= gravity * Ticks.SECONDS;
        if (fight.target == FightState.NOBODY) {
            Level.approach(hero.velocity, hero.facing, STEP_IN_SPEED, BRAKING / 2);
            return false;
        }
        aimAtTarget(hero, timing).y = 0;
        stepAside(step, fight.targetRadius + timing.reach());
        boolean late = closeIn(hero, timing, LONGEST_LUNGE);
        hero.velocity.set(gap.x, hero.velocity.y, gap.z);
        return late;
    }

    /** Moves the end of {@link #gap} round the target, from which it is so many metres. */
    private void stepAside(Step step, float metres) {
        float off = Level.angle(step.aim, step.hero.facing);
        if (Math.abs(off) < SIDE_ON) {
            Level.rotate(line.set(step.aim), off > FAVOURS_LEFT ? SIDE_ON : -SIDE_ON);
            gap.mulAdd(step.hero.facing, metres).mulAdd(line, -metres);
        }
    }

    private boolean spike(HeroState hero, CombatTuning.Timing timing) {
        FightState fight = hero.fight;
        if (fight.strikeTicks >= timing.contact() || fight.target == FightState.NOBODY) {
            hero.velocity.set(hero.facing).scl(hero.onFoot() ? 0 : timing.push()).y = -DIVE_SPEED / 2;
            return false;
        }
        aimAtTarget(hero, timing).y += SPIKE_ABOVE;
        boolean late = closeIn(hero, timing, LONGEST_FLIGHT);
        hero.velocity.set(gap);
        return late;
    }

    private boolean kick(HeroState hero, CombatTuning.Timing timing) {
        FightState fight = hero.fight;
        if (fight.landed && fight.strikeTicks == timing.contact()) {
            hero.velocity.set(hero.facing).scl(fight.swung ? fight.force * REBOUND_SHARE : -STEP_IN_SPEED).y =
                    REBOUND_UP;
            hero.doubleJumpLeft = true;
            return false;
        }
        if (fight.strikeTicks >= timing.contact() || fight.target == FightState.NOBODY) {
            hero.velocity.y -= (hero.floating ? webGravity : gravity) * Ticks.SECONDS;
            return false;
        }
        aimAtTarget(hero, timing).y -= KICK_BELOW;
        boolean late = closeIn(hero, timing, LONGEST_FLIGHT);
        hero.velocity.set(gap);
        return late;
    }

    private boolean plunge(HeroState hero, CombatTuning.Timing timing) {
        hero.fight.force = Math.max(hero.fight.force, hero.position.y);
        if (hero.fight.strikeTicks < timing.contact()) {
            hero.velocity.y -= gravity * Ticks.SECONDS;
        } else {
            hero.velocity.set(0, -DIVE_SPEED, 0);
        }
        return false;
    }

    private static boolean hover(HeroState hero) {
        hero.velocity.scl(0.85f).y -= hero.onFoot() ? 1 : 0.1f;
        return false;
    }

    private static boolean brake(HeroState hero, float gravity) {
        // A lunge ends at the target, not beyond it.
        hero.velocity.scl(hero.fight.landed ? 0 : 1, 1, hero.fight.landed ? 0 : 1);
        Level.approach(hero.velocity, hero.facing, 0, BRAKING);
        hero.velocity.y -= gravity * Ticks.SECONDS;
        return false;
    }

    /** Sets {@link #gap} to the move that leaves the limb just touching the target. */
    private Vector3 aimAtTarget(HeroState hero, CombatTuning.Timing timing) {
        faceTarget(hero);
        return gap.set(hero.fight.targetPoint)
                .sub(hero.position)
                .mulAdd(hero.facing, -hero.fight.targetRadius - timing.reach());
    }

    /** Turns {@link #gap} into the velocity that closes it by the contact, and returns whether that is too soon. */
    private boolean closeIn(HeroState hero, CombatTuning.Timing timing, int longestWait) {
        FightState fight = hero.fight;
        int left = timing.contact() - fight.strikeTicks;
        float fastest = Math.max(LUNGE_SPEED, fight.force);
        boolean late = gap.scl((float) Ticks.PER_SECOND / left).len() > fastest;
        gap.limit(fastest);
        return late && left <= POISED && fight.lungeTicks < longestWait;
    }

    private void faceTarget(HeroState hero) {
        Level.direction(gap.set(hero.fight.targetPoint).sub(hero.position), hero.facing, hero.facing);
    }
}
