package shadeverse.art.harbor;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.city.Plot;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Gap;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Neon;
import shadeverse.sim.harbor.Tower;

/** Strings of paper lanterns, across the canals and over the market. */
final class Lanterns {
    private static final float REACH = 170;
    private static final float SPACING = 2.9f;
    private static final float HEIGHT = 7.7f;
    private static final float SAG = 1.3f;
    private static final float RADIUS = 0.44f;
    /** Lanterns are seen at arm's length from the footbridges this near z = 0. */
    private static final float CLOSE_TO_GRAND_CANAL = 16;

    private static final int[] PAPERS = {0xFF4A30, 0xFF4A30, 0xFFA63D};

    private final Scenery scenery;
    private final List<Mesh> lanterns = new ArrayList<>();
    private final List<Mesh> ribbed = new ArrayList<>();

    Lanterns(Scenery scenery) {
        this.scenery = scenery;
        for (int paper : PAPERS) {
            lanterns.add(lantern(paper));
            ribbed.add(ribbed(paper));
        }
    }

    /** Palest round its middle, where the flame is. */
    private static Mesh lantern(int paper) {
        return Shapes.lathe(6, 0, -1.02f, 0.3f, -0.94f, RADIUS, -0.6f, 0.3f, -0.26f, 0, -0.15f)
                .paint(v -> Math.abs(v.position.y + 0.6f) < 0.1f
                        ? Pixels.mix(paper, 0xFFE0A0, 0.3f)
                        : Pixels.shade(paper, 0.85f))
                .glow(1);
    }

    /** A rounder skin with caps and a tassel, which covers the plain lantern from close by. */
    private static Mesh ribbed(int paper) {
        Mesh skin = Shapes.lathe(
                        10, 0.17f, -1.05f, 0.38f, -0.92f, 0.5f, -0.72f, 0.5f, -0.48f, 0.38f, -0.26f, 0.17f, -0.13f)
                .paint(v -> Pixels.mix(
                        Pixels.shade(paper, 0.75f), 0xFFE0A0, Math.max(0, 0.45f - Math.abs(v.position.y + 0.6f))))
                .glow(1);
        return skin.add(
                Shapes.lathe(5, 0.2f, -0.15f, 0.19f, -0.06f, 0, -0.06f).paint(0x3A2438),
                Shapes.lathe(5, 0, -1.13f, 0.19f, -1.13f, 0.2f, -1.03f).paint(0x3A2438),
                Shapes.lathe(3, 0.07f, -1.6f, 0, -1.1f).paint(TowerArt.GOLD).glow(0.3f));
    }

    /** A V of two strings between every two podiums that face each other over water. */
    void acrossCanals(List<Tower> towers) {
        for (Tower from : towers) {
            for (Tower to : towers) {
                Plot gap = Gap.between(
                        Plot.under(from.body().base()), Plot.under(to.body().base()), 31, 16);
                if (gap == null) {
                    continue;
                }
                boolean eastWest = to.body().base().minX() > from.body().base().maxX();
                if ((eastWest ? gap.width() : gap.depth()) < 2 * Canals.QUAY_WIDTH) {
                    continue;
                }
                for (int way = -1; way <= 1; way += 2) {
                    if (eastWest) {
                        string(gap.minX(), gap.centreZ() + 2 * way, gap.maxX(), gap.centreZ() + 7 * way, HEIGHT);
                    } else {
                        string(gap.centreX() + 2 * way, gap.minZ(), gap.centreX() + 7 * way, gap.maxZ(), HEIGHT);
                    }
                }
            }
        }
    }

    /** Between the two towers that flank it. */
    void overMarket() {
        float half = Canals.MARKET.maxZ() - Canals.QUAY_WIDTH - Canals.MARKET_TOWER_DEPTH;
        for (int i = 0; i < 4; i++) {
            float x = Landmarks.GATE_X + 5 + 5 * i;
            string(x, -half, x + (i % 2 == 0 ? 3 : -3), half, HEIGHT + 0.6f);
        }
    }

    void string(float x0, float z0, float x1, float z1, float y) {
        float length = Vector2.dst(x0, z0, x1, z1);
        int gaps = 2 * Math.round(length / SPACING / 2);
        Brush brush = scenery.near((x0 + x1) / 2, y, (z0 + z1) / 2, REACH).wire(RADIUS);
        Vector3[] cord = new Vector3[gaps / 2 + 1];
        for (int i = 0; i <= gaps; i++) {
            float share = (float) i / gaps;
            Vector3 at = new Vector3(x0, y, z0).lerp(new Vector3(x1, y, z1), share);
            at.y -= 4 * SAG * share * (1 - share);
            if (i % 2 == 0) {
                cord[i / 2] = at;
            }
            if (i > 0 && i < gaps) {
                brush.model(lanterns.get(i % lanterns.size()), new Matrix4().translate(at.x, at.y + 0.17f, at.z));
                if (Math.abs(at.z) < CLOSE_TO_GRAND_CANAL) {
                    scenery.near(at.x, y, at.z, Reach.NEAR.metres)
                            .wire(RADIUS)
                            .model(ribbed.get(i % ribbed.size()), new Matrix4().translate(at.x, at.y + 0.17f, at.z));
                }
                scenery.groundLight.shine(Plot.around(at.x, at.z, 0, 0), 5, Neon.LANTERN, 0.2f);
            }
        }
        Wires.run(scenery.near(cord[1].x, y, cord[1].z, Reach.NEAR.metres).tint(0x6A4A58), 3, 0.025f, cord);
    }
}
