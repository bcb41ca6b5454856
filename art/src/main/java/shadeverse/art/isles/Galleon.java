package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Casters;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.isles.PirateShip;

/** The pirate ship: a planked hull with castles fore and aft, guns, three masts of sail and their rigging. */
final class Galleon {
    private static final float OUTLINE_REACH = 760;
    private static final float DETAIL_REACH = 240;
    private static final int HULL = 0x6A4636;
    private static final int DECK = 0xC9A070;
    private static final int SPAR = 0x8A6044;
    private static final int GILT = 0xE8B54C;
    private static final int CRIMSON = 0xA8352F;
    private static final int TAR = 0x2E2C3C;

    private static final Tile SAIL = Tile.cutOut(8, 8, Galleon::sailcloth);
    private static final Tile SKULL = Tile.cutOut(8, 8, Galleon::skull);
    private static final Tile RATLINES = Tile.cutOut(4, 4, Galleon::ratlines);

    private Galleon() {}

    static void build(Scenery scenery) {
        Matrix4 site = Brush.placement(PirateShip.X, 0, PirateShip.Z, 0, 1);
        Brush outline = scenery.part(OUTLINE_REACH).sway(0);
        Brush detail = scenery.part(DETAIL_REACH).sway(0);
        Mesh fittings = new Mesh();
        for (PirateShip.Bay bay : PirateShip.HULL) {
            outline.model(planked(side(bay).mirror(), HULL), site, Finishes.BOARDS);
            outline.model(Forms.coloured(Forms.draped(deck(bay), 3.2f, 40), DECK, SPAR), site, Finishes.BOARDS);
            outline.model(planked(bulkheads(bay), CRIMSON), site, Finishes.BOARDS);
            fittings.add(gunwale(bay));
            float width = 1.5f * Math.min(bay.foreHalfBeam(), bay.aftHalfBeam());
            scenery.casters.add(
                    Forms.slab(width, bay.deck() + 2, bay.aft() - bay.fore())
                            .move(0, -2.2f, (bay.fore() + bay.aft()) / 2),
                    site);
        }
        for (PirateShip.Mast mast : PirateShip.MASTS) {
            rig(mast, site, outline, detail, scenery.casters);
        }
        Mesh jib = Shapes.sheet(
                2,
                2,
                (column, row) -> row == 1
                        ? new Vector3(0, 26, -16.5f)
                        : new Vector3(1.5f * column, 10.5f - 2 * column, column * 14 - 35));
        outline.soft(true)
                .model(
                        jib.paint(0xE8D8B8).each(v -> {
                            v.u = (v.position.z + 35) / 19;
                            v.v = (v.position.y - 8.4f) / 18;
                        }),
                        site,
                        SAIL);
        outline.soft(false)
                .model(
                        Shapes.loft(5, Ring.round(0, 4.6f, -21, 0.5f), Ring.round(0, 10.3f, -36, 0.15f))
                                .paint(SPAR),
                        site);
        detail.model(
                fittings.add(
                        stern(),
                        cargo(),
                        Forms.rod(0.12f, 2.6f, 3, -21.5f, 9, -52, -44).paint(TAR)),
                site);
    }

    /** The starboard planking of a bay, from the keel to the rail and down its inner side to the deck. */
    private static Mesh side(PirateShip.Bay bay) {
        float[] beam = {0, 0.72f, 1.04f, 1.04f, 1, 0.95f, 0.95f};
        float rail = bay.deck() + PirateShip.RAIL;
        float[] height = {PirateShip.KEEL, -4.4f, -1, 1.8f, rail, rail, bay.deck()};
        return Shapes.sheet(2, beam.length, (column, row) -> {
                    float z = column == 0 ? bay.aft() : bay.fore();
                    float rake = Math.max(0, -z - 14) * Math.max(0, 2.5f - height[row]) * 0.055f;
                    return new Vector3(
                            beam[row] * (column == 0 ? bay.aftHalfBeam() : bay.foreHalfBeam()), height[row], z + rake);
                })
                .crease(50);
    }

