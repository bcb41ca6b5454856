package shadeverse.sim.life;

import static shadeverse.sim.city.StreetGrid.EAST_WEST;
import static shadeverse.sim.city.StreetGrid.NORTH_SOUTH;
import static shadeverse.sim.life.RoamerKind.HATCHBACK;
import static shadeverse.sim.life.RoamerKind.SALOON;
import static shadeverse.sim.life.RoamerKind.TAXI;
import static shadeverse.sim.life.RoamerKind.VAN;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Dice;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.StreetGrid.Street;

/**
 * The city's cars. Drivers go straight over a crossroads and otherwise turn right where they can, which splits the
 * lanes into circuits that never merge. They meet only at crossroads, where the signals keep them apart.
 */
final class StreetTraffic {
    private static final List<RoamerKind> KINDS = List.of(SALOON, SALOON, HATCHBACK, HATCHBACK, TAXI, TAXI, VAN);

    /** A low swing down the avenue would clip a van. */
    private static final List<RoamerKind> LOW_KINDS = List.of(SALOON, SALOON, HATCHBACK, TAXI, TAXI);

    private static final float LANE = 2.05f;

    /** On the avenue cars keep to the outer lanes: the game opens in the middle, and low swings skim it. */
    private static final float OUTER_LANE = 5.3f;

    /** Nothing crosses the avenue here, on a new player's first run down it. */
    private static final float QUIET_CROSSING = 200;

    /** From the kerb of the crossing street, past the zebra, to the middle of a waiting car. */
    private static final float STOP_LINE = 7.6f;

    private static final float TURN_METRES = 12;
    private static final float SEATS_TAKEN = 0.6f;

    /** The ring road's outer lane, where it passes the end of the bridge. */
    private static final Lane BRIDGE_EXIT = new Lane(NORTH_SOUTH.size() - 1, EAST_WEST.size() / 2, Side.NORTH);

    /** A lane, by the junction that it leads into and the way that it runs. */
    private record Lane(int column, int row, Side way) {
        Street street() {
            return way.outX == 0 ? NORTH_SOUTH.get(column) : EAST_WEST.get(row);
        }

        Street crossing() {
            return way.outX == 0 ? EAST_WEST.get(row) : NORTH_SOUTH.get(column);
        }

        float offset() {
            return street().equals(StreetGrid.AVENUE) ? OUTER_LANE : LANE;
        }

        /** The point of the lane this far short of the junction's middle. */
        Vector3 before(float metres) {
            return new Vector3(
                    NORTH_SOUTH.get(column).centre() - way.outZ * offset() - way.outX * metres,
                    0,
                    EAST_WEST.get(row).centre() + way.outX * offset() - way.outZ * metres);
        }

        boolean opens(Side exit) {
            int toColumn = column + exit.outX;
            int toRow = row + exit.outZ;
            if (toColumn < 0 || toRow < 0 || toColumn == NORTH_SOUTH.size() || toRow == EAST_WEST.size()) {
                return false;
            }
            float x = (NORTH_SOUTH.get(column).centre()
                            + NORTH_SOUTH.get(toColumn).centre())
                    / 2;
            float z = (EAST_WEST.get(row).centre() + EAST_WEST.get(toRow).centre()) / 2;
            boolean quiet = x == QUIET_CROSSING && Math.abs(z - StreetGrid.AVENUE.centre()) <= StreetGrid.CELL;
            return !quiet && !StreetGrid.PARK.inset(1).contains(x, z);
        }

        boolean crossroads() {
            return opens(way) && opens(way.toTheLeft()) && opens(way.toTheRight());
        }

        Lane next() {
            // A side's left, as seen from outside, is a driver's right.
            Side right = way.toTheLeft();
            Side exit = !crossroads() && opens(right) ? right : opens(way) ? way : way.toTheRight();
            return new Lane(column + exit.outX, row + exit.outZ, exit);
        }

        /** Neighbouring junctions are out of step, so that a green carries a driver on to the next. */
        int green() {
            return (column + row + Math.abs(way.outX)) % 2 * Timetable.CYCLE_SECONDS / 2;
        }
    }

    /** The second of the cycle at which a signal turns green, and how many seconds later it turns red. */
    record Window(int green, float seconds) {}

    final List<Roamer> cars = new ArrayList<>();
    private final Map<Lane, Window> windows = new LinkedHashMap<>();

    StreetTraffic(Dice random) {
        for (List<Lane> circuit : circuits()) {
            fill(circuit, random);
        }
    }

    /** For traffic that goes one way into the junction nearest a point. Null if it never stops there. */
    @Nullable
    Window windowAt(float x, float z, Side way) {
        return windows.get(new Lane(nearest(NORTH_SOUTH, x), nearest(EAST_WEST, z), way));
    }

