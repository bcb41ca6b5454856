package shadeverse.art.robots.model;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.sim.content.RobotKind;

/** The rigid parts of a model, in the order of its joints. */
public final class Parts {
    public final List<Mesh> meshes = new ArrayList<>();

    public static Parts of(RobotKind.Body body, Forge forge) {
        return switch (body) {
            case TROOPER -> TrooperModel.parts(forge);
            case WALKER -> WalkerModel.parts(forge);
            case HEAVY -> HeavyModel.parts(forge);
            case DRONE -> CraftModels.drone(forge);
            case BOAT -> CraftModels.boat(forge);
            case CAPTAIN -> CaptainModel.parts(forge);
            case WARDEN -> WardenModel.parts(forge);
        };
    }

    /** Adds one part, made of these pieces. */
    Parts one(Mesh... pieces) {
        meshes.add(new Mesh().add(pieces));
        return this;
    }

    /** Adds a left part and a right one, from the pieces of the right. */
    Parts pair(Mesh... pieces) {
        one(pieces).one(pieces).meshes.get(meshes.size() - 2).scale(-1, 1, 1);
        return this;
    }

    /** Adds pieces to the last part only. */
    Parts rightOnly(Mesh... pieces) {
        meshes.get(meshes.size() - 1).add(pieces);
        return this;
    }

    /** Adds pieces to the part before the last only. They are not mirrored. */
    Parts leftOnly(Mesh... pieces) {
        meshes.get(meshes.size() - 2).add(pieces);
        return this;
    }

    /** Makes every part wider and deeper. */
    Parts thickened(float factor) {
        meshes.forEach(mesh -> mesh.scale(factor, 1, factor));
        return this;
    }

    /** All of them as one rigid part. */
    public Parts welded() {
        return new Parts().one(meshes.toArray(new Mesh[0]));
    }
}
