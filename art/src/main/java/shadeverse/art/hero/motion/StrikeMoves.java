package shadeverse.art.hero.motion;

import static shadeverse.art.hero.motion.Clip.Pace.EVEN;
import static shadeverse.art.hero.motion.Clip.Pace.SETTLE;
import static shadeverse.art.hero.motion.Clip.Pace.SMOOTH;
import static shadeverse.art.hero.motion.Clip.Pace.SNAP;
import static shadeverse.art.hero.motion.ComboPoses.GUARD;
import static shadeverse.art.hero.motion.PowerPoses.FALLING;
import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.Vector3;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;
import shadeverse.sim.combat.WebShock;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.CombatTuning.Timing;
import shadeverse.sim.hero.Strike;

/** The strikes, laid out on the ticks of the combat tuning, so that each limb arrives where and when its blow lands. */
final class StrikeMoves {
    /** A wind-up is complete this many ticks before contact, about where the rules hold a hero who is closing a gap. */
    private static final float POISED = 2.4f;

    /** The rising fist of the launcher leaves its trail for this many ticks after contact. */
    private static final float FOLLOW_THROUGH = 6;

    private final CombatTuning tuning;
    private final Skeleton skeleton;
    private final Map<Strike, Clip> clips = new EnumMap<>(Strike.class);

    StrikeMoves(CombatTuning tuning, Skeleton skeleton) {
        this.tuning = tuning;
        this.skeleton = skeleton;
        for (Strike strike : Strike.values()) {
            clips.put(strike, clip(strike, tuning.of(strike)));
        }
    }

    /** The bone whose joint lands the blow. */
    static Bone limb(Strike strike) {
        return strike == Strike.HOOK || strike == Strike.SPIKE || strike == Strike.KICK ? Bone.FOOT : Bone.FINGERS;
    }

    static int side(Strike strike) {
        return strike == Strike.JAB || strike == Strike.SPIKE || strike == Strike.KICK ? LEFT : RIGHT;
    }

    void pose(Pose pose, Motion motion, float tick) {
        Strike strike = motion.state.fight.strike;
        Objects.requireNonNull(clips.get(strike)).sample(pose, tick);
        if (strike == Strike.JAB || strike == Strike.CROSS || strike == Strike.LAUNCHER) {
            float early = tuning.of(strike).contact() - tick;
            bound(pose, Ramps.smooth(4, 14, motion.levelSpeed()) * Ramps.smooth(0, POISED, early));
        }
        if (strike == Strike.SPIKE) {
            float late = tick - tuning.of(strike).contact();
            float landed = Ramps.smooth(0, FOLLOW_THROUGH, late) * Ramps.smooth(0.9f, 0.1f, motion.state.clearance);
            pose.mix(GroundMoves.THREE_POINT, 1, landed);
        }
        if (strike == Strike.HOOK) {
            // The turn gathers speed all the way to the contact, from where the hips carry it on.
            float through = Math.min(1, tick / tuning.of(strike).contact());
            Turns.tilt(pose.turn, 0, 360 * through * (0.55f + 0.45f * through), 0);
        }
    }

    /** A gap is closed in one low bound, lead knee up and rear leg trailing, which ends as the blow lands. */
    private static void bound(Pose pose, float share) {
        pose.hips(0, 0.2f * share, 0.1f * share)
                .pelvis(26 * share, 0, 0)
                .head(-22 * share, 0, 0)
                .leg(LEFT, -0.08f * share, 0.42f * share, -0.05f * share, 0)
                .planted(LEFT, -share, 0)
                .leg(RIGHT, -0.12f * share, 0.36f * share, -0.36f * share, -30 * share)
                .planted(RIGHT, -share, 0);
    }

    /** Whether the limb is on its way through the blow. */
    boolean sweeping(Strike strike, float tick) {
        float late = tick - tuning.of(strike).contact();
        return switch (strike) {
            case JAB, CROSS, SPIKE, KICK -> late > -POISED - 1 && late <= 0;
            case HOOK, LAUNCHER -> late > -FOLLOW_THROUGH && late < FOLLOW_THROUGH;
            case PLUNGE -> late > -POISED;
            case SLAM -> false;
            case SHOCK -> late > -FOLLOW_THROUGH && late <= 0;
        };
    }

