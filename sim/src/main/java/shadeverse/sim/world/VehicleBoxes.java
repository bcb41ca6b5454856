package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import shadeverse.sim.Ticks;

/** Answers a world's questions about its vehicles. Hundreds cost little, and the answers depend on nothing but the tick. */
public final class VehicleBoxes {
    /** A box that is pushed out ends this far clear. */
    private static final float CLEAR = 0.004f;

    private static final int FACES = 6;

    private final Vehicles vehicles;
    private final Sightings sightings;
    private final Neighbourhoods neighbourhoods;
    private final IntArray found;
    private final IntArray webbable;
    private final BoxSweep boxSweep = new BoxSweep();
    private final VehiclePose other = new VehiclePose();
    private final Anchor anchor = new Anchor();
    private final Hit trial = new Hit();
    private final Vector3 local = new Vector3();
    private final Vector3 way = new Vector3();
    private final Vector3 inside = new Vector3();
    private final Vector3 exit = new Vector3();

    public VehicleBoxes(Vehicles vehicles) {
        this.vehicles = vehicles;
        sightings = new Sightings(vehicles);
        Neighbourhoods districts = new Neighbourhoods(sightings, 96, 300, 4, null);
        Neighbourhoods streets = new Neighbourhoods(sightings, 32, 60, 8, districts);
        neighbourhoods = new Neighbourhoods(sightings, 10, 12, 8, streets);
        webbable = new IntArray(vehicles.count() + 1);
        found = new IntArray(vehicles.count() + 1);
    }

    public void moveTo(int tick) {
        sightings.tick = tick;
    }

    /** Whether a vehicle can come within a box round a body, in so many ticks. */
    public boolean threaten(Vector3 base, float radius, float height, int ticks) {
        float sweep = ticks * Vehicles.TOP_SPEED * Ticks.SECONDS;
        findNear(base.x, base.z, radius + sweep, base.y - sweep, base.y + height + sweep);
        return found.size > 0;
    }

    /** Shortens {@code hit} if a vehicle is in the way. The swept box turns with each vehicle, like a cylinder. */
    public void clip(Vector3 base, float radius, float height, Vector3 delta, Hit hit) {
        float reach = Math.max(Math.abs(delta.x), Math.abs(delta.z)) / 2 + 2 * radius;
        findNear(
                base.x + delta.x / 2,
                base.z + delta.z / 2,
                reach,
                base.y + Math.min(0, delta.y),
                base.y + height + Math.max(0, delta.y));
        for (int i = 0; i < found.size; i++) {
            VehiclePose pose = sightings.pose(found.items[i]);
            pose.toLocal(local.set(base));
            pose.turnToLocal(way.set(delta));
            if (boxSweep.clip(pose, local, radius, height, way, hit)) {
                pose.turnToWorld(hit.normal);
                hit.vehicle = found.items[i];
            }
        }
    }

    /** Moves a box out of a vehicle that has run into it, by the shortest way that the world leaves open. */
    public boolean expel(World world, Vector3 base, float radius, float height, Hit hit) {
        int vehicle = overlapping(base, radius, height);
        if (vehicle == Hit.NO_VEHICLE) {
            return false;
        }
        VehiclePose pose = sightings.pose(vehicle);
        pose.toLocal(inside.set(base));
        float shortest = Float.POSITIVE_INFINITY;
        for (int face = 0; face < FACES; face++) {
            float length = wayOut(pose, face, radius, height);
            if (length < shortest && !world.sweep(base, radius, height, exit, Blockers.BODY, trial)) {
                shortest = length;
                hit.normal.set(exit).nor();
            }
        }
        if (shortest == Float.POSITIVE_INFINITY) {
            return false;
        }
        base.mulAdd(hit.normal, shortest);
        hit.vehicle = vehicle;
        return true;
    }

    /** Sets {@link #exit} to the move from {@link #inside} out through one face, and gives its length. */
    private float wayOut(VehiclePose pose, int face, float radius, float height) {
        float sign = face % 2 == 0 ? 1 : -1;
        float length;
        if (face < 2) {
            exit.set(sign, 0, 0);
            length = pose.halfWidth + radius - sign * inside.x;
        } else if (face < 4) {
            exit.set(0, 0, sign);
            length = pose.halfLength + radius - sign * inside.z;
        } else {
            exit.set(0, sign, 0);
            length = sign > 0 ? pose.height - inside.y : inside.y + height;
        }
        pose.turnToWorld(exit.scl(length + CLEAR));
        return length + CLEAR;
    }

    private int overlapping(Vector3 base, float radius, float height) {
        findNear(base.x, base.z, 2 * radius, base.y, base.y + height);
        for (int i = 0; i < found.size; i++) {
            VehiclePose pose = sightings.pose(found.items[i]);
            pose.toLocal(local.set(base));
            if (Math.abs(local.x) < pose.halfWidth + radius
                    && Math.abs(local.z) < pose.halfLength + radius
                    && local.y < pose.height
                    && local.y > -height) {
                return found.items[i];
            }
        }
        return Hit.NO_VEHICLE;
    }

    /** How far a vehicle carries, from the last tick to this one, what stood at {@code point}. */
    public Vector3 drift(int vehicle, Vector3 point, Vector3 out) {
        vehicles.pose(vehicle, sightings.tick - 1, other);
        return sightings.pose(vehicle).toWorld(other.toLocal(out.set(point))).sub(point);
    }

    /** Offers the middle of the underside to a hero below it, and otherwise the middle of the roof. */
    public void anchors(Vector3 from, float reach, Vector3 ideal, World.AnchorOffers offers) {
        Vector3 middle = offers.furthest() < reach ? ideal : from;
        float span = Math.min(offers.furthest(), reach);
        findNear(middle.x, middle.z, span, Math.max(offers.lowest(), middle.y - span), middle.y + span);
        // The receiver casts rays, which overwrite what was found.
        webbable.clear();
        webbable.addAll(found);
        for (int i = 0; i < webbable.size; i++) {
            VehiclePose pose = sightings.pose(webbable.items[i]);
            boolean below = from.y < pose.base.y - pose.height - 2;
            anchor.body = -1 - webbable.items[i];
            anchor.local.set(0, below ? 0 : pose.height, 0);
            anchor.normal.set(0, below ? -1 : 1, 0);
            if (pose.toWorld(exit.set(anchor.local)).dst2(from) <= reach * reach) {
                offers.offer(anchor, exit, Solid.Kind.PROP);
            }
        }
    }

    public Vector3 locate(Anchor located, int when, Vector3 out) {
        vehicles.pose(-1 - located.body, when, other);
        return other.toWorld(out.set(located.local));
    }

    private void findNear(float x, float z, float reach, float bottom, float top) {
        Neighbourhoods.Roll roll = neighbourhoods.near(x, z, reach);
        found.clear();
        for (int i = 0; i < roll.size; i++) {
            int index = roll.vehicles[i];
            if (sightings.mayBeLevel(index, bottom, top) && sightings.mayBeNear(index, x, z, reach, 0)) {
                found.add(index);
            }
        }
    }
}
