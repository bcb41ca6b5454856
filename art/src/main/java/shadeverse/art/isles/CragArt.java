package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.terrain.GroundCover;
import shadeverse.art.terrain.GroundGrain;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.Coast;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.world.Solid;

/**
 * A crag as faceted rock: ribs and ledges, moss where a facet looks up, vines from the brink, and a stain at the
 * waterline. The relief flattens with distance onto a plain prism, which then stands in for it.
 */
final class CragArt {
    private static final float DETAIL_REACH = 250;
    /** Narrow stacks lose their detail sooner. */
    private static final float SLIM_REACH = 150;

    private static final float FACET_WIDTH = 9;
    private static final float FACET_HEIGHT = 7;
    private static final float BRINK = 1.3f;
    private static final float TIDE = StreetGrid.SEA_LEVEL + 1.8f;

    private static final int WARM = 0xC8A888;
    private static final int COOL = 0x7E8088;
    private static final int WET = 0x5A5E56;
    private static final int MOSS = 0x629A4A;
    private static final int TURF = 0x74B04E;

    private final Crag crag;
    private final Scenery scenery;
    private final int seed;

    /** How far the relief may cut into the boxes. */
    private final float relief;

    private final float reach;

    /** A point of the rock, and how far the relief has moved it. */
    private record Knot(Vector3 at, Vector3 moved) {}

    CragArt(Crag crag, Scenery scenery) {
        this.crag = crag;
        this.scenery = scenery;
        seed = Math.round(crag.x() * 7 + crag.top() * 131);
        relief = Math.min(2.8f, 0.16f * Math.min(crag.width(), crag.depth()));
        reach = crag.width() < 24 ? SLIM_REACH : DETAIL_REACH;
    }

    /** Rock below {@code ground} is buried, and is left out. */
    void build(float ground) {
        float foot = Math.max(crag.bottom(), ground);
        Brush near = scenery.part(reach);
        Knot[][] rough = knots(outline(), levels(foot), foot, relief);
        skin(near, rough);
        List<Vector2> octagon = new ArrayList<>();
        for (int corner = 0; corner < 12; corner++) {
            if (corner % 3 != 1) {
                octagon.add(crag.corner(corner));
            }
        }
        float[] levels = {Math.max(foot, StreetGrid.SEA_LEVEL - 1), crag.top()};
        skin(scenery.standInFor(near, Part.ALWAYS), knots(octagon, levels, foot, 0));
        crown();
        overgrow(rough);

        float inset = 2.6f * relief + 1;
        List<Solid> cores = new ArrayList<>();
        new Crag(crag.x(), crag.z(), crag.width() - inset, crag.depth() - inset, foot, crag.top() - 0.3f)
                .addSolids(cores);
        cores.forEach(scenery.casters::add);
        if (crag.bottom() < 0 && crag.width() > 30) {
            scenery.occluders.add(cores.get(1));
        }
    }

    /** Nothing grows on a rock this small. */
    private boolean bare() {
        return crag.width() < 6;
    }

    private List<Vector2> outline() {
        List<Vector2> outline = new ArrayList<>();
        for (int corner = 0; corner < 12; corner++) {
            Vector2 from = crag.corner(corner);
            Vector2 to = crag.corner(corner + 1);
            int pieces = MathUtils.ceil(from.dst(to) / FACET_WIDTH);
            for (int piece = 0; piece < pieces; piece++) {
                outline.add(from.cpy().lerp(to, (float) piece / pieces));
            }
        }
        return outline;
    }

    private float[] levels(float foot) {
        FloatArray levels = new FloatArray();
        if (foot < StreetGrid.SEA_LEVEL - 1) {
            levels.add(foot, StreetGrid.SEA_LEVEL - 0.5f);
        }
        float from = levels.isEmpty() ? foot : TIDE;
        int bands = Math.max(1, Math.round((crag.top() - BRINK - from) / FACET_HEIGHT));
        for (int band = 0; band <= bands; band++) {
            levels.add(MathUtils.lerp(from, crag.top() - BRINK, (float) band / bands));
        }
        levels.add(crag.top());
        return levels.toArray();
    }

