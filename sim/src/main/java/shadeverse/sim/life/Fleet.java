package shadeverse.sim.life;

import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;

/** Everything that moves and is solid: cars, flying cars and boats. */
public final class Fleet {
    private final StreetTraffic traffic;
    private final List<Roamer> cars;
    private final List<Roamer> flyers;
    private final List<Roamer> boats;
    private final List<Roamer> all = new ArrayList<>();

    public Fleet(long seed) {
        Dice random = new Dice(seed + 20);
        flyers = Skyways.flyers(random);
        boats = Boats.launch(random);
        traffic = new StreetTraffic(random);
        cars = traffic.cars;
        all.addAll(boats);
        all.addAll(flyers);
        all.addAll(cars);
    }

    public List<Roamer> cars() {
        return cars;
    }

    public List<Roamer> flyers() {
        return flyers;
    }

    public List<Roamer> boats() {
        return boats;
    }

    /** All of them, as one herd that ranges over the whole map. */
    public List<Herd> herds() {
        Bounds map = Realm.BOUNDS;
        return List.of(new Herd(new Plot(map.minX(), map.minZ(), map.maxX(), map.maxZ()), all));
    }

    /** The lamps of the traffic lights among these props. */
    public Herd signals(List<Prop> props) {
        return Signals.of(props, traffic);
    }

    /** Every box of every vehicle, for collision. Each thread needs its own. */
    public Vehicles boxes() {
        return new Boxes(all);
    }

    private static final class Boxes implements Vehicles {
        /** A box that is off its vehicle's middle can go this much faster. */
        private static final float OUTSIDE_OF_A_TURN = 1.25f;

        private final FloatArray speeds = new FloatArray();
        private final List<Mover> movers = new ArrayList<>();
        private final List<Solid> boxes = new ArrayList<>();
        private final Spot spot = new Spot();

        Boxes(List<Roamer> vehicles) {
            for (Roamer vehicle : vehicles) {
                for (Solid box : vehicle.kind().boxes) {
                    movers.add(vehicle.mover());
                    speeds.add(OUTSIDE_OF_A_TURN * vehicle.kind().topSpeed());
                    boxes.add(box);
                }
            }
        }

        @Override
        public int count() {
            return boxes.size();
        }

        @Override
        public float topSpeed(int index) {
            return speeds.get(index);
        }

        @Override
        public void pose(int index, int tick, VehiclePose out) {
            Solid box = boxes.get(index);
            movers.get(index).locate((double) tick / Ticks.PER_SECOND, spot);
            spot.shift(box.centreX(), -box.centreZ());
            out.base.set(spot.x, spot.y + box.minY(), spot.z);
            out.forward.set(spot.forwardX, 0, spot.forwardZ);
            out.halfLength = box.depth() / 2;
            out.halfWidth = box.width() / 2;
            out.height = box.height();
        }
    }
}
