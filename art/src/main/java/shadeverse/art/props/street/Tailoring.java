package shadeverse.art.props.street;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.kit.Mesh;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;

/**
 * One tile of faces and clothes, a few strokes each. A cell is wrapped round half a head or a body, from the front at
 * its left to the back at its right, and mirrored for the other half.
 */
final class Tailoring {
    static final Tile TILE = Tile.solid(4, 3, Tailoring::paint);
    static final int FACES = 4;

    private static final float MARGIN = 0.12f;
    private static final float CHIN = 1.53f;
    private static final float HEAD = 0.28f;
    private static final float HEM = 0.5f;
    private static final float BODY = 1.05f;
    private static final int LIPS = 0xB8404A;
    private static final int BLANK = 11;
    private static final Ink DARK = Ink.TINT.shade(0.22f);
    private static final Ink SEAM = Ink.TINT.shade(0.62f);

    private Tailoring() {}

    static Mesh face(Mesh head, int face) {
        return wrap(head, face, CHIN, HEAD).each(v -> v.trim = LIPS);
    }

    static Mesh clothes(Mesh torso, int cut) {
        return wrap(torso, FACES + cut, HEM, BODY).each(v -> v.trim = Finishes.CREAM);
    }

    /** Shows only its own paint. */
    static Mesh blank(Mesh mesh) {
        return wrap(mesh, BLANK, -1000, 2000).each(v -> v.u = 0.875f);
    }

    private static Mesh wrap(Mesh mesh, int cell, float bottom, float height) {
        int row = cell / 4;
        return mesh.each(v -> {
            float round = Math.abs(MathUtils.atan2(v.position.x, -v.position.z)) / MathUtils.PI;
            v.u = (cell % 4 + MARGIN + (1 - 2 * MARGIN) * round) / 4;
            v.v = (row + MathUtils.clamp((v.position.y - bottom) / height, 0.03f, 0.97f)) / 3;
        });
    }

    private static void paint(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int face = 0; face < FACES; face++) {
            features(canvas.from(face + MARGIN, 0), face);
        }
        for (int cut = 0; cut < People.CUTS; cut++) {
            int row = 1 + cut / 4;
            garment(canvas.from(cut % 4 + MARGIN, row), cut);
        }
    }

    private static void features(Canvas canvas, int face) {
        if (face == 3) {
            canvas.polygon(Ink.TINT.shade(0.4f), -0.1f, 0.02f, 0.36f, 0.02f, 0.36f, 0.48f, -0.1f, 0.3f);
        }
        canvas.line(0.125f, 0.51f, 0.125f, 0.55f, 0.062f, DARK)
                .line(0.08f, 0.66f, 0.18f, 0.655f, 0.035f, SEAM.shade(0.6f));
        canvas.line(-0.02f, 0.37f, 0.025f, 0.37f, 0.035f, SEAM.shade(1.2f));
        canvas.line(-0.05f, 0.235f, 0.065f, 0.25f, face == 2 ? 0.06f : 0.03f, face == 2 ? Ink.TRIM : SEAM);
        canvas.disc(0.2f, 0.38f, 0.06f, Ink.TINT.mix(Ink.TRIM, 0.18f));
        if (face == 1) {
            canvas.line(0.1f, 0.52f, 0.16f, 0.52f, 0.15f, DARK).rect(-0.05f, 0.55f, 0.42f, 0.585f, DARK);
        }
    }

    private static void garment(Canvas canvas, int cut) {
        float back = 1 - MARGIN;
        switch (cut) {
            case 0 -> {
                // A jacket, open over a shirt and tie.
                canvas.polygon(SEAM, -0.1f, 0.5f, 0.02f, 0.5f, 0.2f, 0.9f, 0.2f, 0.98f, -0.1f, 0.98f)
                        .polygon(Ink.TRIM, -0.1f, 0.58f, 0, 0.58f, 0.12f, 0.98f, -0.1f, 0.98f)
                        .rect(-0.03f, 0.6f, 0.025f, 0.92f, DARK)
                        .rect(0.14f, 0.47f, 0.28f, 0.49f, SEAM)
                        .rect(0.74f, 0.3f, 0.78f, 0.55f, SEAM);
            }
            case 1 -> {
                // A belted coat, with a scarf.
                canvas.rect(-0.1f, 0.54f, back, 0.6f, SEAM).rect(-0.02f, 0.02f, 0.012f, 0.9f, SEAM);
                canvas.rect(-0.1f, 0.9f, back, 0.98f, Ink.TRIM).rect(-0.05f, 0.66f, 0.05f, 0.9f, Ink.TRIM);
                canvas.rect(0.745f, 0.02f, 0.78f, 0.4f, SEAM).line(0.18f, 0.46f, 0.26f, 0.4f, 0.025f, SEAM);
            }
            case 2 -> {
                // A spotted dress.
                for (int spot = 0; spot < 35; spot++) {
                    int row = spot / 5;
                    canvas.disc(0.19f * (spot % 5) + row % 2 * 0.095f - 0.03f, 0.14f + 0.115f * row, 0.024f, Ink.TRIM);
                }
                canvas.rect(-0.1f, 0.57f, back, 0.63f, DARK);
            }
            case 3 -> {
                // A sailor's jumper.
                for (float y = 0.44f; y < 0.85f; y += 0.1f) {
                    canvas.rect(-0.1f, y, back, y + 0.045f, Ink.TRIM);
                }
            }
            case 4 -> {
                // A quilted jacket, under the straps of a rucksack.
                for (float y = 0.42f; y < 0.9f; y += 0.11f) {
                    canvas.shade(-0.1f, y, back, y + 0.06f, 0.75f, 1);
                }
                canvas.rect(0.14f, 0.6f, 0.2f, 0.98f, DARK).rect(-0.02f, 0.3f, 0.012f, 0.98f, Ink.TRIM);
            }
            default -> {
                // A blouse over a pleated skirt.
                for (float x = 0.04f; x < 0.8f; x += 0.13f) {
                    canvas.shade(x, 0.02f, x + 0.05f, 0.56f, 0.72f, 0.9f);
                }
                canvas.rect(-0.1f, 0.6f, back, 0.98f, Ink.TRIM).rect(-0.1f, 0.56f, back, 0.61f, DARK);
            }
        }
    }
}
