package shadeverse.art.props.park;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Lake;

/** What a day leaves on the sand and the water. None of it is solid. */
final class Beach {
    private static final int TRODDEN = 0xCCA874;
    private static final int PACKED_SAND = 0xF0C47C;
    private static final int RED = 0xF0503C;
    private static final int BLUE = 0x38A8E0;
    private static final int WHITE = 0xFFF8EC;

    private static final float UNINKED = 0.1f;

    private static final float SMALL_REACH = 16;

    private final Scenery scenery;

    private Beach(Scenery scenery) {
        this.scenery = scenery;
    }

    static void strew(Scenery scenery) {
        Beach beach = new Beach(scenery);
        beach.lay(sandcastle(), 24.3f, -9.4f, 25, 1);
        beach.lay(sandcastle(), 25.5f, 9.5f, 70, 1.2f);
        beach.lay(bucketAndSpade(), 25.9f, -9.9f, 200, 1);
        beach.lay(ball(), 25.4f, -4.1f, 0, 1);
        beach.lay(ball(), 29, 4, 50, 1.2f);
        beach.lay(starfish(), 27.1f, -5.9f, 10, 1);
        beach.lay(starfish(), 23, -4.5f, 40, 1);
        for (int i = 0; i < 26; i++) {
            Vector2 at = new Vector2(23.4f + 5.6f * Noise.hash(i, 1), 0).rotateDeg(-27 + 26 * Noise.hash(i, 2));
            beach.lay(shell(i), at.x, at.y, i * 77f, 0.7f + 0.7f * Noise.hash(i, 3), UNINKED);
        }
        for (int bearing : new int[] {-38, -25, -6, 11, 30}) {
            Vector2 at = new Vector2(Lake.RADIUS + 3.3f, 0).rotateDeg(bearing);
            beach.lay(torch(), at.x, at.y, bearing, 1);
            scenery.groundLight.shine(Plot.around(at.x, at.y, 0, 0), 6, 0xFFA860, 0.6f);
        }
        beach.footprints(new Vector2(33, -11.5f), 150, 2.2f, 23);
        beach.footprints(new Vector2(31.5f, -5), 188, -1.2f, 18);
        beach.footprints(new Vector2(24, 2), 35, 1.5f, 22);
        for (int i = 0; i < 5; i++) {
            Vector2 at = new Vector2(10 + 7 * Noise.hash(i, 7), 0).rotateDeg(i < 3 ? 24 + 9 * i : -2 - 9 * i);
            beach.setAfloat(swan(), at.x, at.y, 150 + 50f * i);
        }
        for (int i = 0; i < 12; i++) {
            Vector2 at = new Vector2(7 + 13 * Noise.hash(i, 9), 0).rotateDeg(i * 14f - 77);
            beach.setAfloat(lantern(i), at.x, at.y, 40f * i);
        }
        beach.setAfloat(rowingBoat(), 8, -8.5f, 35);
    }

    /** Each point is lifted by the ground under it, so a thing lies along the slope and still stands upright. */
    private void lay(Mesh mesh, float x, float z, float heading, float scale) {
        lay(mesh, x, z, heading, scale, 0);
    }

    /** What is too small for an outline has a wire's radius, which spares it the ink. */
    private void lay(Mesh mesh, float x, float z, float heading, float scale, float wire) {
        float y = Lake.height(x, z);
        mesh.turn(Vector3.Y, heading).scale(scale, scale, scale);
        mesh.each(v -> v.position.y += Lake.height(x + v.position.x, z + v.position.z) - y);
        scenery.near(x, y, z, wire > 0 ? SMALL_REACH : Reach.NEAR.metres)
                .soft(!glows(mesh))
                .wire(wire)
                .model(mesh, Brush.placement(x, y - Lawn.SUNK, z, 0, 1));
    }

    private void setAfloat(Mesh mesh, float x, float z, float heading) {
        scenery.near(x, 0, z, Reach.MIDDLE.metres)
                .soft(!glows(mesh))
                .model(mesh, Brush.placement(x, StreetGrid.SEA_LEVEL, z, heading, 1));
    }

    private static boolean glows(Mesh mesh) {
        return mesh.vertices().get(mesh.vertices().size() - 1).glow > 0;
    }

    private void footprints(Vector2 at, float bearing, float turn, int steps) {
        Vector2 stride = new Vector2(0.42f, 0).rotateDeg(bearing);
        for (int step = 0; step < steps; step++) {
            Mesh sole = Shapes.lathe(5, 0.06f, 0.012f, 0, 0.012f).scale(1.6f, 1, 1);
            Mesh print = sole.copy()
                    .move(0.04f, 0, 0)
                    .add(sole.scale(0.55f, 1, 0.75f).move(-0.11f, 0, 0));
            at.add(stride.rotateDeg(turn));
            lay(print.move(0, 0, step % 2 * 0.2f).paint(TRODDEN), at.x, at.y, -bearing - turn * step, 1, UNINKED);
        }
    }

