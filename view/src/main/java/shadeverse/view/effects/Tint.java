package shadeverse.view.effects;

import shadeverse.art.hero.Costume;
import shadeverse.view.Shot;

/** The colours of effects. The strongest belong to play. */
public enum Tint {
    SHADOW(0x9B5CFF),
    GHOST(0xFF5FA8),
    DANGER(0xFF3B3B),
    EMBER(0xFF9A2E),
    STEEL(0x9FB2D6),
    SHIELD(0x4FD8FF),
    SILK(0xF2EAFF),
    RACE(0x2DE2FF),
    GOLD(0xFFC53D),
    SOOT(0x1C0710),
    LIME(0xB4FF3D);

    public final int rgb;

    Tint(int rgb) {
        this.rgb = rgb;
    }

    /** What no hero did is the colour of fire. */
    public static Tint ofHero(int id, Shot shot) {
        if (id < 0) {
            return EMBER;
        }
        return (shot.hosted() ? shot.figure(id).costume() == Costume.SHADOW : id % 2 == 0) ? SHADOW : GHOST;
    }
}
