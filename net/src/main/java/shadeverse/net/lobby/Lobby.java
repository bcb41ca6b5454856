package shadeverse.net.lobby;

import java.util.List;

/** The limits of the text messages, and the words that page and host agree on. */
public final class Lobby {
    /** The socket's URL, relative to the page. */
    public static final String SOCKET = "socket";

    /** The attribute that a host adds to {@code <html>}. It holds the version to send, and a static copy has none. */
    public static final String HOSTED = "data-hosted";

    /** The keys in a link's fragment: an invite, a known player's pass, and the owner's ticket. */
    public static final String JOIN = "join";

    public static final String PASS = "as";
    public static final String TICKET = "owner";

    public static final int LONGEST_NAME = 20;
    public static final int LONGEST_CHAT = 200;

    /** Of a version, an id, an invite, a token or a key. */
    public static final int LONGEST_CODE = 100;

    /** Of a request, not counting its save. */
    public static final int LONGEST_REQUEST = 2000;

    /** Shadow is 0 and Ghost 1. */
    public static final int HEROES = 2;

    public static final int COLOURS = 16;

    /** Quick chat. Each is sent as any other line is. */
    public static final List<String> PHRASES =
            List.of("Over here!", "Follow me!", "Help!", "Race you!", "Nice one!", "Wait for me!", "Ready", "Thanks!");

    private Lobby() {}

    /** What is left of any text as one trimmed line that cannot reorder its neighbours. It may be empty. */
    public static String tidy(String text, int longest) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length() && line.length() < longest; i++) {
            char c = text.charAt(i);
            if (Character.isHighSurrogate(c) && i + 1 < text.length() && Character.isLowSurrogate(text.charAt(i + 1))) {
                if (line.length() + 2 > longest) {
                    break;
                }
                line.append(c).append(text.charAt(++i));
            } else if (c <= ' ' || (c >= 0x7f && c <= 0xa0) || c == 0x2028 || c == 0x2029) {
                line.append(line.length() == 0 || line.charAt(line.length() - 1) == ' ' ? "" : " ");
            } else if (!Character.isSurrogate(c) && !unseen(c)) {
                line.append(c);
            }
        }
        return line.toString().trim();
    }

    /** Whether it has only letters, digits, dots, dashes and underscores, and not too many. It may be empty. */
    public static boolean isCode(String text) {
        boolean plain = text.length() <= LONGEST_CODE;
        for (int i = 0; plain && i < text.length(); i++) {
            char c = text.charAt(i);
            plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || ".-_".indexOf(c) >= 0;
        }
        return plain;
    }

    /** The code under a key in a fragment such as {@code #join=abc&as=def}, or an empty one. */
    public static String inFragment(String fragment, String key) {
        String pairs = "&" + fragment.substring(fragment.startsWith("#") ? 1 : 0) + "&";
        int at = pairs.indexOf("&" + key + "=");
        int start = at + key.length() + 2;
        String code = at < 0 ? "" : pairs.substring(start, pairs.indexOf('&', start));
        return isCode(code) ? code : "";
    }

    /** Spaces of no width, and the marks that override the direction of writing. Joiners stay, for emoji and Persian. */
    private static boolean unseen(char c) {
        return c == 0x200b || c == 0xfeff || (c >= 0x202a && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069);
    }
}
