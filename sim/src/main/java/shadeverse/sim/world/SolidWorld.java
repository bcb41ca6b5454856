package shadeverse.sim.world;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;

/** A dry world of boxes that stand still. A body is a solid's index. Queries share scratch space, so use one thread. */
public final class SolidWorld implements World {
    private static final float COLLISION_CELL = 8;
    private static final float ANCHOR_CELL = 32;
    private static final float FIRST_LOOK = 22;

    /** A long sweep is looked up in pieces of this length, so that it visits only the cells along it. */
    private static final float PIECE = 16;

    /** Covers the skin of a sweep. */
    private static final float MARGIN = 0.01f;

    /** Nothing whose top is lower than this above the road can carry a swing. */
    private static final float LOWEST_ANCHOR = 5;

    /** Parapets and vents add nothing to the building under them, and there are thousands. */
    private static final float SMALLEST_PROP = 2.5f;

    /** Webs stick this far in from a face's edges. */
    private static final float ANCHOR_INSET = 0.5f;

    private final Solid[] solids;
    private final Bounds bounds;
    private final SolidGrid blocking;
    private final SolidGrid webbable;
    private final BoxSweep boxSweep = new BoxSweep();
    private final Anchor anchor = new Anchor();
    private final Vector3 point = new Vector3();

    public SolidWorld(List<Solid> solids, Bounds bounds) {
        this.solids = solids.toArray(new Solid[0]);
        this.bounds = bounds;
        blocking = new SolidGrid(solids, solid -> Blockers.BODY.include(solid.kind()), bounds, COLLISION_CELL);
        webbable = new SolidGrid(solids, SolidWorld::takesAWeb, bounds, ANCHOR_CELL);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public boolean sweep(Vector3 base, float radius, float height, Vector3 delta, Blockers blockers, Hit hit) {
        hit.clear();
        float bottom = base.y + Math.min(0, delta.y) - MARGIN;
        float top = base.y + height + Math.max(0, delta.y) + MARGIN;
        int pieces = 1 + (int) (Math.max(Math.abs(delta.x), Math.abs(delta.z)) / PIECE);
        float halfX = Math.abs(delta.x) / pieces / 2 + radius + MARGIN;
        float halfZ = Math.abs(delta.z) / pieces / 2 + radius + MARGIN;
        for (int piece = 0; piece < pieces && piece <= hit.fraction * pieces; piece++) {
            float x = base.x + delta.x * (piece + 0.5f) / pieces;
            float z = base.z + delta.z * (piece + 0.5f) / pieces;
            IntArray near = blocking.near(x - halfX, bottom, z - halfZ, x + halfX, top, z + halfZ);
            for (int i = 0; i < near.size; i++) {
                Solid solid = solids[near.items[i]];
                if (blockers.include(solid.kind())) {
                    boxSweep.clip(solid, base, radius, height, delta, hit);
                }
            }
        }
        return hit.fraction < 1;
    }

    @Override
    public float waterHeight(float x, float z, int tick) {
        return Float.NEGATIVE_INFINITY;
    }

    @Override
    public void anchors(Vector3 from, float reach, Vector3 ideal, int tick, AnchorOffers offers) {
        // What is near the ideal usually rules out all the rest.
        offerBetween(-1, FIRST_LOOK, from, reach, ideal, offers);
        if (offers.furthest() > FIRST_LOOK) {
            offerBetween(FIRST_LOOK, offers.furthest(), from, reach, ideal, offers);
        }
    }

    private void offerBetween(float least, float most, Vector3 from, float reach, Vector3 ideal, AnchorOffers offers) {
        IntArray near = webbable.near(
                Math.max(from.x - reach, ideal.x - most),
                Math.max(offers.lowest(), ideal.y - most),
                Math.max(from.z - reach, ideal.z - most),
                Math.min(from.x + reach, ideal.x + most),
                Math.min(from.y + reach, ideal.y + most),
                Math.min(from.z + reach, ideal.z + most));
        for (int i = 0; i < near.size; i++) {
            anchor.body = near.items[i];
            Solid solid = solids[anchor.body];
            float metres = distance(solid, ideal);
            if (metres <= least || metres > Math.min(most, offers.furthest())) {
                continue;
            }
            float x = within(ideal.x, solid.minX(), solid.maxX());
            float y = within(ideal.y, solid.minY(), solid.maxY());
            float z = within(ideal.z, solid.minZ(), solid.maxZ());
            if (from.x < solid.minX() || from.x > solid.maxX()) {
                boolean east = from.x > solid.maxX();
                anchor.normal.set(east ? 1 : -1, 0, 0);
                point.set(east ? solid.maxX() : solid.minX(), y, z);
                offer(solid, from, reach, offers);
            }
            if (from.z < solid.minZ() || from.z > solid.maxZ()) {
                boolean south = from.z > solid.maxZ();
                anchor.normal.set(0, 0, south ? 1 : -1);
                point.set(x, y, south ? solid.maxZ() : solid.minZ());
                offer(solid, from, reach, offers);
            }
        }
    }

    @Override
    public Vector3 locate(Anchor located, int tick, Vector3 out) {
        Solid solid = solids[located.body];
        return out.set(located.local).add(solid.minX(), solid.minY(), solid.minZ());
    }

    private void offer(Solid solid, Vector3 from, float reach, AnchorOffers offers) {
        if (solid.kind() == Solid.Kind.FOLIAGE) {
            // A crown is round and its box is not, so the web goes to the heart of it.
            point.set(solid.centreX(), solid.maxY() - solid.height() / 4, solid.centreZ());
        }
        if (point.dst2(from) <= reach * reach) {
            anchor.local.set(point).sub(solid.minX(), solid.minY(), solid.minZ());
            offers.offer(anchor, point, solid.kind());
        }
    }

    private static float distance(Solid solid, Vector3 point) {
        return point.dst(
                MathUtils.clamp(point.x, solid.minX(), solid.maxX()),
                MathUtils.clamp(point.y, solid.minY(), solid.maxY()),
                MathUtils.clamp(point.z, solid.minZ(), solid.maxZ()));
    }

    private static boolean takesAWeb(Solid solid) {
        return solid.maxY() >= LOWEST_ANCHOR && (solid.kind() != Solid.Kind.PROP || solid.height() >= SMALLEST_PROP);
    }

    private static float within(float value, float min, float max) {
        float inset = Math.min(ANCHOR_INSET, (max - min) / 2);
        return MathUtils.clamp(value, min + inset, max - inset);
    }
}
