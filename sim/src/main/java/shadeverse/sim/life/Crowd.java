package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.ParkPath;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.city.props.Props;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Solid;

/** The people who walk round the blocks and quays, along the promenade, through the park and over the bridge. They block nobody. */
public final class Crowd {
    /** The metres that two steps cover, at a scale of 1. */
    public static final float STRIDE = 1.4f;

    /** These take up more room than their solid boxes do. */
    private static final List<PropKind> SPRAWLING =
            List.of(PropKind.PERSON, PropKind.SITTER, PropKind.STALL, PropKind.CAFE_TABLE, PropKind.SHELTER);

    private static final float FROM_WALL = 1.5f;
    private static final float FROM_QUAY = 2.7f;
    private static final float BRIDGE_FOOTWAY = 9;
    private static final HeightPatch.Heights PAVEMENT = (x, z) -> StreetGrid.KERB_HEIGHT;
    private static final float HEADROOM = 1.9f;

    /** Nobody gains more than this on a steady pace, and neighbours start further apart than twice it and an arm. */
    private static final float SURGE = 0.5f;

    private static final float CLOSEST = 2.2f;

    private final Realm realm;
    private final Dice random;
    private final List<Solid> obstacles = new ArrayList<>();
    private final List<Herd> herds = new ArrayList<>();

    /** The crowd is empty until its {@link #slices} have run. */
    public Crowd(Realm realm) {
        this.realm = realm;
        random = new Dice(realm.seed() + 21);
    }

    public List<Herd> herds() {
        return herds;
    }

