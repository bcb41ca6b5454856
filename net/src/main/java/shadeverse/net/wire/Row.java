package shadeverse.net.wire;

import com.badlogic.gdx.math.Vector3;
import java.util.function.Consumer;
import shadeverse.sim.hero.FightState;

/**
 * One body as a row of whole numbers. Its description calls a method here for each field and stores what it returns, so
 * the same description packs and unpacks. A coarse row rounds to the steps that it is given, and an exact one does not.
 */
final class Row {
    /** How a field goes from one snapshot to the next. */
    enum Motion {
        HELD,
        SMOOTH,
        /** It counts ticks, and now and then starts again. */
        COUNTED
    }

    /** Every row begins with whether its body is there, and then where. */
    static final int PRESENT = 0;

    static final int PLACE = 1;
    static final float PLACE_STEP = 1 / 32f;

    private static final int MOST_FIELDS = 96;

    /** Nothing that is drawn tells a longer time ago from this one. */
    private static final int REMEMBERED_TICKS = 120;

    final boolean exact;
    final int length;
    final int[] values = new int[MOST_FIELDS];
    final Motion[] motions = new Motion[MOST_FIELDS];

    /** What interpolation adds to each value. */
    final float[] fractions = new float[MOST_FIELDS];

    private final Consumer<Row> description;
    private boolean unpacking;
    private int at;

    Row(boolean exact, Consumer<Row> description) {
        this.exact = exact;
        this.description = description;
        description.accept(this);
        length = at;
    }

    void pack() {
        at = 0;
        unpacking = false;
        description.accept(this);
    }

    void unpack() {
        at = 0;
        unpacking = true;
        description.accept(this);
    }

    boolean unpacking() {
        return unpacking;
    }

    void place(boolean present, Vector3 position) {
        flag(present);
        smooth(position, PLACE_STEP);
    }

    int whole(int value) {
        return field(value, Motion.HELD);
    }

    /** One of so many, or {@link FightState#NOBODY}. */
    int id(int value, int count) {
        return Coder.within(whole(value + 1), count + 1) - 1;
    }

    int count(int ticks) {
        return field(ticks, Motion.COUNTED);
    }

    /** The ticks since something, up to {@link FightState#LONG_AGO}. */
    int since(int ticks) {
        int kept = count(exact ? ticks : Math.min(ticks, REMEMBERED_TICKS));
        return !unpacking ? ticks : exact || kept < REMEMBERED_TICKS ? kept : FightState.LONG_AGO;
    }

    boolean flag(boolean value) {
        return whole(value ? 1 : 0) != 0;
    }

    @SuppressWarnings("EnumOrdinal") // Both ends are the same build.
    <E extends Enum<E>> E choice(E value, E[] all) {
        return all[Coder.within(whole(value.ordinal()), all.length)];
    }

    float held(float value, float step) {
        return real(value, value, step, Motion.HELD);
    }

    float smooth(float value, float step) {
        return real(value, value, step, Motion.SMOOTH);
    }

    /** For one that makes no difference to the picture past some size. */
    float smooth(float value, float step, float most) {
        return real(value, Math.min(value, most), step, Motion.SMOOTH);
    }

    void held(Vector3 value, float step) {
        value.set(held(value.x, step), held(value.y, step), held(value.z, step));
    }

    void smooth(Vector3 value, float step) {
        value.set(smooth(value.x, step), smooth(value.y, step), smooth(value.z, step));
    }

    /** A unit vector, or zero. */
    void direction(Vector3 value, float step) {
        held(value, step);
        if (unpacking && !exact) {
            value.nor();
        }
    }

    /** A level unit vector that turns. */
    void facing(Vector3 value, float step) {
        value.set(smooth(value.x, step), value.y, smooth(value.z, step));
        if (unpacking && !exact) {
            value.nor();
        }
    }

    static int steps(float value, float step) {
        return (int) Math.floor(value / step + 0.5f);
    }

    private float real(float value, float bounded, float step, Motion motion) {
        int packed = field(exact ? Float.floatToIntBits(value) : steps(bounded, step), motion);
        return !unpacking ? value : exact ? Float.intBitsToFloat(packed) : (packed + fractions[at - 1]) * step;
    }

    private int field(int value, Motion motion) {
        if (!unpacking) {
            values[at] = value;
            motions[at] = motion;
        }
        return values[at++];
    }
}
