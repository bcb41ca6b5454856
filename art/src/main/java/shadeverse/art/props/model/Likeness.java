package shadeverse.art.props.model;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;

/** A simple version of a model, onto which a detailed one settles with distance, so that swapping them shows nothing. */
public final class Likeness {
    /** Stopping just short keeps layers in their order, so that they do not flicker. */
    private static final float SETTLED = 0.92f;

    private static final float UNFOUND = 1000;

    private record Face(Vector3 a, Vector3 b, Vector3 c, Vector3 normal, Vector3 centre, float radius, int bone) {}

    private final List<Face> faces = new ArrayList<>();
    private final Vector3 candidate = new Vector3();
    private final Vector3 edge = new Vector3();
    private final Vector3 away = new Vector3();
    private final Vector3 last = new Vector3();
    private int lastBone = -1;
    private float nearest;

    public Likeness(Mesh simple) {
        int[] corners = simple.indices();
        for (int at = 0; at < corners.length; at += 3) {
            Vertex first = simple.vertices().get(corners[at]);
            Vector3 a = first.position;
            Vector3 b = simple.vertices().get(corners[at + 1]).position;
            Vector3 c = simple.vertices().get(corners[at + 2]).position;
            Vector3 centre = a.cpy().add(b).add(c).scl(1 / 3f);
            float radius = Math.max(centre.dst(a), Math.max(centre.dst(b), centre.dst(c)));
            faces.add(new Face(a, b, c, b.cpy().sub(a).crs(c.cpy().sub(a)).nor(), centre, radius, first.skin.first()));
        }
    }

    /** The way from a vertex to the nearest surface that moves with the same bone. It stays put if there is none. */
    public Vector3 wayFrom(Vertex vertex) {
        Vector3 point = vertex.position;
        // Neighbours settle close together, so the last answer rules out most faces at once.
        boolean follows = lastBone == vertex.skin.first();
        Vector3 best = follows ? last : last.set(point);
        nearest = follows ? point.dst(last) : UNFOUND;
        for (Face face : faces) {
            float bound = nearest + face.radius();
            if (face.bone() == vertex.skin.first() && point.dst2(face.centre()) < bound * bound) {
                boolean over = within(point, face.a(), face.b(), face, best);
                over &= within(point, face.b(), face.c(), face, best);
                over &= within(point, face.c(), face.a(), face, best);
                if (over && !face.normal().isZero()) {
                    candidate
                            .set(point)
                            .mulAdd(
                                    face.normal(),
                                    -away.set(point).sub(face.a()).dot(face.normal()));
                    keepIfNearer(point, best);
                }
            }
        }
        lastBone = nearest < UNFOUND ? vertex.skin.first() : -1;
        return best.cpy().sub(point).scl(SETTLED);
    }

    /** Whether the point is on the inner side of an edge. If it is not, the edge may hold the nearest point. */
    private boolean within(Vector3 point, Vector3 from, Vector3 to, Face face, Vector3 best) {
        edge.set(to).sub(from);
        away.set(point).sub(from);
        if (candidate.set(edge).crs(away).dot(face.normal()) >= 0) {
            return true;
        }
        candidate.set(from).mulAdd(edge, MathUtils.clamp(away.dot(edge) / edge.len2(), 0, 1));
        keepIfNearer(point, best);
        return false;
    }

    private void keepIfNearer(Vector3 point, Vector3 best) {
        if (point.dst2(candidate) < nearest * nearest) {
            nearest = point.dst(candidate);
            best.set(candidate);
        }
    }
}
