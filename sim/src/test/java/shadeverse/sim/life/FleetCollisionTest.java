package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.Dice;
import shadeverse.sim.Ticks;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.VehicleBoxes;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;

/** Collision passes over vehicles from where it last saw them, which must never hide one. */
class FleetCollisionTest {
    private final Vehicles vehicles = Scene.REALM.fleet().boxes();
    private final VehiclePose pose = new VehiclePose();

    @Test
    void noBoxOutrunsItsTopSpeed() {
        Vector3 before = new Vector3();
        for (int index = 0; index < vehicles.count(); index++) {
            float fastest = 0;
            for (int tick = 0; tick < Ticks.of(120); tick += 23) {
                vehicles.pose(index, tick, pose);
                before.set(pose.base);
                vehicles.pose(index, tick + 1, pose);
                fastest = Math.max(fastest, before.dst(pose.base) * Ticks.PER_SECOND);
            }
            assertThat(fastest).isLessThanOrEqualTo(vehicles.topSpeed(index));
        }
    }

    @Test
    void aRayDownOntoAVehicleMeetsItWhateverWasAskedBefore() {
        VehicleBoxes boxes = new VehicleBoxes(vehicles);
        Dice random = new Dice(5);
        Hit hit = new Hit();
        int tick = 0;
        for (int query = 0; query < 40_000; query++) {
            tick = Math.max(0, tick + (query % 10 == 0 ? random.nextInt(9) - 3 : 0));
            vehicles.pose(random.nextInt(vehicles.count()), tick, pose);
            boxes.moveTo(tick);
            hit.clear();

            boxes.clip(pose.base.cpy().add(0, pose.height + 0.5f, 0), 0, 0, new Vector3(0, -1, 0), hit);

            assertThat(hit.vehicle).as("at tick %d, over %s", tick, pose.base).isNotEqualTo(Hit.NO_VEHICLE);
        }
    }
}
