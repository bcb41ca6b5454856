package shadeverse.sim.move;

import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;

/** Meeting the ground. However hard, it costs no speed, no health and no input; only the animation knows. */
final class Landing {
    private final float hardSpeed;

    Landing(Tuning tuning) {
        hardSpeed = tuning.air().hardLanding();
    }

    void land(Step step, float fallSpeed) {
        HeroState hero = step.hero;
        hero.enter(Stance.GROUND);
        hero.floating = false;
        hero.doubleJumpLeft = true;
        hero.jumpHold = JumpHold.NOTHING;
        step.report(fallSpeed > hardSpeed ? Event.Kind.HARD_LAND : Event.Kind.LAND, hero.position, fallSpeed);
    }
}
