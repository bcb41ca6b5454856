package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.isles.JungleIsland;

/** A banded tower with a gallery and a lantern, and its keeper's cottage. */
public final class Lighthouse {
    private static final float GALLERY = JungleIsland.LIGHTHOUSE_HEIGHT;

    /** The height of the lamp in the world. */
    public static final float LAMP_Y = Cliffs.HEADLAND.top() + GALLERY + 2.1f;

    private static final int RED = 0xD24A3E;
    private static final int BANDS = 5;

    private Lighthouse() {}

    static void build(Scenery scenery) {
        Crag rock = Cliffs.HEADLAND;
        Matrix4 site = Brush.placement(rock.x(), rock.top(), rock.z(), 0, 1);
        Mesh tower = Shapes.lathe(10, radius(0), 0, radius(GALLERY), GALLERY)
                .each(v -> v.u = v.position.y / GALLERY * BANDS / 4);
        Mesh gallery = Shapes.lathe(10, 2.6f, GALLERY - 1.6f, 3.9f, GALLERY - 0.3f, 3.9f, GALLERY, 0, GALLERY)
                .crease(40);
        Mesh lantern = Shapes.lathe(6, 1.9f, GALLERY, 1.9f, GALLERY + 3.6f)
                .paint(0xFFE9B0)
                .glow(1);
        Mesh cap = Shapes.lathe(6, 2.5f, GALLERY + 3.5f, 1.3f, GALLERY + 5, 0, GALLERY + 5.8f)
                .paint(RED);
        Brush outline = scenery.part(Part.ALWAYS);
        outline.model(Forms.coloured(tower, RED, Finishes.CREAM), site, Finishes.STRIPES);
        outline.model(new Mesh().add(gallery.paint(Finishes.IRON), lantern, cap), site);
        scenery.casters.add(Shapes.lathe(6, 3.2f, 0, 2.2f, GALLERY, 0, GALLERY + 5), site);

        Mesh trim = Shapes.lathe(10, 4.5f, 0, 4.3f, 1.3f, 3.5f, 1.7f).crease(30).paint(Finishes.STONE);
        trim.add(Forms.around(6, Forms.rod(0.12f, 1.95f, GALLERY, 0, 1.95f, GALLERY + 3.6f, 0))
                .add(
                        Shapes.lathe(6, 2, GALLERY, 2, GALLERY + 1),
                        Forms.rod(0.07f, 0, GALLERY + 5, 0, 0, GALLERY + 8, 0))
                .paint(Finishes.IRON));
        for (int storey = 0; storey < 4; storey++) {
            float y = 4.5f + storey * 5.4f;
            trim.add(Forms.around(2, Barns.window(0.8f, 1.4f).move(0, y, -radius(y)))
                    .turn(Vector3.Y, storey * 90));
        }
        Brush detail = scenery.part(260);
        detail.model(trim, site);
        Mesh rail =
                Forms.wrapped(Shapes.lathe(10, 3.8f, 0, 3.8f, 1.1f), 8, 1.1f).move(0, GALLERY, 0);
        detail.sway(0).model(rail.paint(Finishes.IRON), site, Finishes.RAILING);
        detail.model(Barns.cottage(8, 3.2f, 6, RED).move(7, 0, 0), site);
    }

    private static float radius(float y) {
        return MathUtils.lerp(3.9f, 2.7f, y / GALLERY);
    }
}
