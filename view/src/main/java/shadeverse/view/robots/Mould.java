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
    static final List<Attribute> LAYOUT =
            List.of(Attribute.FLOAT3, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES);

    /** Round each part, in its own frame. */
    final BoundingBox[] boxes;

    private final Troupe.Model model;

    Mould(Troupe.Casting casting, Parts parts, int copies) {
        boxes = new BoundingBox[parts.meshes.size()];
        IntArray words = new IntArray();
        IntArray indices = new IntArray();
        int first = 0;
        for (int part = 0; part < boxes.length; part++) {
            Mesh mesh = parts.meshes.get(part);
            for (int index : mesh.indices()) {
                indices.add(first + index);
            }
            first += mesh.vertices().size();
            BoundingBox box = new BoundingBox().inf();
            for (Vertex v : mesh.vertices()) {
                box.min.set(
                        Math.min(box.min.x, v.position.x),
                        Math.min(box.min.y, v.position.y),
                        Math.min(box.min.z, v.position.z));
                box.max.set(
                        Math.max(box.max.x, v.position.x),
                        Math.max(box.max.y, v.position.y),
                        Math.max(box.max.z, v.position.z));
                pack(v, Coat.roleOf(v.rgb).isLight() ? outward(v, mesh) : v.normal, part, words);
            }
            box.update();
            boxes[part] = box;
        }
        model = casting.add(words, indices.toArray(), copies, (Look.WORDS + Joint.WORDS * boxes.length) / 4);
    }

    /** A light needs no normal, so it keeps the way to swell without its faces parting. */
    private static Vector3 outward(Vertex light, Mesh mesh) {
        Vector3 sum = new Vector3();
        for (Vertex v : mesh.vertices()) {
            if (v.rgb == light.rgb && v.position.equals(light.position)) {
                sum.add(v.normal);
            }
        }
        return sum.nor();
    }

    private static void pack(Vertex v, Vector3 normal, int part, IntArray words) {
        words.add(
                Float.floatToRawIntBits(v.position.x),
                Float.floatToRawIntBits(v.position.y),
                Float.floatToRawIntBits(v.position.z));
        words.add(
                Pixels.pack(0.5f + normal.x / 2, 0.5f + normal.y / 2, 0.5f + normal.z / 2, v.openness),
                Pixels.pack(v.rgb, (int) (v.glow * 255)),
                part << 16 | Coat.roleOf(v.rgb).code << 24);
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
