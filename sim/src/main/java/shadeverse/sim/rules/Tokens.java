package shadeverse.sim.rules;

import shadeverse.sim.json.Json;
import shadeverse.sim.json.JsonException;

/** Cuts a line of a rule into words, numbers, quoted texts and signs. */
final class Tokens {
    private static final int LONGEST_LINE = 500;
    private static final String DOUBLE_SIGNS = "== != <= >= && || += -= ";

    private final Json source;
    private final String line;
    private int at;
    private String next = "";

    Tokens(Json source) {
        this.source = source;
        line = source.name();
        if (line.length() > LONGEST_LINE) {
            throw source.error("is longer than " + LONGEST_LINE + " characters");
        }
        take();
    }

    /** Empty at the end. A quoted text keeps its opening quote. */
    String peek() {
        return next;
    }

    String take() {
        String taken = next;
        while (at < line.length() && line.charAt(at) == ' ') {
            at++;
        }
        int start = at;
        if (at == line.length()) {
            next = "";
        } else if (line.charAt(at) == '\'') {
            at = line.indexOf('\'', at + 1) + 1;
            if (at == 0) {
                throw source.error("has a ' that is never closed");
            }
            next = line.substring(start, at - 1);
        } else if (inWord(line.charAt(at))) {
            boolean number = isDigit(line.charAt(at));
            while (at < line.length() && (inWord(line.charAt(at)) || (number && line.charAt(at) == '.'))) {
                at++;
            }
            next = line.substring(start, at);
        } else {
            boolean twin = at + 1 < line.length()
                    && line.charAt(at + 1) != ' '
                    && DOUBLE_SIGNS.contains(line.substring(at, at + 2) + " ");
            at += twin ? 2 : 1;
            next = line.substring(start, at);
        }
        return taken;
    }

    boolean skip(String sign) {
        boolean there = next.equals(sign);
        if (there) {
            take();
        }
        return there;
    }

    void expect(String sign) {
        if (!skip(sign)) {
            throw wanted(sign.isEmpty() ? "nothing more" : sign);
        }
    }

    String word() {
        if (next.isEmpty() || !inWord(next.charAt(0)) || isDigit(next.charAt(0))) {
            throw wanted("a name");
        }
        return take();
    }

    JsonException wanted(String what) {
        return error((next.isEmpty() ? "ends" : "has " + next) + " where it needs " + what);
    }

    JsonException error(String problem) {
        return source.error(problem);
    }

    static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private static boolean inWord(char letter) {
        return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    }
}
