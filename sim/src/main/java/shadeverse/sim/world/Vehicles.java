package shadeverse.sim.world;

/** Solid boxes that move by themselves. Where each is depends on the tick alone. */
public interface Vehicles {
    /** No vehicle moves faster than this, in m/s, and none ever jumps. */
    float TOP_SPEED = 40;

    Vehicles NONE = new Vehicles() {
        @Override
        public int count() {
            return 0;
        }

        @Override
        public void pose(int index, int tick, VehiclePose out) {
            throw new IndexOutOfBoundsException("there are no vehicles");
        }
    };

    int count();

    /** The lower this is, the less often the vehicle has to be posed. */
    default float topSpeed(int index) {
        return TOP_SPEED;
    }

    /** Fills in {@code out} without allocating. The tick may be -1. */
    void pose(int index, int tick, VehiclePose out);
}
