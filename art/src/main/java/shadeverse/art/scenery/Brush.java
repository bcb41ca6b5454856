package shadeverse.art.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Finish;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.sim.city.Plot;

/** Adds surfaces to one part of the scenery. Each setting holds until it is changed. */
public final class Brush {
    private static final int WHITE = 0xFFFFFF;
    private static final int FULL_GLOW = 255;
    private static final float TUFT_UNDERSIDE = 0.72f;

    private final Scenery scenery;
    final Part part;
    private final Vector3 normal = new Vector3(Vector3.Y);
    private final Vector3 retreat = new Vector3();
    private Tile tile = Tile.PLAIN;
    private Finish finish = Finish.PLAIN;

    /** The tile's layer or, with a plain finish, how much the surface glows. */
    private int layer;

    private int tint = WHITE;
    private int trim = WHITE;
    private int variety = 1;
    private boolean soft;

    /** The radius of a wire in centimetres, or 0. */
    private int gauge;

    Brush(Scenery scenery, Part part) {
        this.scenery = scenery;
        this.part = part;
    }

    /** Where a model goes: its origin at a point, its -z turned to a heading, and scaled evenly. */
    public static Matrix4 placement(float x, float y, float z, float heading, float scale) {
        return new Matrix4().translate(x, y, z).rotate(Vector3.Y, -heading).scale(scale, scale, scale);
    }

    public Brush tile(Tile next) {
        tile = next;
        finish = next.finish();
        layer = finish != Finish.PLAIN ? scenery.layerOf(next) : next.equals(Tile.LIGHT) ? FULL_GLOW : 0;
        return this;
    }

    /** A plain finish in one colour, which shines after dark by an amount from 0 to 1. */
    public Brush glowing(int rgb, float amount) {
        tile(Tile.PLAIN).tint(rgb).trim(rgb);
        layer = Math.round(amount * FULL_GLOW);
        return this;
    }

    public Tile tile() {
        return tile;
    }

    /** Spares an eye over this plot the whole part, as the seabed is spared the streets. */
    public Brush unseenFrom(@Nullable Plot plot) {
        part.unseenFrom = plot;
        return this;
    }

    public Brush tint(int rgb) {
        tint = rgb;
        return this;
    }

    public Brush trim(int rgb) {
        trim = rgb;
        return this;
    }

    /** On a glazed tile: which windows have blinds, and which light up. */
    public Brush windows(int seed) {
        variety = 1 + Math.floorMod(seed, 255);
        return this;
    }

    /** On a glazed tile: all the glass is lit, as a shop's is. */
    public Brush shopWindows() {
        variety = 0;
        return this;
    }

    /** On a cut-out tile: how freely the wind moves it, from 0 to 1. */
    public Brush sway(float amount) {
        variety = Math.round(amount * 255);
        return this;
    }

    /**
     * With a plain finish: the surface is this far from the axis of something thin, and swells along its normals so as
     * never to be under a pixel wide. 0 turns that off.
     */
    public Brush wire(float radius) {
        gauge = Math.min(255, Math.round(radius * 100));
        return this;
    }

    /** Leaves and grass: light wraps round them, and ink draws their outline but not their creases. */
    public Brush soft(boolean leafy) {
        soft = leafy;
        return this;
    }

    /** How far vertices move as the part nears its reach. It should hide them, so that nothing pops. */
    public Brush retreat(float x, float y, float z) {
        retreat.set(x, y, z);
        return this;
    }

    /** The way that later vertices face, as a unit vector. */
    public Brush normal(float x, float y, float z) {
        normal.set(x, y, z);
        return this;
    }

    /**
     * Adds a vertex and returns its number.
     *
     * @param u in tiles
     * @param openness the share of the sky's light that arrives: 1 in the open, less in a corner
     */
    public int vertex(float x, float y, float z, float u, float v, float openness) {
        VertexStore store = scenery.vertices;
        float reach = part.reach == Part.ALWAYS ? -1 : VertexStore.packReach(part.reach);
        float open = Math.max(openness, 0.02f);
        float range = VertexStore.RETREAT_RANGE;
        store.add(Float.floatToRawIntBits(x));
        store.add(Float.floatToRawIntBits(y));
        store.add(Float.floatToRawIntBits(z));
        store.add(VertexStore.signedBytes(normal.x, normal.y, normal.z, soft ? -open : open));
        store.add(VertexStore.signedShorts(u / VertexStore.UV_RANGE, v / VertexStore.UV_RANGE));
        store.add(Pixels.pack(tint, layer));
        store.add(Pixels.pack(trim, finish == Finish.PLAIN ? gauge : variety));
        store.add(VertexStore.signedBytes(retreat.x / range, retreat.y / range, retreat.z / range, reach));
        part.include(x, y, z);
        return store.count() - 1;
    }

