package shadeverse.art.kit;

import com.badlogic.gdx.math.Vector3;

/** A point of a {@link Mesh}, with all that is painted on it. */
public final class Vertex {
    private static final Skin UNSKINNED = Skin.rigid(0);

    public final Vector3 position = new Vector3();
    public final Vector3 normal = new Vector3();

    /** sRGB, written 0xRRGGBB. */
    public int rgb = 0xFFFFFF;

    /** From 0, lit like any surface, to 1, a light. */
    public float glow;

    /** Scenery only: the point of its tile that it shows, and the tile's second colour. */
    public float u;

    public float v;
    public int trim = 0xFFFFFF;

    /** Scenery only: the share of the sky's light that reaches it. */
    public float openness = 1;

    public Skin skin = UNSKINNED;

    public Vertex copy() {
        Vertex copy = new Vertex();
        copy.position.set(position);
        copy.normal.set(normal);
        copy.rgb = rgb;
        copy.glow = glow;
        copy.u = u;
        copy.v = v;
        copy.trim = trim;
        copy.openness = openness;
        copy.skin = skin;
        return copy;
    }
}
