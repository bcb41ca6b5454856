package shadeverse.art.life;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.WOOD;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;
import shadeverse.sim.life.RoamerKind;
import shadeverse.sim.world.Solid;

/** Boats, with the waterline at y = 0. Decks, cabins and masts stand where their solid boxes do. */
final class Hulls {
    private static final int BOTTOM = 0x9C4238;
    private static final int DECK = 0xD9B485;
    private static final int PANE = 0x3F6488;
    private static final int CABIN_LIGHT = 0xFFC070;

    /** The share of the beam at each station, from stem to transom. */
    private static final float[] BEAMS = {0, 0.5f, 0.85f, 1, 1, 0.96f, 0.8f, 0};

    private static final float[] STATIONS = {-0.5f, -0.39f, -0.25f, -0.08f, 0.12f, 0.32f, 0.49f, 0.5f};

    private Hulls() {}

    static int[] dyes(int look) {
        return new int[] {Finishes.pick(look, 0x2F4F86, 0x2A9C9A, 0xD4523F, 0x3E7670), Finishes.cloth(look / 4)};
    }

    static Puppet sloop(boolean near) {
        RoamerKind kind = RoamerKind.SLOOP;
        Mesh boat = hull(kind, 0.15f, near)
                .add(
                        cabin(kind.boxes.get(1), near ? 3 : 0),
                        mast(kind.boxes.get(2)),
                        sail(new Vector3(0, 2.7f, -1.3f), new Vector3(0.9f, 2.8f, 4.6f), new Vector3(0, 13.8f, -1.3f)),
                        sail(new Vector3(0, 1.7f, -5.8f), new Vector3(1.3f, 2.1f, -1), new Vector3(0, 12.4f, -1.6f)));
        if (near) {
            boat.add(
                    Forms.rod(0.09f, 0, 2.6f, -1.4f, 0.93f, 2.7f, 4.8f).paint(WOOD),
                    Forms.rod(0.025f, 0, 1.2f, 5.8f, 0, 14, -1.4f).paint(IRON),
                    Forms.rod(0.025f, 1.7f, 1.2f, -1, 0, 11, -1.4f).mirror().paint(IRON),
                    Forms.block(0.4f, 0.4f, 2).move(1.1f, 1.1f, 4.1f).mirror().paint(Dye.SECOND));
        }
        return new Puppet(boat);
    }

    static Puppet trawler(boolean near) {
        RoamerKind kind = RoamerKind.TRAWLER;
        Mesh boat = hull(kind, 0.5f, near)
                .add(
                        cabin(kind.boxes.get(1), 3),
                        mast(kind.boxes.get(2)),
                        funnel(0.42f, 1.4f).move(0.7f, 4.3f, -0.3f))
                .add(Forms.rod(0.11f, 0, 2.6f, 2.4f, 3.8f, 6.6f, 5.2f).mirror().paint(0xE8AE3A));
        if (near) {
            Mesh side = Forms.rod(0.03f, 0, 8.3f, 2.4f, 3.8f, 6.6f, 5.2f)
                    .paint(IRON)
                    .add(Shapes.lathe(5, 0, 2.4f, 0.55f, 3, 0.3f, 4.4f, 0, 6.6f)
                            .move(3.8f, 0, 5.2f)
                            .paint(0x4E8F7C));
            for (int fender = 0; fender < 3; fender++) {
                side.add(
                        Forms.bead(0.36f).move(2.8f, 1.1f, 2.2f * fender - 1.6f).paint(0xF08A3C));
            }
            boat.add(
                    side.mirror(),
                    Forms.rod(0.03f, 0, 2.7f, -7.8f, 0, 8.3f, 2.4f).paint(IRON),
                    Forms.block(1.1f, 0.5f, 1.5f).move(-1.1f, 1.6f, 5.4f).paint(Dye.SECOND),
                    Forms.block(1.1f, 0.4f, 1.1f).move(0.9f, 1.6f, 6.1f).paint(WOOD));
        }
        return new Puppet(boat);
    }

    static Puppet ferry(boolean near) {
        RoamerKind kind = RoamerKind.FERRY;
        Mesh boat = hull(kind, 0.7f, near)
                .add(
                        cabin(kind.boxes.get(1), 8),
                        cabin(kind.boxes.get(2), 4),
                        funnel(1, 2.6f).scale(1, 1, 1.5f).move(0, 7.1f, -0.2f),
                        mast(Solid.standing(Solid.Kind.POLE, 0, 7.1f, -4.4f, 0.2f, 3, 0.2f)));
        for (int row = 0; near && row < 4; row++) {
            boat.add(Forms.block(2, 0.45f, 0.5f)
                    .move(1.8f, 4.7f, 3.8f + 1.7f * row)
                    .mirror()
                    .paint(WOOD));
        }
        return new Puppet(boat);
    }

