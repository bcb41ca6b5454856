package shadeverse.art.robots.motion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.robots.model.CaptainModel;
import shadeverse.art.robots.model.HeavyModel;
import shadeverse.art.robots.model.TrooperModel;
import shadeverse.art.robots.model.WalkerModel;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;

/** One robot as it is seen: where its parts are, and how its lights burn. It costs nothing while it is out of sight. */
public final class RobotFigure {
    private static final float STIFFNESS = 17;

    /** A blow throws it into its pose within the hit-stop. */
    private static final float STRUCK_STIFFNESS = 70;

    /** The first frame of a blow shows it this far into its reaction. */
    private static final float JOLT_SECONDS = 0.04f;

    private static final float SHUDDER_METRES = 0.05f;

    /** A chest is this much slimmer than the cylinder that the rules strike, so it comes forward to meet the fist. */
    private static final float SLACK = 0.16f;

    private static final float FLINCH_TICKS = 18;
    private static final float SHED_SECONDS = 1.2f;

    public final Robot robot;

    private final Rig rig;
    private final Cue cue;
    private final Posture pose = new Posture();
    private final Vector3 place = new Vector3();
    private boolean posed;
    private int unhitTicks;
    private Strike coming = Strike.JAB;
    private int phase;
    private float shedSeconds;
    private float met;

    public RobotFigure(Robot robot) {
        this.robot = robot;
        rig = rigOf(robot.kind.body());
        cue = new Cue(robot);
    }

    private static Rig rigOf(RobotKind.Body body) {
        return switch (body) {
            case TROOPER -> new Biped(TrooperModel.PHYSIQUE);
            case WALKER -> new Biped(WalkerModel.PHYSIQUE);
            case HEAVY -> new Biped(HeavyModel.PHYSIQUE);
            case CAPTAIN -> new Biped(CaptainModel.PHYSIQUE);
            case DRONE, BOAT, WARDEN -> new Craft(body);
        };
    }

    /** One for each of its parts. */
    public Joint[] joints() {
        return rig.joints();
    }

    /** Whether its joints are those of the last frame. */
    public boolean posed() {
        return posed;
    }

    /** Call it for a frame in which the robot is not posed. */
    public void hide() {
        posed = false;
    }

    /** Says which strike it is to give to, if the next update finds it hit. */
    public void expect(Strike strike) {
        coming = strike;
    }

    /** Poses it {@code alpha} of the way from the tick before, {@code seconds} after the last frame. */
    public void update(float alpha, float seconds) {
        boolean frozen = robot.frozenTicks > 0;
        boolean hit = posed && robot.unhitTicks < unhitTicks;
        if (hit) {
            cue.blow = coming;
            cue.twist = -cue.twist;
        }
        unhitTicks = robot.unhitTicks;
        cue.seconds += frozen ? 0 : seconds;
        cue.ticks = frozen ? robot.ticks : Math.max(0, robot.ticks - 1 + alpha);
        cue.flinch = Ramps.smooth(FLINCH_TICKS, 2, unhitTicks);
        shedSeconds = posed && robot.phase > phase ? SHED_SECONDS : Math.max(0, shedSeconds - seconds);
        phase = robot.phase;
        // An attack's warning must not be hidden.
        cue.shedding = robot.doing == Doing.ATTACK ? 0 : Ramps.smooth(0, 0.35f, shedSeconds);
        boolean open = robot.openTicks > 0 && !robot.currentPhase().openedBy().isEmpty();
        cue.open += ((open ? 1 : 0) - cue.open) * (posed ? Ease.toward(open ? 0.06f : 0.15f, seconds) : 1);
        cue.phase += (robot.phase - cue.phase) * (posed ? Ease.toward(0.22f, seconds) : 1);

        float heading = MathUtils.atan2Deg(robot.facing.x, -robot.facing.z);
        place.set(robot.before).lerp(robot.position, alpha);
        met = cue.braced() ? 1 : met * (1 - Ease.toward(0.04f, seconds));
        place.add(-met * SLACK * robot.hitAlong.x, 0, -met * SLACK * robot.hitAlong.z);
        cue.root.stand(place.x, place.y, place.z, posed ? pose.now[Posture.HEADING] : heading);
        choose(heading);
        if (posed) {
            pose.stiffness = frozen ? STRUCK_STIFFNESS : pose.stiffness;
            pose.follow(hit ? seconds + JOLT_SECONDS : seconds);
        } else {
            pose.snap();
        }
        cue.root.stand(place.x, place.y, place.z, pose.now[Posture.HEADING]);
        if (frozen || throes() > 0) {
            float shudder =
                    (frozen ? robot.frozenTicks : robot.openTicks / 2) % 2 == 0 ? SHUDDER_METRES : -SHUDDER_METRES;
            cue.root.move(shudder, 0, 0).at.mulAdd(robot.hitAlong, shudder);
        }
        rig.assemble(cue, pose.now, posed ? seconds : Float.POSITIVE_INFINITY);
        posed = true;
    }

    private void choose(float heading) {
        Attack attack = robot.attack;
        pose.clear().set(Posture.HEADING, heading).set(Posture.EYE, 1);
        pose.stiffness = STIFFNESS;
        if (robot.doing == Doing.ATTACK && attack != null) {
            cue.time(attack, pose);
        }
        rig.choose(cue, pose);
    }

    /** The part that carries its weapons and jets. */
    public Joint trunk() {
        return joints()[rig instanceof Biped ? 1 : 0];
    }

    public int feet() {
        return rig instanceof Biped ? 2 : 0;
    }

    public Vector3 ankle(int foot) {
        return joints()[Biped.FEET + foot].at;
    }

    /** Whether it shoots from a gun on each side, and not from the muzzle that the rules know. */
    public boolean twinGunned() {
        return posed && robot.kind.body() == RobotKind.Body.WALKER;
    }

    /** The mouth of the left (0) or right (1) of those guns. */
    public Vector3 gun(int side, Vector3 out) {
        Joint gun = joints()[Biped.UPPER_ARMS + side];
        return gun.shift(out.set(gun.at), 0, 0, -WalkerModel.GUN_LENGTH);
    }

    /** How hot a beaten boss glows, in the moments before it bursts. */
    public float throes() {
        return robot.health <= 0 && robot.kind.isBoss()
                ? 0.12f * Ramps.smooth(Robots.THROES_TICKS, 0, robot.openTicks)
                : 0;
    }

    /** 1 in a fight, less on patrol, and more as it notices a hero. */
    public float eye() {
        return Math.max(0, pose.now[Posture.EYE]);
    }

    /** Rises to 1 through a wind-up. */
    public float charge() {
        return MathUtils.clamp(pose.now[Posture.CHARGE], 0, 1);
    }

    /** How far its guard is open, from 0 to 1. */
    public float open() {
        return cue.open;
    }

    /** How much of it is covered in web, from 0 to 1. */
    public float web() {
        return robot.doing == Doing.SNARED ? Math.min(1, cue.ticks / 12) : Math.min(1, robot.webbedTicks / 30f);
    }
}
