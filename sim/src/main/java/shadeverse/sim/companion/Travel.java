package shadeverse.sim.companion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;

/** Takes a hero to a moving point with the verbs that a player has, and the ones that its leader is using. */
final class Travel {
    /** Beyond this, or behind a leader who is on a web, it swings. */
    private static final float SWING_FROM = 28;

    private static final float SETTLED = 1.5f;
    private static final float EXACT = 0.7f;
    private static final float RESTLESS = 2.5f;

    private final Hands hands;
    private final Wingman wingman;
    private final Vector3 way = new Vector3();
    private boolean settled;

    Travel(Hands hands) {
        this.hands = hands;
        wingman = new Wingman(hands);
    }

    void toward(HeroState hero, Vector3 goal, HeroState leader, boolean misplaced) {
        float metres = Level.length(way.set(goal).sub(hero.position));
        float rise = way.y;
        // A lunge or a dodge is over too soon to keep up with.
        float matched = leader.stance.isFighting() ? 0 : 1;
        boolean following = matched * Level.length(leader.velocity) > 2;
        settled = !following
                && Math.abs(rise) < 3
                && metres < (misplaced || leader.stance == Stance.DOWN ? EXACT : settled ? RESTLESS : SETTLED);
        // It matches the leader's velocity, and adds what closes the gap.
        way.scl(hero.stance == Stance.GROUND ? 2.6f : 2.2f).mulAdd(leader.velocity, matched).y = 0;
        float speed = way.len();
        hands.stick.set(way).nor().scl(settled ? 0 : MathUtils.clamp(speed / 22, 0.25f, 1));
        Level.direction(settled ? leader.facing : way, hands.look, hands.look);
        if (hero.stance == Stance.WALL) {
            climb(hero, rise);
        } else if (leader.stance == Stance.GLIDE || leader.stance == Stance.FLY) {
            soar(hero, rise, leader.stance == Stance.FLY);
        } else if (hero.stance == Stance.SWIM && leader.stance == Stance.SWIM) {
            // One who is not diving floats up by herself. A stroke upward would end in a leap, and that in another.
            if (rise < -1 ? leader.diving : hero.diving && (rise > 1 || !leader.diving)) {
                hands.hold(rise < -1 ? Button.DODGE : Button.JUMP);
            }
        } else if (leader.stance == Stance.SWING
                || (leader.floating && speed > 15)
                || (speed > 24 && metres > SWING_FROM)) {
            wingman.swing(hero, goal, leader);
        } else if (hero.stance == Stance.GLIDE
                || hero.stance == Stance.SWIM
                || (rise > 1.5f && metres < 8 && hero.velocity.y <= 0)) {
            hands.tap(Button.JUMP);
        }
    }

    private void climb(HeroState hero, float rise) {
        if (rise > -2) {
            hands.look.set(hands.stick.set(hero.wallNormal).scl(-1));
        } else {
            hands.tap(Button.JUMP);
        }
    }

    private void soar(HeroState hero, float rise, boolean flying) {
        if (hero.stance == Stance.GLIDE) {
            if ((flying || rise > 4) && hero.stanceTicks > 1) {
                hands.hold(Button.JUMP);
            }
        } else if (hero.stance != Stance.FLY || rise > -3) {
            // A press that has done all that it can comes up, for a fresh one.
            if (hero.stance == Stance.FLY || hero.jumpHold != JumpHold.NOTHING || !hands.isDown(Button.JUMP)) {
                hands.hold(Button.JUMP);
            }
        }
    }
}