    private static Mesh deck(PirateShip.Bay bay) {
        return Shapes.sheet(
                2,
                2,
                (column, row) -> new Vector3(
                        (2 * column - 1) * (row == 0 ? bay.aftHalfBeam() : bay.foreHalfBeam()),
                        bay.deck(),
                        row == 0 ? bay.aft() : bay.fore()));
    }

    /** The ends of a bay, which show where its deck steps down to the next, and at the stern. */
    private static Mesh bulkheads(PirateShip.Bay bay) {
        float half = bay.aftHalfBeam();
        Mesh aft = Shapes.extrude(
                0.1f,
                0,
                0,
                PirateShip.KEEL,
                0.72f * half,
                -4.4f,
                1.02f * half,
                -1,
                half,
                bay.deck(),
                -half,
                bay.deck(),
                -1.02f * half,
                -1,
                -0.72f * half,
                -4.4f);
        Mesh fore = Forms.panel(2 * bay.foreHalfBeam(), bay.deck() - 2).move(0, 2, bay.fore());
        boolean open = PirateShip.HULL.indexOf(bay) == 2 || PirateShip.HULL.indexOf(bay) == PirateShip.HULL.size() - 1;
        return open ? fore.add(aft.move(0, 0, bay.aft())) : fore;
    }

    private static Mesh planked(Mesh mesh, int colour) {
        return Forms.coloured(mesh, colour, Pixels.shade(colour, 0.8f)).each(v -> {
            v.u = v.position.y / 4.4f;
            v.v = (v.position.z + v.position.x) / 30;
        });
    }

    /** Gilt wales along both sides, and guns in red ports between them. */
    private static Mesh gunwale(PirateShip.Bay bay) {
        Mesh mesh = new Mesh();
        for (float y : new float[] {2.2f, bay.deck() + PirateShip.RAIL}) {
            float out = y < 3 ? 1.04f : 0.99f;
            mesh.add(Forms.rod(0.24f, out * bay.foreHalfBeam(), y, bay.fore(), out * bay.aftHalfBeam(), y, bay.aft())
                    .paint(GILT));
        }
        for (int gun = 0; bay.foreHalfBeam() > 5.5f && gun < 3; gun++) {
            float along = (gun + 0.5f) / 3;
            Mesh barrel = Shapes.lathe(6, 0.3f, 0, 0.22f, 1.3f, 0, 1.2f)
                    .turn(Vector3.Z, -90)
                    .paint(TAR);
            barrel.add(Shapes.box(0.25f, 1.1f, 1.2f, 0).paint(CRIMSON));
            mesh.add(barrel.move(
                    1.04f * MathUtils.lerp(bay.foreHalfBeam(), bay.aftHalfBeam(), along),
                    1,
                    MathUtils.lerp(bay.fore(), bay.aft(), along)));
        }
        return mesh.mirror();
    }

    private static Mesh stern() {
        Mesh half = new Mesh();
        for (int i = 0; i < 2; i++) {
            half.add(Barns.window(1.3f, 1.7f).turn(Vector3.Y, 180).move(1 + i * 2, 4.6f, 23.05f));
            half.add(Barns.window(1.1f, 1.2f).turn(Vector3.Y, -82.7f).move(5.2f - i * 0.38f, 5.4f, 18 + i * 3));
        }
        half.add(Barns.window(1, 1).move(3, 3.6f, 8), Barns.window(1, 1).move(3, 6, 16));
        half.add(Forms.rod(0.1f, 4.2f, 7.6f, 22.8f, 4.2f, 10, 23.2f).paint(TAR));
        half.add(Forms.bead(0.6f).move(4.2f, 10.3f, 23.2f).paint(Finishes.LAMP).glow(1));
        half.add(Forms.slab(4.5f, PirateShip.RAIL, 0.25f)
                .move(2.25f, 7.6f, 22.95f)
                .paint(GILT));
        Mesh wheel = Forms.around(8, Forms.rod(0.05f, 0, 0, 0, 0.95f, 0, 0))
                .add(Forms.around(8, Forms.rod(0.07f, 0.65f, 0, -0.28f, 0.65f, 0, 0.28f)));
        wheel.turn(Vector3.X, 90)
                .move(0, 8.9f, 17.6f)
                .add(Forms.block(0.35f, 1.4f, 0.35f).move(0, 7.6f, 17.35f));
        return half.mirror()
                .add(
                        wheel.paint(SPAR),
                        Forms.panel(1.4f, 2.1f).move(0, 2.6f, 7.93f).paint(TAR));
    }

