package shadeverse.sim.city.props;

import java.util.List;
import shadeverse.sim.world.Solid;

/**
 * A kind of prop: the ground that it claims and the boxes that make it solid. Both are measured from its foot, as it
 * stands facing north.
 */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable, and holds records.
public enum PropKind {
    STREET_LAMP(0.6f, 0.6f, pole(0, 0, 0.2f, 7)),
    BANNER_LAMP(0.6f, 0.6f, pole(0, 0, 0.24f, 8.6f)),
    LANTERN(0.6f, 0.6f, pole(0, 0, 0.2f, 4.4f)),
    TRAFFIC_LIGHT(0.6f, 0.6f, pole(0, 0, 0.24f, 6)),
    SALOON(1.9f, 4.7f, box(1.85f, 0.95f, 4.6f), box(0, 0.95f, 0.25f, 1.5f, 0.5f, 1.8f)),
    TAXI(1.9f, 4.7f, box(1.85f, 0.95f, 4.6f), box(0, 0.95f, 0.25f, 1.5f, 0.5f, 1.8f)),
    HATCHBACK(1.8f, 3.9f, box(1.75f, 0.95f, 3.8f), box(0, 0.95f, 0.5f, 1.45f, 0.58f, 2)),
    VAN(2.1f, 5.3f, box(2, 1.25f, 5.2f), box(0, 1.25f, 0.6f, 1.8f, 1.05f, 3.9f)),
    BUS(2.5f, 10.6f, box(2.45f, 3.1f, 10.5f)),
    STALL(3.2f, 2.2f, box(0, 0, -0.3f, 2.6f, 1, 1.1f), box(0, 2.3f, 0, 3, 0.45f, 2)),
    SHELTER(4.4f, 1.8f, box(0, 0, 0.7f, 4, 2.5f, 0.15f), box(0, 2.5f, 0, 4.3f, 0.2f, 1.7f)),
    BENCH(2, 0.8f, box(1.9f, 0.48f, 0.55f)),
    HYDRANT(0.5f, 0.5f, box(0.3f, 0.8f, 0.3f)),
    BIN(0.7f, 0.7f, box(0.55f, 0.95f, 0.55f)),
    CAFE_TABLE(2.5f, 1.8f, box(0.8f, 0.76f, 0.8f)),
    PLANTER(2.1f, 0.9f, box(2, 0.6f, 0.8f)),
    /** People block nobody: a hero at full pelt should not trip over the crowd. */
    PERSON(0.7f, 0.7f),
    SITTER(0.6f, 0.6f),

    STREET_TREE(1.5f, 1.5f, pole(0, 0, 0.35f, 4), crown(3.8f, 4, 4.2f)),
    OAK(5, 5, pole(0, 0, 0.9f, 5), crown(4.5f, 9, 6.5f)),
    PINE(4, 4, pole(0, 0, 0.6f, 10), crown(9, 5.5f, 5)),
    SPRUCE(4.5f, 4.5f, pole(0, 0, 0.6f, 11), crown(3, 3.6f, 10)),
    CHERRY(4, 4, pole(0, 0, 0.5f, 2.5f), crown(3, 7, 3)),
    PALM(1.6f, 1.6f, pole(0, -0.2f, 0.45f, 3), crown(6.5f, 3.6f, 3)),
    SHRUB(2.2f, 2.2f),
    FLOWER_BED(4, 4),
    LILIES(3, 3),
    /** Made to lie on the slope of the beach, facing the water. */
    SUNBATHER(2.6f, 2.6f),
    BOULDER(2.8f, 2.8f, box(1.7f, 1.1f, 1.7f)),
    PICNIC(2.6f, 2.6f),
    GATE_POST(1.1f, 1.1f, box(0.9f, 2.6f, 0.9f)),
    BANDSTAND(
            13,
            13,
            box(11, 0.9f, 4.6f),
            box(4.6f, 0.9f, 11),
            box(8.2f, 0.9f, 8.2f),
            pole(2, 4.8f, 0.3f, 5.2f),
            pole(-2, 4.8f, 0.3f, 5.2f),
            pole(2, -4.8f, 0.3f, 5.2f),
            pole(-2, -4.8f, 0.3f, 5.2f),
            pole(4.8f, 2, 0.3f, 5.2f),
            pole(-4.8f, 2, 0.3f, 5.2f),
            pole(4.8f, -2, 0.3f, 5.2f),
            pole(-4.8f, -2, 0.3f, 5.2f),
            box(0, 5.2f, 0, 10, 1, 10),
            box(0, 6.2f, 0, 5.6f, 1.6f, 5.6f),
            box(0, 7.8f, 0, 1.8f, 2.2f, 1.8f)),

