package shadeverse.art.props.park;

import static shadeverse.sim.city.park.Footbridge.HALF_LENGTH;
import static shadeverse.sim.city.park.Footbridge.RAIL_HEIGHT;
import static shadeverse.sim.city.park.Footbridge.deck;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.ground.GroundTiles;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Footbridge.Arch;
import shadeverse.sim.world.Solid;

/** The footbridge: pale stone arches under a deck of planks, with vermilion rails and a lantern on each post. */
public final class FootbridgeArt {
    private static final Tile RAIL = Tile.cutOut(1.5f, 1, FootbridgeArt::rail);
    private static final int VERMILION = 0xD9503A;
    private static final int ASHLAR = 0xD8C2A4;
    private static final float EDGE = Footbridge.WIDTH / 2;
    private static final int BAYS = 23;
    private static final float BAY = 2 * HALF_LENGTH / BAYS;
    private static final int ARCH_STEPS = 12;
    private static final float ARCH_RING = 0.55f;
    private static final float[] POSTS = {-34, -22.5f, -9.5f, 9.5f, 22.5f, 34};

    private FootbridgeArt() {}

    public static void build(Scenery scenery) {
        Matrix4 placement = Brush.placement(Footbridge.X, 0, 0, 0, 1);
        Mesh walls = new Mesh();
        Mesh trim = alongDeck(EDGE + 0.08f, -0.3f, EDGE + 0.08f, 0.06f)
                .add(alongDeck(EDGE + 0.08f, 0.06f, EDGE - 0.3f, 0.06f))
                .paint(VERMILION);
        float from = -HALF_LENGTH;
        for (Arch arch : Footbridge.ARCHES) {
            walls.add(pier(from, arch.centre() - arch.halfSpan()), spandrel(arch));
            trim.add(ring(arch));
            from = arch.centre() + arch.halfSpan();
        }
        walls.add(pier(from, HALF_LENGTH)).each(v -> {
            v.u = v.position.z / 9;
            v.v = v.position.y / 9;
        });
        Mesh planks = alongDeck(EDGE, 0.02f, -EDGE, 0.02f).each(v -> {
            v.u = v.position.z / 2.6f;
            v.v = 0.1f;
        });
        Mesh rails = alongDeck(EDGE - 0.12f, 0, EDGE - 0.12f, RAIL_HEIGHT).each(v -> {
            v.u = v.position.z / RAIL.width();
            v.v = 0.01f + 0.98f * (v.position.y - deck(v.position.z)) / RAIL_HEIGHT;
        });
        Brush brush = scenery.part(Part.ALWAYS).sway(0);
        brush.model(Forms.coloured(walls.mirror(), ASHLAR, 0xB89A88), placement, GroundTiles.MASONRY);
        brush.model(trim.mirror(), placement);
        brush.model(planks.paint(0xCFA070), placement, Finishes.BOARDS);
        brush.model(rails.mirror().paint(VERMILION), placement, RAIL);
        for (float z : POSTS) {
            for (int side = -1; side <= 1; side += 2) {
                float x = Footbridge.X + side * EDGE;
                scenery.near(x, 0, z, Reach.MIDDLE.metres).model(post(), Brush.placement(x, deck(z), z, 0, 1));
            }
            scenery.groundLight.shine(Plot.around(Footbridge.X, z, Footbridge.WIDTH, 0), 7, 0xFFC98A, 0.7f);
        }
        for (int bay = 0; bay < BAYS; bay++) {
            float z = (bay + 0.5f) * BAY - HALF_LENGTH;
            Plot under = Plot.around(Footbridge.X, z, Footbridge.WIDTH - 0.6f, BAY);
            scenery.casters.add(under.raised(Solid.Kind.GROUND, Footbridge.underside(z), deck(z) - 0.4f));
        }
    }

    /** A strip from end to end, between two lines that are given across the bridge and above its deck. */
    private static Mesh alongDeck(float x0, float y0, float x1, float y1) {
        return Shapes.sheet(BAYS + 1, 2, (column, row) -> {
            float z = HALF_LENGTH - column * BAY;
            return new Vector3(row == 0 ? x0 : x1, deck(z) + (row == 0 ? y0 : y1), z);
        });
    }

    private static Mesh pier(float north, float south) {
        int columns = 2 + (int) ((south - north) / BAY);
        return Shapes.sheet(columns, 2, (column, row) -> {
            float z = MathUtils.lerp(south, north, column / (columns - 1f));
            return new Vector3(EDGE, row == 0 ? Footbridge.FOOTING : deck(z) - 0.1f, z);
        });
    }

    private static Mesh spandrel(Arch arch) {
        return Shapes.sheet(ARCH_STEPS + 1, 2, (column, row) -> {
            Vector3 point = onArch(arch, column, EDGE, 0);
            return row == 0 ? point : point.set(EDGE, deck(point.z) - 0.1f, point.z);
        });
    }

    /** The pale stones that edge an arch, and the east half of its vault, down to the footing. */
    private static Mesh ring(Arch arch) {
        float proud = EDGE + 0.06f;
        Mesh face = Shapes.sheet(ARCH_STEPS + 1, 2, (column, row) -> onArch(arch, column, proud, row * ARCH_RING));
        Mesh vault = Shapes.sheet(ARCH_STEPS + 3, 2, (column, row) -> {
            int step = MathUtils.clamp(column - 1, 0, ARCH_STEPS);
            Vector3 point = onArch(arch, step, row * proud, 0);
            return step == column - 1 ? point : point.set(point.x, Footbridge.FOOTING, point.z);
        });
        return face.paint(Finishes.CREAM).add(vault.paint(ASHLAR).each(v -> v.openness = 0.75f));
    }

    private static Vector3 onArch(Arch arch, int step, float x, float outward) {
        float angle = 180f * step / ARCH_STEPS;
        return new Vector3(
                x,
                Footbridge.SPRING + (arch.rise() + outward) * MathUtils.sinDeg(angle),
                arch.centre() + (arch.halfSpan() + outward) * MathUtils.cosDeg(angle));
    }

    private static Mesh post() {
        return Forms.block(0.42f, 1.7f, 0.42f)
                .move(0, -0.4f, 0)
                .paint(VERMILION)
                .add(
                        Forms.frustum(0.28f, 0.28f, 0.42f, 0.38f, 0.38f)
                                .move(0, 1.3f, 0)
                                .paint(Finishes.LAMP)
                                .glow(1),
                        Shapes.lathe(4, 0, 1.72f, 0.45f, 1.72f, 0, 2.02f)
                                .turn(Vector3.Y, 45)
                                .flat()
                                .paint(Finishes.IRON));
    }

    private static void rail(Canvas canvas) {
        Ink timber = Ink.TINT.masked();
        Ink brace = Ink.TINT.shade(0.85f).masked();
        canvas.line(0, 0.16f, 1.5f, 0.64f, 0.07f, brace)
                .line(0, 0.64f, 1.5f, 0.16f, 0.07f, brace)
                .rect(0, 0.84f, 1.5f, 0.99f, timber)
                .rect(0, 0.62f, 1.5f, 0.7f, timber)
                .rect(0, 0.08f, 1.5f, 0.17f, timber)
                .rect(-0.08f, 0, 0.08f, 0.9f, timber);
    }
}
