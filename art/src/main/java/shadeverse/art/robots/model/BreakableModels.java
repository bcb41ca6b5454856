package shadeverse.art.robots.model;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Forms;
import shadeverse.sim.robots.Breakable;

/** The loose things of the street. Each is modelled whole, from the pieces that it breaks into. */
public final class BreakableModels {
    private static final int PINE = 0xD2A265;
    private static final int OAK = 0x96633B;
    private static final int GREEN = 0x3F8A6C;
    private static final int STEEL = 0xA7B0B5;
    private static final int CREAM = 0xF4E8CE;
    private static final int TOMATO = 0xD9503C;
    private static final int ORANGE = 0xF29A2E;
    private static final int LIME = 0x8DBB45;
    private static final int SLATE = 0x33424A;

    private BreakableModels() {}

    public static Parts parts(Breakable.Kind kind) {
        return switch (kind) {
            case CRATES -> crates();
            case BIN -> bin();
            case STALL -> stall();
            case SIGN -> sign();
        };
    }

    private static Parts crates() {
        Parts parts = new Parts();
        crate(parts, 0.76f, -0.32f, 0, -0.12f, 6);
        crate(parts, 0.56f, 0.42f, 0, 0.2f, -18);
        crate(parts, 0.62f, -0.22f, 0.76f, -0.08f, 32);
        return parts;
    }

    /** Four braced sides and a lid. */
    private static void crate(Parts parts, float size, float x, float y, float z, float degrees) {
        for (int side = 0; side < 5; side++) {
            Mesh board = Forms.twoSided(Forms.panel(1, 1).paint(PINE))
                    .add(
                            batten(1, 0).move(0, 0.07f, 0),
                            batten(1, 0).move(0, 0.93f, 0),
                            batten(1.2f, 45).move(0, 0.5f, 0.004f));
            board.move(0, -0.5f, -0.5f).turn(side < 4 ? Vector3.Y : Vector3.X, side < 4 ? 90 * side : 90);
            parts.one(board.move(0, 0.5f, 0)
                    .scale(size, size, size)
                    .turn(Vector3.Y, degrees)
                    .move(x, y, z));
        }
    }

    private static Mesh batten(float length, float degrees) {
        return Forms.panel(length, 0.14f).paint(OAK).move(0, -0.07f, -0.016f).turn(Vector3.Z, degrees);
    }

    private static Parts bin() {
        return new Parts()
                .one(
                        drum(GREEN, 0, 0, 0.27f, 0, 0.34f, 0.8f, 0.3f, 0.8f, 0, 0.3f),
                        drum(CREAM, 0.318f, 0.48f, 0.33f, 0.62f))
                .one(drum(STEEL, 0, 0.8f, 0.38f, 0.8f, 0.36f, 0.87f, 0.08f, 0.94f, 0.08f, 1, 0, 1))
                .one(Forms.bead(0.14f).paint(CREAM).move(0.08f, 0.62f, 0))
                .one(Forms.bead(0.1f).paint(TOMATO).move(-0.1f, 0.66f, 0.08f))
                .one(Forms.bead(0.12f).paint(ORANGE).move(0, 0.64f, -0.12f));
    }

    private static Mesh drum(int rgb, float... profile) {
        return Shapes.lathe(8, profile).crease(50).paint(rgb);
    }

    private static Parts stall() {
        Parts parts = new Parts()
                .one(Forms.slab(1.6f, 0.5f, 0.9f).paint(GREEN).move(0, 0.3f, 0))
                .one(Forms.slab(1.75f, 0.07f, 1.05f).paint(PINE).move(0, 0.8f, 0))
                .pair(drum(OAK, 0, -0.04f, 0.34f, -0.04f, 0.34f, 0.04f, 0, 0.04f)
                        .turn(Vector3.X, 90)
                        .move(0.5f, 0.34f, -0.5f))
                .pair(Forms.block(0.07f, 2, 0.07f)
                        .paint(OAK)
                        .move(0.8f, 0, 0.42f)
                        .add(Forms.block(0.06f, 1.05f, 0.06f).paint(OAK).move(0.8f, 0.85f, -0.42f)));
        int[] fruit = {TOMATO, LIME, ORANGE};
        for (int i = 0; i < fruit.length; i++) {
            parts.one(
                    Forms.slab(0.48f, 0.12f, 0.7f).paint(OAK).move(0.54f * (i - 1), 0.87f, 0),
                    Forms.frustum(0.42f, 0.64f, 0.14f, 0.2f, 0.36f)
                            .paint(fruit[i])
                            .move(0.54f * (i - 1), 0.99f, 0));
            parts.one(awning(TOMATO, 0.64f * i - 0.8f), awning(CREAM, 0.64f * i - 0.48f));
        }
        return parts;
    }

    private static Mesh awning(int rgb, float x) {
        float[] profile = {0.7f, 1.72f, 0.7f, 1.88f, 0, 2.2f, -0.7f, 1.88f, -0.7f, 1.72f};
        return Forms.twoSided(Shapes.sheet(
                        2,
                        5,
                        (column, row) ->
                                new Vector3(x + 0.32f * (column - 0.5f), profile[2 * row + 1], profile[2 * row]))
                .flat()
                .paint(rgb));
    }

    private static Parts sign() {
        Parts parts = new Parts();
        for (int side = 0; side < 2; side++) {
            Mesh board = Forms.slab(0.66f, 1.1f, 0.04f)
                    .paint(PINE)
                    .add(
                            Forms.panel(0.54f, 0.8f).paint(SLATE).move(0, 0.24f, -0.03f),
                            Forms.panel(0.4f, 0.13f).paint(ORANGE).move(0, 0.82f, -0.04f),
                            Forms.panel(0.42f, 0.05f).paint(CREAM).move(0, 0.66f, -0.04f),
                            Forms.panel(0.3f, 0.05f).paint(CREAM).move(0.06f, 0.53f, -0.04f),
                            Forms.panel(0.36f, 0.05f).paint(CREAM).move(0.03f, 0.4f, -0.04f));
            parts.one(board.turn(Vector3.X, 14).move(0, 0, -0.28f).turn(Vector3.Y, 180 * side));
        }
        return parts;
    }
}
