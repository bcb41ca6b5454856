package shadeverse.view.water;

import java.util.List;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.event.Event;
import shadeverse.sim.life.Spot;
import shadeverse.sim.life.Wildlife;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** Tells the spray, each frame, of whatever near the eye is moving in the water. */
final class Stirring {
    /** Wakes are left to the eye's neighbourhood: from further off, they would be thinner than a pixel. */
    private static final float WAKE_REACH = 240;

    private static final float BLOW_REACH = 220;
    private static final float WAKE_SECONDS = 7;

    private static final float VENT_REACH = 40;

private final List<Vector3> vents;
private final Vehicles vehicles;
    private final IntArray boats = new IntArray();
    private final VehiclePose pose = new VehiclePose();
    private final Spot whale = new Spot();
    private final Vector3 bow = new Vector3();
    private final Vector3 velocity = new Vector3();
    private final Spray spray;

    Stirring(Realm realm, Spray spray) {
        this.spray = spray;
        vents = realm.seabed().vents();
vehicles = realm.vehicles();
        for (int i = 0; i < vehicles.count(); i++) {
            vehicles.pose(i, 0, pose);
            if (pose.base.y < StreetGrid.SEA_LEVEL + WaterConstants.TALLEST_WAVE) {
                boats.add(i);
            }
        }
    }

    void advance(Shot shot) {
        spray.start(shot.worldSeconds);
        for (int i = 0; i < shot.heroes.size(); i++) {
            HeroFigure hero = shot.heroes.get(i);
            Event splash = hero.takeSplash();
            if (splash != null) {
                spray.splash(splash.x(), splash.z(), splash.speed());
            }
            spray.swimmer(hero.sphere(HeroFigure.CHEST), hero.velocity());
        }
        for (int i = 0; i < boats.size; i++) {
            followBoat(boats.get(i), (int) (shot.worldSeconds * Ticks.PER_SECOND), shot.camera.eye);
        }
        Wildlife.WHALE.mover().locate(shot.worldSeconds, whale);
        whale.shift(0, Wildlife.BLOWHOLE);
        if (shot.camera.eye.dst(whale.x, whale.y, whale.z) < BLOW_REACH) {
            spray.blow(whale.x, whale.z, whale.effort);
        }
        for (int i = 0; i < vents.size(); i++) { if (vents.get(i).dst2(shot.camera.eye) < VENT_REACH * VENT_REACH) { spray.vent(vents.get(i)); } }
spray.finish();
    }

    private void followBoat(int index, int tick, Vector3 eye) {
        vehicles.pose(index, tick, pose);
        if (pose.base.dst(eye) < WAKE_REACH) {
            bow.set(pose.base).mulAdd(pose.forward, 0.6f * pose.halfLength);
            velocity.set(pose.base);
            vehicles.pose(index, tick - 1, pose);
            velocity.sub(pose.base).scl(Ticks.PER_SECOND);
            spray.wake(bow, velocity, pose.halfWidth, WAKE_SECONDS);
        }
    }
}