    private Clip clip(Strike strike, Timing timing) {
        float contact = timing.contact();
        float after = timing.end() - contact;
        return switch (strike) {
            case JAB -> straight(timing, ComboPoses.JAB_LOAD, landing(strike, ComboPoses.JAB), 1, GUARD);
            case CROSS -> straight(timing, ComboPoses.CROSS_LOAD, landing(strike, ComboPoses.CROSS), -1, GUARD);
            case KICK -> straight(timing, PowerPoses.KICK_CHAMBER, landing(strike, PowerPoses.KICK), 1, FALLING);
            case HOOK ->
                new Clip(GUARD)
                        .then(0.3f * contact, ComboPoses.HOOK_COIL, SMOOTH)
                        .then(0.62f * contact, ComboPoses.HOOK_CHAMBER, EVEN)
                        .then(contact, landing(strike, ComboPoses.HOOK), SETTLE)
                        .then(contact + 0.2f * after, ComboPoses.HOOK_THROUGH, EVEN)
                        .then(contact + 0.52f * after, ComboPoses.HOOK_RECOIL, EVEN)
                        .then(timing.end(), GUARD, SETTLE);
            case LAUNCHER ->
                new Clip(GUARD)
                        .then(contact - 1.5f * POISED, ComboPoses.LAUNCHER_LOAD, SETTLE)
                        .then(contact, landing(strike, ComboPoses.LAUNCHER), SNAP)
                        .then(contact + 0.3f * after, ComboPoses.LAUNCHER_RISE, SETTLE)
                        .then(contact + 0.8f * after, ComboPoses.LAUNCHER_FALL, SNAP)
                        .then(timing.end(), GUARD, SMOOTH);
            case SPIKE -> {
                Pose cocked = new Pose().set(PowerPoses.AXE, 1).spine(-14, 0, 0).stretch(0.05f);
                yield new Clip(PowerPoses.SPRING_UP)
                        .then(0.15f * contact, PowerPoses.SPRING_UP, EVEN)
                        .then(0.68f * contact, PowerPoses.AXE, SMOOTH)
                        .then(contact - POISED, cocked, SETTLE)
                        .then(contact, landing(strike, PowerPoses.SPIKE), SNAP)
                        .then(contact + 0.15f * after, PowerPoses.SPIKE_RECOIL, SETTLE)
                        .then(contact + 0.38f * after, PowerPoses.SWOOP, SMOOTH)
                        .then(timing.end(), FALLING, SNAP);
            }
            case PLUNGE ->
                new Clip(PowerPoses.SPRING_UP)
                        .then(contact - POISED, PowerPoses.TOWER, SMOOTH)
                        .then(contact + 1, PowerPoses.PLUMMET, SNAP);
            case SLAM ->
                new Clip(GroundMoves.THREE_POINT)
                        .then(
                                0.25f * timing.cancel(),
                                new Pose()
                                        .set(GroundMoves.THREE_POINT, 1)
                                        .hips(0, -0.1f, 0)
                                        .spine(10, 0, 0)
                                        .head(30, 0, 0)
                                        .arm(LEFT, -30, 10, 0, 0)
                                        .arm(RIGHT, 0, 0, 0, 40),
                                SETTLE)
                        .then(timing.cancel(), GroundMoves.THREE_POINT, SMOOTH)
                        .then(timing.end(), GUARD, SMOOTH);
            case SHOCK -> shock(timing);
        };
    }

    /** Load, snap out, let the trunk carry on turning to the right (1) or the left (-1), and come back. */
    private static Clip straight(Timing timing, Pose load, Pose blow, int turning, Pose after) {
        Pose through = new Pose()
                .set(blow, 1)
                .hips(0, -0.04f, 0.1f)
                .spine(7, 12 * turning, 0)
                .head(0, -10 * turning, 0);
        return new Clip(load)
                .then(timing.contact() - POISED, load, EVEN)
                .then(timing.contact(), blow, SNAP)
                .then(timing.contact() + 0.35f * (timing.end() - timing.contact()), through, SETTLE)
                .then(timing.end(), after, SMOOTH);
    }

    private static Clip shock(Timing timing) {
        float haul = timing.contact() - WebShock.PULL;
        return new Clip(PowerPoses.CAST_LOAD)
                .then(WebShock.CAST - POISED, PowerPoses.CAST_LOAD, EVEN)
                .then(WebShock.CAST, PowerPoses.CAST, SNAP)
                .then(WebShock.PULL, PowerPoses.GRIP, SNAP)
                .then(WebShock.PULL + 0.25f * haul, PowerPoses.HAUL_RIGHT, SETTLE)
                .then(WebShock.PULL + 0.55f * haul, PowerPoses.HAUL_LEFT, SMOOTH)
                .then(WebShock.PULL + 0.8f * haul, PowerPoses.CHARGED, SMOOTH)
                .then(
                        timing.contact() - 1.5f * POISED,
                        new Pose().set(PowerPoses.CHARGED, 1).spine(-10, 0, 0).stretch(0.04f),
                        SETTLE)
                .then(timing.contact(), PowerPoses.DISCHARGE, SNAP)
                .then((timing.contact() + timing.cancel()) / 2f, PowerPoses.DISCHARGE, EVEN)
                .then(timing.end(), GUARD, SMOOTH);
    }

    /** A contact key with its limb on the point that the rules test, and the hips moved to suit. */
    private Pose landing(Strike strike, Pose key) {
        Pose pose = new Pose().set(key, 1);
        Vector3 goal = new Vector3(0, strike.height(), -tuning.of(strike).reach()).scl(1 / skeleton.size());
        boolean kick = limb(strike) == Bone.FOOT;
        if (strike != Strike.LAUNCHER) {
            // Every blow but the uppercut lands with the limb straight.
            Bone root = kick ? Bone.THIGH : Bone.UPPER_ARM;
            Vector3 way = from(pose, root, strike, goal);
            way.scl(1 - (root.y - limb(strike).y) / way.len());
            pose.hips(way.x, way.y, -way.z);
        }
        if (kick) {
            pose.leg(side(strike), 0, goal.y, -goal.z, 0);
        } else {
            skeleton.reach(pose, side(strike), goal);
        }
        Vector3 miss = from(pose, limb(strike), strike, goal);
        return pose.hips(miss.x, miss.y, -miss.z);
    }

    /** The way from a joint on the striking side to a goal, in the pose's own lengths. */
    private Vector3 from(Pose pose, Bone bone, Strike strike, Vector3 goal) {
        skeleton.solve(pose);
        return skeleton.joint(bone, side(strike), new Vector3())
                .scl(-1 / skeleton.size())
                .add(goal);
    }
}
