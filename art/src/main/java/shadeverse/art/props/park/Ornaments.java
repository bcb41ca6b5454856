package shadeverse.art.props.park;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.LAMP;
import static shadeverse.art.props.model.Finishes.STONE;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.street.People;

/** What is built, or left lying, in the park. */
public final class Ornaments {
    private static final int VERDIGRIS = 0x4FB0A0;
    private static final float BEACH_DEGREES = 9.5f;
    private static final int GILT = 0xF2C14E;

    private Ornaments() {}

    /** Eight columns under a bell of striped copper, with a cupola and a ring of bulbs. */
    public static Model bandstand() {
        Mesh podium = octagon(6.7f, 0, 6.7f, 0.3f, 6.3f, 0.3f, 6.3f, 0.6f, 5.9f, 0.6f, 5.9f, 0.9f, 0, 0.9f);
        Mesh bell = Shapes.lathe(8, 6.5f, 5.6f, 4.4f, 6.3f, 2.9f, 7.5f, 1.1f, 8.3f);
        Mesh eaves = octagon(0, 5.7f, 5, 5.2f, 5, 4.8f, 5.35f, 4.8f, 5.35f, 5.25f, 6.5f, 5.35f, 6.5f, 5.6f);
        Mesh cupola = octagon(1.4f, 9.3f, 0.9f, 10, 0.15f, 10.6f, 0, 12.4f).add(octagon(0, 9.3f, 1.4f, 9.3f));
        Mesh column = Shapes.lathe(6, 0.28f, 0.9f, 0.16f, 1.9f, 0.13f, 4.3f, 0.34f, 4.8f)
                .move(5.2f, 0, 0);
        Mesh bracket = Shapes.extrude(0.1f, 0, 0.9f, 4.8f, 1.95f, 3.9f, 1.95f, 4.8f)
                .mirror()
                .move(0, 0, -4.8f);
        Mesh bulbs = Forms.bead(0.15f)
                .move(0.8f, 5.15f, -5.8f)
                .mirror()
                .add(Forms.bead(0.15f).move(2.4f, 5.15f, -5.8f));
        Mesh balustrade = Forms.showing(Forms.panel(3.9f, 1.1f), 0, 0, 3, 1)
                .move(0, 0.9f, -4.8f)
                .turn(Vector3.Y, 45);
        Forms.coloured(Forms.wrapped(bell, 4, 1), VERDIGRIS, 0x7CCBB4)
                .turn(Vector3.Y, 22.5f)
                .crease(28);
        return new Model()
                .add(Reach.SKYLINE, Finishes.STRIPES, bell)
                .add(
                        Reach.SKYLINE,
                        podium.paint(STONE),
                        eaves.paint(CREAM),
                        cupola.paint(v -> v.position.y > 10.5f ? GILT : VERDIGRIS))
                .add(
                        Reach.SKYLINE,
                        Forms.around(8, column).turn(Vector3.Y, 22.5f).paint(CREAM),
                        octagon(1, 8.2f, 1, 9.3f).paint(LAMP).glow(1))
                .add(
                        Reach.MIDDLE,
                        Forms.around(8, bracket).paint(CREAM),
                        Forms.around(8, bulbs).paint(LAMP).glow(1))
                .add(Reach.MIDDLE, Finishes.RAILING, Forms.around(4, balustrade).paint(CREAM))
                .casts(octagon(0, 5.2f, 6.2f, 5.5f, 1, 8.1f, 0, 10.5f))
                .shades(1.5f, 0.12f)
                .lights(0, 16, 0.8f);
    }

    public static Model gatePost() {
        Mesh pier =
                Forms.block(0.85f, 2.2f, 0.85f).add(Forms.slab(1.1f, 0.2f, 1.1f).move(0, 2.2f, 0));
        Mesh globe = Shapes.lathe(6, 0.12f, 2.4f, 0.32f, 2.62f, 0.27f, 2.88f, 0, 3.02f);
        return new Model()
                .add(Reach.NEAR, pier.paint(STONE), globe.paint(LAMP).glow(1))
                .shades(1, 0.25f)
                .lights(0, 6, 0.4f);
    }

    public static Model boulder(int look) {
        Mesh rock = Shapes.lathe(6, 1.3f, -0.1f, 1.2f, 0.6f, 0.7f, 1.15f, 0, 1.25f)
                .bend(point -> {
                    point.scl(0.8f + 0.35f * Noise.hash(Math.round(point.x * 9) + look, Math.round(point.z * 9)));
                });
        return new Model().add(Reach.MIDDLE, rock.flat().paint(0xA9A4A8)).shades(1, 0.3f);
    }

    public static Model picnic(int look) {
        Mesh rug = Forms.coloured(Forms.showing(Forms.mat(2.2f, 1.7f), 0, 0, 2.25f, 1), Finishes.cloth(look), CREAM);
        Mesh basket = Forms.frustum(0.42f, 0.28f, 0.28f, 0.5f, 0.34f)
                .move(0.6f, 0, 0.3f)
                .paint(Finishes.WOOD);
        Mesh first = People.lounging(2 * look).turn(Vector3.Y, -20).move(-0.55f, 0, 0.45f);
        Mesh second = People.lounging(2 * look + 1).turn(Vector3.Y, 115).move(0.75f, 0, -0.5f);
        return new Model()
                .add(Reach.FAR, Finishes.STRIPES, rug.move(0, 0.02f, 0))
                .add(Reach.NEAR, basket, first, second);
    }

    /** Someone on a towel under a parasol, on sand that falls away in front. */
    public static Model sunbather(int look) {
        int colour = Finishes.cloth(look);
        Mesh towel = Forms.coloured(
                        Forms.showing(Forms.mat(2.1f, 1.1f), 0, 0, 2.25f, 1), Finishes.cloth(look + 1), CREAM)
                .turn(Vector3.Y, 90)
                .move(0, 0.04f, 0);
        Mesh canopy = Forms.wrapped(Shapes.lathe(8, 0, 2.25f, 1.35f, 1.95f, 0.8f, 2.3f, 0, 2.45f), 2, 1)
                .flat();
        Mesh pole = Forms.rod(0.03f, 0, -0.3f, 0, 0, 2.3f, 0).paint(CREAM);
        Mesh person = People.lounging(look + 3).move(0, 0.03f, 0.4f);
        return new Model()
                .add(
                        Reach.FAR,
                        Finishes.STRIPES,
                        towel.turn(Vector3.X, -BEACH_DEGREES),
                        Forms.coloured(canopy, colour, CREAM)
                                .turn(Vector3.X, -12)
                                .move(1, 0, 0.9f))
                .add(Reach.MIDDLE, pole.turn(Vector3.X, -12).move(1, 0, 0.9f))
                .add(Reach.NEAR, person.turn(Vector3.X, -BEACH_DEGREES))
                .shades(1, 0.15f);
    }

    private static Mesh octagon(float... profile) {
        return Shapes.lathe(8, profile).turn(Vector3.Y, 22.5f).flat();
    }
}
