package shadeverse.net.replay;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** A run of poses, and the bytes that keep it. docs/races.md gives the format. */
public final class Replay {
    public static final int TICKS_PER_POSE = 4;
    public static final int MOST_POSES = 2249;

    private static final int VERSION = 1;
    private static final int HEADER = 5;
    private static final int POSE = 16;
    private static final int ANCHOR = 6;
    private static final int HEADING = 12;
    private static final int STANCE = 13;
    private static final int EVENT = 14;
    private static final int CLEARANCE = 15;
    private static final float STEPS_PER_METRE = 16;
    private static final float CLEARANCE_STEPS = 4;
    private static final float POSES_PER_SECOND = (float) Ticks.PER_SECOND / TICKS_PER_POSE;
    private static final int DIVING = 16;
    private static final int WEBBED = 32;
    private static final int TAUT = 64;
    private static final int LEFT_HAND = 128;
    private static final int OVER_WATER = 128;

    // Saves hold places in these two lists, so add only at their ends. Any other stance is kept as the first.
    private static final List<Stance> STANCES = List.of(
            Stance.AIR,
            Stance.GROUND,
            Stance.SWING,
            Stance.SPRING,
            Stance.GLIDE,
            Stance.FLY,
            Stance.WALL,
            Stance.VAULT,
            Stance.SWIM);
    private static final List<Event.Kind> EVENTS = List.of(
            Event.Kind.JUMP,
            Event.Kind.DOUBLE_JUMP,
            Event.Kind.WALL_JUMP,
            Event.Kind.WEB_ATTACH,
            Event.Kind.WEB_RELEASE,
            Event.Kind.SPRING);

    private final byte[] bytes;
    private final Vector3 from = new Vector3();
    private final Vector3 to = new Vector3();
    private int poses;

    /** An empty one, to add to. */
    public Replay() {
        this(new byte[HEADER + POSE * MOST_POSES], 0);
    }

    private Replay(byte[] bytes, int poses) {
        this.bytes = bytes;
        this.poses = poses;
    }

    /** Null for bytes that are missing, damaged or of another version. */
    public static @Nullable Replay read(byte @Nullable [] bytes) {
        if (bytes == null || bytes.length < HEADER + 2 * POSE || bytes.length > HEADER + POSE * MOST_POSES) {
            return null;
        }
        Replay replay = new Replay(bytes, (bytes.length - HEADER) / POSE);
        return Arrays.equals(bytes, replay.write()) ? replay : null;
    }

    public byte[] write() {
        byte[] out = Arrays.copyOf(bytes, HEADER + POSE * poses);
        int sum = Arrays.hashCode(Arrays.copyOfRange(out, HEADER, out.length));
        out[0] = VERSION;
        for (int i = 1; i < HEADER; i++) {
            out[i] = (byte) (sum >> (8 * (i - 1)));
        }
        return out;
    }

    /** Whether poses keep events of this kind. */
    static boolean keeps(Event.Kind kind) {
        return EVENTS.contains(kind);
    }

    /** Adds the next pose, with what has happened since the last. A full replay takes no more. */
    void add(HeroState hero, Event.@Nullable Kind event) {
        if (poses == MOST_POSES) {
            return;
        }
        int at = HEADER + POSE * poses++;
        put(at, hero.position);
        put(at + ANCHOR, hero.anchorPoint);
        bytes[at + HEADING] = (byte) (int) (hero.heading() / MathUtils.PI2 * 256 + 256.5f);
        bytes[at + STANCE] = (byte) (Math.max(0, STANCES.indexOf(hero.stance))
                | (hero.diving ? DIVING : 0)
                | (hero.webbed ? WEBBED : 0)
                | (hero.lineTaut ? TAUT : 0)
                | (hero.lineHand < 0 ? LEFT_HAND : 0));
        bytes[at + EVENT] =
                (byte) ((event == null ? 0 : EVENTS.indexOf(event) + 1) | (hero.overWater ? OVER_WATER : 0));
        bytes[at + CLEARANCE] = (byte) (int) Math.min(255, hero.clearance * CLEARANCE_STEPS);
    }

