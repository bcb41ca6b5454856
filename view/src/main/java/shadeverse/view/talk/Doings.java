package shadeverse.view.talk;

import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Hit;

/** Looks and listens for the cues of how the played hero gets about. */
final class Doings {
    /** In metres a second. */
    private static final float TRAVELLING = 3;

    private static final float RUNNING = 15;
    private static final float PLUMMETING = 42;

    /** A plain jump lands slower than this. */
    private static final float STARTLING = 30;

    private static final float IDLE_SECONDS = 10;

    private final Situation situation;
    private double movedAt;

    Doings(Situation situation) {
        this.situation = situation;
    }

    /** Takes the played hero's own events. */
    void on(Event event, HeroState hero) {
        switch (event.kind()) {
            case SPRING -> note(Cue.SPRING, true);
            case DOUBLE_JUMP -> note(Cue.DOUBLE_JUMP, true);
            case DIVE -> note(Cue.DIVE, true);
            case WEB_MISS -> note(Cue.MISS, true);
            case SPLASH -> note(Cue.SPLASH, event.amount() > 15);
            case SHOVED -> note(Cue.SHOVED, true);
            case TURN_BACK -> note(Cue.EDGE, hero.overWater || hero.stance == Stance.SWIM);
            case SMASH -> note(Cue.SMASH, true);
            case LAND, HARD_LAND -> {
                note(Cue.HARD_LANDING, event.kind() == Event.Kind.HARD_LAND);
                note(Cue.STARTLED, event.amount() > STARTLING && Surroundings.amongPeople(hero.position));
            }
            default -> {}
        }
    }

    void look(HeroState hero) {
        float speed = hero.velocity.len();
        boolean riding = hero.carrier != Hit.NO_VEHICLE;
        boolean settled = hero.stanceSeconds() > 0.7f;
        situation.travelling = speed > TRAVELLING || riding;
        if (situation.travelling || situation.fighting) {
            movedAt = situation.now;
        }
        situation.see(Cue.START, situation.now < 15);
        situation.see(Cue.IDLE, situation.now - movedAt > IDLE_SECONDS);
        situation.see(Cue.RIDE, riding && settled);
        situation.see(Cue.RUN, hero.stance == Stance.GROUND && settled && speed > RUNNING);
        situation.see(Cue.GLIDE, hero.stance == Stance.GLIDE && settled);
        situation.see(Cue.FLY, hero.stance == Stance.FLY && settled);
        situation.see(Cue.WALL, hero.stance == Stance.WALL && settled);
        situation.see(
                Cue.LONG_FALL,
                hero.stance == Stance.AIR
                        && !hero.diving
                        && !hero.overWater
                        && hero.velocity.y < -PLUMMETING
                        && hero.secondsToLand > 0.7f);
        note(Cue.SWING, hero.stance == Stance.SWING);
    }

    private void note(Cue cue, boolean so) {
        if (so) {
            situation.note(cue, situation.player);
        }
    }
}