    private static Mesh sandcastle() {
        Mesh turret = Shapes.lathe(6, 0.17f, 0, 0.12f, 0.34f, 0.15f, 0.36f, 0.15f, 0.42f, 0, 0.4f);
        Mesh merlons = Forms.around(3, Forms.block(0.07f, 0.07f, 0.09f).move(0.11f, 0.41f, 0));
        Mesh keep = Shapes.lathe(6, 0.3f, 0, 0.24f, 0.52f, 0.15f, 0.52f, 0.13f, 0.74f, 0.17f, 0.74f, 0, 0.96f);
        Mesh wall = Forms.frustum(0.8f, 0.16f, 0.24f, 0.8f, 0.09f).move(0, 0, 0.42f);
        Mesh mound = Shapes.lathe(9, 1.05f, -0.02f, 0.8f, 0.07f, 0, 0.07f);
        Mesh flag =
                Forms.twoSided(Forms.panel(0.22f, 0.13f)).move(0.11f, 1.07f, 0).turn(Vector3.Y, 70);
        return Forms.around(
                        4, turret.add(merlons).crease(50).move(0.42f, 0, 0.42f).add(wall))
                .add(keep.crease(50), mound)
                .paint(PACKED_SAND)
                .add(flag.paint(RED), Forms.rod(0.012f, 0, 0.9f, 0, 0, 1.22f, 0).paint(WHITE));
    }

    private static Mesh bucketAndSpade() {
        Mesh bucket =
                Shapes.lathe(8, 0.1f, 0, 0.14f, 0.22f, 0.125f, 0.22f, 0, 0.12f).crease(50);
        Mesh spade = Forms.slab(0.13f, 0.16f, 0.02f).add(Forms.rod(0.016f, 0, 0.1f, 0, 0, 0.46f, 0));
        return bucket.paint(BLUE)
                .add(spade.turn(Vector3.X, 22)
                        .turn(Vector3.Y, 80)
                        .move(0.1f, -0.03f, -0.3f)
                        .paint(RED));
    }

    private static Mesh ball() {
        Mesh ball = new Mesh();
        for (int gore = 0; gore < 6; gore++) {
            Mesh skin = Shapes.sheet(
                    2,
                    6,
                    (column, row) -> new Vector3(0, -0.26f, 0)
                            .rotate(Vector3.X, -36f * row)
                            .rotate(Vector3.Y, 60f * column));
            skin.each(v -> v.normal.set(v.position).nor());
            ball.add(skin.turn(Vector3.Y, 60f * gore)
                    .paint(Finishes.pick(gore, RED, WHITE, BLUE, WHITE, 0xFFC830, WHITE)));
        }
        return ball.turn(Vector3.Z, -55).turn(Vector3.Y, 35).move(0, 0.24f, 0);
    }

    private static Mesh torch() {
        Mesh cane = Shapes.lathe(4, 0.03f, -0.1f, 0.03f, 1.5f, 0.09f, 1.72f).paint(0x8C6A46);
        return cane.add(Shapes.lathe(5, 0.08f, 1.72f, 0.12f, 1.84f, 0, 2.08f)
                .paint(0xFFB050)
                .glow(1));
    }

    private static Mesh starfish() {
        return Forms.around(
                        5,
                        Shapes.lathe(4, 0.06f, 0, 0, 0.2f).turn(Vector3.X, 92).move(0, 0.015f, 0))
                .paint(0xF06848);
    }

    private static Mesh shell(int look) {
        return Shapes.lathe(5, 0.05f, 0, 0, 0.04f)
                .scale(1.3f, 1, 1)
                .paint(Finishes.pick(look, WHITE, 0xFFB8B0, WHITE, 0xA89890));
    }

    private static Mesh lantern(int look) {
        return Forms.frustum(0.26f, 0.26f, 0.34f, 0.32f, 0.32f)
                .paint(Finishes.pick(look, 0xFFC070, 0xFF9860))
                .glow(1);
    }

    private static Mesh swan() {
        Mesh body = Shapes.loft(
                6,
                Ring.tip(0, 0.08f, -0.5f),
                Ring.round(0, 0.08f, -0.3f, 0.24f),
                Ring.round(0, 0.14f, 0.2f, 0.3f),
                Ring.tip(0, 0.46f, 0.68f));
        Mesh neck = Shapes.loft(
                4,
                Ring.round(0, 0.1f, -0.38f, 0.1f),
                Ring.round(0, 0.52f, -0.3f, 0.06f),
                Ring.round(0, 0.82f, -0.4f, 0.075f),
                Ring.tip(0, 0.76f, -0.6f));
        return body.add(neck)
                .paint(0xFFFFFF)
                .add(Forms.rod(0.035f, 0, 0.79f, -0.52f, 0, 0.72f, -0.68f).paint(0xF08030));
    }

    private static Mesh rowingBoat() {
        Mesh hull = Shapes.lathe(10, 0.55f, -0.15f, 0.75f, 0.42f, 0.66f, 0.42f, 0.55f, 0.1f, 0, 0.1f)
                .bend(point -> {
                    point.x *= 1 + 0.5f * Math.min(0, point.z);
                    point.y *= 1 + 0.7f * point.z * point.z;
                    point.z *= point.z < 0 ? 2.8f : 2;
                })
                .crease(50)
                .paint(v -> v.normal.y > 0.85f && v.position.y > 0.3f ? WHITE : v.normal.y < 0 ? BLUE : 0xD8A060);
        Mesh thwart = Forms.slab(1.2f, 0.05f, 0.3f).move(0, 0.28f, 0.6f);
        Mesh oars = Forms.rod(0.045f, 0.15f, 0.55f, 0, 1.9f, 0, 0.8f).mirror();
        return hull.add(thwart.copy().add(thwart.move(0, 0, -1.1f), oars).paint(0xF0C890));
    }
}
