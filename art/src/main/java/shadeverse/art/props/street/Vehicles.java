package shadeverse.art.props.street;

import static shadeverse.art.props.model.Finishes.CREAM;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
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
        if (near) {
            return new Puppet(
                    plain.add(tyres()), shell(body(), Dye.FIRST, Dye.SECOND).add(hubs()), elevations.tile);
        }
        // From afar the body is a block down to the road, and the wheels are the ones painted on it.
        Mesh block = Forms.frustum(
                lines.width(), lines.length(), lines.belt() - 0.1f, lines.width() * 0.92f, lines.length() - 0.2f);
        return new Puppet(plain, shell(block.move(0, 0.1f, 0), Dye.FIRST, Dye.SECOND), elevations.tile);
    }

    private Mesh shell(Mesh body, int... paints) {
        return elevations
                .project(body.paint(paints[0]), CHROME, HEADLAMP, TAIL_LAMP)
                .add(elevations.project(cabin().paint(paints[1]), GLASS));
    }

    /** Each wheel's face shows the hub that is painted on the side at the same spot. */
    private Mesh hubs() {
        return elevations.project(wheels(lines.wheel(), 0, 0, 0.01f).paint(0xC8C8E0), CHROME);
    }

    private Mesh tyres() {
        return wheels(lines.wheel(), -0.3f, lines.wheel(), 0).paint(TYRE);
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
                .add(Reach.FAR, elevations.tile, shell(body(), paints))
                .add(Reach.MIDDLE, elevations.tile, hubs())
                .add(Reach.MIDDLE, tyres())
                .add(Reach.FAR, underneath.paint(TYRE))
                .casts(shadow)
                .shades(0.9f, 0.55f);
    }

    /** Six-sided sections from nose to tail, which draw in and drop toward each end. */
    private Mesh body() {
        float half = lines.length() / 2;
        float[] z = {-half, 0.05f - half, lines.cabin().scuttle(), lines.cabin().tail(), half - 0.04f, half};
        float[] drop = {0, 0.15f, 0, 0, 0.07f, 0};
        float[] pinch = {0, 0.9f, 1, 1, 0.92f, 0};
        float[] across = {0.96f, 1, 0.88f, -0.88f, -1, -0.96f, 0.96f};
        float floor = lines.wheel() * 0.72f;
        return Shapes.sheet(across.length, z.length, (column, row) -> {
                    float top = lines.belt() - drop[row];
                    float x = across[column];
                    float y = Math.abs(x) == 1 ? top - 0.14f : Math.abs(x) < 0.9f ? top : floor;
                    return new Vector3(x * pinch[row] * lines.width() / 2, pinch[row] == 0 ? top * 0.6f : y, z[row]);
                })
                .crease(55);
    }

    private Mesh cabin() {
        Cabin cabin = lines.cabin();
        return Forms.frustum(lines.width() * 0.88f, 1, 1, cabin.roofWidth(), 1).bend(point -> {
            boolean front = point.z < 0;
            float low = front ? cabin.scuttle() : cabin.tail();
            point.z = MathUtils.lerp(low, front ? cabin.roofFront() : cabin.roofBack(), point.y);
            point.y = MathUtils.lerp(lines.belt(), cabin.roof(), point.y);
        });
    }

    /** Four of a shape that is spun about an axle, from its inner side to its outer. */
    private Mesh wheels(float... profile) {
        Mesh wheel =
                Shapes.lathe(8, profile).turn(Vector3.Z, -90).move(lines.width() / 2 + 0.02f, lines.wheel() - 0.02f, 0);
        return wheel.copy()
                .move(0, 0, -lines.axle())
                .add(wheel.move(0, 0, lines.axle()))
                .mirror();
    }
}
