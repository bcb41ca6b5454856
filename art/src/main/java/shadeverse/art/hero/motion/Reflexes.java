package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** What the body does on top of any move: it flinches from a wound, and snaps an arm out after a web shot. */
final class Reflexes {
    private static final float FLINCH_SECONDS = 0.12f;

    /** A wound of this size gives an ordinary flinch. */
    private static final float PUNCH = 12;

    private static final float DEEPEST_FLINCH = 1.6f;
    private static final float POINTING_SECONDS = 0.2f;

    private final Skeleton skeleton;
    private final Pose pointing = new Pose();
    private final Pose goal = new Pose();
    private final Vector3 way = new Vector3();

    /** How far the left and the right arm have gone over to pointing. */
    private final float[] pointed = new float[2];

    private @Nullable Event wound;
    private boolean fired;
    private int hand = RIGHT;
    private float sinceShot = POINTING_SECONDS;
    private float sinceWound = FLINCH_SECONDS;

    /** The push of the last wound, and the body's answer to it: x to his right and y backward. */
    private final Vector2 push = new Vector2();

    private final Vector2 reel = new Vector2();

    Reflexes(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    void on(Event event) {
        wound = event.kind() == Event.Kind.HURT ? event : wound;
        fired |= event.kind() == Event.Kind.SHOT;
    }

    void layer(Pose pose, Motion motion) {
        flinch(pose, motion);
        point(pose, motion);
    }

    private void flinch(Pose pose, Motion motion) {
        HeroState hero = motion.state;
        if (wound != null) {
            way.set(hero.position).sub(wound.x(), hero.position.y, wound.z()).nor();
            push.set(way.z * hero.facing.x - way.x * hero.facing.z, -way.dot(hero.facing))
                    .scl(MathUtils.clamp(wound.amount() / PUNCH, 0.8f, DEEPEST_FLINCH));
            sinceWound = 0;
            wound = null;
        }
        sinceWound = Math.min(sinceWound + motion.seconds, FLINCH_SECONDS);
        boolean struck = sinceWound < FLINCH_SECONDS && hero.stance != Stance.DOWN;
        reel.lerp(struck ? push : Vector2.Zero, Ease.toward(struck ? 0.025f : 0.1f, motion.seconds));
        float size = reel.len();
        // Even a blow from dead ahead twists him, or it would not show from behind.
        pose.hips(0.08f * reel.x, -0.04f * size, -0.1f * reel.y)
                .spine(-34 * reel.y, 22 * size, 26 * reel.x + 14 * reel.y)
                .head(-8 * reel.y, 16 * size, 12 * reel.x);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            float free = hero.webbed && side == hero.lineHand ? 0 : size;
            pose.arm(side, 0, 40 * free, 0, 0);
        }
    }

    private void point(Pose pose, Motion motion) {
        HeroState hero = motion.state;
        if (fired) {
            hand = freeHand(hero);
            sinceShot = 0;
            fired = false;
        }
        sinceShot = Math.min(sinceShot + motion.seconds, POINTING_SECONDS);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            int arm = side > 0 ? 1 : 0;
            boolean out = sinceShot < POINTING_SECONDS && side == hand;
            pointed[arm] += ((out ? 1 : 0) - pointed[arm]) * Ease.toward(out ? 0.018f : 0.07f, motion.seconds);
            if (hero.stance == Stance.GROUND) {
                pose.spine(0, -22 * side * pointed[arm], 0).head(0, 22 * side * pointed[arm], 0);
            }
            if (out) {
                goal.clear().set(pose, 1).dropArm(side, 1).turn.set(pose.turn);
                skeleton.aim(goal, side, hero.fight.shotDirection);
                // The aim's angles wrap round, so the arm follows them and is not set to them.
                pointing.mixArm(goal, side, Ease.toward(0.02f, motion.seconds));
            }
            pose.mixArm(pointing, side, pointed[arm]).openHand(side, pointed[arm]);
        }
    }

    /** The hand that holds no line and throws no punch. Otherwise they take turns. */
    private int freeHand(HeroState hero) {
        if (hero.webbed) {
            return -hero.lineHand;
        }
        if (hero.stance == Stance.ATTACK) {
            return -StrikeMoves.side(hero.fight.strike);
        }
        return pointed[1] > 0.1f ? LEFT : RIGHT;
    }
}
