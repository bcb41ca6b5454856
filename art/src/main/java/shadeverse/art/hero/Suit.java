package shadeverse.art.hero;

import java.util.List;
import java.util.function.Consumer;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.progress.Progress;

/**
 * New colours and a motif for a hero's model. Nothing is made for one until it is worn.
 *
 * @param name that of the thing in {@code style.json} which has its title and its price, or empty for the hero's own
 * @param cloth replaces Shadow's navy or Ghost's white
 * @param cape replaces the colour of the cape or the scarf
 * @param accent replaces violet or pink
 */
public record Suit(String name, int cloth, int cape, int accent, Consumer<SuitPrint> motif) {
    /** A save holds a place in one of these lists, so add only at their ends. */
    private static final List<Suit> SHADOWS = List.of(
            new Suit("", 0x222B5E, 0x7440C8, Costume.SHADOW.accent, print -> {}),
            new Suit("suit-ember", 0x2E2226, 0xB02A22, 0xFF9A2E, Motifs::chevrons),
            new Suit("suit-circuit", 0x12302E, 0x14584E, 0x6CFF8A, Motifs::traces),
            new Suit("suit-frost", 0xA9BCD8, 0xD4E4F6, 0x2DB4FF, Motifs::stars),
            new Suit("suit-gilt", 0x1E1C26, 0xD9A02A, 0xFFE08A, Motifs::bands));

    private static final List<Suit> GHOSTS = List.of(
            new Suit("", 0xFAF6F2, 0xF2609F, Costume.GHOST.accent, print -> {}),
            new Suit("suit-lagoon", 0xE4FAF2, 0x1FB8B0, 0x1FC8D0, Motifs::bands),
            new Suit("suit-sunset", 0xFFB81F, 0x8A3CC0, 0xFF6A3C, Motifs::chevrons),
            new Suit("suit-lantern", 0xD8383C, 0xFFC53D, 0xFFD25A, Motifs::stars),
            new Suit("suit-noir", 0x34304A, 0xFF3DAE, 0xFF3DAE, Motifs::traces));

    public static List<Suit> of(Costume costume) {
        return costume == Costume.SHADOW ? SHADOWS : GHOSTS;
    }

    /** The hero's own, if the save names one that is unknown or not owned. */
    public static Suit worn(Costume costume, Progress progress) {
        int chosen = (int) progress.number(choice(costume));
        List<Suit> all = of(costume);
        return all.get(chosen > 0 && chosen < all.size() && all.get(chosen).owned(progress) ? chosen : 0);
    }

    /** The saved number that holds a hero's choice. */
    public static String choice(Costume costume) {
        return costume == Costume.SHADOW ? "suit_shadow" : "suit_ghost";
    }

    public boolean owned(Progress progress) {
        return name.isEmpty() || progress.number(name + ".owned") != 0;
    }

    /** What a colour of the model becomes. It keeps its shade, and skin and hair stay as they are. */
    public int dye(Costume costume, int rgb) {
        if (name.isEmpty()) {
            return rgb;
        }
        float red = Pixels.channel(rgb, 0);
        float green = Pixels.channel(rgb, 1);
        float blue = Pixels.channel(rgb, 2);
        if (costume == Costume.SHADOW) {
            return red > green ? Pixels.shade(accent, blue) : Pixels.shade(cloth, 0.45f + 1.5f * blue);
        }
        if (red - green > 0.42f) {
            return Pixels.shade(accent, red);
        }
        return Math.min(green, blue) > 0.65f ? Pixels.shade(cloth, green) : rgb;
    }

    /** The colour of the cape, from the shoulders (0) to the hem (1). */
    public int cloth(Costume costume, float down) {
        return name.isEmpty() ? costume.cloth(down) : Pixels.shade(cape, 0.7f + 0.3f * down);
    }
}
