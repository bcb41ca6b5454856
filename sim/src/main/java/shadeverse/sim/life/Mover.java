package shadeverse.sim.life;

/** A journey that never ends. */
public interface Mover {
    /** Fills in every field for any time since the room began. It allocates nothing and remembers nothing. */
    void locate(double seconds, Spot out);
}
