package shadeverse.art.props.model;

import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Tile;

/**
 * One tile that holds the side, front, back and top of a model, drawn in the model's own metres. Doors, windows and
 * grilles then cost no triangles.
 */
public final class Elevations {
    /** Keeps the views from bleeding into each other in the smaller mipmaps. */
    private static final float MARGIN = 0.2f;

    private static final float LEVEL = 0.85f;
    private static final List<View> VIEWS = List.of(View.values());

    /** The side is drawn in z and y, the front and back in x and y, and the top in z and x. */
    public enum View {
        SIDE,
        FRONT,
        BACK,
        TOP
    }

    public final Tile tile;
    private final float storey;

    /** The painter is called for each view, with the canvas measured from the model's origin. */
    public Elevations(float width, float height, float length, BiConsumer<View, Canvas> painter) {
        storey = height + 2 * MARGIN;
        tile = Tile.solid(Math.max(length, 2 * width) + 4 * MARGIN, 2 * storey + width + 2 * MARGIN, canvas -> {
            canvas.fill(Ink.TINT);
            for (View view : VIEWS) {
                painter.accept(view, canvas.from(originX(view), originY(view)));
            }
        });
    }

    /** A copy of the mesh in which each triangle shows the view that faces it best, in that view's trim. */
    public Mesh project(Mesh mesh, int sideTrim, int frontTrim, int backTrim) {
        Mesh result = new Mesh();
        int[] indices = mesh.indices();
        int views = VIEWS.size();
        int[] copies = new int[mesh.vertices().size() * views];
        Arrays.fill(copies, -1);
        for (int first = 0; first < indices.length; first += 3) {
            View view = facing(mesh, indices, first);
            for (int corner = first; corner < first + 3; corner++) {
                int key = indices[corner] * views + VIEWS.indexOf(view);
                if (copies[key] < 0) {
                    Vertex vertex = mesh.vertices().get(indices[corner]).copy();
                    vertex.trim = view == View.FRONT ? frontTrim : view == View.BACK ? backTrim : sideTrim;
                    map(vertex, view);
                    copies[key] = result.vertices().size();
                    result.vertices().add(vertex);
                }
                indices[corner] = copies[key];
            }
            result.triangle(indices[first], indices[first + 1], indices[first + 2]);
        }
        return result;
    }

    public Mesh project(Mesh mesh, int trim) {
        return project(mesh, trim, trim, trim);
    }

    private static View facing(Mesh mesh, int[] indices, int first) {
        Vector3 a = mesh.vertices().get(indices[first]).position;
        Vector3 toB = mesh.vertices().get(indices[first + 1]).position.cpy().sub(a);
        Vector3 normal = toB.crs(
                        mesh.vertices().get(indices[first + 2]).position.cpy().sub(a))
                .nor();
        if (Math.abs(normal.y) > LEVEL) {
            return View.TOP;
        }
        return Math.abs(normal.x) > Math.abs(normal.z) ? View.SIDE : normal.z < 0 ? View.FRONT : View.BACK;
    }

    private void map(Vertex vertex, View view) {
        Vector3 at = vertex.position;
        vertex.u = (originX(view) + (view == View.SIDE || view == View.TOP ? at.z : at.x)) / tile.width();
        vertex.v = (originY(view) + (view == View.TOP ? at.x : at.y)) / tile.height();
    }

    private float originX(View view) {
        return tile.width() * (view == View.FRONT ? 0.25f : view == View.BACK ? 0.75f : 0.5f);
    }

    private float originY(View view) {
        return view == View.TOP ? storey + tile.height() / 2 : view == View.SIDE ? MARGIN : storey + MARGIN;
    }
}