    public int poses() {
        return poses;
    }

    public float seconds() {
        return (poses - 1) / POSES_PER_SECOND;
    }

    /** The pose that was the latest at a time. */
    public int poseAt(float seconds) {
        return MathUtils.clamp((int) (seconds * POSES_PER_SECOND), 0, poses - 1);
    }

    /** What led to a pose, if anything that a figure acts out. */
    public Event.@Nullable Kind event(int pose) {
        int number = bytes[HEADER + POSE * pose + EVENT] & (OVER_WATER - 1);
        return number == 0 || number > EVENTS.size() ? null : EVENTS.get(number - 1);
    }

    /** Fills in all that animation reads of a hero. What is not kept is worked out from what is. */
    public void show(float seconds, HeroState hero) {
        int pose = poseAt(seconds);
        int at = HEADER + POSE * pose;
        int flags = bytes[at + STANCE];
        int number = flags & (DIVING - 1);
        Stance stance = STANCES.get(number < STANCES.size() ? number : 0);
        if (stance != hero.stance) {
            hero.enter(stance);
        }
        int began = pose;
        while (began > 0 && (bytes[HEADER + POSE * (began - 1) + STANCE] & (DIVING - 1)) == number) {
            began--;
        }
        hero.stanceTicks = Math.max(0, Ticks.of(seconds) - began * TICKS_PER_POSE);
        hero.diving = (flags & DIVING) != 0;
        hero.webbed = (flags & WEBBED) != 0;
        hero.lineTaut = (flags & TAUT) != 0;
        hero.lineHand = (flags & LEFT_HAND) != 0 ? -1 : 1;
        hero.overWater = (bytes[at + EVENT] & OVER_WATER) != 0;
        hero.clearance = (bytes[at + CLEARANCE] & 0xFF) / CLEARANCE_STEPS;
        hero.depth = stance != Stance.SWIM ? 0 : hero.diving ? 2 * HeroState.HEIGHT : HeroState.FLOATING_DEPTH;

        float along = seconds * POSES_PER_SECOND;
        placeAt(along + 1, hero.velocity).sub(placeAt(along - 1, hero.position)).scl(POSES_PER_SECOND / 2);
        placeAt(along, hero.position);
        hero.secondsToLand = hero.clearance / Math.max(1, -hero.velocity.y);
        hero.launch.set(hero.velocity);

        int next = HEADER + POSE * Math.min(pose + 1, poses - 1);
        byte turn = (byte) (bytes[next + HEADING] - bytes[at + HEADING]);
        float heading = (bytes[at + HEADING] + turn * MathUtils.clamp(along - pose, 0, 1)) * MathUtils.PI2 / 256;
        hero.facing.set(MathUtils.sin(heading), 0, -MathUtils.cos(heading));
        hero.wallNormal.set(hero.facing).scl(-1);
        hero.pivot.set(get(at + ANCHOR, hero.anchorPoint));
        hero.lineLength = hero.pivot.dst(hero.position);
    }

    private Vector3 placeAt(float along, Vector3 out) {
        float within = MathUtils.clamp(along, 0, poses - 1);
        int pose = Math.min((int) within, poses - 2);
        return out.set(get(HEADER + POSE * pose, from)).lerp(get(HEADER + POSE * (pose + 1), to), within - pose);
    }

    private void put(int at, Vector3 point) {
        put(at, point.x);
        put(at + 2, point.y);
        put(at + 4, point.z);
    }

    private void put(int at, float metres) {
        int steps = (int) Math.floor(metres * STEPS_PER_METRE + 0.5f);
        bytes[at] = (byte) steps;
        bytes[at + 1] = (byte) (steps >> 8);
    }

    private Vector3 get(int at, Vector3 out) {
        return out.set(get(at), get(at + 2), get(at + 4));
    }

    private float get(int at) {
        return ((bytes[at + 1] << 8) | (bytes[at] & 0xFF)) / STEPS_PER_METRE;
    }
}
