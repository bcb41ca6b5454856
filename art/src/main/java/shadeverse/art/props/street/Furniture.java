package shadeverse.art.props.street;

import static shadeverse.art.props.model.Finishes.BOARDS;
import static shadeverse.art.props.model.Finishes.BOTTLE_GREEN;
import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.STRIPES;
import static shadeverse.art.props.model.Finishes.WOOD;
import static shadeverse.art.props.model.Forms.block;
import static shadeverse.art.props.model.Forms.coloured;
import static shadeverse.art.props.model.Forms.rod;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.roof.Signs;

/** What people sit on, shelter under and buy from. */
public final class Furniture {
    private Furniture() {}

    public static Model bench() {
        float[] heights = {0.45f, 0.43f, 0.92f};
        float[] depths = {-0.28f, 0.18f, 0.32f};
        Mesh slats = Shapes.sheet(2, 3, (column, row) -> new Vector3(0.95f - 1.9f * column, heights[row], depths[row]))
                .each(v -> v.u = v.position.y + v.position.z)
                .flat();
        Mesh end = rod(0.045f, 0.85f, 0, -0.26f, 0.85f, 0.66f, -0.22f)
                .add(
                        rod(0.045f, 0.85f, 0, 0.3f, 0.85f, 0.9f, 0.34f),
                        rod(0.045f, 0.85f, 0.64f, -0.28f, 0.85f, 0.66f, 0.3f));
        return new Model()
                .add(Reach.MIDDLE, BOARDS, Forms.twoSided(slats).paint(WOOD))
                .add(Reach.NEAR, end.mirror().paint(IRON))
                .shades(1.1f, 0.25f);
    }

    public static Model hydrant() {
        Mesh barrel = Shapes.lathe(6, 0.19f, 0, 0.13f, 0.12f, 0.13f, 0.58f, 0.18f, 0.62f, 0.1f, 0.76f, 0, 0.84f);
        Mesh nozzles = Forms.slab(0.46f, 0.12f, 0.12f).move(0, 0.42f, 0);
        return new Model().add(Reach.NEAR, barrel.paint(0xD9553F), nozzles.paint(CREAM));
    }

    public static Model bin() {
        Mesh drum = Forms.wrapped(Shapes.lathe(6, 0.26f, 0, 0.32f, 0.82f), 1, 1.4f);
        Mesh lid = Shapes.lathe(6, 0.35f, 0.8f, 0.22f, 0.97f, 0, 0.9f);
        return new Model()
                .add(Reach.NEAR, BOARDS, coloured(drum, 0x4C8A78, CREAM))
                .add(Reach.NEAR, lid.paint(BOTTLE_GREEN))
                .shades(0.9f, 0.2f);
    }

    /** A table, a chair on each side and a parasol. */
    public static Model cafeTable(int look) {
        Mesh top = Shapes.lathe(7, 0, 0.66f, 0.48f, 0.75f)
                .add(Shapes.lathe(7, 0.48f, 0.75f, 0, 0.76f))
                .paint(CREAM);
        Mesh legs = rod(0.025f, -0.2f, 0, 0.19f, 0.24f, 0.86f, 0.19f)
                .add(rod(0.025f, 0.22f, 0, 0.19f, -0.19f, 0.44f, 0.19f));
        Mesh seat = Forms.twoSided(Forms.panel(0.42f, 0.24f))
                .turn(Vector3.Y, 90)
                .move(0.22f, 0.64f, 0)
                .add(Forms.mat(0.42f, 0.42f).move(0, 0.45f, 0), legs.copy().move(0, 0, -0.38f), legs);
        Mesh parasol = Shapes.lathe(8, 1.35f, 2.08f, 1.33f, 2.24f, 0.02f, 2.8f);
        Forms.wrapped(parasol, 2, 1);
        return new Model()
                .add(Reach.MIDDLE, STRIPES, coloured(Forms.twoSided(parasol), Finishes.cloth(look), CREAM))
                .add(Reach.MIDDLE, rod(0.04f, 0, 0, 0, 0, 2.95f, 0).paint(IRON))
                .add(Reach.NEAR, top, seat.move(0.85f, 0, 0).mirror().paint(Finishes.cloth(look)))
                .casts(Shapes.lathe(3, 0, 2, 1.3f, 2.2f, 0, 2.7f))
                .shades(1.2f, 0.2f);
    }

