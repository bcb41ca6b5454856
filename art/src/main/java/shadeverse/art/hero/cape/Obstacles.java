package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;

/** What cloth cannot enter: the body as capsules, a little larger than life, and the floor. */
final class Obstacles {
    /** Each capsule runs from one joint to another. */
    private record Capsule(Bone from, Bone to, int side, float radius, Vector3 start, Vector3 span) {
        Capsule(Bone from, Bone to, int side, float radius) {
            this(from, to, side, radius, new Vector3(), new Vector3());
        }
    }

    /** The trunk comes last, so that it has the last word. */
    private final Capsule[] capsules = {
        new Capsule(Bone.UPPER_ARM, Bone.FOREARM, Bone.LEFT, 0.10f),
        new Capsule(Bone.UPPER_ARM, Bone.FOREARM, Bone.RIGHT, 0.10f),
        new Capsule(Bone.FOREARM, Bone.FINGERS, Bone.LEFT, 0.09f),
        new Capsule(Bone.FOREARM, Bone.FINGERS, Bone.RIGHT, 0.09f),
        new Capsule(Bone.SHIN, Bone.FOOT, Bone.LEFT, 0.12f),
        new Capsule(Bone.SHIN, Bone.FOOT, Bone.RIGHT, 0.12f),
        new Capsule(Bone.THIGH, Bone.SHIN, Bone.LEFT, 0.15f),
        new Capsule(Bone.THIGH, Bone.SHIN, Bone.RIGHT, 0.15f),
        new Capsule(Bone.PELVIS, Bone.CHEST, Bone.RIGHT, 0.19f),
    };

    private final Vector3 chest = new Vector3();
    private final Vector3 back = new Vector3();
    private final Vector3 hood = new Vector3();
    private final Vector3 away = new Vector3();
    private float floor;

    void follow(Skeleton skeleton, float floorHeight) {
        floor = floorHeight;
        for (Capsule capsule : capsules) {
            skeleton.joint(capsule.from, capsule.side, capsule.start);
            skeleton.joint(capsule.to, capsule.side, capsule.span).sub(capsule.start);
        }
        skeleton.joint(Bone.CHEST, 0, chest);
        skeleton.axis(Bone.CHEST, 0, 2, back);
        skeleton.point(Bone.HEAD, 0, 0, 0.12f, 0.04f, hood);
    }

    /** {@code down} is how far along the cloth the point lies, from 0 to 1. */
    void pushOut(Vector3 point, float down) {
        // The upper cloth stays behind the plane of the back, so it can never be thrown round to the chest.
        float behind = 0.16f - 0.5f * down * down - away.set(point).sub(chest).dot(back);
        if (behind > 0) {
            point.mulAdd(back, behind);
        }
        for (Capsule capsule : capsules) {
            float along = away.set(point).sub(capsule.start).dot(capsule.span) / capsule.span.len2();
            away.mulAdd(capsule.span, -MathUtils.clamp(along, 0, 1));
            keepClear(point, capsule.radius);
        }
        away.set(point).sub(hood);
        keepClear(point, 0.2f);
        point.y = Math.max(point.y, floor);
    }

    private void keepClear(Vector3 point, float radius) {
        if (away.len2() < radius * radius) {
            point.mulAdd(away, radius / (away.len() + 1e-6f) - 1);
        }
    }
}