    /** Corners go anticlockwise, seen from outside. */
    public void triangle(int a, int b, int c) {
        part.add(finish, a);
        part.add(finish, b);
        part.add(finish, c);
    }

    public void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    /** A level rectangle that faces up. The tile repeats at its own size, from the rectangle's north-west corner. */
    public void floor(float minX, float minZ, float maxX, float maxZ, float y) {
        float u = (maxX - minX) / tile.width();
        float v = (maxZ - minZ) / tile.height();
        normal(0, 1, 0);
        quad(
                vertex(minX, y, maxZ, 0, -v, 1),
                vertex(maxX, y, maxZ, u, -v, 1),
                vertex(maxX, y, minZ, u, 0, 1),
                vertex(minX, y, minZ, 0, 0, 1));
    }

    /**
     * Adds a model from the kit, in its own colours times the tint. At the part's reach the model has shrunk to its origin.
     */
    public void model(Mesh mesh, Matrix4 placement) {
        model(mesh, placement, Tile.PLAIN);
    }

    /** The same, for a model whose vertices say which points of a tile they show. */
    public void model(Mesh mesh, Matrix4 placement, Tile skin) {
        int wash = tint;
        Vector3 origin = placement.getTranslation(new Vector3());
        Vector3 point = new Vector3();
        int first = scenery.vertices.count();
        tile(skin);
        for (Vertex vertex : mesh.vertices()) {
            point.set(vertex.position).mul(placement);
            normal.set(vertex.normal).rot(placement).nor();
            retreat.set(origin).sub(point);
            if (finish == Finish.PLAIN) {
                layer = Math.round(vertex.glow * FULL_GLOW);
            }
            tint = multiply(vertex.rgb, wash);
            trim = vertex.glow > 0 ? vertex.rgb : vertex.trim;
            vertex(point.x, point.y, point.z, vertex.u, vertex.v, vertex.openness);
        }

        for (int index : mesh.indices()) {
            part.add(finish, first + index);
        }
        tile(Tile.PLAIN).tint(wash).retreat(0, 0, 0);
    }

    /**
     * A square of a cut-out tile that always faces the camera, as any cut-out surface does that is soft and sways.
     * Its corners all rest at its centre, and carry their offsets across the picture in place of a retreat.
     *
     * @param spin in degrees
     */
    public void tuft(Vector3 centre, float radius, float spin, float openness) {
        tuft(centre, radius, spin, openness, Outline.SQUARE);
    }

    /** The same, cut down to the part of the tile that is painted. */
    public void tuft(Vector3 centre, float radius, float spin, float openness, Outline outline) {
        float across = radius * MathUtils.cosDeg(spin);
        float up = radius * MathUtils.sinDeg(spin);
        int first = scenery.vertices.count();
        soft(true);
        for (Vector2 corner : outline.corners()) {
            float x = corner.x;
            float y = corner.y;
            retreat(x * across - y * up, x * up + y * across, 0);
            float lit = MathUtils.lerp(TUFT_UNDERSIDE, 1, 0.5f + y / 2);
            int here = vertex(centre.x, centre.y, centre.z, 0.5f + x / 2, 0.5f + y / 2, openness * lit);
            if (here > first + 1) {
                triangle(first, here - 1, here);
            }
        }
        part.include(centre.x - radius, centre.y - radius, centre.z - radius);
        part.include(centre.x + radius, centre.y + radius, centre.z + radius);
        soft(false).retreat(0, 0, 0);
    }

    private static int multiply(int rgb, int wash) {
        int product = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= ((rgb >> shift & 0xFF) * (wash >> shift & 0xFF) / 255) << shift;
        }
        return product;
    }
}
