package shadeverse.view.effects;

import shadeverse.view.Shaders;

/** The names and numbers that {@code effects.glsl} shares with Java. */
@SuppressWarnings("EnumOrdinal") // The shader is given the same numbers.
public final class EffectConstants {
    private EffectConstants() {}

    public static String glsl() {
        StringBuilder text = new StringBuilder("#define EFFECT_RECORDS " + Records.MOST + "\n");
        for (Look look : Look.values()) {
            text.append("#define LOOK_" + look.name() + " " + look.ordinal() + "\n");
        }
        for (Cell cell : Cell.values()) {
            text.append("#define CELL_" + cell.name() + " " + cell.ordinal() + "\n");
        }
        text.append("#define EFFECT_TINTS int[](");
        for (Tint tint : Tint.values()) {
            text.append(tint.ordinal() == 0 ? "" : ", ").append(tint.rgb);
        }
        return text + ")\n"
                + Shaders.constant("EFFECT_CELLS", Sheet.COLUMNS, Sheet.ROWS)
                + Shaders.constant("DOME_PIECES", Zones.PIECES)
                + Shaders.constant("ARC_PIECES", Look.ARC_PIECES);
    }
}
