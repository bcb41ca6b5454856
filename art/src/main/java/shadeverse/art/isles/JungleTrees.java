package shadeverse.art.isles;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Canopy;
import shadeverse.sim.Dice;

/** Trees of the rain forest: a pale, buttressed trunk under a broad crown, which is a single tuft from afar. */
final class JungleTrees {
    static final int LOOKS = 9;

    private JungleTrees() {}

    static int dark(int look) {
        return Finishes.pick(look, 0x2F7A4C, 0x3F8C46, 0x27705A, 0x4E9440, 0x2F7A4C, 0x357F42, 0x6A9A3A, 0x2A7550);
    }

    static int light(int look) {
        return Finishes.pick(look, 0x7CC45A, 0xA4D45C, 0x62B878, 0xC0DC5E, 0x8ACB58, 0x74BE52, 0xDADC62, 0x6CC06A);
    }

    /** The last look is a flame tree in flower. */
    static Model broadleaf(int look) {
        int dark = look == LOOKS - 1 ? 0x5A8A40 : dark(look);
        int light = look == LOOKS - 1 ? 0xF58A48 : light(look);
        Dice random = new Dice(look);
        Canopy crown = new Canopy(7.9f, 5, dark, light, random);
        Canopy skirts = new Canopy(6.8f, 5, dark, light, random);
        Vector3 fork = new Vector3(0.4f * crown.jitter(), 4.8f, 0.4f * crown.jitter());
        Mesh boughs = new Mesh();
        for (int i = 0; i < 4; i++) {
            Vector3 end = new Vector3(4.2f + 0.6f * crown.jitter(), 7 + crown.jitter(), 0).rotate(Vector3.Y, i * 90);
            (i % 2 == 0 ? crown : skirts).clump(end, 2.5f + 0.3f * crown.jitter(), i % 2);
            boughs.add(Shapes.loft(3, Ring.round(fork.x, fork.y - 0.6f, fork.z, 0.26f), Ring.tip(end.x, end.y, end.z)));
        }
        Mesh trunk = Shapes.loft(
                3,
                Ring.round(0, -0.8f, 0, 1.4f),
                Ring.round(0, 1.2f, 0, 0.52f),
                Ring.tip(2 * fork.x, 9.5f, 2 * fork.z));
        Model model = new Model()
                .add(Reach.FAR, trunk.paint(0xA08A70))
                .add(Reach.NEAR, boughs.paint(0xA08A70))
                .casts(Shapes.lathe(5, 0, 5.6f, 4.6f, 6.8f, 0, 9));
        return skirts.growOn(crown.growOn(crown.core(model, 5.2f), Reach.FAR, Reach.NEAR), Reach.MIDDLE, Reach.CLOSE);
    }
}
