package shadeverse.art.props.park;

import com.badlogic.gdx.math.Vector2;
import java.util.List;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.props.ParkPath;

/** Gravel walks between inked kerbs of setts, which stop where one walk meets another. */
public final class Walks {
    private static final Tile GRAVEL = Tile.solid(4, 4, Walks::gravel);
    private static final Tile KERB = Tile.solid(0.4f, 2.4f, Walks::kerb);
    private static final int OCHRE = 0xDDBF94;
    private static final int SETT = 0xF0E6D6;
    private static final int JOINT = 0x3C3848;
    private static final float KERB_LEVEL = StreetGrid.KERB_HEIGHT + 0.03f;

    /** A walk is laid in parts of this many steps. */
    private static final int STRETCH = 6;

    /** Each halves the doubt about where a kerb meets another walk. */
    private static final int HALVINGS = 7;

    private final List<ParkPath> paths = ParkPath.all();

    private Walks() {}

    public static void lay(Scenery scenery) {
        Walks walks = new Walks();
        for (ParkPath path : walks.paths) {
            for (int i = 1; i < path.points().size(); i += STRETCH) {
                int from = i - 1;
                Grain.lay(scenery, GRAVEL, brush -> surface(brush.tint(OCHRE), path, from));
            }
            for (int side = -1; side <= 1; side += 2) {
                walks.edge(
                        scenery.part(Reach.MIDDLE.metres).tile(KERB).tint(SETT).trim(JOINT), path, side);
            }
        }
    }

    /** The tile is laid from above, so walks that overlap show the same stones whichever is on top. */
    private static void surface(Brush brush, ParkPath path, int from) {
        for (int i = from; i <= from + STRETCH && i < path.points().size(); i++) {
            for (int side = -1; side <= 1; side += 2) {
                Vector2 at = beside(path, i, side);
                int here = brush.vertex(
                        at.x, StreetGrid.KERB_HEIGHT - 0.005f, at.y, at.x / GRAVEL.width(), at.y / GRAVEL.height(), 1);
                if (i > from && side > 0) {
                    brush.quad(here - 3, here - 2, here, here - 1);
                }
            }
        }
    }

    private void edge(Brush brush, ParkPath path, int side) {
        brush.retreat(0, -0.1f, 0);
        for (int i = 1; i < path.points().size(); i++) {
            Vector2 from = beside(path, i - 1, side);
            Vector2 to = beside(path, i, side);
            boolean starts = bordersGrass(path, from);
            boolean ends = bordersGrass(path, to);
            if (starts && !ends) {
                to = junction(path, from, to);
            } else if (ends && !starts) {
                from = junction(path, to, from);
            }
            if (starts || ends) {
                float setts = Math.round(4 * from.dst(to) / KERB.height()) / 4f;
                int first = across(brush, from, path.across(i - 1), 0);
                int second = across(brush, to, path.across(i), setts);
                brush.quad(first, first + 1, second + 1, second);
            }
        }
    }

    private static int across(Brush brush, Vector2 at, Vector2 right, float v) {
        Vector2 half = right.scl(KERB.width() / 2);
        int left = brush.vertex(at.x - half.x, KERB_LEVEL, at.y - half.y, 0, v, 1);
        brush.vertex(at.x + half.x, KERB_LEVEL, at.y + half.y, 1, v, 1);
        return left;
    }

    private Vector2 junction(ParkPath path, Vector2 open, Vector2 covered) {
        Vector2 last = open.cpy();
        Vector2 step = covered.cpy().sub(open);
        for (int i = 0; i < HALVINGS; i++) {
            if (!bordersGrass(path, last.add(step.scl(0.5f)))) {
                last.sub(step);
            }
        }
        return last;
    }

    private boolean bordersGrass(ParkPath own, Vector2 point) {
        for (ParkPath path : paths) {
            if (!path.equals(own) && path.beyondEdge(point) < 0) {
                return false;
            }
        }
        return !Footbridge.PLOT.contains(point.x, point.y);
    }

    private static Vector2 beside(ParkPath path, int index, int side) {
        return path.across(index).scl(side * path.width() / 2).add(path.points().get(index));
    }

    private static void gravel(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int pebble = 0; pebble < 420; pebble++) {
            Ink stone = Ink.TINT.shade(pebble % 2 == 0 ? 0.84f : 1.08f);
            canvas.disc(4 * Noise.hash(pebble, 41), 4 * Noise.hash(pebble, 42), 0.014f + pebble % 3 * 0.007f, stone);
        }
    }

    /** Four setts, with ink all round each. */
    private static void kerb(Canvas canvas) {
        canvas.fill(Ink.TRIM);
        for (int sett = 0; sett < 4; sett++) {
            Ink stone = Ink.TINT.shade(0.88f + 0.14f * Noise.hash(sett, 43));
            canvas.rect(0.06f, sett * 0.6f + 0.02f, 0.34f, sett * 0.6f + 0.58f, stone);
        }
    }
}
