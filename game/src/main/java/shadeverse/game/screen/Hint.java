package shadeverse.game.screen;

import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

/** A first-play hint, most urgent first. Its words are in index.html, under {@link #id}. */
enum Hint {
    RELEASE("release"),
    STRIKE("strike"),
    SHOOT("shoot"),
    FLY("fly"),
    LEAP("leap"),
    DIVE("dive"),
    MOVE("move"),
    SWING("swing"),
    SPRING("spring"),
    GLIDE("glide");

    /** Longer than a tap or a stumble. */
    private static final float DELIBERATE_SECONDS = 0.5f;

    private static final float RUNNING_SPEED = 10;

    final String id;

    Hint(String id) {
        this.id = id;
    }

    boolean suits(HeroState hero) {
        return switch (this) {
            case RELEASE -> SWING.shownBy(hero);
            case STRIKE -> hero.fight.target != FightState.NOBODY;
            case SHOOT -> hero.fight.shockable && (hero.stance == Stance.GROUND || hero.stance.isFighting());
            case FLY -> hero.stance == Stance.GLIDE;
            case LEAP, DIVE -> hero.stance == Stance.SWIM;
            case MOVE, SWING, SPRING, GLIDE -> hero.stance != Stance.SWIM;
        };
    }

    /** Whether the hero is doing what the hint teaches. */
    boolean shownBy(HeroState hero) {
        return switch (this) {
            case RELEASE -> hero.stance == Stance.AIR && hero.lastStance == Stance.SWING && hero.velocity.y > 0;
            case STRIKE -> hero.stance == Stance.ATTACK && hero.fight.landed && hero.fight.strike == Strike.HOOK;
            case SHOOT -> hero.stance == Stance.ATTACK && hero.fight.strike == Strike.SHOCK;
            case FLY -> hero.stance == Stance.FLY;
            case LEAP -> hero.stance == Stance.AIR && hero.lastStance == Stance.SWIM;
            case DIVE -> hero.stance == Stance.SWIM && hero.diving;
            case MOVE -> hero.stance != Stance.AIR && hero.velocity.len2() > RUNNING_SPEED * RUNNING_SPEED;
            case SWING -> hero.stance == Stance.SWING && hero.stanceSeconds() > DELIBERATE_SECONDS;
            case SPRING -> hero.stance == Stance.SPRING;
            case GLIDE -> hero.stance == Stance.GLIDE;
        };
    }
}
