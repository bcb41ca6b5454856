package shadeverse.art.props.park;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Model.Tuft;
import shadeverse.art.props.model.Reach;
import shadeverse.sim.Dice;

/** What grows below eye level. */
public final class Planting {
    private static final int LEAF = 0x4F8C4C;
    private static final float AFLOAT = 0.06f;
    private static final int[] BLOOMS = {0xF0607A, 0xFFD85C, 0xFFF4E6, 0xB596EE, 0x86A8F4};

    private Planting() {}

    public static Model shrub(int look) {
        int light = Finishes.pick(look, 0x9DD060, 0x8CC86C, 0xC2DA66, 0xE8B8D8);
        Canopy crown = new Canopy(0.3f, 1.1f, 0x4A8E52, light, new Dice(look));
        for (int i = 0; i < 3; i++) {
            crown.clump(Trees.polar(i * 120, 0.65f, 0.5f + i * 0.15f), 0.95f + 0.15f * crown.jitter(), 1);
        }
        return crown.growOn(new Model().shades(1.4f, 0.3f), Reach.MIDDLE, Reach.CLOSE);
    }

    /** A trough of clipped green, with flowers between. */
    public static Model planter(int look) {
        Canopy crown = new Canopy(0.4f, 0.8f, 0x3F7F4A, 0x9CC85A, new Dice(look));
        List<Tuft> blooms = new ArrayList<>();
        for (int i = -1; i <= 1; i += 2) {
            crown.clump(new Vector3(i * 0.55f, 0.92f, 0), 0.6f, 0);
            blooms.add(bloom(new Vector3(0, 0.78f, i * 0.15f), 0.45f, LEAF, Finishes.pick(look, BLOOMS)));
        }
        Mesh trough =
                Forms.frustum(1.8f, 0.65f, 0.6f, 2, 0.8f).paint(look % 2 == 0 ? Finishes.TERRACOTTA : Finishes.STONE);
        Model model = new Model().add(Reach.MIDDLE, trough).tufts(Reach.NEAR, Leaves.FLOWERS, 0.1f, blooms);
        return crown.growOn(model.shades(0.9f, 0.22f), Reach.MIDDLE, Reach.MIDDLE);
    }

    /** Domes of one colour that crowd into a single clump, with a second colour at its skirts. */
    public static Model flowerBed(int look) {
        int colour = Finishes.pick(look, BLOOMS);
        List<Tuft> skirts = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Vector3 at = Trees.polar(i * 60 + 25 * Noise.hash(look, i), 1.35f, 0.36f);
            skirts.add(bloom(at, 0.7f + 0.2f * Noise.hash(i, look), LEAF, Finishes.pick(look + i / 4, BLOOMS)));
        }
        return new Model()
                .tufts(Reach.FAR, Leaves.FLOWERS, 0.08f, List.of(bloom(new Vector3(0, 0.6f, 0), 1.25f, LEAF, colour)))
                .tufts(Reach.NEAR, Leaves.FLOWERS, 0.12f, skirts)
                .shades(1, 0.25f);
    }

    /** A raft of pads, just clear of the water, with two flowers open on it. */
    public static Model lilies(int look) {
        int colour = Finishes.pick(look, 0xFF9EC0, 0xFFF4E6);
        // A cup with five points, whose underside the pads hide.
        Mesh flower = Shapes.sheet(
                        11,
                        2,
                        (column, row) -> row == 1
                                ? new Vector3(0, 0.03f, 0)
                                : Trees.polar(
                                        -36f * (column % 10),
                                        column % 2 == 0 ? 0.34f : 0.14f,
                                        column % 2 == 0 ? 0.2f : 0.08f))
                .paint(v -> v.position.y > 0.05f ? colour : 0xFFD04A);
        Mesh raft = Forms.coloured(Forms.mat(3.8f, 3.8f), 0x4F9650, 0xA6C862);
        return new Model()
                .add(Reach.FAR, Leaves.LILY_PADS, raft.move(0, AFLOAT, 0))
                .foliage(
                        Reach.NEAR,
                        Tile.PLAIN,
                        flower.copy().move(0.3f, AFLOAT, 0.2f).add(flower.move(-0.9f, AFLOAT, -0.6f)));
    }

    private static Tuft bloom(Vector3 at, float radius, int leaf, int flower) {
        return new Tuft(at, Vector3.Y, radius, 0, 1, leaf, flower);
    }
}
