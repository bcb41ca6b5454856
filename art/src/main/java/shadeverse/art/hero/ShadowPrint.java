package shadeverse.art.hero;

import static shadeverse.art.hero.SuitPrint.View.BACK;
import static shadeverse.art.hero.SuitPrint.View.FRONT;

import shadeverse.art.hero.SuitPrint.View;

/** What is printed on Shadow's suit. Points are (x, y) on the model, whose arms hang at x = 0.378. */
public final class ShadowPrint {
    private static final float SEAM = 0.009f;
    private static final float FINE_SEAM = 0.008f;

    private ShadowPrint() {}

    public static SuitPrint draw() {
        SuitPrint print = new SuitPrint();
        for (View view : View.values()) {
            flanks(print, view);
            legs(print, view);
            arms(print, view);
        }
        emblem(print, BACK, 1.335f, 1);
        emblem(print, FRONT, 1.36f, 0.6f);
        return print.seam(BACK, FINE_SEAM, 0, 1.89f, 0, 1.59f) // the ridge of the hood
                .badge(FRONT, 0, 1.078f, 0.022f, 1.056f, 0, 1.030f); // the buckle
    }

    /** A swift in a dive: a long kite between two swept wings. */
    private static void emblem(SuitPrint print, View view, float height, float size) {
        float[] kite = {0, 0.115f, 0.042f, 0.015f, 0, -0.225f};
        float[] wing = {0.036f, -0.085f, 0.056f, 0.030f, 0.172f, 0.140f, 0.122f, -0.005f};
        for (float[] shape : new float[][] {kite, wing}) {
            for (int i = 0; i < shape.length; i += 2) {
                shape[i] *= size;
                shape[i + 1] = height + shape[i + 1] * size;
            }
            print.badge(view, shape);
        }
    }

    /** Dark sides, which make the trunk a wedge. */
    private static void flanks(SuitPrint print, View view) {
        print.panel(view, 0.24f, 1.44f, 0.19f, 1.41f, 0.115f, 1.27f, 0.062f, 1.11f, 0.24f, 1.13f);
    }

    private static void legs(SuitPrint print, View view) {
        print.panel(view, 0, 1.02f, 0.15f, 1.04f, 0.15f, 0.98f, 0.10f, 0.80f, 0.075f, 0.60f, 0.075f, 0.50f, 0, 0.45f)
                .seam(view, SEAM, 0.155f, 1.00f, 0.10f, 0.80f, 0.077f, 0.61f);
    }

    private static void arms(SuitPrint print, View view) {
        print.panel(view, 0.30f, 1.41f, 0.35f, 1.39f, 0.39f, 1.20f, 0.385f, 1.12f, 0.30f, 1.12f)
                .seam(view, SEAM, 0.385f, 1.075f, 0.380f, 0.965f);
    }
}
