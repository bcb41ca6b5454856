package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import java.util.HashMap;
import java.util.Map;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.robots.model.Coat;

/** A part with its corners welded, so that it can swell without its faces parting. */
final class Shell {
    /** The part's metal, inside out. Swollen by a pixel, it shows only as a line round the part. */
    final Mesh outline = new Mesh();

    /** For each of the part's vertices, the welded one. */
    private final int[] welded;

    private record Corner(Vector3 position, int rgb) {}

    Shell(Mesh part) {
        welded = new int[part.vertices().size()];
        Map<Corner, Integer> corners = new HashMap<>();
        for (int i = 0; i < welded.length; i++) {
            Vertex v = part.vertices().get(i);
            welded[i] = corners.computeIfAbsent(new Corner(v.position, v.rgb), corner -> outline.vertex(v.position));
            outward(i).add(v.normal);
        }
        outline.each(v -> v.normal.nor());
        int[] indices = part.indices();
        for (int at = 0; at < indices.length; at += 3) {
            if (Coat.outlined(part.vertices().get(indices[at]).rgb)) {
                outline.triangle(welded[indices[at]], welded[indices[at + 2]], welded[indices[at + 1]]);
            }
        }
    }

    /** The way that one of the part's vertices swells. */
    Vector3 outward(int vertex) {
        return outline.vertices().get(welded[vertex]).normal;
    }
}
