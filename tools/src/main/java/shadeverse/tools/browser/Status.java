package shadeverse.tools.browser;

import java.util.List;

/** What {@code shadeVerse.status()} says of the hero. Vectors are x, y and z, with y up. */
public record Status(int tick, String state, List<Double> pos, List<Double> vel) {
    public double height() {
        return pos.get(1);
    }

    public double speed() {
        return Math.hypot(Math.hypot(vel.get(0), vel.get(2)), vel.get(1));
    }

    public double groundDistanceTo(Status other) {
        return Math.hypot(pos.get(0) - other.pos.get(0), pos.get(2) - other.pos.get(2));
    }
}
