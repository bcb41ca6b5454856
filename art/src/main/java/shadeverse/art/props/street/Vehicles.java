package shadeverse.art.props.street;

import static shadeverse.art.props.model.Finishes.CREAM;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Elevations;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.street.Coachwork.Cabin;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;

/** Cars, vans and buses: a rounded body, a cabin and four wheels, with the rest painted on. */
public final class Vehicles {
    private static final int GLASS = 0x6F8FB8;
    private static final int CHROME = 0xE4E6EC;
    private static final int HEADLAMP = 0xFFF6D8;
    private static final int TAIL_LAMP = 0xF0483C;
    private static final int TYRE = 0x343348;
    private static final int[] PAINTS = {0xD4523F, 0x3F9CA0, 0xEEE6D6, 0x4D6DB3, 0x8DB88A, 0xE58F4E, 0x9CBBD9, 0x7C4A66
    };

    private static final Vehicles SALOON = new Vehicles(
            new Coachwork(1.85f, 4.6f, 0.95f, 0.35f, 1.42f, new Cabin(-1.05f, -0.45f, 0.9f, 1.5f, 1.46f, 1.3f), 2, 1));
    private static final Vehicles HATCHBACK = new Vehicles(
            new Coachwork(1.75f, 3.8f, 0.95f, 0.33f, 1.2f, new Cabin(-0.95f, -0.4f, 1.35f, 1.74f, 1.54f, 1.3f), 2, 1));
    private static final Vehicles VAN = new Vehicles(
            new Coachwork(2, 5.2f, 1.25f, 0.39f, 1.65f, new Cabin(-1.85f, -1.25f, 2.42f, 2.48f, 2.3f, 1.7f), 1, 0.32f));
    private static final Vehicles BUS = new Vehicles(
            new Coachwork(2.45f, 10.5f, 1.45f, 0.5f, 3.2f, new Cabin(-5.12f, -4.9f, 5, 5.12f, 3.1f, 2.15f), 7, 1));

    private final Coachwork lines;
    private final Elevations elevations;

    private Vehicles(Coachwork lines) {
        this.lines = lines;
        elevations = lines.elevations();
    }

    /** Like the others, the paint of the body and then of the cabin. */
    public static int[] saloonDyes(int look) {
        return new int[] {Finishes.pick(look, PAINTS), Finishes.pick(look, PAINTS)};
    }

    public static int[] hatchbackDyes(int look) {
        return new int[] {Finishes.pick(look, PAINTS), look % 2 == 0 ? CREAM : Finishes.pick(look, PAINTS)};
    }

    public static int[] taxiDyes() {
        return new int[] {0xFAC032, 0xFAC032};
    }

    public static int[] vanDyes(int look) {
        return new int[] {Finishes.cloth(look), CREAM};
    }

    public static Model saloon(int look) {
        return SALOON.painted(saloonDyes(look));
    }

    public static Model hatchback(int look) {
        return HATCHBACK.painted(hatchbackDyes(look));
    }

    public static Model taxi() {
        return SALOON.painted(taxiDyes()).add(Reach.MIDDLE, taxiSign());
    }

    public static Model van(int look) {
        return VAN.painted(vanDyes(look));
    }

    public static Puppet drivingSaloon(boolean near) {
        return SALOON.driving(near);
    }

    public static Puppet drivingHatchback(boolean near) {
        return HATCHBACK.driving(near);
    }

    public static Puppet drivingTaxi(boolean near) {
        Puppet taxi = SALOON.driving(near);
        taxi.plain().add(taxiSign());
        return taxi;
    }

    public static Puppet drivingVan(boolean near) {
        return VAN.driving(near);
    }

    private static Mesh taxiSign() {
        return Puppet.lit(Forms.frustum(0.62f, 0.26f, 0.2f, 0.5f, 0.14f).move(0, 1.46f, 0.1f), CREAM, CREAM);
    }

    public static Model bus() {
        Mesh pod = Forms.frustum(1.6f, 2.8f, 0.25f, 1.3f, 2.4f).move(0, 3.1f, 1.5f);
        return BUS.painted(0x2A9C9A, CREAM).add(Reach.MIDDLE, pod.paint(Finishes.STEEL));
    }

    private Puppet driving(boolean near) {
        float x = lines.width() / 2 - 0.34f;
        float end = lines.length() / 2 + 0.01f;
        Mesh plain = Puppet.lamps(Limb.LAMP, HEADLAMP, 0.32f, x, lines.lamps(), -end)
                .add(Puppet.lamps(Limb.BRAKE_LAMP, TAIL_LAMP, 0.32f, x, lines.lamps(), end));
        return new Puppet(plain, version(near, Dye.FIRST, Dye.SECOND), elevations.tile);
    }

    private Mesh version(boolean near, int... paints) {
        if (near) {
            return shell(body(), cabin(), paints).add(hubs(), fittings(paints[0]));
        }
        // From afar the body is a block down to the road, and the wheels are the ones painted on it.
        Mesh block = Forms.frustum(
                lines.width(), lines.length(), lines.belt() - 0.1f, lines.width() * 0.92f, lines.length() - 0.2f);
        return shell(
                block.move(0, 0.1f, 0),
                raked(Forms.frustum(lines.width() * 0.88f, 1, 1, lines.cabin().roofWidth(), 1)),
                paints);
    }

    private Mesh shell(Mesh body, Mesh cabin, int... paints) {
        return elevations
                .project(body.paint(paints[0]), CHROME, HEADLAMP, TAIL_LAMP)
                .add(elevations.project(cabin.paint(paints[1]), GLASS));
    }

