package shadeverse.sim.city.props;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.world.Place;

/** Plants the park: the lake's shore, a bandstand, furniture along the walks, and woods with one glade. */
final class Park {
    /** Woods begin this far beyond the sand, which is outside the trail. */
    private static final float WOODS = 13;

    private static final float GLADE_X = 50;
    private static final float GLADE_Z = 22;
    private static final float GLADE_RADIUS = 15;

    /** As x and z: three in the glade, and the rest on the lake's bank. */
    private static final float[] PICNICS = {45, 24, 52, 15, 58, 31, 3, 30.5f, -23.5f, 19, -29, -8, 1, -30.5f};

    private final Site site;
    private final List<ParkPath> paths = ParkPath.all();
    private final List<Vector2> trunks = new ArrayList<>();

    private Park(Site site) {
        this.site = site;
    }

    static void plant(Dice random, List<Place> places, List<Prop> props) {
        Site site = new Site(
                StreetGrid.parkBlock().lots(),
                (x, z) -> Math.max(StreetGrid.SEA_LEVEL, Lake.height(x, z)),
                random,
                props);
        site.place(PropKind.BANDSTAND, ParkPath.BANDSTAND_X, ParkPath.BANDSTAND_Z, 180, 1.2f);
        Park park = new Park(site);
        int before = props.size();
        Shore.plant(site);
        for (Prop prop : props.subList(before, props.size())) {
            if (prop.kind() == PropKind.CHERRY) {
                park.trunks.add(new Vector2(prop.x(), prop.z()));
            }
        }
        for (Place place : places) {
            site.keepClear(Plot.around(place.x(), place.z(), 5, 5));
        }
        for (int i = 0; i < PICNICS.length; i += 2) {
            site.place(PropKind.PICNIC, PICNICS[i], PICNICS[i + 1], site.between(0, 360));
        }
        park.paths.forEach(park::line);
        park.paths.forEach(park::keepOpen);
        park.paths.forEach(park::border);
        park.woods();
        park.scatter(PropKind.BOULDER, 12);
        park.scatter(PropKind.SHRUB, 44);
    }

    /** Gate posts, lanterns, benches and strollers. */
    private void line(ParkPath path) {
        int last = path.points().size() - 1;
        for (int side = -1; !path.closed() && side <= 1; side += 2) {
            Vector2 post = beside(path, last, side * 0.9f).scl(0.985f);
            site.place(PropKind.GATE_POST, post.x, post.y, 0);
        }
        for (int i = 3; i < last - 1; i++) {
            Vector2 across = path.across(i);
            Vector2 verge = beside(path, i, -0.4f);
            if (onAnotherPath(path, verge) || Footbridge.PLOT.inset(-2).contains(verge.x, verge.y)) {
                continue;
            }
            if (i % 6 == 4) {
                site.place(PropKind.LANTERN, verge.x, verge.y, 0);
            } else if (i % 4 == 1 && Math.abs(across.x * across.y) < 0.25f) {
                float heading = Math.abs(across.x) > 0.5f ? (across.x > 0 ? 90 : 270) : (across.y > 0 ? 180 : 0);
                site.bench(verge.x, verge.y, heading, 0.6f);
            } else if (site.chance(0.04f)) {
                Vector2 spot = path.points().get(i).cpy().mulAdd(across, site.between(-1, 1));
                site.gathering(spot.x, spot.y, site.chance(0.5f) ? 1 : 2);
            }
        }
    }

    private boolean onAnotherPath(ParkPath own, Vector2 spot) {
        for (ParkPath path : paths) {
            if (!path.equals(own) && path.beyondEdge(spot) < 1.2f) {
                return true;
            }
        }
        return false;
    }

    private void keepOpen(ParkPath path) {
        for (Vector2 point : path.points()) {
            site.keepClear(Plot.around(point.x, point.y, path.width() * 0.85f, path.width() * 0.85f));
        }
    }

    private void border(ParkPath path) {
        for (int i = 1; i < path.points().size(); i += 2) {
            Vector2 bed = beside(path, i, site.chance(0.5f) ? 2.4f : -2.4f);
            if (Lake.height(bed.x, bed.y) == StreetGrid.KERB_HEIGHT && site.chance(0.6f)) {
                site.place(PropKind.FLOWER_BED, bed.x, bed.y, site.between(0, 360), site.between(0.7f, 0.9f));
            }
        }
    }

    /** A point beyond the path's right edge, or its left if the distance is negative. */
    private static Vector2 beside(ParkPath path, int index, float beyondEdge) {
        float offset = beyondEdge + Math.signum(beyondEdge) * path.width() / 2;
        return path.points().get(index).cpy().mulAdd(path.across(index), offset);
    }

    private void woods() {
        for (int attempt = 0; attempt < 1500; attempt++) {
            Vector2 spot = anywhere();
            PropKind kind = speciesAt(spot);
            float room = kind == PropKind.OAK ? 12 : kind == PropKind.PINE ? 8.5f : 7;
            boolean free = wooded(spot) && spot.dst(ParkPath.BANDSTAND_X, ParkPath.BANDSTAND_Z) > 18;
            for (Vector2 trunk : trunks) {
                free &= trunk.dst2(spot) > room * room;
            }
            if (free) {
                tree(kind, spot);
            }
        }
    }

    private void tree(PropKind kind, Vector2 spot) {
        if (site.place(kind, spot.x, spot.y, site.between(0, 360), site.between(0.82f, 1.2f))) {
            trunks.add(spot);
        }
    }

    private static boolean wooded(Vector2 spot) {
        return Lake.beyondSand(spot.x, spot.y) > WOODS && spot.dst(GLADE_X, GLADE_Z) > GLADE_RADIUS;
    }

    /** Spruces and pines gather in groves, and oaks fill the rest. */
    private static PropKind speciesAt(Vector2 spot) {
        if (spot.dst(38, -56) < 24 || spot.dst(-60, 34) < 18 || spot.dst(-62, -60) < 14) {
            return PropKind.SPRUCE;
        }
        return spot.dst(62, -24) < 19 || spot.dst(-24, -58) < 18 || spot.dst(-24, 60) < 16
                ? PropKind.PINE
                : PropKind.OAK;
    }

    private void scatter(PropKind kind, int count) {
        int placed = 0;
        for (int attempt = 0; attempt < count * 6 && placed < count; attempt++) {
            Vector2 spot = anywhere();
            float heading = site.oneOf(Side.ALL).heading();
            if (wooded(spot) && site.place(kind, spot.x, spot.y, heading, site.between(0.7f, 1.3f))) {
                placed++;
            }
        }
    }

    private Vector2 anywhere() {
        Plot bounds = site.bounds();
        return new Vector2(site.between(bounds.minX(), bounds.maxX()), site.between(bounds.minZ(), bounds.maxZ()));
    }
}
