package shadeverse.art.harbor;

import static shadeverse.art.harbor.TowerArt.GOLD;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.ground.GroundTiles;
import shadeverse.art.props.model.Forms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Neon;

/** The Warden's court beside the wheel: a lotus laid in the paving, among banners and lanterns. */
final class ArenaArt {
    /** Its middle is where the Warden waits. */
    private static final float X = Canals.FAIR.maxX() - 13;

    private static final float Z = Canals.FAIR.centreZ() - 2;
    private static final float RADIUS = 10.6f;

    /** Above the paving, and below the shadows that lie on it. */
    private static final float INLAY = 0.025f;

    private static final int SIDES = 32;
    private static final int PALE = 0xCDBFAE;
    private static final int SLATE = 0x565A84;
    private static final int RED = 0x9C3A3C;

    /** Metres east, and north or south, of the middle. They are not solid, so they stand well clear of the fight's camera. */
    private static final float[] MASTS = {12.6f, 8, 12.6f, 20, 5, 27, -4, 29};

    private static final float MAST_HEIGHT = 7;

    private ArenaArt() {}

    static void build(Scenery scenery, Lanterns lanterns) {
        Brush floor = scenery.partSeenFromAbove(TowerParts.FINE_REACH).tint(0xFFFFFF);
        Matrix4 middle = new Matrix4().translate(X, Canals.QUAY_TOP + INLAY, Z);
        Mesh stone = paved(RED, band(RADIUS, 0, 9.5f, 0))
                .add(
                        paved(SLATE, band(9.34f, 0, 6.4f, 2.6f)),
                        paved(PALE, band(6.2f, 2.5f, 3.7f, 1.9f)),
                        paved(RED, band(3.7f, 1.9f, 2.8f, 0)),
                        paved(SLATE, band(2.64f, 0, 0, 0)));
        floor.model(stone, middle, GroundTiles.FLAGS);
        Mesh lines = band(9.5f, 0, 9.34f, 0).add(band(2.8f, 0, 2.64f, 0)).paint(GOLD);
        floor.tint(0xFFFFFF)
                .model(lines.add(band(6.4f, 2.6f, 6.2f, 2.5f).paint(Neon.CYAN)).glow(0.8f), middle);
        scenery.groundLight.shine(Plot.around(X, Z, 5, 5), 10, 0xFFE2C0, 0.62f);

        Brush brush = scenery.part(TowerParts.FINE_REACH);
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < MASTS.length; i += 2) {
                float x = X + MASTS[i];
                float z = Z + side * MASTS[i + 1];
                float heading = MathUtils.atan2Deg(x - X, Z - z);
                brush.tint(0xFFFFFF).model(mast(), Brush.placement(x, Canals.QUAY_TOP, z, heading, 1));
                if (i > 0) {
                    lanterns.string(X + MASTS[i - 2], Z + side * MASTS[i - 1], x, z, MAST_HEIGHT);
                }
                scenery.groundLight.shine(Plot.around(x, z, 0, 0), 8, Neon.LANTERN, 0.5f);
            }
        }
        lanterns.string(X + MASTS[0], Z - MASTS[1], X + MASTS[0], Z + MASTS[1], MAST_HEIGHT);
    }

    /** The ground between two circles. Every other corner of each stands so much further out, which makes petals. */
    private static Mesh band(float outer, float outerPetal, float inner, float innerPetal) {
        return Shapes.sheet(SIDES + 1, 2, (column, row) -> {
            float radius = row == 0 ? outer + column % 2 * outerPetal : inner + column % 2 * innerPetal;
            float degrees = 360f * (column % SIDES) / SIDES;
            return new Vector3(radius * MathUtils.cosDeg(degrees), 0, -radius * MathUtils.sinDeg(degrees));
        });
    }

    private static Mesh paved(int rgb, Mesh ground) {
        return Forms.coloured(Forms.draped(ground, 4, 4), rgb, Pixels.shade(rgb, 0.82f));
    }

    /** A swallow-tailed banner with the Warden's diamond hangs from it. */
    private static Mesh mast() {
        Mesh banner = Shapes.extrude(0.03f, 0, 0.14f, 2.2f, 0.62f, 2.75f, 1.1f, 2.2f, 1.1f, 5.9f, 0.14f, 5.9f)
                .paint(0xC02C38)
                .glow(0.3f);
        Mesh diamond = Shapes.extrude(0.06f, 0, 0.62f, 3.9f, 0.92f, 4.7f, 0.62f, 5.4f, 0.32f, 4.7f)
                .add(Shapes.lathe(4, 0, MAST_HEIGHT - 0.2f, 0.2f, MAST_HEIGHT + 0.1f, 0, MAST_HEIGHT + 0.8f))
                .paint(GOLD)
                .glow(0.7f);
        return Shapes.lathe(5, 0.26f, 0, 0.11f, 0.5f, 0.07f, MAST_HEIGHT)
                .add(Forms.rod(0.05f, -0.1f, 5.95f, 0, 1.3f, 5.95f, 0))
                .paint(0x4A3048)
                .add(banner, diamond);
    }
}
