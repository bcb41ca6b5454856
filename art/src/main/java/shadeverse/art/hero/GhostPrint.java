package shadeverse.art.hero;

import shadeverse.art.hero.SuitPrint.View;

/** What is printed on Ghost's suit, whose panels are plum. Points are (x, y) on the model, as for Shadow. */
final class GhostPrint {
    private static final int ARC_POINTS = 9;

    private GhostPrint() {}

    static SuitPrint draw() {
        SuitPrint print = new SuitPrint();
        for (View view : View.values()) {
            print.panel(view, 0, 1.195f, 0.2f, 1.195f, 0.2f, 1.33f, 0.07f, 1.262f, 0, 1.3f) // below the jacket
                    .seam(view, 0.014f, 0.2f, 1.33f, 0.07f, 1.262f, 0, 1.3f)
                    .seam(view, 0.008f, 0.33f, 1.06f, 0.378f, 1.01f, 0.43f, 1.06f) // gauntlets
                    .seam(view, 0.008f, 0.03f, 0.22f, 0.092f, 0.16f, 0.15f, 0.22f) // ankles
                    .badge(view, SuitPrint.onCape(0, 0.80f, 0.55f, 0.86f, 1.05f, 0.80f, 1.05f, 1.02f, 0, 1.02f));
        }
        return print.trim(View.BACK, crescent(1.41f, 0.078f))
                .panel(View.FRONT, 0, 1.33f, 0.092f, 1.54f, 0, 1.54f) // between the lapels
                .seam(View.FRONT, 0.022f, 0, 1.315f, 0.1f, 1.54f)
                .trim(View.FRONT, 0.092f, 0.57f, 0.064f, 0.52f, 0.092f, 0.42f, 0.12f, 0.52f) // knees
                .badge(View.FRONT, crescent(1.15f, 0.036f)); // the clasp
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