    public static Model stall(int look) {
        float[] heights = {2.08f, 2.35f, 2.85f, 2.35f, 2.08f};
        float[] depths = {-1.1f, -1.1f, 0, 1.1f, 1.1f};
        Mesh canopy =
                Shapes.sheet(2, 5, (column, row) -> new Vector3(1.55f - 3.1f * column, heights[row], depths[row]));
        Forms.draped(canopy, 1.24f, 1).flat();
        Mesh counter = block(2.6f, 0.9f, 1.1f).move(0, 0, -0.3f).each(v -> v.u = (v.position.x + v.position.z) / 2);
        Mesh posts = rod(0.045f, 1.4f, 0, -0.9f, 1.4f, 2.42f, -0.9f).add(rod(0.045f, 1.4f, 0, 0.9f, 1.4f, 2.42f, 0.9f));
        Mesh produce = new Mesh();
        for (int crate = 0; crate < 4; crate++) {
            int fruit = Finishes.pick(look + crate, 0xF29A2E, 0x8FBF45, 0xD9483B, 0xF5D447, 0x8E4E8C);
            Mesh heap = Forms.frustum(0.58f, 1, 0.26f, 0.4f, 0.4f).move(crate * 0.62f - 0.93f, 0.9f, -0.3f);
            produce.add(coloured(Forms.draped(heap, 2, 2), Pixels.shade(fruit, 0.7f), fruit));
        }
        return new Model()
                .add(Reach.FAR, STRIPES, coloured(Forms.twoSided(canopy), Finishes.cloth(look), CREAM))
                .add(Reach.FAR, BOARDS, counter.paint(WOOD))
                .add(Reach.MIDDLE, posts.mirror().paint(CREAM))
                .add(Reach.MIDDLE, Finishes.HEAPED, produce)
                .add(
                        Reach.MIDDLE,
                        Forms.bead(0.14f)
                                .move(0, 2.05f, -0.5f)
                                .paint(Finishes.LAMP)
                                .glow(1))
                .casts(Forms.slab(2.9f, 0.25f, 1.6f).move(0, 2.2f, 0))
                .shades(1.3f, 0.3f)
                .lights(0.8f, 4.5f, 0.5f);
    }

    public static Model shelter(int look) {
        Mesh roof = Shapes.extrude(4.3f, 0, -0.85f, 2.5f, 0.95f, 2.56f, 0.9f, 2.68f, -0.3f, 2.76f, -0.85f, 2.62f);
        Mesh glass = Forms.twoSided(Forms.showing(Forms.panel(4, 2.2f), 0, 0, 1, 0.25f))
                .move(0, 0.3f, 0.7f);
        Mesh posts = rod(0.07f, 2, 0, 0.7f, 2, 2.52f, 0.7f).add(rod(0.07f, 2, 0, -0.6f, 2, 2.56f, -0.6f));
        Mesh poster = Forms.around(2, Signs.poster(3.9f, 1.9f, look)).move(0, 0.5f, 0.7f);
        return new Model()
                .add(Reach.FAR, roof.turn(Vector3.Y, 90).add(posts.mirror()).paint(BOTTLE_GREEN))
                .add(Reach.FAR, Finishes.PANES, coloured(glass, 0x8FBFD0, BOTTLE_GREEN))
                .add(Reach.MIDDLE, Signs.posterTile(look), poster.each(v -> v.position.mulAdd(v.normal, 0.04f)))
                .add(
                        Reach.NEAR,
                        Forms.slab(2.8f, 0.08f, 0.4f).move(0, 0.42f, 0.42f).paint(WOOD))
                .casts(Forms.slab(4, 2.6f, 0.4f).move(0, 0, 0.6f))
                .shades(1.2f, 0.25f)
                .lights(0, 5, 0.45f);
    }
}
