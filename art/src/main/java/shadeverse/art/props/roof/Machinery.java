package shadeverse.art.props.roof;

import static shadeverse.art.props.model.Finishes.BEACON;
import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.STEEL;
import static shadeverse.art.props.model.Forms.rod;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.props.model.Elevations;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;

/** What cools, airs, powers and connects a building. */
public final class Machinery {
    private static final Ink RECESS = Ink.TINT.shade(0.4f);
    private static final Elevations CHILLER = new Elevations(1.5f, 1.3f, 2.7f, Machinery::chiller);

    private Machinery() {}

    public static Model airConditioner(int look) {
        return new Model()
                .add(Reach.FAR, CHILLER.tile, casing(Finishes.pick(look, 0xD5D8DA, 0xB7C9C4, 0xE2D8C4)))
                .casts(Forms.slab(1.4f, 1.25f, 2.6f));
    }

    /** An air conditioner at twice the size, with a cowl round each fan. */
    public static Model coolingTower() {
        Mesh cowl = Shapes.lathe(10, 1.2f, 2.4f, 1.12f, 2.85f).paint(STEEL);
        cowl.add(cowl.copy().invert().paint(IRON)).move(0, 0, 1.3f);
        return new Model()
                .add(Reach.DISTANT, CHILLER.tile, casing(0xA9BFCE).scale(2, 1.85f, 2))
                .add(Reach.MIDDLE, Forms.around(2, cowl))
                .casts(Forms.slab(2.9f, 2.3f, 5.3f));
    }

    public static Model vent(int look) {
        Mesh cowl = look % 2 == 0
                ? Shapes.lathe(6, 0.24f, 0, 0.24f, 0.85f, 0.5f, 0.9f, 0, 1.3f)
                : Shapes.lathe(6, 0.22f, 0, 0.22f, 0.65f, 0.44f, 0.85f, 0.36f, 1.15f, 0, 1.28f);
        return new Model().add(Reach.MIDDLE, cowl.crease(65).paint(STEEL));
    }

    /** It rises from the roof at one end and dives back in at the other. */
    public static Model duct() {
        Mesh run = Shapes.extrude(
                0.9f, 0, -3, 0, -2.2f, 0, -2.2f, 0.3f, 2.2f, 0.3f, 2.2f, 0, 3, 0, 3, 0.65f, 2.6f, 1, -2.6f, 1, -3,
                0.65f);
        run.each(v -> v.u = v.position.x / 8).turn(Vector3.Y, 90);
        return new Model().add(Reach.MIDDLE, Finishes.BOARDS, run.paint(STEEL));
    }

    /** Two rows, which lean toward the way it faces. */
    public static Model solarPanels() {
        Mesh cells = Forms.showing(Forms.mat(6, 1.8f), 0, 0, 4, 1)
                .turn(Vector3.X, -22)
                .move(0, 0.55f, 0);
        Mesh rack = Shapes.extrude(5.6f, 0, -0.7f, 0, 0.7f, 0, 0.7f, 0.2f, -0.7f, 0.76f)
                .turn(Vector3.Y, 90);
        Model model = new Model();
        for (int row = -1; row <= 1; row += 2) {
            model.add(
                            Reach.FAR,
                            Finishes.PANES,
                            Forms.coloured(cells.copy(), 0x34508F, 0xB9C8E0).move(0, 0, row * 1.2f))
                    .add(Reach.MIDDLE, rack.copy().move(0, 0, row * 1.2f).paint(0x7C8496));
        }
        return model;
    }

    public static Model aerial() {
        Mesh mast = Shapes.lathe(4, 0.2f, 0, 0.05f, 10).each(v -> v.u = v.position.y / 5);
        Mesh arms = Forms.around(3, rod(0.04f, 0.8f, 0, 0, 0, 3.5f, 0));
        for (int arm = 0; arm < 3; arm++) {
            float half = 1 - arm * 0.22f;
            arms.add(rod(0.04f, -half, 7 + arm * 0.8f, 0, half, 7 + arm * 0.8f, 0));
        }
        return new Model()
                .add(Reach.DISTANT, Finishes.STRIPES, Forms.coloured(mast, CREAM, 0xD9553F))
                .add(
                        Reach.ROOFTOP,
                        Forms.bead(0.3f).move(0, 10.1f, 0).paint(BEACON).glow(1))
                .add(Reach.MIDDLE, arms.paint(IRON));
    }

    public static Model dish() {
        Mesh bowl = Forms.twoSided(Shapes.lathe(10, 0, 0, 0.55f, 0.08f, 0.95f, 0.3f))
                .paint(CREAM);
        bowl.add(rod(0.03f, 0, 0, 0, 0, 0.85f, 0).paint(IRON))
                .turn(Vector3.X, -52)
                .move(0, 1.25f, 0);
        return new Model()
                .add(
                        Reach.MIDDLE,
                        bowl,
                        Shapes.lathe(4, 0.45f, 0, 0.08f, 1.25f).move(0, 0, 0.1f).paint(IRON));
    }

    private static Mesh casing(int paint) {
        return CHILLER.project(Forms.block(1.5f, 1.3f, 2.7f).paint(paint), 0xE8AE3A);
    }

    private static void chiller(Elevations.View view, Canvas canvas) {
        if (view == Elevations.View.TOP) {
            fan(canvas, -0.65f);
            fan(canvas, 0.65f);
            return;
        }
        float half = view == Elevations.View.SIDE ? 1.35f : 0.75f;
        float end = view == Elevations.View.SIDE ? 0.55f : half - 0.15f;
        canvas.rect(-half, -0.1f, half, 0.14f, RECESS).rect(0.15f - half, 0.3f, end, 1.12f, RECESS);
        for (float y = 0.34f; y < 1.1f; y += 0.13f) {
            canvas.rect(0.15f - half, y, end, y + 0.075f, Ink.TINT.shade(0.9f));
        }
        if (view == Elevations.View.SIDE) {
            canvas.shade(0.7f, 0.3f, 1.2f, 1.12f, 0.9f).polygon(Ink.TRIM, 0.82f, 0.75f, 1.08f, 0.75f, 0.95f, 0.98f);
        }
    }

    private static void fan(Canvas canvas, float x) {
        canvas.disc(x, 0, 0.58f, Ink.TINT.shade(0.8f)).disc(x, 0, 0.5f, RECESS);
        for (int blade = 0; blade < 5; blade++) {
            float cos = MathUtils.cosDeg(blade * 72);
            float sin = MathUtils.sinDeg(blade * 72);
            canvas.line(
                    x + 0.14f * cos,
                    0.14f * sin,
                    x + 0.34f * cos - 0.1f * sin,
                    0.34f * sin + 0.1f * cos,
                    0.17f,
                    Ink.TINT.shade(0.75f));
        }
        canvas.disc(x, 0, 0.11f, Ink.TINT);
    }
}
