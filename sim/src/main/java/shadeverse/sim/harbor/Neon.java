package shadeverse.sim.harbor;

import shadeverse.sim.Dice;

/** The colours of the harbor's lights, written 0xRRGGBB. They are part of the layout because the water mirrors them. */
public final class Neon {
    public static final int PINK = 0xFF3DAE;
    public static final int CYAN = 0x2DE2FF;
    public static final int LIME = 0xB4FF3D;
    public static final int LANTERN = 0xFF7A3D;

    private Neon() {}

    /** Lime is the loudest, so it is the rarest. */
    static int pick(Dice random) {
        int roll = random.nextInt(9);
        return roll < 4 ? PINK : roll < 8 ? CYAN : LIME;
    }
}
