package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Pixels;
import shadeverse.art.robots.model.Coat;
import shadeverse.art.robots.model.Parts;
import shadeverse.art.robots.motion.Joint;
import shadeverse.gfx.Attribute;
import shadeverse.view.life.Troupe;

/** A model of rigid parts, packed into the vertices that robot.glsl reads. */
final class Mould {
    static final List<Attribute> LAYOUT = List.of(
            Attribute.FLOAT3, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES);

    private static final int VERTEX_WORDS = 7;

    /** Round each part, in its own frame. */
    final BoundingBox[] boxes;

    private final Troupe.Model model;

    /** {@code outlined} has the same parts, and may be a coarser model of them. Panel lines lie {@code inset} metres inside the edges of plates, and 0 draws neither. */
    Mould(Troupe.Casting casting, Parts parts, Parts outlined, float inset, int copies) {
        boxes = new BoundingBox[parts.meshes.size()];
        IntArray words = new IntArray();
        IntArray indices = new IntArray();
        for (int part = 0; part < boxes.length; part++) {
            Mesh mesh = parts.meshes.get(part);
            Shell shell = new Shell(mesh);
            if (inset > 0) {
                engrave(mesh, part, shell, new Edges(mesh, inset), words, indices);
            } else {
                list(mesh, words, indices);
            }
            BoundingBox box = new BoundingBox().inf();
            for (int i = 0; i < mesh.vertices().size(); i++) {
                Vertex v = mesh.vertices().get(i);
                Vector3 at = v.position;
                box.min.set(Math.min(box.min.x, at.x), Math.min(box.min.y, at.y), Math.min(box.min.z, at.z));
                box.max.set(Math.max(box.max.x, at.x), Math.max(box.max.y, at.y), Math.max(box.max.z, at.z));
                if (inset == 0) {
                    pack(mesh, i, part, shell, Edges.NONE, words);
                }
            }
            box.update();
            boxes[part] = box;
            Mesh outline = (outlined.equals(parts) ? shell : new Shell(outlined.meshes.get(part))).outline;
            if (outline.triangleCount() > 0) {
                list(outline, words, indices);
                for (Vertex v : outline.vertices()) {
                    pack(v, v.normal, part, Coat.Role.OUTLINE, Edges.NONE, words);
                }
            }
        }
        model = casting.add(words, indices.toArray(), copies, (Look.WORDS + Joint.WORDS * boxes.length) / 4);
    }

    /** Lists the triangles of a mesh whose vertices are about to be packed. */
    private static void list(Mesh mesh, IntArray words, IntArray indices) {
        for (int index : mesh.indices()) {
            indices.add(words.size / VERTEX_WORDS + index);
        }
    }

    /** Each triangle gets vertices of its own, which know its edges. */
    private static void engrave(Mesh mesh, int part, Shell shell, Edges edges, IntArray words, IntArray indices) {
        int[] corners = mesh.indices();
        for (int at = 0; at < corners.length; at++) {
            indices.add(words.size / VERTEX_WORDS);
            pack(mesh, corners[at], part, shell, edges.word(at), words);
        }
    }

    /** A light needs no normal, so it keeps the way to swell. */
    private static void pack(Mesh mesh, int vertex, int part, Shell shell, int edges, IntArray words) {
        Vertex v = mesh.vertices().get(vertex);
        Coat.Role role = Coat.roleOf(v.rgb);
        pack(
                v,
                role.isLight() ? shell.outward(vertex) : v.normal,
                part,
                role,
                role.isLight() ? Edges.NONE : edges,
                words);
    }

    private static void pack(Vertex v, Vector3 normal, int part, Coat.Role role, int edges, IntArray words) {
        words.add(
                Float.floatToRawIntBits(v.position.x),
                Float.floatToRawIntBits(v.position.y),
                Float.floatToRawIntBits(v.position.z));
        words.add(
                Pixels.pack(0.5f + normal.x / 2, 0.5f + normal.y / 2, 0.5f + normal.z / 2, v.openness),
                Pixels.pack(v.rgb, (int) (v.glow * 255)),
                edges,
                part << 16 | role.code << 24);
    }

    /** Puts a copy on stage with a part on each joint, and returns whether there was room. */
    boolean show(Troupe troupe, Look look, Joint[] joints) {
        int at = troupe.enter(model);
        if (at < 0) {
            return false;
        }
        look.write(model.onStage, at);
        for (int part = 0; part < boxes.length; part++) {
            joints[part].write(model.onStage, at + Look.WORDS + Joint.WORDS * part);
        }
        return true;
    }
}
