package shadeverse.game.film.page;

import java.util.ArrayList;
import java.util.List;

/** Finds one shot in a trailer's source, and cuts it into pieces to colour. */
final class Excerpt {
    /** {@code style} is a class in film.css, or empty. */
    record Piece(String text, String style) {}

    private Excerpt() {}

    /** The statement that adds a shot, without its indentation. Empty if the source has no shot of this title. */
    static String of(String source, String title) {
        int start = source.indexOf("film.shot(\"" + title + "\"");
        if (start < 0) {
            return "";
        }
        String margin = source.substring(source.lastIndexOf('\n', start), start);
        int lineEnd = source.indexOf('\n', start);
        int end = source.charAt(lineEnd - 1) == ';'
                ? lineEnd
                : source.indexOf('\n', source.indexOf(margin + '}', start) + 1);
        return source.substring(start, end).replace(margin, "\n");
    }

    static List<Piece> pieces(String code) {
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0, end; start < code.length(); start = end) {
            char first = code.charAt(start);
            end = start + 1;
            String style = "";
            if (first == '"') {
                end = code.indexOf('"', end) + 1;
                style = "words";
            } else if (code.startsWith("//", start)) {
                end = code.indexOf('\n', start);
                style = "remark";
            } else if (inWord(first)) {
                while (inWord(code.charAt(end)) || (first <= '9' && code.charAt(end) == '.')) {
                    end++;
                }
                style = first <= '9' ? "number" : first <= 'Z' ? "name" : code.charAt(end) == '(' ? "verb" : "";
            }
            pieces.add(new Piece(code.substring(start, end), style));
        }
        return pieces;
    }

    private static boolean inWord(char letter) {
        return (letter >= '0' && letter <= '9')
                || (letter >= 'A' && letter <= 'Z')
                || (letter >= 'a' && letter <= 'z')
                || letter == '_';
    }
}
