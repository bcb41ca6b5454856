package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import shadeverse.sim.Ticks;

/**
 * Answers a world's questions about its vehicles. All are sighted twice a second, and only those that could be near a
 * query are posed for the tick itself, so hundreds cost little and the answers depend on nothing but the tick.
 */
public final class VehicleBoxes {
    private static final int SIGHTING_TICKS = 30;

    /** A sighting is taken in the middle of its span, so a vehicle is never further from it than this. */
    private static final float STRAY = Vehicles.TOP_SPEED * SIGHTING_TICKS * Ticks.SECONDS / 2 + 1;

    /** A box that is pushed out ends this far clear. */
    private static final float CLEAR = 0.004f;

    private static final float NEIGHBOURHOOD = 50;
    private static final int FACES = 6;
    private static final int NEVER = Integer.MIN_VALUE;

    private final Vehicles vehicles;
    private final VehiclePose[] poses;
    private final int[] posedAt;

    /** For each vehicle x, z, and how far from there any part of it may be. */
    private final float[] sightings;

    /** Those that may be in a square round the last queries, which is where the next will be. */
    private final IntArray neighbours;

    private float focusX;
    private float focusZ;
    private float focusReach;
    private final IntArray found;
    private final BoxSweep boxSweep = new BoxSweep();
    private final VehiclePose other = new VehiclePose();
    private final Anchor anchor = new Anchor();
    private final Hit trial = new Hit();
    private final Vector3 local = new Vector3();
    private final Vector3 way = new Vector3();
    private final Vector3 inside = new Vector3();
    private final Vector3 exit = new Vector3();
    private int tick;
    private int span = NEVER;

    public VehicleBoxes(Vehicles vehicles) {
        this.vehicles = vehicles;
        int count = vehicles.count();
        poses = new VehiclePose[count];
        for (int i = 0; i < count; i++) {
            poses[i] = new VehiclePose();
        }
        posedAt = new int[count];
        Arrays.fill(posedAt, NEVER);
        sightings = new float[3 * count];
        neighbours = new IntArray(count + 1);
        found = new IntArray(count + 1);
    }

    public void moveTo(int tick) {
        this.tick = tick;
    }

    /** Shortens {@code hit} if a vehicle is in the way. The swept box turns with each vehicle, like a cylinder. */
    public void clip(Vector3 base, float radius, float height, Vector3 delta, Hit hit) {
        float reach = Math.max(Math.abs(delta.x), Math.abs(delta.z)) / 2 + 2 * radius;
        findNear(base.x + delta.x / 2, base.z + delta.z / 2, reach);
        for (int i = 0; i < found.size; i++) {
            VehiclePose pose = pose(found.items[i]);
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
        VehiclePose pose = pose(vehicle);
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
        findNear(base.x, base.z, 2 * radius);
        for (int i = 0; i < found.size; i++) {
            VehiclePose pose = pose(found.items[i]);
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
        vehicles.pose(vehicle, tick - 1, other);
        return pose(vehicle).toWorld(other.toLocal(out.set(point))).sub(point);
    }

    /** Offers the middle of the underside to a hero below it, and otherwise the middle of the roof. */
    public void anchors(Vector3 from, float reach, World.AnchorOffers offers) {
        // The receiver casts rays, which would overwrite a list of the near ones.
        sight();
        for (int index = 0; index < poses.length; index++) {
            if (mayBeNear(index, from.x, from.z, reach)) {
                VehiclePose pose = pose(index);
                boolean below = from.y < pose.base.y - pose.height - 2;
                anchor.body = -1 - index;
                anchor.local.set(0, below ? 0 : pose.height, 0);
                anchor.normal.set(0, below ? -1 : 1, 0);
                if (pose.toWorld(exit.set(anchor.local)).dst2(from) <= reach * reach) {
                    offers.offer(anchor, exit, Solid.Kind.PROP);
                }
            }
        }
    }

    public Vector3 locate(Anchor located, int when, Vector3 out) {
        vehicles.pose(-1 - located.body, when, other);
        return other.toWorld(out.set(located.local));
    }

    private VehiclePose pose(int index) {
        if (posedAt[index] != tick) {
            posedAt[index] = tick;
            vehicles.pose(index, tick, poses[index]);
        }
        return poses[index];
    }

    private void findNear(float x, float z, float reach) {
        sight();
        if (Math.max(Math.abs(x - focusX), Math.abs(z - focusZ)) + reach > focusReach) {
            focusOn(x, z, reach + NEIGHBOURHOOD);
        }
        found.clear();
        for (int i = 0; i < neighbours.size; i++) {
            if (mayBeNear(neighbours.items[i], x, z, reach)) {
                found.add(neighbours.items[i]);
            }
        }
    }

    private void focusOn(float x, float z, float reach) {
        focusX = x;
        focusZ = z;
        focusReach = reach;
        neighbours.clear();
        for (int index = 0; index < poses.length; index++) {
            if (mayBeNear(index, x, z, reach)) {
                neighbours.add(index);
            }
        }
    }

    private boolean mayBeNear(int index, float x, float z, float reach) {
        float within = sightings[3 * index + 2] + reach;
        return Math.abs(sightings[3 * index] - x) <= within && Math.abs(sightings[3 * index + 1] - z) <= within;
    }

    private void sight() {
        if (span == tick / SIGHTING_TICKS) {
            return;
        }
        span = tick / SIGHTING_TICKS;
        focusReach = -1;
        for (int index = 0; index < poses.length; index++) {
            vehicles.pose(index, span * SIGHTING_TICKS + SIGHTING_TICKS / 2, other);
            sightings[3 * index] = other.base.x;
            sightings[3 * index + 1] = other.base.z;
            sightings[3 * index + 2] = other.halfLength + other.halfWidth + STRAY;
        }
    }
}
