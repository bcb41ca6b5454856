package shadeverse.art.props.roof;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;

/** Billboards and neon, for firms that do not exist. The trim is the part that shines at night. */
public final class Signs {
    private static final Ink BRIGHT = Ink.TRIM.masked();
    private static final Ink DARK = Ink.TINT.shade(0.38f);
    private static final List<String> NAMES = List.of("HOTEL LUMO", "ZEPHRA", "NOVIKO 24", "RADIO OXA");

    /** Each holds two posters, one above the other. */
    private static final Tile DRINK_AND_TRAVEL = Tile.solid(10, 10, canvas -> {
        drink(canvas.fill(Ink.TINT));
        travel(canvas.from(0, 5));
    });

    private static final Tile RECORDS_AND_NOODLES = Tile.solid(10, 10, canvas -> {
        records(canvas.fill(Ink.TINT));
        noodles(canvas.from(0, 5));
    });

    private static final Tile NEON = Tile.solid(10, 10, Signs::neon);

    private Signs() {}

    public static Model billboard(int look) {
        Mesh catwalk = Forms.slab(10.2f, 0.12f, 0.6f).move(0, 2.3f, -0.8f).paint(IRON);
        return hoarding(2.4f, 5.2f, CREAM, posterTile(look), poster(9.8f, 4.8f, look))
                .add(Reach.MIDDLE, catwalk);
    }

    public static Model neonSign(int look) {
        int tube = Finishes.pick(look, 0xFF3DAE, 0x2DE2FF, 0xB4FF3D, 0xFFB03D, 0x2DE2FF);
        Mesh face = Forms.showing(Forms.panel(9.8f, 2.3f), 0, look % NAMES.size() / 4f, 1, 0.25f);
        return hoarding(1.8f, 2.7f, IRON, NEON, Forms.coloured(face, 0x2C2F55, tube));
    }

    public static Tile posterTile(int look) {
        return look % 4 < 2 ? DRINK_AND_TRAVEL : RECORDS_AND_NOODLES;
    }

    public static Mesh poster(float width, float height, int look) {
        Mesh sheet = Forms.showing(Forms.panel(width, height), 0.005f, look % 2 * 0.5f + 0.005f, 0.99f, 0.49f);
        return Forms.coloured(sheet, Finishes.pick(look, 0xE2574C, 0x2F9FB0, 0xEE9A34, 0x3FA37C), 0xFFF0CC);
    }

    /** A board on two braced legs, with the same face on both sides. */
    private static Model hoarding(float bottom, float height, int frame, Tile tile, Mesh face) {
        Mesh board = Forms.slab(10.2f, height, 0.3f).move(0, bottom, -0.6f);
        Mesh legs = Forms.rod(0.17f, 3.5f, 0, -0.4f, 3.5f, bottom + 0.1f, -0.5f)
                .add(
                        Forms.rod(0.1f, 3.5f, 0, 1, 3.5f, bottom + 0.2f, -0.5f),
                        Forms.rod(0.08f, 3.5f, 0, -0.4f, 0, bottom, -0.55f));
        return new Model()
                .add(Reach.ROOFTOP, board.copy().paint(frame))
                .add(Reach.DISTANT, legs.mirror().paint(IRON))
                .add(
                        Reach.ROOFTOP,
                        tile,
                        Forms.around(2, face.move(0, 0, -0.22f)).move(0, bottom + 0.2f, -0.6f))
                .casts(board);
    }

    private static void drink(Canvas canvas) {
        for (int ray = 0; ray < 10; ray++) {
            canvas.line(
                    2,
                    2.5f,
                    2 + 1.75f * MathUtils.cosDeg(ray * 36),
                    2.5f + 2.1f * MathUtils.sinDeg(ray * 36),
                    0.3f,
                    Ink.TINT.mix(Ink.TRIM, 0.25f));
        }
        canvas.line(1.75f, 1.1f, 2.05f, 2.6f, 1.15f, DARK)
                .line(2.05f, 2.6f, 2.36f, 4.1f, 0.45f, DARK)
                .disc(1.92f, 1.95f, 0.42f, BRIGHT);
        Lettering.write(canvas, "FIZZORA", 6.7f, 3, 1.5f, 5.3f, BRIGHT);
        Lettering.write(canvas, "TASTE THE SPARK", 6.7f, 1.3f, 0.5f, 5.2f, DARK);
    }

    private static void travel(Canvas canvas) {
        canvas.disc(7.8f, 2.4f, 1.7f, BRIGHT)
                .rect(0, 0, 10, 1.5f, Ink.TINT.shade(0.62f))
                .polygon(DARK, 6.6f, 1.75f, 7.7f, 1.75f, 7.7f, 3.8f)
                .polygon(DARK, 7.85f, 1.75f, 8.7f, 1.75f, 7.85f, 3.3f)
                .polygon(DARK, 6.9f, 1.2f, 8.5f, 1.2f, 8.9f, 1.6f, 6.5f, 1.6f);
        Lettering.write(canvas, "SAIL TO", 3, 4, 0.6f, 4.8f, DARK);
        Lettering.write(canvas, "ORRAVA", 3, 2.6f, 1.3f, 4.8f, BRIGHT);
    }

    private static void records(Canvas canvas) {
        canvas.disc(2.3f, 2.5f, 2, DARK)
                .disc(2.3f, 2.5f, 1.45f, Ink.TINT.shade(0.55f))
                .disc(2.3f, 2.5f, 1.35f, DARK)
                .disc(2.3f, 2.5f, 0.7f, BRIGHT)
                .disc(2.3f, 2.5f, 0.12f, DARK);
        Lettering.write(canvas, "MOTH & MOON", 7.1f, 3.2f, 1.2f, 4.9f, BRIGHT);
        Lettering.write(canvas, "RECORDS", 7.1f, 1.5f, 0.8f, 4.6f, DARK);
    }

    private static void noodles(Canvas canvas) {
        canvas.polygon(BRIGHT, 7.2f, 0.7f, 8.6f, 0.7f, 9.4f, 1.6f, 9.6f, 2.5f, 6.2f, 2.5f, 6.4f, 1.6f)
                .rect(6.35f, 1.9f, 9.45f, 2.1f, DARK)
                .line(7.7f, 2.7f, 9.4f, 4.4f, 0.14f, DARK)
                .line(8.1f, 2.7f, 9.6f, 4, 0.14f, DARK);
        Lettering.write(canvas, "NOODLE", 3.1f, 3.5f, 1.2f, 4.9f, BRIGHT);
        Lettering.write(canvas, "COMET", 3.1f, 1.6f, 1.2f, 4.9f, DARK);
    }

    private static void neon(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int row = 0; row < NAMES.size(); row++) {
            canvas.from(0, row * 2.5f)
                    .line(0.4f, 0.22f, 9.6f, 0.22f, 0.09f, BRIGHT)
                    .line(0.4f, 2.28f, 9.6f, 2.28f, 0.09f, BRIGHT);
            Lettering.write(canvas, NAMES.get(row), 5, 1.25f, 1.3f, 8.8f, BRIGHT);
        }
    }
}
