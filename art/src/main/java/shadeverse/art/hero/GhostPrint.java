package shadeverse.art.hero;

import shadeverse.art.hero.SuitPrint.View;

/** What is printed on Ghost's suit, whose panels are pink. Points are (x, y) on the model, as for Shadow. */
final class GhostPrint {
    private static final int ARC_POINTS = 9;

    private GhostPrint() {}

    static SuitPrint draw() {
        SuitPrint print = new SuitPrint();
        for (View view : View.values()) {
            print.panel(view, 0.20f, 1.43f, 0.150f, 1.42f, 0.114f, 1.30f, 0.084f, 1.20f, 0.20f, 1.20f) // flanks
                    .panel(view, 0.30f, 1.56f, 0.46f, 1.56f, 0.46f, 1.40f, 0.40f, 1.43f, 0.30f, 1.49f) // shoulders
                    .panel(view, 0.09f, 1.09f, 0.135f, 0.93f, 0.160f, 0.70f, 0.24f, 0.70f, 0.24f, 1.09f) // hips
                    .badge(view, SuitPrint.onCape(0, 0.80f, 0.55f, 0.86f, 1.05f, 0.80f, 1.05f, 1.02f, 0, 1.02f));
        }
        return print.panel(View.BACK, crescent(1.375f, 0.082f))
                .panel(View.FRONT, crescent(1.43f, 0.045f))
                .badge(View.FRONT, 0, 1.178f, 0.02f, 1.152f, 0, 1.126f); // the clasp
    }

    /** Half of a new moon that lies on its back. */
    private static float[] crescent(float height, float radius) {
        float[] outline = new float[4 * ARC_POINTS];
        for (int i = 0; i < ARC_POINTS; i++) {
            float turn = 0.38f * i / (ARC_POINTS - 1);
            float inner = radius * (0.36f + 0.64f * i / (ARC_POINTS - 1) * i / (ARC_POINTS - 1));
            int back = outline.length - 2 - 2 * i;
            outline[2 * i] = radius * Ease.sin(turn);
            outline[2 * i + 1] = height - radius * Ease.cos(turn);
            outline[back] = Math.max(inner, 0.5f * radius) * Ease.sin(turn);
            outline[back + 1] = height - inner * Ease.cos(turn);
        }
        return outline;
    }
}
