package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.terrain.GroundCover;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.world.Solid;

/**
 * A crag as faceted rock, mossy toward its top and stained at the waterline. The relief flattens with distance onto a
 * plain prism, which then stands in for it.
 */
final class CragArt {
    /** How far the rock may lie in or out of the crag's outline. With the stairs of its boxes, that is under a metre. */
    private static final float RELIEF = 0.55f;

    private static final float DETAIL_REACH = 130;
    private static final float FACET_WIDTH = 10;
    private static final float FACET_HEIGHT = 9;
    private static final float BRINK = 1.1f;
    private static final float TIDE = StreetGrid.SEA_LEVEL + 1.8f;

    /** Facets are lit as if they leaned this many times further than they do. */
    private static final float BOLDNESS = 3;

    private static final int WARM = 0xD8B890;
    private static final int COOL = 0x8C9498;
    private static final int DAMP = 0x7A7670;
    private static final int WET = 0x4A524E;
    private static final int MOSS = 0x5C9A48;
    private static final int TURF = 0x74B04E;

    private final Crag crag;
    private final List<Crag> neighbours = new ArrayList<>();
    private final Scenery scenery;
    private final int seed;

    /** A point of the rock, and how far the relief has moved it. */
    private record Knot(Vector3 at, Vector3 moved) {}

    CragArt(Crag crag, List<Crag> all, Scenery scenery) {
        this.crag = crag;
        this.scenery = scenery;
        seed = Math.round(crag.x() * 7 + crag.top() * 131);
        for (Crag other : all) {
            if (other.top() != crag.top() && other.outside(crag.x(), crag.z()) < crag.width()) {
                neighbours.add(other);
            }
        }
    }

    /** Rock below {@code ground} is buried, and is left out. */
    void build(float ground) {
        float foot = Math.max(crag.bottom(), ground);
        if (foot > crag.top() - BRINK) {
            return;
        }
        Brush near = scenery.part(DETAIL_REACH);
        Knot[][] rough = knots(outline(Math.min(FACET_WIDTH, crag.width() / 3.5f + 5)), levels(foot), RELIEF);
        skin(near, rough);
        float[] levels = {Math.max(foot, StreetGrid.SEA_LEVEL - 1), crag.top()};
        skin(scenery.standInFor(near, Part.ALWAYS), knots(outline(Float.MAX_VALUE), levels, 0));
        List<Vector3> brink = new ArrayList<>();
        for (Knot knot : rough[rough.length - 2]) {
            brink.add(knot.at());
        }
        if (Outcrop.suits(crag)) {
            new Outcrop(crag, scenery).build();
        } else {
            new Overgrowth(crag, this::buried, scenery).build(brink, foot);
        }
        blockLightAndSight(foot);
    }

    private void blockLightAndSight(float foot) {
        Mesh prism = Shapes.lathe(Crag.CORNERS, 0, foot, 0.54f, foot, 0.54f, crag.top() - 0.4f, 0, crag.top() - 0.4f);
        float inset = 3 * RELIEF;
        prism.turn(Vector3.Y, 22.5f).scale(crag.width() - inset, 1, crag.depth() - inset);
        scenery.casters.add(prism, Brush.placement(crag.x(), 0, crag.z(), 0, 1));
        if (crag.bottom() < 0 && crag.width() > 10 && crag.top() > 18) {
            occlude(0.75f, 0.75f);
            if (crag.width() > 18) {
                occlude(0.5f, 1);
                occlude(1, 0.5f);
            }
        }
    }

    private void occlude(float ofWidth, float ofDepth) {
        scenery.occluders.add(Plot.around(crag.x(), crag.z(), ofWidth * crag.width(), ofDepth * crag.depth())
                .inset(RELIEF)
                .raised(Solid.Kind.BUILDING, crag.bottom(), crag.top()));
    }

    /** Whether one neighbour holds all of these points. */
    private boolean buried(Vector3... points) {
        for (Crag other : neighbours) {
            boolean holds = true;
            for (Vector3 at : points) {
                holds &= at.y < other.top() && at.y > other.bottom() - 1 && other.outside(at.x, at.z) < -RELIEF;
            }
            if (holds) {
                return true;
            }
        }
        return false;
    }

