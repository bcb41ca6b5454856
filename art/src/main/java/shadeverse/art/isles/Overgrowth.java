package shadeverse.art.isles;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.function.Predicate;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.Crag;

/** What grows on a crag: a thicket that rounds off its top, bushes on its brink and its face, and hanging vines. */
final class Overgrowth {
    /** Beyond this a tall crag keeps one tuft of its thicket, and a low one none. */
    private static final float THICKET_REACH = 340;

    private final Crag crag;
    private final Predicate<Vector3> buried;
    private final Scenery scenery;
    private final int seed;

    Overgrowth(Crag crag, Predicate<Vector3> buried, Scenery scenery) {
        this.crag = crag;
        this.buried = buried;
        this.scenery = scenery;
        seed = Math.round(crag.z() * 7 + crag.top() * 131);
    }

    void build(List<Vector3> brink, float foot) {
        if (crag.width() < 30 && !crag.equals(Cliffs.LOOKOUT)) {
            thicket();
        }
        Brush brush = scenery.part(Reach.FAR.metres);
        float bare = crag.top() - Math.max(0, foot);
        for (int side = 0; side < brink.size(); side++) {
            Vector3 from = brink.get(side);
            Vector3 to = brink.get((side + 1) % brink.size());
            Vector3 out = new Vector3(from.z - to.z, 0, to.x - from.x).nor();
            Vector3 middle = from.cpy().lerp(to, 0.5f);
            boolean spillway = out.x < -0.7f && Math.abs(middle.z - Cliffs.FALL.z()) < 7;
            if (spillway || buried.test(middle)) {
                continue;
            }
            float chance = Noise.hash(side, seed);
            if (chance < 0.45f) {
                vine(brush, from, to, out, Math.min(7 + 34 * chance, 0.7f * bare));
            }
            if (chance > 0.4f && crag.width() > 20) {
                bush(brush, middle.add(0, 1, 0), out, 1.2f + 2 * chance, side);
            }
            Vector3 cleft = from.cpy().add(0, -bare * (0.2f + 0.6f * Noise.hash(seed, side)), 0);
            if (side % 3 == 0 && cleft.y > 5 && !buried.test(cleft)) {
                bush(brush, cleft, out, 1.6f + 1.8f * chance, side + seed);
            }
        }
    }

    /** A dome of leaves that spills over the brink, on a side that is open. Broad crags have trees too. */
    private void thicket() {
        Brush near = scenery.part(THICKET_REACH);
        Brush brush = crag.top() < 40 ? near : scenery.part(Part.ALWAYS);
        Vector3 aside = new Vector3(0.3f * crag.width(), 0, 0).rotate(Vector3.Y, seed);
        for (int i = 0; i < 3; i++) {
            float radius = Math.min(7.5f, crag.width() * (0.5f - 0.07f * i));
            Vector3 at = new Vector3(crag.x(), crag.top() + radius * (0.45f - 0.25f * i), crag.z());
            if (!buried.test(at.mulAdd(aside.rotate(Vector3.Y, 120), 0.7f + 0.35f * i))) {
                bush(brush, at, aside.cpy().nor(), radius, seed + i);
                brush = near;
            }
        }
    }

    private static void bush(Brush brush, Vector3 at, Vector3 out, float radius, int look) {
        brush.tile(Leaves.BROAD)
                .sway(0.3f)
                .tint(JungleTrees.dark(look & 7))
                .trim(JungleTrees.light(look & 7))
                .normal(0.6f * out.x, 0.8f, 0.6f * out.z)
                .tuft(at, radius, 70 * Noise.hash(look, 2) - 35, 1, Leaves.BROAD_OUTLINE);
    }

    /** A curtain that narrows as its tile does. */
    private static void vine(Brush brush, Vector3 from, Vector3 to, Vector3 out, float length) {
        brush.tile(WildTiles.VINES)
                .sway(0)
                .soft(true)
                .tint(0x37784A)
                .trim(0x7DB854)
                .normal(out.x, 0, out.z);
        int last = 0;
        for (int i = 0; i < 4; i++) {
            float across = i == 0 ? 0.25f : i == 1 ? 0.75f : i == 2 ? 1 : 0;
            Vector3 at = from.cpy().lerp(to, across).mulAdd(out, 0.15f).add(0, i < 2 ? -length : 0.4f, 0);
            last = brush.retreat(-3 * out.x, 0, -3 * out.z).vertex(at.x, at.y, at.z, across, i < 2 ? 0 : 1, 0.9f);
        }
        brush.quad(last - 3, last - 2, last - 1, last);
    }
}
