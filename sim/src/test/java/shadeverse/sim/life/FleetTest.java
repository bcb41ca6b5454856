package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.sim.life.Scene.REALM;
import static shadeverse.sim.life.Scene.at;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import shadeverse.sim.Ticks;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Waves;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;

class FleetTest {
    private static final Fleet FLEET = REALM.fleet();
    private static final List<Roamer> ALL = FLEET.herds().get(0).members();

    @Test
    void thereAreFiftyFlyingCarsEightBoatsAndTrafficInTheCityAndOnTheBridge() {
        assertThat(FLEET.flyers()).hasSize(50);
        assertThat(FLEET.boats()).hasSize(8);
        assertThat(FLEET.cars()).hasSizeBetween(150, 300);
        assertThat(FLEET.cars()).filteredOn(car -> at(car, 0).x > Bridge.WEST).hasSizeGreaterThan(15);
    }

    @Test
    void aTickGivesTheSameBoxesWhateverWasAskedBefore() {
        Vehicles used = FLEET.boxes();
        Vehicles fresh = new Fleet(Realm.SEED).boxes();
        VehiclePose one = new VehiclePose();
        VehiclePose other = new VehiclePose();
        for (int box = 0; box < used.count(); box++) {
            used.pose(box, 9_000_000, one);
            used.pose(box, 4321, one);
            fresh.pose(box, 4321, other);
            assertThat(one).usingRecursiveComparison().isEqualTo(other);
        }
    }

    @Test
    void noVehicleJumpsEvenAfterAWeek() {
        float longest = 0;
        for (Roamer vehicle : ALL) {
            for (double start : new double[] {-1, 7 * 24 * 3600 - 10}) {
                for (double seconds = start; seconds < start + 25; seconds += 0.1) {
                    Spot from = at(vehicle, seconds);
                    Spot to = at(vehicle, seconds + 0.1);
                    longest = Math.max(longest, Vector2.dst(from.x, from.z, to.x, to.z) + Math.abs(to.y - from.y));
                }
            }
        }
        assertThat(longest / 0.1f).isLessThan(Vehicles.TOP_SPEED);
    }

    /** A platoon takes the place of the one before it in each cycle, so two cycles cover every stretch of road. */
    @Test
    void noCarTouchesAnythingThatStands() {
        assertThat(collisions(FLEET.cars(), 2 * Timetable.CYCLE_SECONDS, 0.2, 0.15f, 0.5f))
                .isEmpty();
    }

    @Test
    void flyingCarsKeepTwoMetresFromEverything() {
        assertThat(collisions(FLEET.flyers(), 30, 0.1, 2, -2)).isEmpty();
    }

    @Test
    void boatsKeepOffTheLandAndRideTheWaves() {
        assertThat(collisions(FLEET.boats(), 360, 0.5, 3, -3)).isEmpty();
        for (Roamer boat : FLEET.boats()) {
            for (int second = 0; second < 360; second++) {
                Spot spot = at(boat, second);
                float bed = REALM.terrain().height(spot.x, spot.z);
                assertThat(bed).isLessThan(StreetGrid.SEA_LEVEL - 6);
                float wave = Waves.height(spot.x, spot.z, bed, Waves.seconds(second * Ticks.PER_SECOND));
                assertThat(spot.y).isCloseTo(wave, within(boat.kind().length / 18));
            }
        }
    }

    private static Set<String> collisions(List<Roamer> vehicles, int span, double step, float margin, float above) {
        Set<String> hits = new TreeSet<>();
        for (Roamer vehicle : vehicles) {
            for (double seconds = 0; seconds < span; seconds += step) {
                for (Spot point : Scene.outline(vehicle, seconds)) {
                    float top = point.y + vehicle.kind().height + margin;
                    for (Solid solid : Scene.within(point.x, point.z, margin, point.y + above, top)) {
                        hits.add(solid.toString());
                    }
                }
            }
        }
        return hits;
    }

    @Test
    void noTwoVehiclesEverOverlap() {
        Set<String> crashes = new TreeSet<>();
        for (double seconds = 0; seconds < 360; seconds += seconds < 60 ? 0.1 : 0.7) {
            List<Spot> spots = new ArrayList<>();
            for (Roamer vehicle : ALL) {
                spots.add(at(vehicle, seconds));
            }
            for (int a = 0; a < ALL.size(); a++) {
                for (int b = 0; b < a; b++) {
                    Spot one = spots.get(a);
                    Spot other = spots.get(b);
                    if (Math.abs(one.y - other.y) < 3
                            && !apart(one, ALL.get(a).kind(), other, ALL.get(b).kind())
                            && !apart(other, ALL.get(b).kind(), one, ALL.get(a).kind())) {
                        crashes.add(Math.round(one.x / 5) * 5 + ", " + Math.round(one.z / 5) * 5);
                    }
                }
            }
        }
        assertThat(crashes).isEmpty();
    }

    /** Whether one of the first rectangle's own axes separates the two. */
    private static boolean apart(Spot one, RoamerKind own, Spot other, RoamerKind its) {
        float x = other.x - one.x;
        float z = other.z - one.z;
        float along = Math.abs(one.forwardX * other.forwardX + one.forwardZ * other.forwardZ);
        float across = Math.abs(one.forwardX * other.forwardZ - one.forwardZ * other.forwardX);
        return 2 * Math.abs(x * one.forwardX + z * one.forwardZ) > own.length + its.length * along + its.width * across
                || 2 * Math.abs(z * one.forwardX - x * one.forwardZ)
                        > own.width + its.length * across + its.width * along;
    }

    @Test
    void nothingDrivesAlongOrAcrossTheFirst150MetresOfTheOpeningRun() {
        float laneZ = REALM.places().get(0).z();
        float startX = REALM.places().get(0).x();
        float nearest = Float.MAX_VALUE;
        for (Roamer car : FLEET.cars()) {
            for (double seconds = 0; seconds < 2 * Timetable.CYCLE_SECONDS; seconds += 0.1) {
                Spot spot = at(car, seconds);
                if (spot.x > startX - 150 && spot.x < startX + 10) {
                    nearest = Math.min(nearest, Math.abs(spot.z - laneZ) - car.kind().width / 2);
                }
            }
        }
        assertThat(nearest).isBetween(1f, 2f);
    }

    @Test
    void flyingCarsStayAboveTheSwingsOfTheAvenue() {
        for (Roamer flyer : FLEET.flyers()) {
            for (double seconds = 0; seconds < 120; seconds += 0.25) {
                Spot spot = at(flyer, seconds);
                if (Math.abs(spot.z - StreetGrid.AVENUE.centre()) < 20 && Math.abs(spot.x) < 290) {
                    assertThat(spot.y).isGreaterThan(75);
                }
            }
        }
    }
}