    /** The work of planning every walk, in slices of a few milliseconds. */
    public List<Runnable> slices() {
        List<Runnable> slices = new ArrayList<>();
        slices.add(this::survey);
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            slices.add(() -> around(block));
        }
        slices.add(() -> around(StreetGrid.parkBlock()));
        for (Side side : Side.ALL) {
            slices.add(() -> promenade(side));
        }
        for (ParkPath path : ParkPath.all()) {
            slices.add(() -> stroll(path));
        }
        for (Plot island : Canals.ISLANDS) {
            slices.add(() -> walk(clockwise(island.inset(FROM_QUAY)), PAVEMENT, 1.7f, 1.7f, 17));
        }
        slices.add(() -> overBridge(-BRIDGE_FOOTWAY));
        slices.add(() -> overBridge(BRIDGE_FOOTWAY));
        return slices;
    }

    private void survey() {
        obstacles.addAll(realm.solids());
        obstacles.removeIf(solid -> solid.kind() == Solid.Kind.GROUND || solid.kind() == Solid.Kind.FOLIAGE);
        for (Prop prop : realm.city().props()) {
            if (SPRAWLING.contains(prop.kind())) {
                obstacles.add(prop.footprint().inset(0.1f).raised(Solid.Kind.PROP, prop.y(), prop.y() + HEADROOM));
            }
        }
    }

    /** Blocks on the avenue are the busiest, above all at its east end, where the game opens. */
    private void around(StreetGrid.Block block) {
        boolean onAvenue = Math.abs(block.lots().centreZ() - StreetGrid.AVENUE.centre()) <= StreetGrid.CELL + 2;
        walk(
                clockwise(block.lots().inset(-FROM_WALL)),
                PAVEMENT,
                2.4f,
                0.95f,
                !onAvenue ? 20 : block.lots().minX() > 80 ? 7 : 12);
    }

    private static List<Vector3> clockwise(Plot line) {
        float cut = FROM_WALL / 2;
        return List.of(
                new Vector3(line.minX() + cut, 0, line.minZ()),
                new Vector3(line.maxX() - cut, 0, line.minZ()),
                new Vector3(line.maxX(), 0, line.minZ() + cut),
                new Vector3(line.maxX(), 0, line.maxZ() - cut),
                new Vector3(line.maxX() - cut, 0, line.maxZ()),
                new Vector3(line.minX() + cut, 0, line.maxZ()),
                new Vector3(line.minX(), 0, line.maxZ() - cut),
                new Vector3(line.minX(), 0, line.minZ() + cut),
                new Vector3(line.minX() + cut, 0, line.minZ()));
    }

    private void overBridge(float z) {
        List<Vector3> ends = List.of(new Vector3(Bridge.WEST + 2, 0, z), new Vector3(Bridge.EAST - 2, 0, z));
        walk(ends, (x, across) -> Bridge.deckHeight(x), 1.1f, 1.1f, 30);
    }

    /** Two stretches of each side, which stop short of its middle, where the bridge leaves the east quay. */
    private void promenade(Side side) {
        Plot line = StreetGrid.ringRoad().inset(-11.5f).strip(side, 0);
        Vector3 middle = new Vector3(line.centreX(), 0, line.centreZ());
        for (Vector3 end :
                List.of(new Vector3(line.minX(), 0, line.minZ()), new Vector3(line.maxX(), 0, line.maxZ()))) {
            Vector3 outward = end.cpy().sub(middle).nor();
            Vector3 start = middle.cpy().mulAdd(outward, side == Side.EAST ? 24 : 1.5f);
            end.mulAdd(outward, -2);
            // Nobody strolls past the Captain.
            end.z = side == Side.WEST && end.z < 0 ? Props.CLEARING.maxZ() : end.z;
            walk(List.of(start, end), PAVEMENT, 2.6f, 2.6f, 17);
        }
    }

    private void stroll(ParkPath path) {
        List<Vector3> corners = new ArrayList<>();
        // A walk that ends on another turns back just before it.
        for (Vector2 point :
                path.points().subList(path.closed() ? 0 : 1, path.points().size())) {
            corners.add(new Vector3(point.x, 0, point.y));
        }
        float stray = path.width() / 2 - 0.5f;
        walk(corners, PAVEMENT, stray, stray, 21);
    }

    private void walk(List<Vector3> corners, HeightPatch.Heights floor, float left, float right, float spacing) {
        Plot ground = boundsOf(corners).inset(-Math.max(left, right) - 1);
        List<Plot> near = new ArrayList<>();
        for (Solid solid : obstacles) {
            if (ground.overlaps(solid)) {
                float level = floor.at(solid.centreX(), solid.centreZ());
                if (solid.minY() < level + HEADROOM && solid.maxY() > level) {
                    near.add(Plot.under(solid));
                }
            }
        }
        for (List<Vector3> circuit : new Footway(corners, left, right, near).circuits()) {
            for (Vector3 point : circuit) {
                point.y = floor.at(point.x, point.z);
            }
            herds.add(new Herd(ground, walkers(new Route(circuit, Footway.STEP), spacing)));
        }
    }

    private static Plot boundsOf(List<Vector3> points) {
        Vector3 least = points.get(0).cpy();
        Vector3 most = least.cpy();
        for (Vector3 point : points) {
            least.set(Math.min(least.x, point.x), 0, Math.min(least.z, point.z));
            most.set(Math.max(most.x, point.x), 0, Math.max(most.z, point.z));
        }
        return new Plot(least.x, least.z, most.x, most.z);
    }

    /** A stream has one pace, so nobody walks through the person ahead. */
    private List<Roamer> walkers(Route route, float spacing) {
        float pace = MathUtils.lerp(1.15f, 1.5f, random.nextFloat());
        int count = Math.max(1, (int) (route.length / spacing));
        float room = route.length / count;
        List<Roamer> walkers = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            float start = i * room + (room - CLOSEST) * random.nextFloat();
            float scale = MathUtils.lerp(0.9f, 1.06f, random.nextFloat());
            walkers.add(new Roamer(RoamerKind.WALKER, random.nextInt(Roamer.LOOKS), scale, (seconds, out) -> {
                float swell = Math.abs(2 * Spot.share(start + seconds / 23) - 1);
                double metres = start + pace * seconds + 2 * SURGE * swell * swell * (3 - 2 * swell);
                route.locate(metres, out);
                out.pitch = 0;
                out.phase = Spot.share(metres / (STRIDE * scale));
            }));
        }
        return walkers;
    }
}
