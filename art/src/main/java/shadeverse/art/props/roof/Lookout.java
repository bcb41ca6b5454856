package shadeverse.art.props.roof;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.world.Place;

/** What people and birds have left along the parapet where the game's rooftop start stands. None of it is solid. */
public final class Lookout {
    private static final int BRASS = 0xE0B050;
    private static final int PLUMAGE = 0xF0ECF0;

    private static final Tile RUG = Tile.solid(3, 2, canvas -> {
        canvas.fill(Ink.TRIM).rect(0.08f, 0.08f, 2.92f, 1.92f, Ink.TINT).shade(0.3f, 0.3f, 2.7f, 1.7f, 0.72f);
        for (float x = 0.5f; x < 2.6f; x += 0.4f) {
            for (float y = 0.5f; y < 1.6f; y += 0.5f) {
                canvas.polygon(Ink.TRIM, x - 0.17f, y, x, y - 0.2f, x + 0.17f, y, x, y + 0.2f)
                        .disc(x, y, 0.07f, Ink.TINT);
            }
        }
    });

    private Lookout() {}

    /** The model's x runs along the parapet, its z back over the roof, and its origin is the hero's feet. */
    public static void dress(Place start, Scenery scenery) {
        float roof = -Building.PARAPET_HEIGHT;
        Model model = new Model()
                .foliage(
                        Reach.NEAR,
                        Tile.PLAIN,
                        pigeon(1.25f, 80, 0).add(pigeon(1.95f, -80, 45), pigeon(-1.4f, 250, 0), pigeon(3.8f, 100, 0)))
                .add(Reach.NEAR, telescope().move(2.7f, 0, 0), radio().move(-2.15f, 0, 0.02f), bulbs())
                .add(
                        Reach.NEAR,
                        RUG,
                        Forms.coloured(Forms.mat(3, 2), 0x2F8F94, Finishes.CREAM)
                                .turn(Vector3.Y, 7)
                                .move(1.9f, roof + 0.04f, 1.65f));
        for (int pot = 0; pot < 4; pot++) {
            float x = pot < 3 ? -2.9f - 0.55f * pot : 4.6f;
            float size = 0.2f - 0.03f * (pot % 2);
            Mesh clay = Shapes.lathe(
                    8,
                    0.7f * size,
                    0,
                    size,
                    1.3f * size,
                    1.12f * size,
                    1.3f * size,
                    1.12f * size,
                    1.6f * size,
                    0,
                    1.4f * size);
            int bloom = Finishes.pick(pot, 0xF0506A, 0xFFD85C, 0xFFF4E6);
            model.add(Reach.NEAR, clay.crease(50).move(x, 0, 0).paint(pot == 1 ? 0x3F9CA0 : Finishes.TERRACOTTA));
            Model.Tuft flowers =
                    new Model.Tuft(new Vector3(x, 2.4f * size, 0), Vector3.Y, 2 * size, 0, 1, 0x4F8C4C, bloom);
            model.tufts(Reach.NEAR, Leaves.FLOWERS, 0.05f, List.of(flowers));
        }
        model.place(
                new Prop(PropKind.PLANTER, start.x(), start.y() + 0.02f, start.z(), Side.WEST.heading(), 1, 0),
                scenery);
    }

    private static Mesh pigeon(float x, float heading, float stoop) {
        Mesh body = Shapes.loft(
                        6,
                        Ring.tip(0, 0.1f, 0.27f),
                        Ring.oval(0, 0.12f, 0.12f, 0.05f, 0.03f),
                        Ring.round(0, 0.15f, -0.02f, 0.085f),
                        Ring.round(0, 0.24f, -0.085f, 0.042f),
                        Ring.round(0, 0.3f, -0.1f, 0.04f),
                        Ring.tip(0, 0.335f, -0.11f))
                .paint(v -> v.position.z > 0.2f ? Finishes.IRON : v.position.y > 0.21f ? 0xB4D0D4 : PLUMAGE)
                .add(Shapes.loft(3, Ring.round(0, 0.3f, -0.13f, 0.015f), Ring.tip(0, 0.285f, -0.185f))
                        .paint(BRASS))
                .move(0, -0.12f, 0)
                .turn(Vector3.X, -stoop)
                .move(0, 0.12f, 0);
        Mesh legs = Forms.rod(0.01f, 0.03f, 0, 0, 0.03f, 0.1f, 0.01f).mirror().paint(0xE0705A);
        return body.add(legs).scale(1.2f, 1.2f, 1.2f).turn(Vector3.Y, heading).move(x, 0, 0);
    }

    private static Mesh telescope() {
        Mesh tube = Shapes.lathe(
                        8, 0, -0.42f, 0.035f, -0.42f, 0.04f, -0.25f, 0.075f, -0.22f, 0.1f, 0.36f, 0.125f, 0.37f, 0.125f,
                        0.48f, 0, 0.44f)
                .crease(40)
                .paint(BRASS)
                .turn(Vector3.X, -78)
                .turn(Vector3.Y, 68)
                .move(0, 0.88f, 0);
        return tube.add(Shapes.lathe(8, 0.2f, 0, 0.17f, 0.06f, 0.055f, 0.16f, 0.04f, 0.68f, 0.09f, 0.8f)
                .paint(Finishes.BOTTLE_GREEN));
    }

    private static Mesh radio() {
        Mesh speaker = Shapes.lathe(8, 0.075f, 0, 0, 0.01f).turn(Vector3.X, 90).move(0.11f, 0.13f, 0.072f);
        return Forms.block(0.44f, 0.25f, 0.14f)
                .paint(0xE2574C)
                .add(
                        speaker.mirror().paint(Finishes.CREAM),
                        Forms.rod(0.012f, 0.16f, 0.25f, 0, -0.1f, 0.62f, 0).paint(Finishes.STEEL))
                .turn(Vector3.Y, 14);
    }

    /** A string of coloured bulbs, in swags along the inside of the parapet. */
    private static Mesh bulbs() {
        Mesh string = new Mesh();
        for (int bulb = -14; bulb < 14; bulb++) {
            float x = 0.4f * bulb;
            int colour = Finishes.pick(bulb + 14, 0xFFD890, 0xFF8A6A, 0xFFD890, 0x8AF0E0);
            string.add(
                    Forms.rod(0.012f, x, swag(bulb), 0.38f, x + 0.4f, swag(bulb + 1), 0.38f)
                            .paint(Finishes.IRON),
                    Forms.bead(0.055f)
                            .scale(1, 1.3f, 1)
                            .move(x, swag(bulb) - 0.06f, 0.38f)
                            .paint(colour)
                            .glow(1));
        }
        return string;
    }

    private static float swag(int bulb) {
        float across = Math.floorMod(bulb, 6) / 3f - 1;
        return -0.42f + 0.34f * across * across;
    }
}
