package shadeverse.art.hero;

import shadeverse.art.hero.SuitPrint.View;

/** What a {@link Suit} adds to a hero's print, on the legs and the cape, where a player sees it from behind. */
final class Motifs {
    private static final float LINE = 0.013f;

    private Motifs() {}

    static void chevrons(SuitPrint print) {
        for (int i = 0; i < 3; i++) {
            float y = 0.62f + 0.07f * i;
            float down = 0.52f + 0.11f * i;
            for (View view : View.values()) {
                print.seam(view, LINE, 0, y + 0.06f, 0.1f, y, 0.2f, y + 0.06f);
            }
            print.seam(View.BACK, 2 * LINE, SuitPrint.onCape(0, down + 0.08f, 1, down - 0.06f));
        }
    }

    static void bands(SuitPrint print) {
        for (int i = 0; i < 2; i++) {
            for (View view : View.values()) {
                print.seam(view, 2 * LINE, 0, 0.68f + 0.06f * i, 0.21f, 0.68f + 0.06f * i)
                        .seam(view, LINE, 0.3f, 1.24f + 0.04f * i, 0.45f, 1.24f + 0.04f * i);
            }
            print.seam(View.BACK, 2 * LINE, SuitPrint.onCape(0, 0.74f + 0.07f * i, 1, 0.74f + 0.07f * i));
        }
    }

    static void stars(SuitPrint print) {
        for (int i = 0; i < 7; i++) {
            float down = 0.46f + 0.06f * i;
            star(print, View.BACK, SuitPrint.capeX(0.12f + 0.8f * (0.618f * i % 1), down), SuitPrint.capeY(down));
            for (View view : View.values()) {
                star(print, view, 0.07f + 0.06f * (i % 2), 0.5f + 0.11f * i);
            }
        }
    }

    static void traces(SuitPrint print) {
        for (View view : View.values()) {
            print.seam(view, LINE, 0.04f, 1.3f, 0.04f, 1.2f, 0.1f, 1.14f, 0.1f, 0.9f, 0.14f, 0.84f, 0.14f, 0.6f)
                    .seam(view, LINE, 0.38f, 1.42f, 0.38f, 1.16f);
        }
        for (int i = 0; i < 3; i++) {
            float across = 0.1f + 0.28f * i;
            float bend = 0.68f - 0.08f * i;
            print.seam(
                    View.BACK,
                    LINE,
                    SuitPrint.onCape(across, 0.92f, across, bend, across + 0.16f, bend - 0.06f, across + 0.16f, 0.44f));
        }
    }

    private static void star(SuitPrint print, View view, float x, float y) {
        print.badge(view, x, y + 0.026f, x + 0.013f, y, x, y - 0.026f, x - 0.013f, y);
    }
}
