package shadeverse.art.props.roof;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Forms.block;
import static shadeverse.art.props.model.Forms.coloured;
import static shadeverse.art.props.model.Forms.rod;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Elevations;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;

/** What is built on a roof, and breaks its skyline. */
public final class Structures {
    private static final Elevations HUT = new Elevations(3, 3, 4.2f, Structures::hut);
    private static final Tile PAD = Tile.solid(12, 12, Structures::pad);

    private Structures() {}

    public static Model waterTower(int look) {
        Mesh tank = Forms.wrapped(Shapes.lathe(8, 1.85f, 3, 1.72f, 6.6f), 2, 1.2f);
        Mesh lid = Shapes.lathe(8, 2, 6.5f, 0, 7.9f);
        Mesh floor = Shapes.lathe(8, 0, 2.6f, 1.85f, 3);
        Mesh leg = rod(0.15f, 1.35f, 0, 1.35f, 1.1f, 3, 1.1f);
        Mesh braces = rod(0.05f, 1.33f, 0.2f, 1.33f, -1.13f, 2.8f, 1.13f).mirror();
        Mesh pipe = rod(0.5f, 0, 0, 0, 0, 3, 0);
        return new Model()
                .add(
                        Reach.ROOFTOP,
                        Finishes.BOARDS,
                        coloured(tank, Finishes.pick(look, 0xB9835A, 0xA5604A, 0xC9A57C), IRON))
                .add(Reach.ROOFTOP, lid.paint(Finishes.pick(look, 0x5A6480, 0x4FA094, 0x9C5544)), pipe.paint(IRON))
                .add(Reach.DISTANT, Forms.around(4, leg).add(floor).paint(IRON))
                .add(Reach.MIDDLE, Forms.around(4, braces).paint(IRON))
                .casts(Shapes.lathe(5, 0, 2.6f, 1.75f, 3, 1.65f, 6.5f, 0, 7.6f));
    }

    public static Model stairHut(int look) {
        Mesh walls = block(3, 2.85f, 4.2f).paint(Finishes.pick(look, 0xB8664F, 0xE6D6BC, 0x9DB0A6, 0xD9A08C));
        return new Model()
                .add(Reach.DISTANT, HUT.tile, HUT.project(walls, 0x5C7FA8, Finishes.cloth(look + 1), 0x5C7FA8))
                .add(
                        Reach.FAR,
                        Forms.slab(3.35f, 0.18f, 4.55f).move(0, 2.84f, 0).paint(0x7F8198))
                .add(
                        Reach.MIDDLE,
                        Forms.bead(0.16f)
                                .move(0, 2.5f, -2.2f)
                                .paint(Finishes.LAMP)
                                .glow(1))
                .casts(Forms.slab(2.9f, 2.9f, 4.1f));
    }

    public static Model chimney(int look) {
        Mesh stack = block(1.6f, 1.9f, 0.7f).paint(Finishes.pick(look, 0xA5503F, 0xC28B68));
        Mesh cap = block(1.8f, 0.2f, 0.9f).move(0, 1.9f, 0).paint(Finishes.STONE);
        Mesh pots = new Mesh();
        for (int pot = -1; pot <= 1; pot += 2 - look % 2) {
            pots.add(Shapes.lathe(5, 0.19f, 2.1f, 0.14f, 2.6f + 0.3f * Noise.hash(pot, look))
                    .move(pot * 0.5f, 0, 0));
        }
        return new Model()
                .add(Reach.FAR, stack)
                .add(Reach.MIDDLE, cap, pots.paint(Finishes.TERRACOTTA))
                .casts(Forms.slab(1.5f, 2, 0.65f));
    }

