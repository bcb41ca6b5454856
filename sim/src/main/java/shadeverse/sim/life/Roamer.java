package shadeverse.sim.life;

/**
 * One vehicle, walker or animal.
 *
 * @param look picks its colours and its cut; it is not negative
 * @param scale is 1 for whatever is solid
 */
public record Roamer(RoamerKind kind, int look, float scale, Mover mover) {
    static final int LOOKS = 1 << 16;
}
