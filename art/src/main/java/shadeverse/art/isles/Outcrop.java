package shadeverse.art.isles;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Outline;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.isles.Crag;

/** The top of a crag that is small enough to be seen whole underfoot: cracked slabs in moss, ringed with plants. */
final class Outcrop {
    static final int MOSS = 0x5E9A40;

    private static final int PLANTS = 40;
    private static final int[] STONES = {0xC4B8A4, 0xA8A8A4, 0xD2C2A4, 0xB4AC9C};
    private static final int[] BLOOMS = {0xFF6A7A, 0xFFD84C, 0xFFF4E6};

    /** The slabs stand this far proud of the crag, which is as far as feet can sink in unnoticed. */
    private static final float PROUD = 0.035f;

    private final Crag crag;
    private final Brush brush;
    private final List<Vector2> middles = new ArrayList<>();

    Outcrop(Crag crag, Scenery scenery) {
        this.crag = crag;
        brush = scenery.part(Reach.NEAR.metres);
        for (int i = 0; i < 17; i++) {
            float out = 0.5f * crag.width() * (float) Math.sqrt((i + 0.2f) / 15) + 0.3f * Noise.hash(i, 4) - 0.15f;
            middles.add(new Vector2(out, 0).rotateDeg(i * 137.5f + crag.top()).add(crag.x() + 0.3f, crag.z()));
        }
    }

    static boolean suits(Crag crag) {
        return crag.width() < 5;
    }

    void build() {
        for (int i = 0; i < middles.size(); i++) {
            if (i % 6 != 5) {
                slab(i);
            }
        }
        for (int i = 0; i < PLANTS; i++) {
            plant(i);
        }
    }

    /** The ground that is nearer to one middle than to any other, less a crack. */
    private void slab(int number) {
        int sides = 11;
        Mesh slab = Shapes.sheet(sides + 1, 3, (column, row) -> {
            Vector2 middle = middles.get(number);
            Vector2 way = new Vector2(1, 0).rotateDeg(-360f * (column % sides) / sides + number * 50);
            float out = row == 2 ? 0 : room(middle, way) - 0.05f * Noise.hash(column % sides, number) - 0.05f * row;
            return new Vector3(
                    middle.x - crag.x() + way.x * out, row == 0 ? -0.02f : PROUD, middle.y - crag.z() + way.y * out);
        });
        Forms.coloured(
                        Forms.draped(slab.crease(25), WildTiles.LICHEN.width(), WildTiles.LICHEN.height()),
                        Finishes.pick(number, STONES),
                        0x8CB04C)
                .each(v -> v.openness = v.position.y < 0 ? 0.5f : 1);
        brush.tint(0xFFFFFF).model(slab, Brush.placement(crag.x(), crag.top(), crag.z(), 0, 1), WildTiles.LICHEN);
    }

    private float room(Vector2 middle, Vector2 way) {
        float room = 1.2f;
        for (Vector2 other : middles) {
            float toward = (other.x - middle.x) * way.x + (other.y - middle.y) * way.y;
            room = toward > 0 ? Math.min(room, middle.dst2(other) / (2 * toward)) : room;
        }
        while (room > 0.15f && crag.outside(middle.x + way.x * room, middle.y + way.y * room) > 0.15f) {
            room -= 0.05f;
        }
        return room;
    }

    /** Grass mostly, and more of it at the rim. Ferns and flowers keep to the north and south, out of the view. */
    private void plant(int number) {
        float chance = Noise.hash(number, 6);
        Vector2 at = new Vector2(1, 0).rotateDeg(number * 137.5f);
        boolean aside = Math.abs(at.y) > 0.6f;
        boolean fern = aside && at.x < 0.3f && number % 4 == 0;
        boolean flowers = aside && number % 4 == 1;
        boolean inner = number % 4 == 3;
        at.scl(crag.width() * (inner ? 0.24f + 0.16f * chance : 0.45f + 0.06f * chance));
        float radius = fern ? 0.36f + 0.2f * chance : flowers ? 0.2f + 0.1f * chance : 0.13f + 0.13f * chance;
        brush.tile(fern ? WildTiles.FERN : flowers ? Leaves.FLOWERS : WildTiles.GRASS)
                .sway(0.05f)
                .normal(0, 1, 0)
                .tint(0x3F8C46)
                .trim(flowers ? Finishes.pick(number / 4, BLOOMS) : Finishes.pick(number, 0xA4D45C, 0xD0DC68, 0x8ACB58))
                .tuft(
                        new Vector3(crag.x() + at.x, crag.top() + (flowers ? 0.4f : 0.55f) * radius, crag.z() + at.y),
                        radius,
                        30 * chance - 15,
                        1,
                        flowers ? Outline.SQUARE : WildTiles.LOW_PLANT);
    }
}
