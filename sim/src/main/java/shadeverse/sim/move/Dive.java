package shadeverse.sim.move;

import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;

/** Dodge in the air: a heavy fall that trades height for speed, which the next swing keeps. It lasts until the next verb. */
final class Dive {
    private Dive() {}

    static void read(Step step) {
        HeroState hero = step.hero;
        boolean free = switch (hero.stance) {
            case AIR, SPRING, GLIDE, FLY -> !hero.diving;
            case ATTACK -> true;
            case GROUND, SWING, WALL, VAULT, SWIM, DODGE, DOWN -> false;
        };
        if (free && step.command.wasPressed(Button.DODGE)) {
            hero.enter(Stance.AIR);
            hero.diving = true;
            hero.jumpHold = JumpHold.NOTHING;
            step.report(Event.Kind.DIVE);
        }
    }
}
