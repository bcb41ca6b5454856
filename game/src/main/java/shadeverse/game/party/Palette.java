package shadeverse.game.party;

import java.util.List;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.art.paint.Pixels;
import shadeverse.net.lobby.Looks;

/** The colours by which players tell one another apart. Each is light enough to carry lettering in ink. */
public final class Palette {
    public static final List<String> NAMES = List.of(
            "Violet", "Orchid", "Pink", "Red", "Coral", "Orange", "Gold", "Lemon", "Lime", "Green", "Mint", "Teal",
            "Sky", "Blue", "Silver", "Copper");

    private static final int[] COLOURS = {
        0xA877FF, 0xE070FF, 0xFF5FA8, 0xFF4D4D, 0xFF9484, 0xFF8A24, 0xFFC030, 0xF6F04E, 0xA8F03A, 0x34C759, 0x86F5C4,
        0x14C4BC, 0x62D4FF, 0x5088FF, 0xD4DAE8, 0xC08A5C
    };

    private static final int NIGHT = 0x171A33;
    private static final int WHITE = 0xFAF6F2;

    private Palette() {}

    public static Costume costume(Looks looks) {
        return looks.hero() == 0 ? Costume.SHADOW : Costume.GHOST;
    }

    /** The colour covers most of the hero, so that it shows from across a street. */
    public static Suit suit(Looks looks) {
        int colour = COLOURS[looks.colour()];
        String name = "colour-" + NAMES.get(looks.colour());
        return costume(looks) == Costume.SHADOW
                ? new Suit(name, Pixels.mix(NIGHT, colour, 0.2f), Pixels.shade(colour, 0.85f), colour, print -> {})
                : new Suit(name, Pixels.mix(WHITE, colour, 0.4f), colour, Pixels.shade(colour, 0.9f), print -> {});
    }

    public static String css(int colour) {
        return "#" + Integer.toHexString(COLOURS[colour]);
    }
}