    private List<Vector2> outline(float longestSide) {
        List<Vector2> outline = new ArrayList<>();
        for (int corner = 0; corner < Crag.CORNERS; corner++) {
            Vector2 from = crag.corner(corner);
            Vector2 to = crag.corner(corner + 1);
            int pieces = 1 + (int) (from.dst(to) / longestSide);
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

    private Knot[][] knots(List<Vector2> outline, float[] levels, float depth) {
        Knot[][] knots = new Knot[levels.length][outline.size()];
        for (int row = 0; row < levels.length; row++) {
            boolean loose = levels[row] > TIDE && row > 0 && row < levels.length - 2;
            for (int column = 0; column < outline.size(); column++) {
                Vector2 at = outline.get(column);
                float cut = 2.2f * Noise.hash(seed, row) + 1.8f * Noise.hash(column + row * 40, seed) - 2;
                if (row >= levels.length - 2) {
                    cut = row == levels.length - 2 ? -1 : Outcrop.suits(crag) ? 0.2f : 1;
                } else if (row == 1 && levels[row] < TIDE) {
                    // The sea has cut a notch.
                    cut = 1;
                }
                Vector3 moved = new Vector3(crag.x() - at.x, 0, crag.z() - at.y)
                        .setLength(depth)
                        .scl(MathUtils.clamp(cut, -1, 1));
                moved.y = loose ? 0.55f * FACET_HEIGHT * (Noise.hash(seed + row, column + 70) - 0.5f) : 0;
                knots[row][column] = new Knot(new Vector3(at.x, levels[row], at.y).add(moved), moved);
            }
        }
        return knots;
    }

    private void skin(Brush brush, Knot[][] knots) {
        int around = knots[0].length;
        brush.tile(WildTiles.STRATA).trim(MOSS);
        for (int row = 1; row < knots.length; row++) {
            float along = seed % 5 / 5f;
            for (int column = 0; column < around; column++) {
                int next = (column + 1) % around;
                float further = along + knots[0][column].at().dst(knots[0][next].at()) / WildTiles.STRATA.width();
                Knot[] facet = {knots[row - 1][column], knots[row - 1][next], knots[row][next], knots[row][column]};
                if (!buried(facet[0].at(), facet[1].at(), facet[2].at(), facet[3].at())) {
                    facet(brush, facet, along, further, row > 1 && row == knots.length - 1);
                }
                along = further;
            }
        }
        int turf = Outcrop.suits(crag) ? Outcrop.MOSS : TURF;
        cap(brush.tile(Tile.PLAIN).soft(true).normal(0, 1, 0).tint(turf), knots[knots.length - 1], false);
        if (crag.bottom() > 0 && crag.width() > 3 * crag.depth()) {
            cap(brush.soft(false).normal(0, -1, 0).tint(COOL), knots[0], true);
        }
    }

    private void facet(Brush brush, Knot[] corners, float fromU, float toU, boolean turf) {
        Vector3 normal = corners[2].at().cpy().sub(corners[0].at());
        normal.crs(corners[3].at().cpy().sub(corners[1].at()))
                .scl(1, turf ? 1 : BOLDNESS, 1)
                .nor();
        brush.normal(normal.x, normal.y, normal.z);
        float grain = crag.width() > 20 ? 0.72f : 1;
        int last = 0;
        for (int i = 0; i < 4; i++) {
            Vector3 at = corners[i].at();
            Vector3 moved = corners[i].moved();
            last = brush.tint(turf ? (i < 2 ? MOSS : TURF) : Pixels.shade(colour(at), 1 + 0.4f * normal.y))
                    .retreat(-moved.x, -moved.y, -moved.z)
                    .vertex(
                            at.x,
                            at.y,
                            at.z,
                            grain * (i == 1 || i == 2 ? toU : fromU),
                            grain * (at.y + seed % 7) / WildTiles.STRATA.height(),
                            buried(at) ? 0.7f : 1);
        }
        brush.quad(last - 3, last - 2, last - 1, last);
    }

    private static void cap(Brush brush, Knot[] rim, boolean underside) {
        int first = 0;
        for (int i = 0; i < rim.length; i++) {
            Vector3 at = rim[i].at();
            int here = brush.retreat(-rim[i].moved().x, 0, -rim[i].moved().z).vertex(at.x, at.y, at.z, 0, 0, 1);
            first = i == 0 ? here : first;
            if (i > 1) {
                brush.triangle(first, underside ? here : here - 1, underside ? here - 1 : here);
            }
        }
    }

    /** Each crag has a tone of its own, which tells it from the one behind, and is darker at its foot and greener at its top. */
    private int colour(Vector3 at) {
        int rock = Pixels.mix(COOL, WARM, 0.65f * Noise.hash(seed, 9) + 0.35f * GroundCover.patches(at.x, at.z, 6));
        int damp = Pixels.mix(DAMP, rock, MathUtils.clamp(0.3f + at.y / crag.top(), 0, 1));
        float mossy = Ramps.smooth(16, 0, crag.top() - at.y) * GroundCover.patches(at.x + at.y, at.z, 9);
        return Pixels.mix(
                Pixels.mix(damp, MOSS, 0.9f * mossy),
                WET,
                0.85f * Ramps.smooth(TIDE + 1, TIDE - 2, at.y) * Ramps.smooth(-16, -4, at.y));
    }
}
