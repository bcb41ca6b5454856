package shadeverse.art.props.roof;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.WOOD;
import static shadeverse.art.props.model.Forms.rod;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Planting;
import shadeverse.art.props.park.Trees;
import shadeverse.art.props.street.Furniture;

/** What tenants make of a roof. */
public final class Gardens {
    private static final float SAG = 0.45f;

    private Gardens() {}

    /** A deck under string lights, with a table, planters and a small tree. */
    public static Model garden(int look) {
        Mesh deck = Forms.showing(Forms.draped(Forms.block(6.8f, 0.05f, 5.8f), 2.4f, 1), 0, 0, 1, 0);
        Mesh posts = rod(0.07f, 3.2f, 0, -2.7f, 3.2f, 3, -2.7f).add(rod(0.07f, 3.2f, 0, 1.8f, 3.2f, 3, 1.8f));
        Mesh bulbs = new Mesh();
        Mesh wires = new Mesh();
        for (int string = 0; string < 2; string++) {
            float z = string * 4.5f - 2.7f;
            wires.add(line(3.2f, 3).move(0, 0, z));
            for (float x = -2.5f; x < 3; x += 1) {
                bulbs.add(Shapes.lathe(3, 0, -0.24f, 0.11f, -0.1f, 0, 0).move(x, sagging(x, 3.2f, 3), z));
            }
        }
        Model planter = Planting.planter(look);
        return new Model()
                .add(Reach.FAR, Finishes.BOARDS, deck.paint(0xC99A6E))
                .add(
                        Reach.MIDDLE,
                        posts.mirror().paint(WOOD),
                        wires.paint(IRON),
                        bulbs.paint(Finishes.LAMP).glow(1))
                .include(Furniture.cafeTable(look), -1, 0.05f, -0.6f, 0, 1)
                .include(planter, -2.2f, 0, 2.4f, 0, 1)
                .include(planter, 0, 0, 2.4f, 0, 1)
                .include(planter, 2.2f, 0, 2.4f, 0, 1)
                .include(look % 3 == 0 ? Trees.cherry(look) : Trees.streetTree(look), 2.2f, 0.5f, 2.4f, 0, 0.5f);
    }

    public static Model washingLine(int look) {
        Mesh frame = rod(0.06f, 3, 0, 0, 3, 2.4f, 0).mirror().add(line(3, 2.35f));
        Mesh washing = new Mesh();
        for (int item = 0; item < 5; item++) {
            float x = item * 1.05f - 2.1f;
            float drop = 0.6f + 0.6f * Noise.hash(item, look);
            Mesh cloth =
                    Forms.panel(0.55f + 0.4f * Noise.hash(look, item), drop).move(x, -drop, 0);
            cloth.turn(Vector3.X, 8 + 20 * Noise.hash(item, 9))
                    .each(v -> v.position.y += sagging(v.position.x, 3, 2.35f));
            washing.add(cloth.paint(item % 2 == 0 ? CREAM : Finishes.cloth(look + item)));
        }
        return new Model().add(Reach.MIDDLE, frame.paint(IRON), Forms.twoSided(washing));
    }

    private static Mesh line(float half, float height) {
        Ring[] rings = new Ring[5];
        for (int i = 0; i < rings.length; i++) {
            float x = half * (i / 2f - 1);
            rings[i] = Ring.round(0, sagging(x, half, height), x, 0.022f);
        }
        return Shapes.loft(3, rings).turn(Vector3.Y, 90);
    }

    private static float sagging(float x, float half, float height) {
        return height - SAG * (1 - x * x / (half * half));
    }
}
