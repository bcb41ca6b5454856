package shadeverse.net.save;

import shadeverse.sim.json.Json;

/** JSON values that are spelt and read alike on the JVM and in the browser, whose doubles print differently. */
public final class Literals {
    private static final int THOUSAND = 1000;

    /** Below this, thousandths have at most 15 digits, which any JSON tool reads and writes unchanged. */
    private static final double PLAIN_LIMIT = 1e12;

    private static final String HEX = "0123456789abcdef";
    private static final String BITS = "0x";
    private static final int BITS_DIGITS = 16;

    private Literals() {}

    /** A decimal where three places are exact, and otherwise the double's bits as text. */
    static String number(double value) {
        double size = Math.abs(value);
        long thousandths = size < PLAIN_LIMIT ? (long) (size * THOUSAND + 0.5) : 0;
        if ((double) thousandths / THOUSAND != size) {
            return '"' + BITS + hex(Double.doubleToLongBits(value), BITS_DIGITS) + '"';
        }
        StringBuilder text = new StringBuilder(value < 0 ? "-" : "").append(thousandths / THOUSAND);
        int rest = (int) (thousandths % THOUSAND);
        for (text.append(rest == 0 ? "" : "."); rest != 0; rest = rest % 100 * 10) {
            text.append(rest / 100);
        }
        return text.toString();
    }

    static double number(Json json) {
        if (!json.isText()) {
            return json.number();
        }
        String text = json.text();
        boolean sound = text.startsWith(BITS) && text.length() == BITS.length() + BITS_DIGITS;
        long bits = 0;
        for (int i = BITS.length(); sound && i < text.length(); i++) {
            int digit = HEX.indexOf(text.charAt(i));
            sound = digit >= 0;
            bits = (bits << 4) | digit;
        }
        if (!sound) {
            throw json.error("must be a number, or 0x and 16 hexadecimal digits");
        }
        return Double.longBitsToDouble(bits);
    }

    /** In ASCII, so that an editor that guesses the encoding wrongly does no harm. */
    public static String text(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                quoted.append("\\u").append(hex(c, 4));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    static String hex(long bits, int digits) {
        char[] text = new char[digits];
        for (int i = 0; i < digits; i++) {
            text[digits - 1 - i] = HEX.charAt((int) (bits >>> (4 * i)) & 15);
        }
        return new String(text);
    }
}
