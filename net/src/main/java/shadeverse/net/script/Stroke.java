package shadeverse.net.script;

import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;

/** What a bot's fingers do for a quarter of a second: one button, down between two ticks. */
enum Stroke {
    REST(Button.JUMP, 0, 0),
    SWING(Button.WEB, 0, Stroke.TICKS),
    SPRING(Button.WEB, 1, 5),
    JUMP(Button.JUMP, 1, 5),
    HOLD_JUMP(Button.JUMP, 0, Stroke.TICKS),
    HOLD_JUMP_AFRESH(Button.JUMP, 2, Stroke.TICKS),
    DIVE(Button.DODGE, 1, Stroke.TICKS);

    static final int TICKS = 15;

    private final Button button;
    private final int from;
    private final int until;

    Stroke(Button button, int from, int until) {
        this.button = button;
        this.from = from;
        this.until = until;
    }

    /** The mask of the buttons that are down in one of its ticks. */
    int down(int tick) {
        return tick >= from && tick < until ? button.bit() : 0;
    }

    /** Whether it could do anything that another stroke does not. */
    boolean suits(HeroState hero, int down) {
        boolean jumping = (down & Button.JUMP.bit()) != 0;
        return switch (this) {
            case REST, JUMP -> true;
            case SWING, SPRING -> hero.may(Verb.WEB);
            case HOLD_JUMP -> hero.may(Verb.GLIDE) || hero.stance == Stance.SWIM;
            case HOLD_JUMP_AFRESH -> jumping && hero.may(Verb.FLY);
            case DIVE -> !hero.onFoot() && hero.stance != Stance.SWING && hero.stance != Stance.WALL;
        };
    }
}
