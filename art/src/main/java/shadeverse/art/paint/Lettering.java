package shadeverse.art.paint;

/** A sign-writer's capitals, drawn as strokes. */
public final class Lettering {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ24&'";

    /** Each letter is polylines, parted by spaces, of x and y digits on a grid 4 wide and 8 tall. */
    private static final String[] STROKES = {
        "002840 1333", "00083847453404 3443413000", "4738180701103041", "00082846422000", "48080040 0434",
        "480800 0434", "47381807011030414424", "0008 4048 0444", "1838 2820 1030", "484130100102",
        "0008 480340 1440", "080040", "0008234840", "00084048", "100107183847413010",
        "00083847443303", "100107183847413010 2240", "00083847453404 2440", "473818070514344341301001", "0848 2820",
        "080110304148", "082048", "0810253048", "0048 0840", "082448 2420",
        "08480040", "07183847450040", "30380242", "40161728373602011020 2043", "2826"
    };

    private static final float GRID_HEIGHT = 8;
    private static final float GRID_WIDTH = 4;
    private static final float ADVANCE = 6.4f;

    private Lettering() {}

    /** Writes a line about a centre, as tall as asked and narrowed if it would be wider than {@code room}. */
    public static void write(Canvas canvas, String text, float x, float y, float height, float room, Ink ink) {
        float gridUnits = (text.length() - 1) * ADVANCE + GRID_WIDTH;
        float unitY = height / GRID_HEIGHT;
        float unitX = Math.min(unitY * 1.15f, room / gridUnits);
        float weight = 1.35f * Math.min(unitX, unitY);
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ') {
                continue;
            }
            String strokes = STROKES[LETTERS.indexOf(text.charAt(i))];
            float left = x + (i * ADVANCE - gridUnits / 2) * unitX;
            float bottom = y - height / 2;
            for (int at = 0; at + 3 < strokes.length(); at += strokes.charAt(at + 2) == ' ' ? 3 : 2) {
                if (strokes.charAt(at + 2) != ' ') {
                    canvas.line(
                            left + (strokes.charAt(at) - '0') * unitX,
                            bottom + (strokes.charAt(at + 1) - '0') * unitY,
                            left + (strokes.charAt(at + 2) - '0') * unitX,
                            bottom + (strokes.charAt(at + 3) - '0') * unitY,
                            weight,
                            ink);
                }
            }
        }
    }
}
