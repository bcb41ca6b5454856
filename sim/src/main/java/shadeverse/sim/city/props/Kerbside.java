package shadeverse.sim.city.props;

import static shadeverse.sim.city.props.PropKind.HATCHBACK;
import static shadeverse.sim.city.props.PropKind.SALOON;
import static shadeverse.sim.city.props.PropKind.TAXI;
import static shadeverse.sim.city.props.PropKind.VAN;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Place;

/**
 * Furnishes one straight kerb. A spot is given by how far along it is, the way that the traffic beside it drives, and
 * how far back from the road.
 */
final class Kerbside {
    /** The strip of road along each kerb where cars may stand. */
    static final float PARKING = 2.6f;

    /** Crossings and sight lines keep this much of each end free. */
    private static final float CORNER = 7;

    private static final float POST_LINE = 0.8f;
    private static final List<PropKind> VEHICLES = List.of(SALOON, SALOON, HATCHBACK, HATCHBACK, TAXI, VAN);
    private static final List<PropKind> AVENUE_VEHICLES = List.of(TAXI, TAXI, SALOON, SALOON, HATCHBACK, VAN);

    private final Plot line;
    private final Side toRoad;
    private final float length;
    private final Site pavement;
    private final Site road;

    Kerbside(Plot line, Side toRoad, float width, Dice random, List<Prop> props) {
        this.line = line;
        this.toRoad = toRoad;
        length = line.width() + line.depth();
        pavement = new Site(band(0, width), StreetGrid.KERB_HEIGHT, random, props);
        road = new Site(band(-PARKING, 0), 0, random, props);
    }

    /** A street between blocks. The busier it is, from 0 to 1, the more cars, people and stalls it has. */
    void street(float bustle) {
        if (pavement.chance(0.2f + bustle)) {
            put(PropKind.TRAFFIC_LIGHT, length - 5, POST_LINE);
        }
        posts(PropKind.STREET_LAMP, 32, 0.55f + bustle, 1);
        life(bustle);
        park(VEHICLES, 0.07f + 0.3f * bustle);
    }

    void avenue(float bustle, Place opening) {
        put(PropKind.TRAFFIC_LIGHT, length - 5, POST_LINE);
        posts(PropKind.BANNER_LAMP, 25, 1, 2);
        if (line.contains(opening.x(), line.centreZ())) {
            stage(opening.x());
        } else if (length > 100) {
            busStop(length * 0.36f);
        }
        life(bustle);
        park(AVENUE_VEHICLES, 0.2f + 0.45f * bustle);
    }

    /** The first thing a player sees is not left to chance: a market on the sunny side, and a bus on the other. */
    private void stage(float startX) {
        float westward = toRoad.outZ;
        float start = length / 2 + (line.centreX() - startX) * westward;
        road.keepClear(Plot.around(startX - 9, line.centreZ(), 18, 2 * PARKING));
        if (toRoad == Side.SOUTH) {
            stall(start + 8, 2, 0);
            cafe(start + 14, 3);
            road.place(TAXI, x(start + 21, -PARKING / 2), z(start + 21, -PARKING / 2), toRoad.heading() + 90);
        } else {
            cafe(start - 13.5f, 2.2f);
            busStop(start - 26);
        }
        for (int group = 0; group < 4; group++) {
            gather(start + westward * (6.2f + 3.6f * group), group % 2 == 0 ? 0.5f : 1.1f, 1 + group % 2);
        }
    }

    private void busStop(float along) {
        road.place(PropKind.BUS, x(along, -PARKING / 2), z(along, -PARKING / 2), toRoad.heading() + 90);
        put(PropKind.SHELTER, along, 3.1f);
        gather(along + 3.4f, 2.9f, 2);
    }

    /** The outer kerb of the ring road, with the sea this far behind it. */
    void promenade(float width) {
        float seaward = toRoad.heading() + 180;
        int bays = MathUtils.round(length / 36);
        for (int bay = 0; bay < bays; bay++) {
            float start = length * bay / bays;
            float middle = start + length / bays / 2;
            put(PropKind.STREET_LAMP, start + 9, POST_LINE);
            put(PropKind.LANTERN, start + 6, width - 1.2f);
            put(PropKind.LANTERN, middle + 6, width - 1.2f);
            put(PropKind.PLANTER, middle, width - 3);
            put(PropKind.PLANTER, middle + 12, 5);
            pavement.bench(x(start + 9, width - 3), z(start + 9, width - 3), seaward, 0.2f);
            tree(bay % 3 == 1 ? PropKind.PINE : PropKind.STREET_TREE, start + 3, 4);
            tree(PropKind.STREET_TREE, middle + 4, 4);
            pavement.bench(x(middle + 3, width - 3), z(middle + 3, width - 3), seaward, 0.3f);
            if (pavement.chance(0.22f)) {
                stall(middle - 7, 7, 180);
            } else if (pavement.chance(0.25f)) {
                cafe(middle - 9, 8);
            } else {
                gather(middle - 6, pavement.between(7, width - 1.5f), pavement.chance(0.5f) ? 1 : 2);
            }
        }
    }

