package shadeverse.tools.trailer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shadeverse.host.Refusal;

/** A video's size in pixels, bars included. */
record Size(int width, int height) {
    private static final int LEAST = 128;

    /** The page's largest canvas. */
    private static final int MOST = 4096;

    private static final Pattern FORM = Pattern.compile("(\\d{1,5})x(\\d{1,5})");

    static Size parse(String text) {
        Matcher sides = FORM.matcher(text);
        if (sides.matches()) {
            Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
            if (fits(size.width) && fits(size.height)) {
                return size;
            }
        }
        throw new Refusal("--size must be two even numbers from " + LEAST + " to " + MOST + ", as in 1280x720, not '"
                + text + "'.");
    }

    /** H.264 keeps colour for each 2 x 2 block of pixels. */
    private static boolean fits(int side) {
        return side >= LEAST && side <= MOST && side % 2 == 0;
    }
}