    /** Each wheel's face shows the hub that is painted on the side at the same spot. */
    private Mesh hubs() {
        return elevations.project(wheels(lines.wheel(), 0, 0, 0.01f).paint(0xC8C8E0), CHROME);
    }

    /** Tyres, bumpers and mirrors, which show a corner of the tile where nothing is painted. */
    private Mesh fittings(int paint) {
        float half = lines.width() / 2;
        Mesh tyres = wheels(lines.wheel(), -0.26f, lines.wheel(), 0).paint(TYRE);
        Mesh bumper = Shapes.loft(
                        4,
                        Ring.tip(0, 0, -half),
                        Ring.oval(0, 0, 0.16f - half, 0.2f, 0.1f),
                        Ring.oval(0, 0, half - 0.16f, 0.2f, 0.1f),
                        Ring.tip(0, 0, half))
                .turn(Vector3.Y, 90)
                .move(0, lines.lamps() - 0.3f, lines.length() / 2 - 0.08f);
        Mesh mirror = Forms.bead(0.11f)
                .scale(1.2f, 0.8f, 0.6f)
                .move(half, lines.belt() + 0.13f, lines.cabin().scuttle() + 0.3f);
        return Forms.showing(
                tyres.add(
                        Forms.around(2, bumper).paint(0xB4BAC8), mirror.mirror().paint(paint)),
                0.02f,
                0.98f,
                0,
                0);
    }

    private Model painted(int... paints) {
        // The map of light on the ground is too coarse to seat a car on the road.
        Mesh underneath =
                Forms.mat(lines.width() - 0.1f, lines.length() - 0.25f).move(0, 0.02f, 0);
        Mesh shadow = Forms.slab(lines.width() - 0.3f, lines.cabin().roof() - 0.1f, lines.length() - 0.4f)
                .each(v -> {
                    if (v.position.y > 0) {
                        v.position.z = v.position.z < 0
                                ? lines.cabin().roofFront()
                                : lines.cabin().roofBack();
                    }
                });
        return new Model()
                .inTwoVersions(
                        Reach.NEAR, version(true, paints), Reach.FAR, version(false, paints), elevations.tile, false)
                .add(Reach.MIDDLE, underneath.paint(TYRE))
                .casts(shadow)
                .shades(0.9f, 0.55f);
    }

    /** Sections from nose to tail, which draw in and drop toward each end. */
    private Mesh body() {
        float half = lines.length() / 2;
        float[] z = {
            -half,
            0.03f - half,
            0.4f - half,
            lines.cabin().scuttle(),
            lines.cabin().tail(),
            half - 0.03f,
            half
        };
        float[] drop = {0, 0.2f, 0.08f, 0, 0, 0.08f, 0};
        float[] pinch = {0, 0.84f, 0.98f, 1, 1, 0.9f, 0};
        float[] across = {0.95f, 1, 0.88f, -0.88f, -1, -0.95f};
        // A bus's screen stands on its very nose.
        z[2] = Math.min(z[2], z[3] - 0.04f);
        float floor = lines.wheel() * 0.72f;
        return Shapes.sheet(across.length, z.length, (column, row) -> {
                    float top = lines.belt() - drop[row];
                    float x = across[column];
                    float y = Math.abs(x) == 1 ? top - 0.16f : Math.abs(x) < 0.9f ? top : floor;
                    return new Vector3(x * pinch[row] * lines.width() / 2, pinch[row] == 0 ? floor : y, z[row]);
                })
                .crease(62);
    }

    /** Glass on four sides, under a roof with rounded edges. */
    private Mesh cabin() {
        float tall = lines.cabin().roof() - lines.belt();
        float eaves = 1 - 0.07f / tall;
        float[] widths = {
            lines.width() * 0.88f,
            lines.cabin().roofWidth() + 0.06f,
            lines.cabin().roofWidth() - 0.26f,
            0
        };
        float[] heights = {0, eaves, 1, 1};
        Mesh cabin = Shapes.sheet(
                5,
                4,
                (column, row) -> new Vector3(
                        (column == 1 || column == 2 ? 0.5f : -0.5f) * widths[row],
                        heights[row],
                        row == 3 ? 0 : column == 2 || column == 3 ? -0.5f : 0.5f));
        return raked(cabin)
                .bend(point -> point.z -= point.y > lines.cabin().roof() - 0.01f ? 0.16f * Math.signum(point.z) : 0)
                .crease(58);
    }

    /** Fits a block one metre deep and tall to the cabin's slopes. */
    private Mesh raked(Mesh block) {
        Cabin cabin = lines.cabin();
        return block.bend(point -> {
            boolean front = point.z < 0;
            float low = front ? cabin.scuttle() : cabin.tail();
            point.z = MathUtils.lerp(low, front ? cabin.roofFront() : cabin.roofBack(), point.y);
            point.y = MathUtils.lerp(lines.belt(), cabin.roof(), point.y);
        });
    }

    /** Four of a shape that is spun about an axle, from its inner side to its outer. */
    private Mesh wheels(float... profile) {
        Mesh wheel = Shapes.lathe(10, profile)
                .turn(Vector3.Z, -90)
                .move(lines.width() / 2 + 0.02f, lines.wheel() - 0.02f, 0);
        return wheel.copy()
                .move(0, 0, -lines.axle())
                .add(wheel.move(0, 0, lines.axle()))
                .mirror();
    }
}
