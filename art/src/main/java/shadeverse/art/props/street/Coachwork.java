package shadeverse.art.props.street;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.props.model.Elevations;

/**
 * The lines of one kind of vehicle, and the painting of its doors, windows and lamps. Its nose is at negative z. The
 * trim is glass above the belt line; below it, it is chrome on the sides and lamps at the ends.
 *
 * @param axle how far each axle is from the middle
 * @param windows how many there are along each side, and {@code glazed} the share of the cabin that they take up
 */
record Coachwork(
        float width, float length, float belt, float wheel, float axle, Cabin cabin, int windows, float glazed) {
    /** Where the cabin's slopes begin and end, from front to back. */
    record Cabin(float scuttle, float roofFront, float roofBack, float tail, float roof, float roofWidth) {}

    private static final Ink BLACK = Ink.TINT.shade(0.2f);
    private static final Ink SEAM = Ink.TINT.shade(0.62f);
    private static final Ink GLASS = Ink.TRIM.shade(0.62f);
    private static final float PILLAR = 0.06f;

    Elevations elevations() {
        return new Elevations(width, cabin.roof(), length, (view, canvas) -> {
            switch (view) {
                case SIDE -> side(canvas);
                case FRONT -> end(canvas, 0.36f);
                case BACK -> end(canvas, 0.17f);
                case TOP -> canvas.shade(cabin.roofFront() + 0.3f, -0.45f, cabin.roofBack() - 0.3f, 0.45f, 1.06f);
            }
        });
    }

    /** The height of the lamps. */
    float lamps() {
        return Math.min(belt - 0.27f, 0.85f);
    }

    private float sill() {
        return belt + 0.05f;
    }

    private float lintel() {
        return cabin.roof() - 0.15f * (cabin.roof() - belt);
    }

    private void side(Canvas canvas) {
        float half = length / 2;
        canvas.shade(-half, 0.2f, half, belt, 0.82f, 1.04f).rect(-half, 0, half, wheel * 0.95f, BLACK);
        canvas.rect(-half, belt - 0.27f, half, belt - 0.235f, Ink.TRIM);
        float front = MathUtils.lerp(cabin.scuttle(), cabin.roofFront(), 0.1f) + 0.1f;
        float back = MathUtils.lerp(front, MathUtils.lerp(cabin.tail(), cabin.roofBack(), 0.1f) - 0.14f, glazed);
        for (int window = 0; window < windows; window++) {
            float from = MathUtils.lerp(front, back, (float) window / windows) + PILLAR;
            float to = MathUtils.lerp(front, back, (window + 1f) / windows) - PILLAR;
            float topFrom = Math.max(from, cabin.roofFront() + 0.03f);
            float topTo = Math.min(to, cabin.roofBack() - 0.08f);
            canvas.polygon(GLASS, from, sill(), to, sill(), topTo, lintel(), topFrom, lintel());
            headrest(canvas, to - 0.25f);
            glint(canvas, (topFrom + topTo) / 2 - 0.1f);
            canvas.rect(to + PILLAR - 0.012f, wheel, to + PILLAR + 0.012f, belt, SEAM)
                    .rect(to - 0.22f, belt - 0.17f, to - 0.04f, belt - 0.125f, BLACK);
        }
        canvas.rect(front, wheel, front + 0.025f, belt, SEAM);
        if (glazed < 1) {
            canvas.rect(back, lintel() + 0.02f, cabin.tail(), lintel() + 0.06f, GLASS);
            livery(canvas, (back + cabin.tail()) / 2, (sill() + lintel()) / 2 + 0.03f);
        }
        for (int end = -1; end <= 1; end += 2) {
            canvas.disc(end * axle, wheel, wheel + 0.14f, Ink.TINT.shade(1.12f))
                    .disc(end * axle, wheel, wheel + 0.08f, BLACK)
                    .disc(end * axle, wheel, wheel * 0.62f, Ink.TRIM)
                    .disc(end * axle, wheel, wheel * 0.5f, Ink.TRIM.shade(0.35f));
            for (int spoke = 0; spoke < 360; spoke += 72) {
                float reach = wheel * 0.5f;
                canvas.line(
                        end * axle,
                        wheel,
                        end * axle + reach * MathUtils.cosDeg(spoke),
                        wheel + reach * MathUtils.sinDeg(spoke),
                        wheel * 0.2f,
                        Ink.TRIM);
            }
        }
    }

    /** A winged roundel, which reads the same from both sides. */
    private static void livery(Canvas canvas, float z, float y) {
        for (int feather = 0; feather < 3; feather++) {
            float half = 1.1f - 0.22f * feather;
            canvas.line(z - half, y + 0.14f * (1 - feather), z + half, y + 0.14f * (1 - feather), 0.08f, GLASS);
        }
        canvas.disc(z, y, 0.38f, Ink.TINT).disc(z, y, 0.32f, GLASS).disc(z, y, 0.15f, Ink.TINT);
    }

    private void end(Canvas canvas, float grille) {
        float half = width / 2;
        float low = half - 0.2f;
        float high = cabin.roofWidth() / 2 - 0.07f;
        float lamps = lamps();
        canvas.polygon(GLASS, -low, sill(), low, sill(), high, lintel(), -high, lintel());
        headrest(canvas, -0.36f);
        headrest(canvas, 0.36f);
        glint(canvas, -0.1f);
        if (windows > 2) {
            // A bus: a split screen under a destination board.
            canvas.rect(-0.04f, sill(), 0.04f, lintel(), Ink.TINT)
                    .rect(-half, lintel() - 0.3f, half, lintel(), Ink.TINT)
                    .rect(-0.7f, lintel() - 0.2f, 0.7f, lintel() + 0.08f, BLACK);
        }
        canvas.rect(-half, 0, half, lamps - 0.22f, BLACK)
                .line(-half, lamps - 0.22f, half, lamps - 0.22f, 0.08f, SEAM)
                .line(-grille, lamps - 0.03f, grille, lamps - 0.03f, 0.17f, BLACK)
                .rect(-0.2f, lamps - 0.24f, 0.2f, lamps - 0.13f, Ink.TINT.shade(1.2f));
        for (int side = -1; side <= 1; side += 2) {
            canvas.line(side * (half - 0.44f), lamps, side * (half - 0.24f), lamps, 0.2f, BLACK)
                    .line(side * (half - 0.44f), lamps, side * (half - 0.24f), lamps, 0.15f, Ink.TRIM);
        }
    }

    private void headrest(Canvas canvas, float x) {
        canvas.line(x, sill() + 0.11f, x, sill() + 0.17f, 0.2f, GLASS.shade(0.6f))
                .rect(x - 0.2f, sill(), x + 0.2f, sill() + 0.07f, GLASS.shade(0.6f));
    }

    private void glint(Canvas canvas, float x) {
        float lean = 0.2f;
        canvas.polygon(
                Ink.TRIM, x - lean / 2, sill(), x + 0.06f, sill(), x + 0.06f + lean, lintel(), x + lean / 2, lintel());
    }
}
