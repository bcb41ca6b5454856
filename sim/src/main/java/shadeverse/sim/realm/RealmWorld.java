package shadeverse.sim.realm;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.sim.world.Anchor;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.SolidWorld;
import shadeverse.sim.world.VehicleBoxes;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

/** Solids, land, water and vehicles as one world. Queries share scratch space, so use one thread. */
public final class RealmWorld implements World {
    /** A body between two vehicles is pushed out of each in turn. */
    private static final int MOST_PUSHES = 3;

    private final SolidWorld solids;
    private final Terrain terrain;
    private final TerrainSweep land;
    private final Cliffs cliffs;
    private final VehicleBoxes vehicles;
    private final Vector3 lift = new Vector3();
    private int now;

    public RealmWorld(List<Solid> solids, Terrain terrain, Vehicles vehicles, Bounds bounds) {
        this.solids = new SolidWorld(solids, bounds);
        this.terrain = terrain;
        this.vehicles = new VehicleBoxes(vehicles);
        land = new TerrainSweep(terrain);
        cliffs = new Cliffs(terrain);
    }

    @Override
    public Bounds bounds() {
        return solids.bounds();
    }

    @Override
    public void moveTo(int tick) {
        now = tick;
        vehicles.moveTo(tick);
    }

    @Override
    public int now() {
        return now;
    }

    @Override
    public boolean sweep(Vector3 base, float radius, float height, Vector3 delta, Blockers blockers, Hit hit) {
        if (delta.isZero()) {
            hit.clear();
            return false;
        }
        solids.sweep(base, radius, height, delta, blockers, hit);
        if (blockers != Blockers.STRUCTURE) {
            vehicles.clip(base, radius, height, delta, hit);
        }
        land.clip(base, radius, delta, hit);
        return hit.fraction < 1;
    }

    @Override
    public boolean expel(Vector3 base, float radius, float height, Hit hit) {
        float sunk = land.sunk(base, radius);
        if (sunk > 0) {
            solids.sweep(base, radius, height, lift.set(0, sunk, 0), Blockers.BODY, hit);
            base.mulAdd(lift, hit.fraction);
        }
        int pushes = 0;
        while (pushes < MOST_PUSHES && vehicles.expel(this, base, radius, height, hit)) {
            pushes++;
        }
        return pushes > 0;
    }

    @Override
    public boolean trafficNear(Vector3 base, float radius, float height, int ticks) {
        return vehicles.threaten(base, radius, height, ticks);
    }

    @Override
    public Vector3 drift(int vehicle, Vector3 point, Vector3 out) {
        return vehicles.drift(vehicle, point, out);
    }

    @Override
    public float waterHeight(float x, float z, int tick) {
        return Waves.height(x, z, terrain.height(x, z), Waves.seconds(tick));
    }

    @Override
    public void anchors(Vector3 from, float reach, Vector3 ideal, int tick, AnchorOffers offers) {
        solids.anchors(from, reach, ideal, tick, offers);
        cliffs.anchors(from, reach, offers);
        vehicles.anchors(from, reach, ideal, offers);
    }

    @Override
    public Vector3 locate(Anchor anchor, int tick, Vector3 out) {
        if (anchor.onVehicle()) {
            return vehicles.locate(anchor, tick, out);
        }
        return anchor.body == Cliffs.BODY ? out.set(anchor.local) : solids.locate(anchor, tick, out);
    }
}
