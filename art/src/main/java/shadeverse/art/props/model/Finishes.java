package shadeverse.art.props.model;

import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** The paints and patterns that many props share. */
public final class Finishes {
    public static final int IRON = 0x434F6C;
    public static final int BOTTLE_GREEN = 0x3E7670;
    public static final int STEEL = 0xB9C2CC;
    public static final int CREAM = 0xF6EBD6;
    public static final int STONE = 0xD9C9B2;
    public static final int WOOD = 0xB9835A;
    public static final int TERRACOTTA = 0xC9714F;
    public static final int LAMP = 0xFFDFA6;
    public static final int BEACON = 0xFF4A3D;

    /** Two stripes of the tint and two of the trim. */
    public static final Tile STRIPES = Tile.solid(
            4, 1, canvas -> canvas.fill(Ink.TINT).rect(1, 0, 2, 1, Ink.TRIM).rect(3, 0, 4, 1, Ink.TRIM));

    /** Eight upright boards, under one strap of the trim. */
    public static final Tile BOARDS = Tile.solid(8, 8, Finishes::boards);

    /** Four panes each way, in a frame of the trim. */
    public static final Tile PANES = Tile.solid(4, 4, Finishes::panes);

    /** Round things of the trim, heaped on the tint: flowers on leaves, or fruit in a crate. */
    public static final Tile HEAPED = Tile.solid(3, 3, Finishes::heaped);

    /** One bay of an iron railing. */
    public static final Tile RAILING = Tile.cutOut(1.5f, 1.1f, Finishes::railing);

    private static final int[] CLOTHS = {0xE2574C, 0x2FA39A, 0xF2B13C, 0x4A78C2, 0xE98A5B, 0x6FA85A};

    private Finishes() {}

    /** A cheerful colour for canvas. */
    public static int cloth(int look) {
        return pick(look, CLOTHS);
    }

    public static int pick(int look, int... colours) {
        return colours[look % colours.length];
    }

    private static void boards(Canvas canvas) {
        canvas.fill(Ink.TINT.shade(0.6f));
        for (int board = 0; board < 8; board++) {
            canvas.rect(board + 0.05f, 0, board + 0.95f, 8, Ink.TINT.shade(0.88f + 0.2f * Noise.hash(board, 3)));
        }
        canvas.rect(0, 3.6f, 8, 4.4f, Ink.TRIM);
    }

    private static void panes(Canvas canvas) {
        canvas.fill(Ink.TINT).shade(0, 0, 4, 4, 0.85f, 1.12f);
        canvas.polygon(Ink.TINT.mix(Ink.TRIM, 0.16f), 0.3f, 0, 1.3f, 0, 3.3f, 4, 2.3f, 4);
        for (int bar = 0; bar < 4; bar++) {
            float half = bar == 0 ? 0.1f : 0.035f;
            canvas.rect(bar - half, 0, bar + half, 4, Ink.TRIM).rect(0, bar - half, 4, bar + half, Ink.TRIM);
        }
    }

    private static void heaped(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int i = 0; i < 260; i++) {
            float x = 3 * Noise.hash(i, 31);
            float y = 3 * Noise.hash(i, 32);
            canvas.disc(x, y, 0.11f, Ink.TINT.shade(0.9f)).disc(x, y, 0.09f, Ink.TRIM.shade(0.9f + i % 3 * 0.1f));
        }
    }

    private static void railing(Canvas canvas) {
        Ink iron = Ink.TINT.masked();
        canvas.rect(0, 0.98f, 1.5f, 1.09f, iron)
                .rect(0, 0.1f, 1.5f, 0.17f, iron)
                .rect(0, 0.72f, 1.5f, 0.77f, iron);
        for (int bar = 0; bar < 5; bar++) {
            float half = bar == 0 ? 0.05f : 0.025f;
            canvas.rect(bar * 0.3f - half, 0.01f, bar * 0.3f + half, bar == 0 ? 1 : 0.75f, iron);
            canvas.disc(bar * 0.3f + 0.15f, 0.87f, 0.125f, iron).disc(bar * 0.3f + 0.15f, 0.87f, 0.08f, Ink.NONE);
        }
    }
}