    private Knot[][] knots(List<Vector2> outline, float[] levels, float foot, float depth) {
        Knot[][] knots = new Knot[levels.length][outline.size()];
        for (int row = 0; row < levels.length; row++) {
            boolean loose = levels[row] > TIDE && row > 0 && row < levels.length - 2;
            for (int column = 0; column < outline.size(); column++) {
                Vector2 at = lean(outline.get(column), (levels[row] - foot) / (crag.top() - foot));
                float rib = Noise.hash(seed + column, (row + column) / 4);
                float cut =
                        0.7f * rib + 0.5f * Noise.hash(seed, row) + 0.45f * Noise.hash(column + row * 40, seed) - 0.7f;
                if (row >= levels.length - 2) {
                    cut = 0.3f * rib - (row == levels.length - 1 ? 0.3f : 0.6f);
                } else if (row == 1 && levels[row] < TIDE) {
                    // The sea has cut a notch.
                    cut += 0.7f;
                }
                Vector3 moved = new Vector3(crag.x() - at.x, 0, crag.z() - at.y)
                        .setLength(depth)
                        .scl(cut);
                moved.y = loose ? 1.5f * depth * (Noise.hash(seed + row, column + 70) - 0.5f) : 0;
                knots[row][column] = new Knot(new Vector3(at.x, levels[row], at.y).add(moved), moved);
            }
        }
        return knots;
    }

    /** Splays the foot and draws in the top, by more at some corners, so that no two edges are parallel. */
    private Vector2 lean(Vector2 corner, float up) {
        float amount = 0.3f + 0.9f * GroundCover.patches(corner.x, corner.y + crag.top(), 12);
        return new Vector2(crag.x(), crag.z())
                .sub(corner)
                .setLength(relief * amount)
                .scl(1.1f * up - 0.45f)
                .add(corner);
    }

    /** A thicket that rounds off the top from afar. Broad crags have trees instead. */
    private void crown() {
        if (crag.top() < 22 || crag.width() > 28 || bare()) {
            return;
        }
        Brush brush = scenery.part(Part.ALWAYS).tile(Leaves.BROAD).sway(0.3f);
        for (int i = 0; i < 3; i++) {
            Vector2 at = crag.corner(4 * i + Math.floorMod(seed, 4)).lerp(new Vector2(crag.x(), crag.z()), 0.3f);
            float radius = Math.min(7, crag.depth() * (0.24f + 0.12f * Noise.hash(seed, i)));
            brush.tint(JungleTrees.dark(i + seed & 7))
                    .trim(JungleTrees.light(i + seed & 7))
                    .tuft(new Vector3(at.x, crag.top() + 0.3f * radius, at.y), radius, 25 * i - 25, 1);
        }
    }

    private void skin(Brush brush, Knot[][] knots) {
        int around = knots[0].length;
        brush.tile(WildTiles.STRATA);
        for (int row = 1; row < knots.length; row++) {
            float along = seed % 5 / 5f;
            for (int column = 0; column < around; column++) {
                int next = (column + 1) % around;
                float further = along + knots[0][column].at().dst(knots[0][next].at()) / WildTiles.STRATA.width();
                Knot[] facet = {knots[row - 1][column], knots[row - 1][next], knots[row][next], knots[row][column]};
                facet(brush, facet, along, further, !bare() && row > 1 && row == knots.length - 1);
                along = further;
            }
        }
        cap(
                brush.tile(GroundGrain.TILE).soft(true).normal(0, 1, 0).tint(bare() ? COOL : TURF),
                knots[knots.length - 1],
                false);
        if (crag.bottom() > 0 && crag.width() > 3 * crag.depth()) {
            cap(brush.soft(false).normal(0, -1, 0).tint(COOL), knots[0], true);
        }
    }

    private void facet(Brush brush, Knot[] corners, float fromU, float toU, boolean turf) {
        Vector3 normal = corners[2].at().cpy().sub(corners[0].at());
        normal.crs(corners[3].at().cpy().sub(corners[1].at())).nor();
        brush.normal(normal.x, normal.y, normal.z);
        int last = 0;
        for (int i = 0; i < 4; i++) {
            Vector3 at = corners[i].at();
            Vector3 moved = corners[i].moved();
            float recess = (moved.x * (crag.x() - at.x) + moved.z * (crag.z() - at.z)) / (crag.width() * relief);
            last = brush.tint(turf ? (i < 2 ? MOSS : TURF) : colour(at, normal.y))
                    .retreat(-moved.x, -moved.y, -moved.z)
                    .vertex(
                            at.x,
                            at.y,
                            at.z,
                            i == 1 || i == 2 ? toU : fromU,
                            at.y / WildTiles.STRATA.height(),
                            Math.min(1, 1 - 0.55f * recess));
        }
        brush.quad(last - 3, last - 2, last - 1, last);
    }