    private static int nearest(List<Street> streets, float at) {
        int index = 0;
        while (index + 1 < streets.size()
                && streets.get(index).centre() + streets.get(index + 1).centre() < 2 * at) {
            index++;
        }
        return index;
    }

    private static List<List<Lane>> circuits() {
        List<List<Lane>> circuits = new ArrayList<>();
        List<Lane> driven = new ArrayList<>();
        for (int junction = 0; junction < NORTH_SOUTH.size() * EAST_WEST.size(); junction++) {
            for (Side way : Side.ALL) {
                Lane first = new Lane(junction % NORTH_SOUTH.size(), junction / NORTH_SOUTH.size(), way);
                if (first.opens(way.toTheLeft().toTheLeft()) && !driven.contains(first)) {
                    List<Lane> circuit = new ArrayList<>(List.of(first));
                    for (Lane lane = first.next(); !lane.equals(first); lane = lane.next()) {
                        circuit.add(lane);
                    }
                    driven.addAll(circuit);
                    circuits.add(circuit);
                }
            }
        }
        return circuits;
    }

    /** A circuit with no crossroads still needs one signal, to start its laps from. */
    private static List<Lane> signalled(List<Lane> circuit) {
        List<Lane> lanes = new ArrayList<>(circuit);
        lanes.removeIf(lane -> !lane.crossroads());
        return lanes.isEmpty() ? circuit.subList(0, 1) : lanes;
    }

    private void fill(List<Lane> circuit, Dice random) {
        Route route = routeOf(circuit);
        List<Lane> lanes = signalled(circuit);
        List<Timetable.Signal> signals = new ArrayList<>();
        for (Lane lane : lanes) {
            signals.add(signal(lane, route));
        }
        Timetable timetable = roomiest(route, signals);
        for (int i = 0; i < lanes.size(); i++) {
            windows.put(lanes.get(i), new Window(lanes.get(i).green(), timetable.secondsOpen(signals.get(i))));
        }
        int size = timetable.platoonSize();
        boolean onAvenue = false;
        for (Lane lane : circuit) {
            onAvenue |= lane.street().equals(StreetGrid.AVENUE);
        }
        boolean busy = onAvenue || circuit.contains(BRIDGE_EXIT);
        List<RoamerKind> kinds = onAvenue ? LOW_KINDS : KINDS;
        for (int platoon = 0; platoon < timetable.platoons(); platoon++) {
            // Only a platoon's tail goes missing, so that a queue has no holes.
            for (int rank = 0; rank < size && (rank == 0 || busy || random.nextFloat() < SEATS_TAKEN); rank++) {
                RoamerKind kind = kinds.get(random.nextInt(kinds.size()));
                cars.add(new Roamer(kind, random.nextInt(Roamer.LOOKS), 1, timetable.car(platoon, rank)));
            }
        }
    }

    /** Of the laps that start at each signal, the first with room for the longest platoons. */
    private static Timetable roomiest(Route route, List<Timetable.Signal> signals) {
        Timetable best = new Timetable(route, signals, 0);
        for (int first = 1; first < signals.size() && best.platoonSize() < Timetable.LONGEST_PLATOON; first++) {
            Timetable other = new Timetable(route, signals, first);
            best = other.platoonSize() > best.platoonSize() ? other : best;
        }
        return best;
    }

    private static Route routeOf(List<Lane> circuit) {
        List<Vector3> corners = new ArrayList<>();
        for (Lane lane : circuit) {
            Lane next = lane.next();
            int turn = lane.way().outX * next.way().outZ - lane.way().outZ * next.way().outX;
            if (lane.equals(BRIDGE_EXIT)) {
                crossBridge(lane.before(0).x, corners);
            } else {
                corners.add(lane.before(turn * next.offset()));
            }
        }
        return new Route(corners, 1).rounded(TURN_METRES);
    }

    /** Out along the bridge, round the turning place at its far end, and back to the ring road. */
    private static void crossBridge(float ringX, List<Vector3> corners) {
        List<Vector3> out = new ArrayList<>(List.of(new Vector3(ringX, 0, LANE)));
        for (float x = Bridge.WEST - 10; x < Bridge.EAST; x += 10) {
            out.add(new Vector3(x, Bridge.deckHeight(x), LANE));
        }
        out.add(new Vector3(Bridge.EAST + 5, StreetGrid.KERB_HEIGHT, 5));
        out.add(new Vector3(Bridge.EAST + 11.5f, StreetGrid.KERB_HEIGHT, 6));
        corners.addAll(out);
        for (int i = out.size() - 1; i >= 0; i--) {
            corners.add(out.get(i).cpy().scl(1, 1, -1));
        }
    }

    private static Timetable.Signal signal(Lane lane, Route route) {
        Vector3 line = lane.before(lane.crossing().halfRoad() + STOP_LINE);
        return new Timetable.Signal(route.nearest(line.x, line.z), lane.green());
    }
}