    /** Strakes from the keel up to a bulwark that sweeps up toward the bow, and the deck within it. */
    private static Mesh hull(RoamerKind kind, float bulwark, boolean near) {
        float deck = kind.boxes.get(0).maxY();
        float[] widths = {0, 0.88f, 0.98f, 1, 0.9f, 0.88f, 0};
        float[] heights = {-0.7f * deck, 0.2f * deck, 0.85f * deck, deck + bulwark, deck + bulwark, deck, deck};
        int[] paints = {BOTTOM, Dye.FIRST, CREAM, WOOD, CREAM, DECK};
        Mesh half = new Mesh();
        int[] stations = near ? new int[] {7, 6, 5, 4, 3, 2, 1, 0} : new int[] {7, 6, 3, 1, 0};
        for (int strake = 0; strake < paints.length; strake++) {
            int lower = strake;
            half.add(Shapes.sheet(stations.length, 2, (column, row) -> {
                        int station = stations[column];
                        int level = lower + row;
                        float bow = Math.max(0, -2 * STATIONS[station]);
                        float sheer = level >= 2 && level <= 4 ? 0.4f * deck * bow * bow : 0;
                        float rake = bow * bow * Math.max(0, deck - heights[level]) * 0.8f;
                        return new Vector3(
                                BEAMS[station] * widths[level] * kind.width / 2,
                                heights[level] + sheer,
                                STATIONS[station] * kind.length + rake);
                    })
                    .crease(near ? 50 : 90)
                    .paint(paints[strake]));
        }
        return half.mirror();
    }

    /** A deckhouse under a roof with eaves, with this many windows down each side and a few at each end. */
    private static Mesh cabin(Solid box, int windows) {
        float eaves = 0.08f * box.height();
        Mesh cabin = Forms.block(box.width(), box.height() - eaves, box.depth())
                .paint(CREAM)
                .add(Forms.slab(box.width() + 3 * eaves, eaves, box.depth() + 4 * eaves)
                        .move(0, box.height() - eaves, 0)
                        .paint(Dye.SECOND));
        for (int wall = 0; wall < 4; wall++) {
            float span = wall % 2 == 0 ? box.width() : box.depth();
            float out = (wall % 2 == 0 ? box.depth() : box.width()) / 2 + 0.04f;
            int panes = MathUtils.round(windows * span / box.depth());
            for (int pane = 0; pane < panes; pane++) {
                Mesh glass = Forms.panel(0.7f * span / panes, 0.34f * box.height())
                        .move(span * ((pane + 0.5f) / panes - 0.5f), 0.45f * box.height(), -out)
                        .turn(Vector3.Y, 90 * wall);
                cabin.add(Puppet.lit(glass, PANE, CABIN_LIGHT));
            }
        }
        return cabin.move(0, box.minY(), box.centreZ());
    }

    private static Mesh mast(Solid box) {
        Mesh lantern = Forms.bead(0.2f).each(v -> {
            v.u = v.normal.x;
            v.v = v.normal.y;
        });
        return Shapes.lathe(4, box.width() / 2, 0, box.width() / 4, box.height())
                .paint(WOOD)
                .add(Limb.LAMP.of(Puppet.lit(lantern, CREAM, Finishes.LAMP)).move(0, box.height(), 0))
                .move(0, box.minY(), box.centreZ());
    }

    private static Mesh funnel(float radius, float height) {
        return Shapes.lathe(7, radius, 0, radius * 0.9f, height * 0.75f)
                .paint(0xE8AE3A)
                .add(Shapes.lathe(7, radius * 0.9f, height * 0.75f, radius * 0.86f, height, 0, height * 0.9f)
                        .crease(60)
                        .paint(IRON));
    }

    /** A triangle of canvas that bellies to starboard, with a band of colour across it. */
    private static Mesh sail(Vector3 tack, Vector3 clew, Vector3 head) {
        float[] seams = {0, 0.22f, 0.36f, 0.7f, 1};
        Mesh sail = new Mesh();
        for (int cloth = 0; cloth < seams.length - 1; cloth++) {
            int lower = cloth;
            sail.add(Shapes.sheet(3, 2, (column, row) -> {
                        float up = seams[lower + row];
                        float aft = column / 2f;
                        float belly = (1 - up) * (aft * (1 - aft) * 2.4f + aft * up * 2.2f);
                        return tack.cpy().lerp(clew, aft).lerp(head, up).add(belly, 0, aft * up * (1 - up) * 2);
                    })
                    .paint(cloth == 1 ? Dye.SECOND : 0xFFF8EA));
        }
        return Forms.twoSided(sail);
    }
}
