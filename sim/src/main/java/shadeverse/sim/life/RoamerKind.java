package shadeverse.sim.life;

import java.util.List;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.world.Solid;

/** The size of a kind of roamer, and the boxes that make it solid, as it stands on the origin facing north. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable, and holds records.
public enum RoamerKind {
    SALOON(PropKind.SALOON, 1.46f),
    TAXI(PropKind.TAXI, 1.46f),
    HATCHBACK(PropKind.HATCHBACK, 1.54f),
    VAN(PropKind.VAN, 2.3f),
    FLYER(3.8f, 1.5f, 5.8f, box(0, 0, 3.4f, 0.85f, 5.4f), box(0.85f, -0.1f, 1.4f, 0.5f, 2.2f)),
    SLOOP(
            3.8f,
            15,
            12,
            box(-0.8f, 0.6f, 3.2f, 1.9f, 10),
            box(1.1f, 0.6f, 2, 0.6f, 3.4f),
            box(1.1f, -1.4f, 0.3f, 13, 0.3f)),
    TRAWLER(
            5.4f,
            9,
            16,
            box(-1, 0.8f, 4.8f, 2.6f, 13.6f),
            box(1.6f, -1.6f, 3.2f, 2.7f, 4),
            box(1.6f, 2.4f, 0.3f, 7, 0.3f)),
    FERRY(9, 10, 30, box(-1, 1.4f, 8.2f, 3, 26), box(2, 1.5f, 7, 2.7f, 18), box(4.7f, -2, 5, 2.4f, 8)),
    WALKER(0.6f, 1.85f, 0.8f),
    GULL(1.8f, 0.5f, 0.9f),
    FISH(0.2f, 0.4f, 0.8f),
    WHALE(9, 7, 17),
    /** The lamps of a traffic light, which go nowhere but change with the time. */
    SIGNAL(0.5f, 1.3f, 0.5f);

    public final float width;
    public final float height;
    public final float length;
    public final List<Solid> boxes;

    RoamerKind(PropKind parked, float height) {
        this(parked.width, height, parked.depth, parked.boxes.toArray(new Solid[0]));
    }

    RoamerKind(float width, float height, float length, Solid... boxes) {
        this.width = width;
        this.height = height;
        this.length = length;
        this.boxes = List.of(boxes);
    }

    /** It never covers more metres than this in a second. */
    public float topSpeed() {
        return switch (this) {
            case SIGNAL -> 0;
            case WALKER -> 2.5f;
            case FISH, WHALE -> 7;
            case SALOON, TAXI, HATCHBACK, VAN, SLOOP, TRAWLER, FERRY, GULL -> 13;
            case FLYER -> 22;
        };
    }

    private static Solid box(float y, float z, float width, float height, float length) {
        return Solid.standing(Solid.Kind.PROP, 0, y, z, width, height, length);
    }
}
