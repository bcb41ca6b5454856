package shadeverse.sim.city.props;

import static shadeverse.sim.city.props.PropKind.AERIAL;
import static shadeverse.sim.city.props.PropKind.AIR_CONDITIONER;
import static shadeverse.sim.city.props.PropKind.BILLBOARD;
import static shadeverse.sim.city.props.PropKind.CHIMNEY;
import static shadeverse.sim.city.props.PropKind.COOLING_TOWER;
import static shadeverse.sim.city.props.PropKind.DISH;
import static shadeverse.sim.city.props.PropKind.DUCT;
import static shadeverse.sim.city.props.PropKind.HELIPAD;
import static shadeverse.sim.city.props.PropKind.NEON_SIGN;
import static shadeverse.sim.city.props.PropKind.PLANTER;
import static shadeverse.sim.city.props.PropKind.ROOF_GARDEN;
import static shadeverse.sim.city.props.PropKind.SKYLIGHT;
import static shadeverse.sim.city.props.PropKind.SOLAR_PANELS;
import static shadeverse.sim.city.props.PropKind.STAIR_HUT;
import static shadeverse.sim.city.props.PropKind.VENT;
import static shadeverse.sim.city.props.PropKind.WASHING_LINE;
import static shadeverse.sim.city.props.PropKind.WATER_TOWER;

import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.Family;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** Furnishes one building's roofs, as its family would. */
public final class Roofs {
    private static final float INSIDE_PARAPET = Building.PARAPET_THICKNESS + 0.15f;
    private static final int ATTEMPTS = 10;
    private static final float AREA_OF_A_GAP = 150;
    private static final List<PropKind> GAP_FILLERS = List.of(AIR_CONDITIONER, VENT, VENT, SKYLIGHT, DUCT);

    /** Room for a hero at a start, and for the camera behind him. */
    private static final float START_LENGTH = 15;

    private static final float START_WIDTH = 6;

    /** Each of {@code most} is there with this chance, if it fits. */
    private record Wish(PropKind kind, float chance, int most) {}

    private Roofs() {}

    /** The largest come first, while there is room. */
    private static List<Wish> wishes(Family family) {
        return switch (family) {
            case WALK_UP ->
                List.of(
                        one(BILLBOARD, 0.13f),
                        one(WATER_TOWER, 0.5f),
                        one(ROOF_GARDEN, 0.16f),
                        one(STAIR_HUT, 0.85f),
                        one(WASHING_LINE, 0.3f),
                        one(SKYLIGHT, 0.4f),
                        new Wish(CHIMNEY, 0.55f, 2),
                        one(DISH, 0.15f),
                        one(VENT, 0.6f));
            case DECO ->
                List.of(
                        one(NEON_SIGN, 0.6f),
                        one(WATER_TOWER, 0.55f),
                        one(STAIR_HUT, 0.9f),
                        one(AERIAL, 0.6f),
                        new Wish(AIR_CONDITIONER, 0.6f, 2),
                        one(VENT, 0.7f));
            case GLASS ->
                List.of(
                        one(HELIPAD, 0.7f),
                        one(NEON_SIGN, 0.25f),
                        one(COOLING_TOWER, 0.8f),
                        one(STAIR_HUT, 0.7f),
                        one(AERIAL, 0.8f),
                        one(DUCT, 0.7f),
                        new Wish(AIR_CONDITIONER, 0.7f, 3),
                        one(DISH, 0.5f));
            case RIBBON ->
                List.of(
                        one(NEON_SIGN, 0.55f),
                        one(COOLING_TOWER, 0.6f),
                        one(STAIR_HUT, 1),
                        new Wish(SOLAR_PANELS, 0.55f, 3),
                        one(DUCT, 0.7f),
                        one(AERIAL, 0.4f),
                        new Wish(AIR_CONDITIONER, 0.7f, 3),
                        one(VENT, 0.7f));
            case FLATS ->
                List.of(
                        one(NEON_SIGN, 0.25f),
                        one(ROOF_GARDEN, 0.65f),
                        one(STAIR_HUT, 1),
                        one(WATER_TOWER, 0.25f),
                        new Wish(SOLAR_PANELS, 0.4f, 2),
                        one(WASHING_LINE, 0.35f),
                        new Wish(AIR_CONDITIONER, 0.5f, 2),
                        one(DISH, 0.3f),
                        one(VENT, 0.6f));
            case WAREHOUSE ->
                List.of(
                        one(BILLBOARD, 0.45f),
                        one(WATER_TOWER, 0.6f),
                        new Wish(SKYLIGHT, 0.85f, 4),
                        one(STAIR_HUT, 0.7f),
                        new Wish(DUCT, 0.6f, 2),
                        one(CHIMNEY, 0.5f),
                        new Wish(VENT, 0.7f, 3));
        };
    }