    /** Lamps at an even spacing, and trees between them. */
    private void posts(PropKind lamp, float spacing, float leafy, int treesBetween) {
        int gaps = Math.max(1, MathUtils.round(length / spacing));
        float gap = length / gaps;
        for (int i = 0; i < gaps; i++) {
            put(lamp, (i + 0.25f) * gap, POST_LINE);
            for (int tree = 1; tree <= treesBetween; tree++) {
                float along = (i + 0.25f + tree / (treesBetween + 1f)) * gap;
                if (along < length - CORNER && pavement.chance(leafy)) {
                    tree(PropKind.STREET_TREE, along, 1.2f);
                }
            }
        }
    }

    private void life(float bustle) {
        for (float along = CORNER; along < length - CORNER; along += pavement.between(3.5f, 6)) {
            if (!pavement.chance(0.1f + 0.9f * bustle)) {
                continue;
            }
            float pick = pavement.between(0, 1);
            if (pick < 0.1f) {
                stall(along, 2.2f, 0);
            } else if (pick < 0.2f) {
                cafe(along, 2.4f);
            } else if (pick < 0.3f) {
                pavement.bench(x(along, 2), z(along, 2), toRoad.heading(), bustle * 0.7f);
            } else if (pick < 0.38f) {
                put(PropKind.HYDRANT, along, 0.6f);
            } else if (pick < 0.47f) {
                put(PropKind.BIN, along, POST_LINE);
            } else if (pick < 0.57f) {
                put(PropKind.PLANTER, along, POST_LINE);
            } else {
                gather(along, pavement.between(1.4f, 3.2f), pick < 0.82f ? 1 : pick < 0.96f ? 2 : 3);
            }
        }
    }

    private void park(List<PropKind> kinds, float full) {
        // The two middle streets end at the park's kerb, and nobody parks across a junction.
        boolean eastWest = toRoad.outX == 0;
        for (StreetGrid.Street cross : eastWest ? StreetGrid.NORTH_SOUTH : StreetGrid.EAST_WEST) {
            float size = 2 * cross.halfWidth();
            road.keepClear(Plot.around(
                    eastWest ? cross.centre() : line.centreX(),
                    eastWest ? line.centreZ() : cross.centre(),
                    size,
                    size));
        }
        for (float along = CORNER + 2; along < length - CORNER - 2; along += road.between(5.8f, 6.8f)) {
            if (road.chance(full)) {
                float back = -PARKING / 2 + road.between(0, 0.15f);
                road.place(road.oneOf(kinds), x(along, back), z(along, back), toRoad.heading() + 90);
            }
        }
    }

    private void stall(float along, float back, float turn) {
        float heading = toRoad.heading() + turn;
        if (pavement.place(PropKind.STALL, x(along, back), z(along, back), heading)) {
            float behind = back + (turn == 0 ? 0.65f : -0.65f);
            pavement.accompany(PropKind.PERSON, x(along, behind), z(along, behind), heading);
        }
    }

    private void cafe(float first, float back) {
        for (float along = first; along < first + 4; along += 3) {
            if (put(PropKind.CAFE_TABLE, along, back) && pavement.chance(0.6f)) {
                pavement.accompany(
                        PropKind.SITTER, x(along - 0.85f, back), z(along - 0.85f, back), toRoad.heading() + 90);
            }
        }
    }

    private void tree(PropKind kind, float along, float back) {
        pavement.place(
                kind,
                x(along, back),
                z(along, back),
                pavement.oneOf(Side.ALL).heading(),
                pavement.between(0.88f, 1.12f));
    }

    private void gather(float along, float back, int people) {
        pavement.gathering(x(along, back), z(along, back), people);
    }

    private boolean put(PropKind kind, float along, float back) {
        return pavement.place(kind, x(along, back), z(along, back), toRoad.heading());
    }

    /** It stops short of each end, where the next kerb's pavement begins. */
    private Plot band(float front, float back) {
        float x0 = x(4.5f, front);
        float z0 = z(4.5f, front);
        float x1 = x(length - 4.5f, back);
        float z1 = z(length - 4.5f, back);
        return new Plot(Math.min(x0, x1), Math.min(z0, z1), Math.max(x0, x1), Math.max(z0, z1));
    }

    private float x(float along, float back) {
        return line.centreX() - toRoad.outZ * (along - length / 2) - toRoad.outX * back;
    }

    private float z(float along, float back) {
        return line.centreZ() + toRoad.outX * (along - length / 2) - toRoad.outZ * back;
    }
}
