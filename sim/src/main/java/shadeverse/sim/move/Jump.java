package shadeverse.sim.move;

import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The jumps: from the ground, from the water, from a wall and from thin air. Each keeps the hero's level speed. */
final class Jump {
    /** A jump made while already rising adds this share of its speed, so that it is never a loss. */
    private static final float ON_TOP = 0.4f;

    private final float speed;
    private final float outSpeed;
    private final float waterSpeed;

    Jump(Tuning tuning) {
        speed = tuning.jump().speed();
        waterSpeed = tuning.swim().leap();
        outSpeed = tuning.wall().jumpOut();
    }

    void fromGround(Step step) {
        leap(step, Event.Kind.JUMP);
    }

    void fromWater(Step step) {
        step.hero.velocity.y = waterSpeed;
        leap(step, Event.Kind.JUMP);
    }

    void fromWall(Step step) {
        step.hero.velocity.mulAdd(step.hero.wallNormal, outSpeed);
        leap(step, Event.Kind.WALL_JUMP);
    }

    void fromAir(Step step) {
        step.hero.doubleJumpLeft = false;
        leap(step, Event.Kind.DOUBLE_JUMP);
    }

    private void leap(Step step, Event.Kind kind) {
        HeroState hero = step.hero;
        hero.velocity.y = Math.max(speed, hero.velocity.y + (hero.floating ? speed * ON_TOP : 0));
        hero.enter(Stance.AIR);
        hero.floating = false;
        step.report(kind);
    }
}