    private void cap(Brush brush, Knot[] rim, boolean underside) {
        int first = 0;
        for (int i = 0; i < rim.length; i++) {
            Vector3 at = rim[i].at();
            int here = brush.retreat(-rim[i].moved().x, 0, -rim[i].moved().z)
                    .vertex(
                            at.x,
                            at.y,
                            at.z,
                            (at.x - crag.x()) / brush.tile().width(),
                            (at.z - crag.z()) / brush.tile().height(),
                            1);
            first = i == 0 ? here : first;
            if (i > 1) {
                brush.triangle(first, underside ? here : here - 1, underside ? here - 1 : here);
            }
        }
    }

    private int colour(Vector3 at, float upward) {
        int rock = Pixels.mix(COOL, WARM, GroundCover.patches(0.25f * (at.x + at.z), at.y, 11));
        float damp = GroundCover.patches(at.x + at.y, at.z - 0.5f * at.y, 15)
                + 1.3f * upward
                + 0.42f * Coast.fade(12, 0, crag.top() - at.y);
        int mossy = Pixels.mix(rock, MOSS, 0.85f * Coast.fade(0.7f, 1.15f, damp));
        return Pixels.mix(mossy, WET, 0.85f * Coast.fade(TIDE + 1, TIDE - 2, at.y) * Coast.fade(-16, -4, at.y));
    }

    /** Bushes along the brink and on ledges, and vines that hang from it. */
    private void overgrow(Knot[][] knots) {
        Knot[] brink = knots[knots.length - 2];
        Brush brush = scenery.part(reach);
        for (int column = 0; column < brink.length; column++) {
            Vector3 from = brink[column].at();
            Vector3 to = brink[(column + 1) % brink.length].at();
            Vector3 out = new Vector3(from.z - to.z, 0, to.x - from.x).nor();
            float chance = Noise.hash(column, seed + 3);
            boolean spillway = out.x < -0.7f && Math.abs((from.z + to.z) / 2 - Cliffs.FALL.z()) < 8;
            if (spillway || bare()) {
                continue;
            }
            if (chance < 0.5f) {
                vine(brush, from, to, out, Math.min(7 + 22 * chance, 0.7f * (crag.top() - Math.max(0, crag.bottom()))));
            }
            brush.tile(Leaves.BROAD).sway(0.3f).tint(JungleTrees.dark(column)).trim(JungleTrees.light(column));
            brush.normal(0.6f * out.x, 0.8f, 0.6f * out.z);
            if (chance > 0.3f && crag.width() > 13) {
                brush.tuft(from.cpy().lerp(to, chance).add(0, 0.9f, 0), relief * (0.8f + chance), 80 * chance - 50, 1);
            }
            Vector3 ledge = knots[(int) (Noise.hash(seed + 5, column) * (knots.length - 2))][column].at();
            if (ledge.y > 4) {
                brush.tuft(ledge, relief * (0.9f + chance), 40 - 80 * chance, 0.9f);
            }
        }
    }

    private static void vine(Brush brush, Vector3 from, Vector3 to, Vector3 out, float length) {
        brush.tile(WildTiles.VINES)
                .sway(0)
                .soft(true)
                .tint(0x37784A)
                .trim(0x7DB854)
                .normal(out.x, 0, out.z);
        int last = 0;
        for (int i = 0; i < 4; i++) {
            Vector3 top = i == 1 || i == 2 ? to : from;
            float drop = i < 2 ? length : -0.4f;
            float clear = i < 2 ? 0.7f : 0.1f;
            last = brush.retreat(-3 * out.x, 0, -3 * out.z)
                    .vertex(
                            top.x + clear * out.x,
                            top.y - drop,
                            top.z + clear * out.z,
                            i == 1 || i == 2 ? 1 : 0,
                            i < 2 ? 0 : 1,
                            0.9f);
        }
        brush.quad(last - 3, last - 2, last - 1, last);
    }
}
