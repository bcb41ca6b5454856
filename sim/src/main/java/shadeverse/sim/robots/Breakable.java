package shadeverse.sim.robots;

import shadeverse.sim.world.Solid;

/** A loose thing in the street, which anything smashes. */
public record Breakable(Kind kind, float x, float y, float z, float heading) {
    public enum Kind {
        CRATES(0.7f, 1.5f),
        BIN(0.4f, 1),
        STALL(1, 2.2f),
        SIGN(0.4f, 1.1f);

        public final float radius;
        public final float height;

        Kind(float radius, float height) {
            this.radius = radius;
            this.height = height;
        }
    }

    public Solid box() {
        return Solid.standing(Solid.Kind.PROP, x, y, z, 2 * kind.radius, kind.height, 2 * kind.radius);
    }
}
