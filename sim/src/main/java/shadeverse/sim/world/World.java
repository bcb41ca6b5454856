package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;

/** All that movement and the camera may ask about their surroundings. No query allocates. */
public interface World {
    /** The space that a hero never leaves. */
    Bounds bounds();

    /** Puts whatever moves by itself where it is at a tick, for the queries that follow. */
    default void moveTo(int tick) {}

    /** The tick that the world has moved to. It stays 0 where nothing moves. */
    default int now() {
        return 0;
    }

    /**
     * Moves a box out of whatever has moved into it.
     *
     * @return whether that was a vehicle; if so {@code hit} names it, and its normal is the way that the box went
     */
    default boolean expel(Vector3 base, float radius, float height, Hit hit) {
        return false;
    }

    /** How far a vehicle has carried, since the tick before, what stood at {@code point}. */
    default Vector3 drift(int vehicle, Vector3 point, Vector3 out) {
        return out.setZero();
    }

    /**
     * Moves an upright box along {@code delta} and reports the first thing in its way, a hair short of touching it.
     *
     * @param base the middle of the box's underside
     * @param radius half the box's width
     * @return whether anything was in the way; {@code hit} is filled in either case
     */
    boolean sweep(Vector3 base, float radius, float height, Vector3 delta, Blockers blockers, Hit hit);

    /** Moves a body as far along {@code delta} as it can go, and returns whether anything stopped it. */
    default boolean advance(Vector3 base, float radius, float height, Vector3 delta, Hit hit) {
        boolean stopped = sweep(base, radius, height, delta, Blockers.BODY, hit);
        base.mulAdd(delta, hit.fraction);
        return stopped;
    }

    /** Whether anything that moves by itself can touch a box in the next so many ticks. */
    default boolean trafficNear(Vector3 base, float radius, float height, int ticks) {
        return false;
    }

    /** A sweep of a point. */
    default boolean ray(Vector3 from, Vector3 delta, Blockers blockers, Hit hit) {
        return sweep(from, 0, 0, delta, blockers, hit);
    }

    /** The height of the water's surface, or negative infinity where there is none. */
    float waterHeight(float x, float z, int tick);

    /**
     * Offers, for each surface that takes a web, faces {@code from} and lies within {@code reach} of it, the point
     * nearest to {@code ideal}. Whether the point is in sight is the caller's question.
     */
    void anchors(Vector3 from, float reach, Vector3 ideal, int tick, AnchorOffers offers);

    /** Where an anchor is at the given tick. */
    Vector3 locate(Anchor anchor, int tick, Vector3 out);

    /** Receives the offers of {@link #anchors}. The arguments are reused, so copy what you keep. */
    interface AnchorOffers {
        void offer(Anchor anchor, Vector3 point, Solid.Kind kind);

        /** Nothing lower than this need be offered. */
        default float lowest() {
            return Float.NEGATIVE_INFINITY;
        }

        /** Nothing further than this from the ideal point need be offered. It may shrink with each offer. */
        default float furthest() {
            return Float.POSITIVE_INFINITY;
        }
    }
}