    /** Barrels, a hatch, and an open chest whose gold shines. */
    private static Mesh cargo() {
        Mesh mesh = Forms.block(3.4f, 0.25f, 3.4f).move(0, 2.6f, -7).paint(HULL);
        Mesh barrel = Shapes.lathe(7, 0.4f, 0, 0.52f, 0.55f, 0.4f, 1.1f, 0, 1.1f)
                .crease(60)
                .paint(SPAR);
        for (int i = 0; i < 6; i++) {
            mesh.add(barrel.copy().move(i < 4 ? 4.8f - i % 2 : -4.8f, 2.6f, i < 4 ? -11 + i * 0.6f : 2 + i));
        }
        Mesh chest = Forms.block(1.6f, 0.8f, 1)
                .add(Forms.slab(1.6f, 0.9f, 0.25f).move(0, 0.8f, 0.55f))
                .paint(CRIMSON);
        chest.add(Shapes.lathe(6, 0.6f, 0.75f, 0, 1.1f)
                .scale(1.3f, 1, 0.8f)
                .paint(0xFFD24A)
                .glow(0.8f));
        return mesh.add(chest.move(-2, 2.6f, 6.4f));
    }

    private static void rig(PirateShip.Mast mast, Matrix4 site, Brush outline, Brush detail, Casters casters) {
        float height = mast.top() - mast.foot();
        boolean main = height > 35;
        Mesh spars = Shapes.lathe(6, 0.5f, mast.foot(), 0.16f, mast.top());
        spars.add(Shapes.lathe(8, 0.4f, mast.nest() - 1, 1.8f, mast.nest() - 0.2f, 1.8f, mast.nest(), 0, mast.nest())
                .crease(40));
        float[] yards = {0.17f, 0.48f, 0.72f, 0.94f};
        for (int tier = 1; tier < yards.length; tier++) {
            float y = mast.foot() + height * yards[tier];
            float half = height * (0.31f - 0.06f * tier);
            float drop = height * (yards[tier] - yards[tier - 1] - (tier == 3 ? 0.09f : 0.02f));
            spars.add(Forms.rod(0.22f, -half - 0.6f, y, -0.5f, half + 0.6f, y, -0.5f)
                    .turn(Vector3.Y, 24));
            Mesh sail = cloth(2 * half, drop, 0.24f * drop)
                    .move(0, y - drop, -0.6f)
                    .turn(Vector3.Y, 24)
                    .move(0, 0, mast.z());
            boolean emblem = main && tier == 1;
            outline.soft(true)
                    .model(
                            Forms.coloured(sail, main ? 0x3C3648 : 0xE8D8B8, Finishes.CREAM),
                            site,
                            emblem ? SKULL : SAIL);
            casters.add(
                    Shapes.box(1.7f * half, 0.85f * drop, 0.1f, 0)
                            .move(0, y - drop / 2, -0.6f)
                            .turn(Vector3.Y, 24)
                            .move(0, 0, mast.z()),
                    site);
        }
        outline.soft(false).model(spars.move(0, 0, mast.z()).paint(SPAR), site);
        Mesh flag = cloth(main ? 5 : 4, main ? 3.2f : 0.9f, 0.4f)
                .turn(Vector3.Y, 90)
                .move(0, mast.top() - 1, mast.z() - 2.3f);
        detail.sway(1).model(Forms.coloured(flag, main ? TAR : CRIMSON, Finishes.CREAM), site, main ? SKULL : SAIL);

        Mesh shrouds = Shapes.sheet(
                2,
                2,
                (column, row) -> row == 0
                        ? new Vector3(5.5f, mast.foot() + PirateShip.RAIL, mast.z() + 0.5f + 3.4f * column)
                        : new Vector3(0.6f, mast.nest() - 0.6f, mast.z() + 0.2f + 0.7f * column));
        shrouds.each(v -> {
            v.u = v.position.z - mast.z() > (v.position.x > 1 ? 2 : 0.5f) ? 1 : 0;
            v.v = v.position.y / 3.5f;
        });
        detail.sway(0).model(shrouds.mirror().paint(TAR), site, RATLINES);
        detail.model(
                Forms.rod(
                                0.07f,
                                0,
                                mast.top() - 2,
                                mast.z(),
                                0,
                                mast.z() < -5 ? 10.3f : 24,
                                mast.z() < -5 ? -36 : mast.z() - 14)
                        .paint(TAR),
                site);
    }