    WATER_TOWER(4.2f, 4.2f, box(2.6f, 3, 2.6f), box(0, 3, 0, 3.3f, 4.2f, 3.3f)),
    STAIR_HUT(3.4f, 4.6f, box(3, 3, 4.2f)),
    AIR_CONDITIONER(1.7f, 2.9f, box(1.5f, 1.3f, 2.7f)),
    COOLING_TOWER(3.2f, 5.6f, box(3, 2.4f, 5.4f)),
    VENT(1, 1, box(0.6f, 1.2f, 0.6f)),
    DUCT(1.2f, 6.4f, box(0.9f, 1, 6)),
    SKYLIGHT(2.8f, 4.8f, box(2.6f, 0.75f, 4.6f)),
    SOLAR_PANELS(6.2f, 4.6f, box(0, 0, -1.2f, 6, 0.7f, 1.7f), box(0, 0, 1.2f, 6, 0.7f, 1.7f)),
    CHIMNEY(1.9f, 1, box(1.7f, 2.1f, 0.8f)),
    AERIAL(1.6f, 1.6f, pole(0, 0, 0.3f, 10)),
    DISH(2, 2, box(1, 1.7f, 0.8f)),
    WASHING_LINE(6.2f, 1),
    ROOF_GARDEN(7, 6, box(0, 0, 2.4f, 6.6f, 0.6f, 0.9f), box(-1, 0, -0.6f, 0.8f, 0.8f, 0.8f)),
    BILLBOARD(
            10.4f,
            2.2f,
            box(0, 2.4f, -0.6f, 10.2f, 5.2f, 0.4f),
            pole(-3.5f, -0.4f, 0.3f, 2.4f),
            pole(3.5f, -0.4f, 0.3f, 2.4f)),
    NEON_SIGN(
            10.4f,
            2.2f,
            box(0, 1.8f, -0.6f, 10.2f, 2.7f, 0.4f),
            pole(-3.5f, -0.4f, 0.3f, 1.8f),
            pole(3.5f, -0.4f, 0.3f, 1.8f)),
    HELIPAD(11.4f, 11.4f, box(11, 0.5f, 4.6f), box(4.6f, 0.5f, 11), box(8.2f, 0.5f, 8.2f));

    public final float width;
    public final float depth;
    public final List<Solid> boxes;

    PropKind(float width, float depth, Solid... boxes) {
        this.width = width;
        this.depth = depth;
        this.boxes = List.of(boxes);
    }

    private static Solid box(float width, float height, float depth) {
        return box(0, 0, 0, width, height, depth);
    }

    private static Solid box(float x, float y, float z, float width, float height, float depth) {
        return Solid.standing(Solid.Kind.PROP, x, y, z, width, height, depth);
    }

    private static Solid pole(float x, float z, float thickness, float height) {
        return Solid.standing(Solid.Kind.POLE, x, 0, z, thickness, height, thickness);
    }

    private static Solid crown(float bottom, float width, float height) {
        return Solid.standing(Solid.Kind.FOLIAGE, 0, bottom, 0, width, height, width);
    }
}
