package shadeverse.sim.move;

import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** A quick slide along the stick, or backward, through which nothing can hurt the hero. */
final class Dodge {
    /** The share of its speed that is left at the end. */
    private static final float LAST_SPEED = 0.3f;

    private final CombatTuning.Dodge tuning;
    private final float gravity;

    Dodge(Tuning movement, CombatTuning.Dodge tuning) {
        this.tuning = tuning;
        gravity = movement.jump().gravityDown();
    }

    void begin(Step step) {
        HeroState hero = step.hero;
        hero.enter(Stance.DODGE);
        hero.launch.set(step.push > 0 ? step.stick : hero.facing).scl(step.push > 0 ? 1 : -1);
        hero.launch.scl(Math.max(tuning.speed(), Level.dot(hero.velocity, hero.launch)));
        if (step.push > 0) {
            hero.facing.set(step.stick);
        }
        hero.fight.safeTicks = Math.max(hero.fight.safeTicks, tuning.safeTicks());
        hero.fight.queued = false;
        step.report(Event.Kind.DODGE);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        float spent = (float) hero.stanceTicks / tuning.ticks();
        // A hero who holds the stick comes out of it running.
        float speed = 1 - (1 - Math.max(LAST_SPEED, 0.8f * step.push)) * spent * spent;
        hero.velocity.set(
                hero.launch.x * speed, Math.min(hero.velocity.y, 0) - gravity * Ticks.SECONDS, hero.launch.z * speed);
        if (spent >= 1) {
            Strikes.finish(hero);
        }
    }

    /** Whether a strike may follow already. */
    boolean spent(HeroState hero) {
        return 3 * hero.stanceTicks >= 2 * tuning.ticks();
    }
}