    private static Wish one(PropKind kind, float chance) {
        return new Wish(kind, chance, 1);
    }

    public static void furnish(Building building, List<Place> places, List<Prop> props) {
        Dice random = new Dice(building.seed());
        for (Solid mass : building.masses()) {
            Site site = new Site(Plot.under(mass).inset(INSIDE_PARAPET), mass.maxY(), random, props);
            for (Solid other : building.masses()) {
                if (other.maxY() > mass.maxY()) {
                    site.keepClear(Plot.under(other));
                }
            }
            for (Place place : places) {
                site.keepClear(Plot.around(place.x(), place.z(), START_LENGTH, START_WIDTH));
            }
            if (!mass.equals(building.top())) {
                terrace(site);
            } else if (building.crown() == Crown.FLAT) {
                for (Place place : places) {
                    frame(place, site);
                }
                for (Wish wish : wishes(building.family())) {
                    grant(wish, building, site);
                }
                fillGaps(building, site);
            }
        }
    }

    /** Low things on both sides of a start give its view a foreground. They fit only on the start's own roof. */
    private static void frame(Place start, Site site) {
        float aside = START_WIDTH / 2;
        site.place(PLANTER, start.x() - 0.8f, start.z() + aside + 1.2f, 90);
        site.place(PLANTER, start.x() - 0.8f, start.z() - aside - 1.2f, 90);
        site.place(DISH, start.x() - 0.2f, start.z() - aside - 3.6f, 225);
        site.place(AIR_CONDITIONER, start.x() + 2.2f, start.z() - aside - 3.4f, 0);
    }

    /** The wider a roof, the more small things it gathers. */
    private static void fillGaps(Building building, Site site) {
        for (float area = site.bounds().width() * site.bounds().depth(); area > AREA_OF_A_GAP; area -= AREA_OF_A_GAP) {
            grant(new Wish(site.oneOf(GAP_FILLERS), 0.75f, 2), building, site);
        }
    }

    private static void terrace(Site site) {
        for (Side side : Side.ALL) {
            if (site.chance(0.2f)) {
                alongEdge(site, PLANTER, side, site.between(-0.35f, 0.35f));
            } else if (site.chance(0.25f)) {
                Plot strip = site.bounds().strip(side, AIR_CONDITIONER.width + 0.1f);
                site.place(AIR_CONDITIONER, strip.centreX(), strip.centreZ(), side.heading() + 90);
            }
        }
    }

    private static void grant(Wish wish, Building building, Site site) {
        PropKind kind = wish.kind();
        int count = 0;
        for (int i = 0; i < wish.most(); i++) {
            count += site.chance(wish.chance()) ? 1 : 0;
        }
        for (int attempt = 0; attempt < ATTEMPTS && count > 0; attempt++) {
            if (kind == BILLBOARD || kind == NEON_SIGN) {
                count -= alongEdge(site, kind, site.oneOf(building.streetSides()), 0) ? 1 : 0;
            } else {
                count -= row(site, kind, count);
            }
        }
    }

    /** Faces out over one side, this share of the side's length from its middle. */
    private static boolean alongEdge(Site site, PropKind kind, Side side, float aside) {
        Plot strip = site.bounds().strip(side, kind.depth + 0.1f);
        float x = strip.centreX() + side.outZ * aside * strip.width();
        float z = strip.centreZ() + side.outX * aside * strip.depth();
        return site.place(kind, x, z, side.heading());
    }

    /** Machines are installed side by side. Returns how many fitted. */
    private static int row(Site site, PropKind kind, int count) {
        Side facing = kind == SOLAR_PANELS ? Side.SOUTH : site.oneOf(Side.ALL);
        Plot room = site.bounds().inset(Math.max(kind.width, kind.depth) / 2 + 0.1f);
        float x = site.between(room.minX(), room.maxX());
        float z = site.between(room.minZ(), room.maxZ());
        float pitch = kind == CHIMNEY || kind == SKYLIGHT ? kind.width * 1.7f : kind.width + 0.4f;
        float scale = kind == WATER_TOWER || kind == AERIAL ? site.between(0.85f, 1.25f) : 1;
        int placed = 0;
        while (placed < count
                && site.place(
                        kind,
                        x + facing.outZ * pitch * placed,
                        z + facing.outX * pitch * placed,
                        facing.heading(),
                        scale)) {
            placed++;
        }
        return placed;
    }
}
