package shadeverse.art.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.paint.GroundLight;
import shadeverse.art.paint.Tile;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Everything that stands still: one store of vertices, its parts, their tiles, their shadows and their lamps. */
public final class Scenery {
    /** The layers of a texture array that every WebGL2 device allows. */
    private static final int MOST_TILES = 256;

    private static final float CELL = 24;

    public final VertexStore vertices;
    public final List<Part> parts = new ArrayList<>();
    public final List<Tile> tiles = new ArrayList<>();
    public final Casters casters = new Casters();
    public final GroundLight groundLight = new GroundLight();

    public final List<Meadow> meadows = new ArrayList<>();

    /** The foot of each tree that drops petals. */
    public final List<Vector3> blossoms = new ArrayList<>();

    /** Boxes that hide what is behind them, each solid all the way down to the ground. */
    public final List<Solid> occluders = new ArrayList<>();

    private final IntMap<Part> shared = new IntMap<>();

    public Scenery(VertexStore.Sink sink) {
        vertices = new VertexStore(sink);
    }

    /** Scenery whose vertices are counted and dropped. */
    public Scenery() {
        this((firstWord, words, count) -> {});
    }

    /** A brush on a new part. */
    public Brush part(float reach) {
        return new Brush(this, newPart(reach, null));
    }

    /** A brush on a new part that is seen only from one side, as a wall is. */
    public Brush part(float reach, Side facing) {
        return new Brush(this, newPart(reach, new Vector3(facing.outX, 0, facing.outZ)));
    }

    /** A brush on a new part that takes over from another brush's, beyond the reach of that one. */
    public Brush standInFor(Brush detailed, float reach) {
        Part part = newPart(reach, detailed.part.facing);
        part.standsInFor = detailed.part;
        return new Brush(this, part);
    }

    /** A brush on a new part that is hidden from any eye below it, as a roof is. */
    public Brush partSeenFromAbove(float reach) {
        return new Brush(this, newPart(reach, Vector3.Y));
    }

    /** A brush on the part that small things near this point share, if their reach is the same. */
    public Brush near(float x, float y, float z, float reach) {
        int key = ((cell(x) * 256 + cell(z)) * 16 + cell(y) % 16) * 2048 + (int) Math.min(reach, 2047);
        Part part = shared.get(key);
        if (part == null) {
            part = newPart(reach, null);
            shared.put(key, part);
        }
        return new Brush(this, part);
    }

    private static int cell(float metres) {
        return MathUtils.floor(metres / CELL) & 255;
    }

    private Part newPart(float reach, @Nullable Vector3 facing) {
        Part part = new Part(reach, facing);
        parts.add(part);
        return part;
    }

    int layerOf(Tile tile) {
        for (int layer = 0; layer < tiles.size(); layer++) {
            if (tiles.get(layer).painter().equals(tile.painter())) {
                return layer;
            }
        }
        if (tiles.size() == MOST_TILES) {
            throw new IllegalStateException("the scenery uses more than " + MOST_TILES + " tiles");
        }
        tiles.add(tile);
        return tiles.size() - 1;
    }
}
