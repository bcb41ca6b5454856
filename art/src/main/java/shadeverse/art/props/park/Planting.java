package shadeverse.art.props.park;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Model.Tuft;
import shadeverse.art.props.model.Reach;

/** What grows below eye level. */
public final class Planting {
    private static final int LEAF = 0x5CA052;
    private static final int[] BLOOMS = {0xF2594B, 0xFFD04A, 0xFFF4E6, 0xB596EE, 0xFF9A4D};

    private Planting() {}

    public static Model shrub(int look) {
        int light = Finishes.pick(look, 0x9DD060, 0x8CC86C, 0xC2DA66, 0xE8B8D8);
        Canopy crown = new Canopy(0.3f, 1.1f, 0x4A8E52, light, new RandomXS128(look));
        for (int i = 0; i < 3; i++) {
            crown.clump(Trees.polar(i * 120, 0.65f, 0.5f + i * 0.15f), 0.95f + 0.15f * crown.jitter(), 1);
        }
        return crown.growOn(new Model().shades(1.4f, 0.3f), Reach.FAR, Reach.NEAR);
    }

    /** A trough of clipped green, with flowers between. */
    public static Model planter(int look) {
        Canopy crown = new Canopy(0.4f, 0.8f, 0x3F7F4A, 0x9CC85A, new RandomXS128(look));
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

    /** A low mound in its flowers' colour, which is what is seen from the air, under the flowers themselves. */
    public static Model flowerBed(int look) {
        int colour = Finishes.pick(look, BLOOMS);
        List<Tuft> blooms = new ArrayList<>();
        for (int i = 0; i < 13; i++) {
            float out = 1.75f * (float) Math.sqrt(i / 12f);
            Vector3 at = Trees.polar(i * 137.5f, out, 0.62f - 0.2f * out);
            blooms.add(bloom(
                    at,
                    0.55f + 0.12f * Noise.hash(i, look),
                    LEAF,
                    i % 4 == 3 ? Finishes.pick(look + 1, BLOOMS) : colour));
        }
        Mesh mound = Forms.coloured(Forms.draped(Shapes.lathe(9, 2.1f, -0.02f, 0, 0.4f), 3, 3), 0x447F45, colour);
        return new Model()
                .foliage(Reach.FAR, Finishes.HEAPED, mound)
                .tufts(Reach.MIDDLE, Leaves.FLOWERS, 0.15f, blooms);
    }

    /** Grass that the mower missed, some of it in flower. */
    public static Model meadowTuft(int look) {
        int grass = Finishes.pick(look, 0x93C45A, 0x80B856, 0xA8CC60);
        int head = Finishes.pick(look, 0xC6DC70, 0xFFF4E6, 0xB8D468, 0xFFD04A, 0xACD062);
        List<Tuft> tufts = List.of(
                bloom(new Vector3(0, 0.24f, 0), 0.5f, grass, head),
                bloom(new Vector3(0.5f, 0.18f, 0.2f), 0.38f, grass, head));
        return new Model().tufts(Reach.NEAR, Leaves.FLOWERS, 0.12f, tufts);
    }

    private static Tuft bloom(Vector3 at, float radius, int leaf, int flower) {
        return new Tuft(at, Vector3.Y, radius, 0, 1, leaf, flower);
    }
}
