package shadeverse.sim.json;

import org.jspecify.annotations.Nullable;

/** Turns text into a tree of {@link Json}. libGDX's reader is not used because it lets {@code [1 2]} and {@code tru} pass. */
final class JsonParser {
    private static final int END = -1;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final int LARGEST_EXPONENT = 400;

    private final String file;
    private final String text;
    private int at;
    private int line = 1;

    JsonParser(String file, String text) {
        this.file = file;
        this.text = text;
    }

    Json document() {
        if (text.length() > Json.MAX_CHARS) {
            throw new JsonException(file + " is longer than the limit of " + Json.MAX_CHARS + " characters.");
        }
        take(BYTE_ORDER_MARK);
        Json root = value(null, "", 1);
        skipBlanks();
        if (peek() != END) {
            throw expected("the end of the file");
        }
        return root;
    }

    private Json value(@Nullable Json parent, String name, int depth) {
        skipBlanks();
        Json value = new Json(file, line, parent, name);
        if (take('{')) {
            members(value, Json.Type.OBJECT, '}', depth);
        } else if (take('[')) {
            members(value, Json.Type.LIST, ']', depth);
        } else if (take('"')) {
            value.type = Json.Type.TEXT;
            value.text = string();
        } else if (peek() == '-' || atDigit()) {
            value.type = Json.Type.NUMBER;
            value.number = number();
        } else if (take("true")) {
            value.type = Json.Type.BOOLEAN;
            value.number = 1;
        } else if (take("false")) {
            value.type = Json.Type.BOOLEAN;
        } else if (!take("null")) {
            throw expected("a value");
        }
        return value;
    }

    private void members(Json container, Json.Type type, char closer, int depth) {
        if (depth > Json.MAX_DEPTH) {
            throw new JsonException(file, line, "the nesting is deeper than the limit of " + Json.MAX_DEPTH);
        }
        container.open(type);
        skipBlanks();
        while (!take(closer)) {
            String name = type == Json.Type.OBJECT ? key() : "[" + container.members.size() + "]";
            Json member = value(container, name, depth + 1);
            if (container.members.put(name, member) != null) {
                throw member.error("is given twice");
            }
            skipBlanks();
            if (!take(',') && peek() != closer) {
                throw expected("a comma or " + closer);
            }
            skipBlanks();
        }
    }

    private String key() {
        if (!take('"')) {
            throw expected("a field name in double quotes");
        }
        String key = string();
        skipBlanks();
        if (!take(':')) {
            throw expected("a colon");
        }
        return key;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!take('"')) {
            if (peek() < ' ') {
                throw expected("a closing quote");
            }
            string.append(take('\\') ? escape() : text.charAt(at++));
        }
        return string.toString();
    }

    private char escape() {
        if (take('u')) {
            int code = 0;
            for (int i = 0; i < 4; i++, at++) {
                int digit = "0123456789abcdefABCDEF".indexOf(peek());
                if (digit < 0) {
                    throw expected("four hexadecimal digits");
                }
                code = code * 16 + (digit < 16 ? digit : digit - 6);
            }
            return (char) code;
        }
        int kind = "\"\\/bfnrt".indexOf(peek());
        if (kind < 0) {
            throw expected("an escape after the backslash");
        }
        at++;
        return "\"\\/\b\f\n\r\t".charAt(kind);
    }

    /** Uses only multiplication and division, so the JVM and the browser read the same bits. */
    private double number() {
        boolean negative = take('-');
        double digits = take('0') ? 0 : digits(0);
        double exponent = 0;
        if (take('.')) {
            int start = at;
            digits = digits(digits);
            exponent = start - at;
        }
        if (take('e') || take('E')) {
            exponent += !take('+') && take('-') ? -digits(0) : digits(0);
        }
        double scale = 1;
        for (int i = 0; i < Math.min(Math.abs(exponent), LARGEST_EXPONENT); i++) {
            scale *= 10;
        }
        double size = exponent < 0 ? digits / scale : digits * scale;
        if (Double.isInfinite(size) || Double.isNaN(size)) {
            throw new JsonException(file, line, "a number is too large or has too many digits");
        }
        return negative ? -size : size;
    }

    private double digits(double leading) {
        if (!atDigit()) {
            throw expected("a digit");
        }
        double value = leading;
        while (atDigit()) {
            value = value * 10 + (text.charAt(at++) - '0');
        }
        return value;
    }

    private void skipBlanks() {
        while (true) {
            if (take("//")) {
                while (peek() != '\n' && peek() != END) {
                    at++;
                }
            } else if (take("/*")) {
                skipBlockComment();
            } else if (take('\n')) {
                line++;
            } else if (!take(' ') && !take('\t') && !take('\r')) {
                return;
            }
        }
    }

    private void skipBlockComment() {
        while (!take("*/")) {
            if (peek() == END) {
                throw expected("the end of the comment");
            }
            line += text.charAt(at++) == '\n' ? 1 : 0;
        }
    }

    private int peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    private boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private boolean take(String wanted) {
        boolean found = text.startsWith(wanted, at);
        at += found ? wanted.length() : 0;
        return found;
    }

    private JsonException expected(String what) {
        int end = at + 1;
        while (end < text.length() && " \t\r\n,:]}".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        String found = peek() == END
                ? "the end of the file"
                : peek() == '\n' || peek() == '\r'
                        ? "the end of the line"
                        : JsonException.quote(text.substring(at, end));
        return new JsonException(file, line, "expected " + what + " but found " + found);
    }
}
