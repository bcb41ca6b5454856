package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;

/** The map's colours, as ARGB: the city at golden hour, printed on warm paper. */
public final class Inks {
    public static final int INK = 0xFF171A33;
    public static final int PAPER = 0xFFFFF4DE;

    static final int FOG = 0xB0483F8E;
    static final int FOG_EDGE = 0x88C9A2D8;
    static final int FOG_LINE = 0xFFFFE6C8;
    static final int SHADOW = 0x66453F88;
    static final int DEEPS = 0xFF1B4C7E;
    static final int SHALLOWS = 0xFF58CFC4;
    static final int FOAM = 0xB0E9FFF4;
    static final int SAND = 0xFFF7DCA4;
    static final int ROAD = 0xFFFFEFD0;
    static final int PAVEMENT = 0xFFE5BF9B;
    static final int GRASS = 0xFFA9C96E;
    static final int FOREST = 0xFF4F9560;
    static final int BLOSSOM = 0xFFF7A8C0;
    static final int ROCK = 0xFFB9A094;
    static final int RUST = 0xFFD9573B;
    static final int WOOD = 0xFFA86B45;
    static final int GOLD = 0xFFFFBE78;
    static final int SHADE = 0xFF453F88;

    private Inks() {}

    static int mix(int from, int to, float share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            mixed |= (int) MathUtils.lerp((from >>> shift) & 0xFF, (to >>> shift) & 0xFF, share) << shift;
        }
        return mixed;
    }
}
