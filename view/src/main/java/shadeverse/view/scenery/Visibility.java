package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.scenery.Part;
import shadeverse.sim.world.Solid;
import shadeverse.view.camera.Camera;

/** Finds the parts that a camera may see: within their reach, facing it, in its frustum and not behind a tower. */
final class Visibility {
    private final Part[] parts;
    private final PartGroup[] groups;
    float reachScale;
    private final Frustum frustum = new Frustum();
    final Skyline skyline;
    private final IntArray visible;

    Visibility(Part[] parts, List<Solid> occluders, float reachScale) {
        this.parts = parts;
        groups = PartGroup.of(parts);
        this.reachScale = reachScale;
        skyline = new Skyline(occluders);
        visible = new IntArray(parts.length);
    }

    /** The numbers of the parts, in an array that the next call reuses. */
    IntArray from(Camera camera) {
        frustum.set(camera);
        skyline.look(camera.eye, frustum);
        visible.clear();
        for (PartGroup group : groups) {
            if (shows(group.whole, camera.eye)) {
                for (int member : group.members) {
                    if (shows(parts[member], camera.eye)) {
                        visible.add(member);
                    }
                }
            }
        }
        return visible;
    }

    private boolean shows(Part part, Vector3 eye) {
        return inReach(part, eye)
                && (part.standsInFor == null || !inReach(part.standsInFor, eye))
                && (part.unseenFrom == null || !part.unseenFrom.contains(eye.x, eye.z))
                && faces(part, eye)
                && frustum.touches(part.minX, part.minY, part.minZ, part.maxX, part.maxY, part.maxZ)
                && !skyline.hides(part);
    }

    private boolean inReach(Part part, Vector3 eye) {
        float reach = part.reach * reachScale;
        return distanceSquared(part, eye) < reach * reach;
    }

    private static boolean faces(Part part, Vector3 eye) {
        Vector3 side = part.facing;
        return side == null
                || side.x * (eye.x - (side.x > 0 ? part.minX : part.maxX))
                                + side.y * (eye.y - part.minY)
                                + side.z * (eye.z - (side.z > 0 ? part.minZ : part.maxZ))
                        > 0;
    }

    static float distanceSquared(Part part, Vector3 eye) {
        return Vector3.len2(
                outside(eye.x, part.minX, part.maxX),
                outside(eye.y, part.minY, part.maxY),
                outside(eye.z, part.minZ, part.maxZ));
    }

    private static float outside(float value, float min, float max) {
        return value < min ? min - value : value > max ? value - max : 0;
    }
}
