package shadeverse.game.suits;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.web.page.Dom;

/** A hero's head and shoulders in a suit's colours, for a menu. */
public final class Bust {
    private Bust() {}

    public static void add(HTMLElement parent, Costume costume, Suit suit) {
        Dom.stamp(parent, "busts", costume == Costume.SHADOW ? 0 : 1)
                .setAttribute(
                        "style",
                        "--cloth:" + css(suit.cloth()) + ";--cape:" + css(suit.cape()) + ";--accent:"
                                + css(suit.accent()));
    }

    private static String css(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}
