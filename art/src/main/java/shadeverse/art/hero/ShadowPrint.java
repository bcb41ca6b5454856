package shadeverse.art.hero;

import static shadeverse.art.hero.SuitPrint.View.BACK;
import static shadeverse.art.hero.SuitPrint.View.FRONT;
import static shadeverse.art.hero.SuitPrint.capeY;
import static shadeverse.art.hero.SuitPrint.onCape;

import shadeverse.art.hero.SuitPrint.View;
import shadeverse.art.hero.cape.Mantle;

/** What is printed on Shadow's suit. Points are (x, y) on the model, whose arms hang at x = 0.378. */
final class ShadowPrint {
    private static final float SEAM = 0.014f;
    private static final float FINE_SEAM = 0.011f;

    private ShadowPrint() {}

    static SuitPrint draw() {
        SuitPrint print = new SuitPrint();
        for (View view : View.values()) {
            flanks(print, view);
            legs(print, view);
            arms(print, view);
        }
        emblem(print, FRONT, 0, 1.36f, 0.6f);
        cape(print);
        return print.seam(BACK, FINE_SEAM, 0, 1.89f, 0, 1.59f) // the ridge of the hood
                .badge(FRONT, 0, 1.078f, 0.022f, 1.056f, 0, 1.030f); // the buckle
    }

    /** The emblem, a bright hem, and a tapering shadow up each fold. The lining is all shadow. */
    private static void cape(SuitPrint print) {
        emblem(print, BACK, SuitPrint.CAPE_SPINE, capeY(0.235f), 1.1f);
        for (int fold = 0; fold < Mantle.FOLDS / 2; fold++) {
            float ridge = 2f * fold / Mantle.FOLDS;
            float top = 0.42f - 0.3f * fold;
            print.panel(
                    BACK,
                    onCape(
                            ridge + 0.24f,
                            top,
                            ridge + 0.17f,
                            0.75f,
                            ridge + 0.16f,
                            1.02f,
                            ridge + 0.42f,
                            1.02f,
                            ridge + 0.35f,
                            0.7f));
        }
        print.panel(FRONT, onCape(0, -0.02f, 1.05f, -0.02f, 1.05f, 1.02f, 0, 1.02f));
        for (View view : View.values()) {
            print.trim(view, onCape(0, 0.905f, 1.05f, 0.905f, 1.05f, 1.02f, 0, 1.02f));
        }
    }

    /** A swift in a dive: a long kite between two swept wings. */
    private static void emblem(SuitPrint print, View view, float middle, float height, float size) {
        float[] kite = {0, 0.115f, 0.042f, 0.015f, 0, -0.225f};
        float[] wing = {0.036f, -0.085f, 0.056f, 0.030f, 0.172f, 0.140f, 0.122f, -0.005f};
        for (float[] shape : new float[][] {kite, wing}) {
            for (int i = 0; i < shape.length; i += 2) {
                shape[i] = middle + shape[i] * size;
                shape[i + 1] = height + shape[i + 1] * size;
            }
            print.badge(view, shape);
        }
    }

    /** Dark sides, which make the trunk a wedge. */
    private static void flanks(SuitPrint print, View view) {
        print.panel(view, 0.24f, 1.44f, 0.19f, 1.41f, 0.115f, 1.27f, 0.062f, 1.11f, 0.24f, 1.13f)
                .seam(view, SEAM, 0.19f, 1.41f, 0.115f, 1.27f, 0.062f, 1.11f);
    }

    private static void legs(SuitPrint print, View view) {
        print.panel(view, 0, 1.02f, 0.15f, 1.04f, 0.15f, 0.98f, 0.10f, 0.80f, 0.075f, 0.60f, 0.075f, 0.50f, 0, 0.45f)
                .seam(view, SEAM, 0.155f, 1.00f, 0.10f, 0.80f, 0.077f, 0.61f, 0.09f, 0.46f)
                .seam(view, SEAM, 0.095f, 0.35f, 0.092f, 0.15f);
    }

    private static void arms(SuitPrint print, View view) {
        print.panel(view, 0.30f, 1.41f, 0.35f, 1.39f, 0.39f, 1.20f, 0.385f, 1.12f, 0.30f, 1.12f)
                .seam(view, SEAM, 0.385f, 1.075f, 0.380f, 0.965f);
    }
}
