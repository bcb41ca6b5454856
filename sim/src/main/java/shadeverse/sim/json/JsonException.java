package shadeverse.sim.json;

/** A JSON file is malformed or says something that makes no sense. The message is one sentence, fit to show. */
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    JsonException(String message) {
        super(message);
    }

    JsonException(String file, int line, String problem) {
        super(file + ", line " + line + ": " + problem + ".");
    }

    /** Quotes the user's own text, cut short and kept to one line. */
    static String quote(String text) {
        int longest = 40;
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), longest); i++) {
            quoted.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
        }
        return quoted.append(text.length() > longest ? "...\"" : "\"").toString();
    }
}
