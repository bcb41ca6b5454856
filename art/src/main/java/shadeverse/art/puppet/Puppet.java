package shadeverse.art.puppet;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Forms;

/**
 * A model that moves, facing north from the origin. What glows shines in its trim, over its paint.
 *
 * @param skinned the part that shows the tile
 */
public record Puppet(Mesh plain, Mesh skinned, Tile tile) {
    public Puppet(Mesh... parts) {
        this(new Mesh().add(parts), new Mesh(), Tile.PLAIN);
    }

    /** Paints a mesh one colour, and has it shine in another after dark. */
    public static Mesh lit(Mesh mesh, int paint, int light) {
        return Forms.coloured(mesh, paint, light).glow(1);
    }

    /** A pair of lamps this far out and up, which face forward if z is negative and otherwise back. */
    public static Mesh lamps(Limb limb, int rgb, float width, float x, float y, float z) {
        Mesh lens = Forms.panel(width, 0.13f).move(0, -0.065f, 0).turn(Vector3.Y, z < 0 ? 0 : 180);
        Mesh pair = new Mesh();
        for (int side = -1; side <= 1; side += 2) {
            lens.each(v -> {
                v.u = Math.signum(v.position.x);
                v.v = Math.signum(v.position.y);
            });
            pair.add(lens.copy().move(side * x, y, z));
        }
        return limb.of(lit(pair, rgb, rgb));
    }
}