    public static Model skylight() {
        Mesh glass = Forms.frustum(2.4f, 4.4f, 0.65f, 0.05f, 3)
                .move(0, 0.35f, 0)
                .each(v -> {
                    boolean gable = Math.abs(v.normal.z) > Math.abs(v.normal.x);
                    v.u = 0.5f + (gable ? v.position.x / 2.4f : v.position.z / 4.4f);
                    v.v = (v.position.y - 0.35f) / 0.65f / 4;
                });
        return new Model()
                .add(Reach.FAR, Finishes.PANES, coloured(glass, 0x78AED0, CREAM))
                .add(Reach.FAR, block(2.6f, 0.35f, 4.6f).paint(Finishes.STONE));
    }

    public static Model helipad() {
        Mesh deck = Shapes.lathe(8, 5.95f, 0.5f, 0, 0.5f).turn(Vector3.Y, 22.5f);
        Forms.showing(Forms.draped(deck, 12, 12), 0.5f, 0.5f, 1, 1);
        Mesh rim = Shapes.lathe(8, 5.6f, 0, 5.95f, 0.5f).turn(Vector3.Y, 22.5f).flat();
        Mesh lights = Forms.around(8, Forms.bead(0.17f).move(5.75f, 0.6f, 0)).turn(Vector3.Y, 22.5f);
        return new Model()
                .add(Reach.DISTANT, PAD, coloured(deck, 0x4F7C82, 0xFFD870))
                .add(Reach.FAR, rim.paint(Finishes.STEEL))
                .add(Reach.MIDDLE, lights.paint(0x7DFFB0).glow(1));
    }

    private static void hut(Elevations.View view, Canvas canvas) {
        if (view == Elevations.View.TOP) {
            return;
        }
        float half = view == Elevations.View.SIDE ? 2.1f : 1.5f;
        for (int course = 0; course < 10; course++) {
            float y = course * 0.29f;
            float x = (half * 2 - 0.6f) * Noise.hash(course, (int) half) - half;
            canvas.shade(-half, y, half, y + 0.03f, 0.9f).shade(x, y, x + 0.6f, y + 0.29f, 0.92f);
        }
        canvas.shade(-half, 2.4f, half, 3, 1, 0.72f);
        if (view == Elevations.View.FRONT) {
            canvas.shade(-0.66f, 0, 0.66f, 2.26f, 0.55f)
                    .rect(-0.55f, 0, 0.55f, 2.15f, Ink.TRIM)
                    .rect(-0.25f, 1.4f, 0.25f, 1.9f, Ink.TRIM.shade(0.45f))
                    .disc(0.38f, 1.05f, 0.06f, Ink.TRIM.shade(0.3f));
        } else if (view == Elevations.View.SIDE) {
            canvas.rect(-1.3f, 1.5f, 0.1f, 2.25f, Ink.TINT.shade(1.2f))
                    .rect(-1.22f, 1.58f, -0.64f, 2.17f, Ink.TRIM.shade(0.7f))
                    .rect(-0.56f, 1.58f, 0.02f, 2.17f, Ink.TRIM.shade(0.7f));
        } else {
            ladder(canvas);
        }
    }

    private static void ladder(Canvas canvas) {
        Ink iron = Ink.TRIM.shade(0.5f);
        canvas.rect(0.4f, 0, 0.47f, 3, iron).rect(0.9f, 0, 0.97f, 3, iron);
        for (float y = 0.3f; y < 3; y += 0.33f) {
            canvas.rect(0.4f, y, 0.97f, y + 0.05f, iron);
        }
    }

    private static void pad(Canvas canvas) {
        Ink paint = Ink.TRIM.mix(Ink.TRIM.masked(), 0.35f);
        canvas.fill(Ink.TINT)
                .from(6, 6)
                .disc(0, 0, 4.6f, paint)
                .disc(0, 0, 4.15f, Ink.TINT.shade(0.88f))
                .rect(-1.7f, -2.2f, -1, 2.2f, paint)
                .rect(1, -2.2f, 1.7f, 2.2f, paint)
                .rect(-1, -0.35f, 1, 0.35f, paint);
    }
}
