package shadeverse.sim.city;

import java.util.List;

/** A side of a rectangle, by the way it faces. */
public enum Side {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0);

    public static final List<Side> ALL = List.of(values());

    public final int outX;
    public final int outZ;

    Side(int outX, int outZ) {
        this.outX = outX;
        this.outZ = outZ;
    }

    /** The next side round, on the right of someone who faces this one from outside. */
    public Side toTheRight() {
        return ALL.get((ALL.indexOf(this) + 3) % 4);
    }

    public Side toTheLeft() {
        return ALL.get((ALL.indexOf(this) + 1) % 4);
    }

    /** The heading, in degrees, of someone who looks out from this side. */
    public float heading() {
        return switch (this) {
            case NORTH -> 0;
            case EAST -> 90;
            case SOUTH -> 180;
            case WEST -> 270;
        };
    }
}
