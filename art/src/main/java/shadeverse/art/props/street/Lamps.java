package shadeverse.art.props.street;

import static shadeverse.art.props.model.Finishes.BOTTLE_GREEN;
import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.LAMP;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;
import shadeverse.sim.life.Signals;

/** Posts that carry lights. Each faces the road. */
public final class Lamps {
    /** Two designs, side by side. */
    public static final Tile BANNERS = Tile.solid(2, 2.7f, Lamps::paintBanners);

    private Lamps() {}

    public static Model streetLamp() {
        return new Model().add(Reach.FAR, crook(7, 1.9f, IRON)).lights(2.2f, 10, 0.75f);
    }

    public static Model bannerLamp(int look) {
        int cloth = Finishes.pick(look, 0xE2574C, 0x25B0AA, 0xF0A030);
        return new Model()
                .add(Reach.FAR, crook(8.8f, 2.8f, BOTTLE_GREEN))
                .add(Reach.FAR, BANNERS, banners(cloth).move(0, 4.4f, 0))
                .add(
                        Reach.MIDDLE,
                        Forms.rod(0.045f, 0, 7.03f, -1.2f, 0, 7.03f, 1.2f).paint(BOTTLE_GREEN))
                .add(Reach.NEAR, plinth().paint(BOTTLE_GREEN))
                .lights(4, 11.5f, 0.85f);
    }

    /** A pair that shows {@link #BANNERS}, either side of a post at the origin and facing along x. */
    public static Mesh banners(int cloth) {
        Mesh banners = new Mesh();
        for (int side = 0; side < 2; side++) {
            Mesh banner = Forms.showing(Forms.panel(0.95f, 2.6f), side * 0.5f + 0.01f, 0.01f, 0.48f, 0.98f);
            banners.add(Forms.around(2, banner).turn(Vector3.Y, 90).move(0, 0, side * 1.26f - 0.63f));
        }
        return Forms.coloured(banners, cloth, CREAM);
    }

    public static Model lantern() {
        Mesh post = Shapes.lathe(4, 0.19f, 0, 0.08f, 0.9f, 0.055f, 3.6f);
        Mesh cap = Shapes.lathe(5, 0, 4.15f, 0.42f, 4.15f, 0, 4.6f);
        Mesh glass = Shapes.lathe(5, 0.13f, 3.55f, 0.3f, 4.15f).paint(LAMP).glow(1);
        return new Model().add(Reach.FAR, post.add(cap).paint(IRON), glass).lights(0, 9, 0.78f);
    }

    /** Its signal hangs over the lane, and faces the traffic, which comes from its left. */
    public static Model trafficLight() {
        Mesh mast = Shapes.loft(
                4,
                Ring.round(0, 0, 0, 0.15f),
                Ring.round(0, 5.2f, 0, 0.11f),
                Ring.round(0, 6.1f, -1, 0.09f),
                Ring.round(0, 6.3f, -5.4f, 0.06f));
        Mesh housing = Forms.slab(0.36f, 1.3f, 0.48f)
                .move(0, Signals.HEIGHT - 0.65f, -Signals.OVERHANG)
                .paint(0xE8AE3A);
        Mesh lenses = new Mesh();
        for (Signals.Aspect aspect : Signals.Aspect.ALL) {
            lenses.add(lens(aspect, 0.185f).paint(0x2A2C44).move(0, Signals.HEIGHT, -Signals.OVERHANG));
        }
        Mesh nameplate =
                Forms.twoSided(Forms.panel(1.5f, 0.34f)).turn(Vector3.Y, 90).move(0, 5.75f, -2.4f);
        return new Model()
                .add(Reach.FAR, mast.paint(IRON), housing)
                .add(Reach.MIDDLE, lenses, nameplate.paint(0x2F8A6E));
    }

    /** The lit lenses of a traffic light, about the middle of its housing. */
    public static Puppet signal() {
        Mesh lenses = new Mesh();
        for (Signals.Aspect aspect : Signals.Aspect.ALL) {
            int colour = switch (aspect) {
                case GREEN -> 0x30F090;
                case AMBER -> 0xFFB020;
                case RED -> Finishes.BEACON;
            };
            lenses.add(Puppet.lit(lens(aspect, 0.21f), colour, colour).each(v -> v.v = aspect.phase));
        }
        return new Puppet(Limb.SIGNAL.of(lenses));
    }

    private static Mesh lens(Signals.Aspect aspect, float proud) {
        return Shapes.lathe(6, proud, proud, 0, 1.5f * proud)
                .turn(Vector3.Z, 90)
                .move(0, 1.6f * (aspect.phase - 0.25f), 0);
    }

    /** A post that bends over the road like a shepherd's crook, with a bell and its globe. */
    private static Mesh crook(float height, float overhang, int paint) {
        Mesh post = Shapes.loft(
                4,
                Ring.round(0, 0, 0, 0.15f),
                Ring.round(0, height - 1.1f, 0, 0.085f),
                Ring.round(0, height - 0.1f, -overhang * 0.25f, 0.07f),
                Ring.round(0, height + 0.15f, -overhang * 0.7f, 0.06f),
                Ring.round(0, height - 0.15f, -overhang, 0.05f));
        Mesh bell = Shapes.lathe(6, 0.46f, -0.48f, 0, -0.02f).move(0, height, -overhang);
        Mesh globe = Shapes.lathe(6, 0, -0.82f, 0.44f, -0.48f).move(0, height, -overhang);
        return post.add(bell).paint(paint).add(globe.paint(LAMP).glow(1));
    }

    private static Mesh plinth() {
        return Shapes.lathe(6, 0.25f, 0, 0.2f, 0.95f, 0, 1.25f);
    }

    private static void paintBanners(Canvas canvas) {
        canvas.fill(Ink.TINT).disc(0.5f, 1.62f, 0.36f, Ink.TRIM).rect(0.05f, 1.1f, 0.95f, 1.5f, Ink.TINT);
        for (int wave = 0; wave < 4; wave++) {
            float half = 0.36f - wave * 0.085f;
            canvas.line(0.5f - half, 1.38f - wave * 0.16f, 0.5f + half, 1.38f - wave * 0.16f, 0.07f, Ink.TRIM);
        }
        Lettering.write(canvas, "SUN", 0.5f, 2.33f, 0.26f, 0.7f, Ink.TRIM);
        Lettering.write(canvas, "FEST", 0.5f, 0.48f, 0.26f, 0.7f, Ink.TRIM);
        canvas.rect(1, 0, 2, 2.7f, Ink.TRIM);
        for (int letter = 0; letter < 4; letter++) {
            Lettering.write(
                    canvas, "ARTS".substring(letter, letter + 1), 1.5f, 2.3f - letter * 0.55f, 0.38f, 0.7f, Ink.TINT);
        }
        canvas.rect(1, 0, 2, 0.24f, Ink.TINT).rect(0, 0, 1, 0.14f, Ink.TRIM);
    }
}
