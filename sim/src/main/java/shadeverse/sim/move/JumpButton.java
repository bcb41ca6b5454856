package shadeverse.sim.move;

import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;

/** One button jumps, glides and flies. This decides which. */
final class JumpButton {
    /** This close to a landing, a press waits for the ground and saves the double jump. */
    private static final float ABOUT_TO_LAND = 0.06f;

    private final int bufferTicks;
    private final Jump jump;
    private final Spring spring;
    private final Glide glide;
    private final Fly fly;

    JumpButton(Tuning tuning, Jump jump, Spring spring, Glide glide, Fly fly) {
        bufferTicks = Ticks.of(tuning.jump().bufferSeconds());
        this.jump = jump;
        this.spring = spring;
        this.glide = glide;
        this.fly = fly;
    }

    void read(Step step) {
        HeroState hero = step.hero;
        if (step.command.wasPressed(Button.JUMP)) {
            hero.jumpBufferTicks = bufferTicks + 1;
            hero.jumpHold = JumpHold.GLIDE;
        }
        if (hero.stance == Stance.SWIM && hero.diving && step.command.isDown(Button.JUMP)) {
            // The button is swimming him up, and will throw him out when he gets there.
            hero.jumpBufferTicks = bufferTicks + 1;
        }
        if (hero.jumpBufferTicks > 0) {
            hero.jumpBufferTicks = press(step) ? 0 : hero.jumpBufferTicks - 1;
        }
        hero.graceTicks = Math.max(0, hero.graceTicks - 1);

        if (step.command.isHeld(Button.JUMP)) {
            hold(step);
        } else if (step.command.wasTapped(Button.JUMP)
                && hero.jumpHold == JumpHold.FLY
                && hero.stance == Stance.GLIDE) {
            jump.fromAir(step);
        }
        if (!step.command.isDown(Button.JUMP)) {
            hero.jumpHold = JumpHold.NOTHING;
            if (hero.stance == Stance.FLY) {
                glide.open(step);
            }
        }
    }

    /** Returns false if there is nothing to jump from yet. */
    private boolean press(Step step) {
        HeroState hero = step.hero;
        JumpHold next = JumpHold.GLIDE_AT_TOP;
        boolean inGrace = hero.graceTicks > 0;
        if (hero.stance == Stance.SWING) {
            spring.launch(step);
        } else if (hero.stance == Stance.SWIM) {
            if (!Swim.nearSurface(hero)) {
                return false;
            }
            jump.fromWater(step);
        } else if (hero.stance == Stance.WALL || (inGrace && hero.lastStance == Stance.WALL)) {
            jump.fromWall(step);
        } else if (hero.onFoot() || hero.stance == Stance.VAULT || inGrace) {
            jump.fromGround(step);
        } else if (hero.stance == Stance.GLIDE) {
            next = JumpHold.FLY;
        } else if (hero.doubleJumpLeft && hero.secondsToLand > ABOUT_TO_LAND) {
            jump.fromAir(step);
            next = JumpHold.GLIDE;
        } else {
            return false;
        }
        hero.jumpHold = next;
        return true;
    }

    private void hold(Step step) {
        HeroState hero = step.hero;
        boolean falling = hero.stance == Stance.AIR || hero.stance == Stance.SPRING;
        boolean ready =
                hero.jumpHold == JumpHold.GLIDE || (hero.jumpHold == JumpHold.GLIDE_AT_TOP && hero.velocity.y <= 0);
        if (falling && ready) {
            if (step.allows(Verb.GLIDE)) {
                glide.open(step);
            }
            hero.jumpHold = JumpHold.NOTHING;
        } else if (hero.stance == Stance.GLIDE && hero.jumpHold == JumpHold.FLY) {
            if (step.allows(Verb.FLY)) {
                fly.begin(step);
            }
            hero.jumpHold = JumpHold.NOTHING;
        }
    }
}
