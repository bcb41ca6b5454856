package shadeverse.sim.city.props;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Place;

/** Plants the park: a bandstand, furniture along the walks, and woods round an open lawn. */
final class Park {
    /** The middle of the park stays open this far out. */
    static final float LAWN_RADIUS = 25;

    private final Site site;
    private final List<ParkPath> paths = ParkPath.all();
    private final List<Vector2> trunks = new ArrayList<>();

    private Park(Site site) {
        this.site = site;
    }

    static void plant(RandomXS128 random, List<Place> places, List<Prop> props) {
        Site site = new Site(StreetGrid.parkBlock().lots(), StreetGrid.KERB_HEIGHT, random, props);
        site.place(PropKind.BANDSTAND, ParkPath.BANDSTAND_X, ParkPath.BANDSTAND_Z, 180, 1.2f);
        Park park = new Park(site);
        places.forEach(park::frame);
        park.paths.forEach(park::line);
        park.paths.forEach(park::keepOpen);
        park.paths.forEach(park::border);
        park.woods();
        park.picnics();
        park.scatter(PropKind.PALM, 9, LAWN_RADIUS + 1);
        park.scatter(PropKind.MEADOW_TUFT, 380, LAWN_RADIUS + 1);
        for (Place place : places) {
            // Nothing bulky blocks the view from a start.
            site.keepClear(Plot.around(place.x(), place.z(), 22, 22));
        }
        park.scatter(PropKind.BOULDER, 14, 40);
        park.scatter(PropKind.SHRUB, 70, 40);
    }

    /** A cherry on each side of a start, where it leans into the picture. */
    private void frame(Place start) {
        site.keepClear(Plot.around(start.x(), start.z(), 7, 7));
        for (int side = -1; side <= 1; side += 2) {
            float bearing = start.heading() + side * 72;
            tree(
                    PropKind.CHERRY,
                    new Vector2(MathUtils.sinDeg(bearing), -MathUtils.cosDeg(bearing))
                            .scl(9.5f)
                            .add(start.x(), start.z()));
        }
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
            if (onAnotherPath(path, verge)) {
                continue;
            }
            if (i % 6 == 4) {
                site.place(PropKind.LANTERN, verge.x, verge.y, 0);
            } else if (i % 2 == 1 && Math.abs(across.x * across.y) < 0.25f) {
                float heading = Math.abs(across.x) > 0.5f ? (across.x > 0 ? 90 : 270) : (across.y > 0 ? 180 : 0);
                site.bench(verge.x, verge.y, heading, 0.4f);
            } else if (site.chance(0.12f)) {
                Vector2 spot = path.points().get(i).cpy().mulAdd(across, site.between(-1, 1));
                site.gathering(spot.x, spot.y, site.chance(0.5f) ? 1 : 2);
            }
        }
    }

    private boolean onAnotherPath(ParkPath own, Vector2 spot) {
        for (ParkPath path : paths) {
            for (Vector2 point : path.points()) {
                if (point.dst(spot) < path.width() / 2 + 1.5f && !path.equals(own)) {
                    return true;
                }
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
            Vector2 bed = beside(path, i, site.chance(0.5f) ? 2.8f : -2.8f);
            if (bed.len() > LAWN_RADIUS + 3 && site.chance(0.6f)) {
                site.place(PropKind.FLOWER_BED, bed.x, bed.y, site.between(0, 360), site.between(0.75f, 1));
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
            float room = kind == PropKind.OAK ? 12.5f : 8.5f;
            boolean free = spot.len() > 38 && spot.dst(ParkPath.BANDSTAND_X, ParkPath.BANDSTAND_Z) > 18;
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

    /** Cherries stand nearest the lawn, most of them on its south-east; pines gather in two groves; oaks fill the rest. */
    private static PropKind speciesAt(Vector2 spot) {
        if (spot.dst(42, -52) < 26 || spot.dst(-58, 36) < 18 || spot.dst(-58, -58) < 16) {
            return PropKind.PINE;
        }
        return spot.dst(34, 36) < 20 || (spot.len() < 47 && spot.y < 20) ? PropKind.CHERRY : PropKind.OAK;
    }

    private void picnics() {
        for (int degrees = 10; degrees < 360; degrees += 47) {
            float x = (LAWN_RADIUS + 3) * MathUtils.cosDeg(degrees);
            float z = (LAWN_RADIUS + 3) * MathUtils.sinDeg(degrees);
            site.place(PropKind.PICNIC, x, z, site.between(0, 360));
        }
    }

    private void scatter(PropKind kind, int count, float outside) {
        int placed = 0;
        for (int attempt = 0; attempt < count * 6 && placed < count; attempt++) {
            Vector2 spot = anywhere();
            float heading = site.oneOf(Side.ALL).heading();
            if (spot.len() > outside && site.place(kind, spot.x, spot.y, heading, site.between(0.7f, 1.3f))) {
                placed++;
            }
        }
    }

    private Vector2 anywhere() {
        Plot bounds = site.bounds();
        return new Vector2(site.between(bounds.minX(), bounds.maxX()), site.between(bounds.minZ(), bounds.maxZ()));
    }
}
