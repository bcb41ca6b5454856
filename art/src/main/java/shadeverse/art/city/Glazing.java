package shadeverse.art.city;

import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;

/** The pieces that painted windows are made of. */
public final class Glazing {
    /** The shadow in a window's opening, and the metal of dark frames. */
    public static final Ink DARK = Ink.TINT.shade(0.3f);

    private static final float REVEAL = 0.07f;

    private Glazing() {}

    /** Glass set back in a wall, in a frame, divided into panes. */
    public static void window(
            Canvas canvas, float centre, float width, float bottom, float top, Ink frame, int across, int up) {
        float left = centre - width / 2;
        float right = centre + width / 2;
        canvas.rect(left - REVEAL, bottom, right + REVEAL, top + REVEAL, DARK);
        canvas.rect(left, bottom, right, top, frame);
        float bar = across * up > 6 ? 0.05f : 0.08f;
        float paneWidth = (width - bar) / across;
        float paneHeight = (top - bottom - bar) / up;
        for (int i = 0; i < across * up; i++) {
            int row = i / across;
            float x = left + paneWidth * (i % across);
            float y = bottom + paneHeight * row;
            canvas.rect(x + bar, y + bar, x + paneWidth, y + paneHeight, Ink.GLASS);
        }
        canvas.shade(left, top - 0.26f, right, top, 0.62f);
        canvas.shade(left, bottom, left + 0.12f, top - 0.26f, 0.74f);
    }

    /** A pair, tied back. They let some of the room's light through. */
    static void curtains(Canvas canvas, float centre, float width, float bottom, float top) {
        Ink cloth = Ink.TRIM.shade(0.8f).mix(Ink.GLASS, 0.35f);
        float left = centre - width / 2;
        float right = centre + width / 2;
        canvas.polygon(cloth, left, bottom, left + 0.12f, bottom, centre - 0.08f, top, left, top)
                .polygon(cloth, right - 0.12f, bottom, right, bottom, right, top, centre + 0.08f, top);
    }

    /** A half-round light over a window, in a ring of trim with a keystone. */
    static void arch(Canvas canvas, float centre, float width, float spring) {
        float radius = width / 2;
        halfDisc(canvas, centre, spring, radius + 0.26f, Ink.TRIM);
        halfDisc(canvas, centre, spring, radius + REVEAL, DARK);
        halfDisc(canvas, centre, spring + REVEAL, radius - 0.1f, Ink.GLASS.shade(0.75f));
        canvas.rect(centre - 0.13f, spring + radius, centre + 0.13f, spring + radius + 0.42f, Ink.TRIM.shade(1.1f));
    }

    private static void halfDisc(Canvas canvas, float x, float y, float radius, Ink ink) {
        canvas.shape(
                x - radius,
                y,
                x + radius,
                y + radius,
                (atX, atY) -> Math.max(y - atY, Vector2.dst(atX, atY, x, y) - radius),
                ink);
    }

    /** A stone that juts out, with its shadow and the streak that rain leaves below it. */
    public static void sill(Canvas canvas, float centre, float width, float top, float thickness) {
        float left = centre - width / 2;
        float right = centre + width / 2;
        canvas.shade(left + 0.08f, top - thickness - 0.6f, right - 0.08f, top - thickness, 1, 0.9f);
        canvas.shade(left, top - thickness - 0.09f, right, top - thickness, 0.62f);
        canvas.rect(left, top - thickness, right, top, Ink.TRIM);
        canvas.shade(left, top - 0.05f, right, top, 1.12f);
    }

    public static void airConditioner(Canvas canvas, float centre, float bottom) {
        canvas.shade(centre - 0.42f, bottom - 0.22f, centre + 0.42f, bottom, 0.55f);
        canvas.rect(centre - 0.4f, bottom, centre + 0.4f, bottom + 0.52f, Ink.TRIM.shade(0.95f));
        for (int slat = 0; slat < 3; slat++) {
            canvas.shade(
                    centre - 0.3f, bottom + 0.1f + slat * 0.12f, centre + 0.3f, bottom + 0.16f + slat * 0.12f, 0.5f);
        }
    }
}