    /** A sheet that stands on the origin, wider at its foot, and bellies to the north. */
    private static Mesh cloth(float width, float height, float belly) {
        Mesh mesh = Shapes.sheet(5, 5, (column, row) -> {
            float across = 1 - column / 2f;
            float up = row / 4f;
            float arch = (1 - across * across) * (1 - up);
            return new Vector3(
                    across * width * (0.56f - 0.06f * up),
                    height * (up + 0.1f * arch),
                    -belly * (3 * up * (1 - up) + arch));
        });
        for (int i = 0; i < mesh.vertices().size(); i++) {
            Vertex vertex = mesh.vertices().get(i);
            int row = i / 5;
            vertex.u = i % 5 / 4f;
            vertex.v = 0.01f + 0.245f * row;
            vertex.normal.add(0, 0.9f, 0).nor();
        }
        return mesh;
    }

    /** Seamed, patched, and ragged at the foot. */
    private static void sailcloth(Canvas canvas) {
        for (int strip = 0; strip < 10; strip++) {
            Ink ink = Ink.TINT.shade(0.92f + 0.12f * Noise.hash(strip, 1)).masked();
            canvas.rect(strip * 0.8f, 0, strip * 0.8f + 0.82f, 8, ink)
                    .shade(strip * 0.8f, 0, strip * 0.8f + 0.05f, 8, 0.8f);
        }
        for (int tear = 0; tear < 6; tear++) {
            float x = 0.7f + tear * 1.2f + 0.6f * Noise.hash(tear, 2);
            canvas.polygon(Ink.NONE, x - 0.2f, 0, x + 0.2f, 0, x + 0.1f, 0.3f + 1.2f * Noise.hash(tear, 3));
        }
        canvas.shade(6.2f, 5.6f, 7.2f, 6.8f, 0.84f).shade(0.8f, 1.8f, 1.6f, 2.8f, 0.88f);
    }

    private static void skull(Canvas canvas) {
        sailcloth(canvas);
        Ink bone = Ink.TRIM.masked();
        Ink hollow = Ink.TINT.masked();
        canvas.from(4, 4.3f);
        for (int side = -1; side <= 1; side += 2) {
            canvas.line(side * 1.5f, -2.3f, -side * 1.5f, -0.7f, 0.3f, bone);
            for (float y : new float[] {-2.5f, -2.15f, -0.85f, -0.5f}) {
                canvas.disc(side * 1.58f, y, 0.22f, bone);
            }
        }
        canvas.line(0, 0.8f, 0, 1.3f, 2.1f, bone).rect(-0.55f, -0.75f, 0.55f, 0.2f, bone);
        for (int side = -1; side <= 1; side += 2) {
            canvas.line(side * 0.38f, 0.7f, side * 0.5f, 0.9f, 0.56f, hollow)
                    .line(side * 0.2f, -0.75f, side * 0.2f, -0.35f, 0.08f, hollow);
        }
        canvas.polygon(hollow, -0.16f, -0.02f, 0.16f, -0.02f, 0, 0.4f);
    }

    private static void ratlines(Canvas canvas) {
        for (int rope = 0; rope < 4; rope++) {
            canvas.rect(rope * 1.27f, 0, rope * 1.27f + 0.19f, 4, Ink.TINT.masked())
                    .rect(0, rope, 4, rope + 0.11f, Ink.TINT.masked());
        }
    }
}
