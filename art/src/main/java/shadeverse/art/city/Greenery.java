package shadeverse.art.city;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;

/** Plants that tenants let spill over a wall. */
final class Greenery {
    private static final float HEDGE_REACH = 520;
    private static final float STIR = 0.2f;
    private static final int LEAF = 0x3F8A4C;
    private static final int[] HIGHLIGHTS = {0xA8D864, 0xA8D864, 0xC8E068, 0xF078A8};
    private static final int[] BLOOMS = {0xF0506A, 0xFFD85C, 0xFFF4E6, 0xF078A8, 0x9CD060};

    private Greenery() {}

    /** A hedge along part of a parapet, with a creeper that trails down from it. */
    static void overParapet(Facade facade, Scenery scenery, Dice random) {
        Wall wall = facade.wall();
        Brush brush = scenery.part(HEDGE_REACH).tile(Leaves.BROAD).sway(STIR).tint(LEAF);
        wall.face(brush.trim(Style.pick(random, HIGHLIGHTS)), 0, 0.7f, 0.7f);
        int clumps = Math.min(6, (int) (wall.length() / 3));
        float start = 1.5f + (wall.length() - 1.7f * clumps - 3) * random.nextFloat();
        int trailing = random.nextInt(Math.max(1, clumps));
        for (int clump = 0; clump < clumps; clump++) {
            float s = start + 1.7f * clump;
            for (int drop = 0; drop < (clump == trailing ? 4 : clump == trailing + 1 ? 2 : 1); drop++) {
                Vector3 at = new Vector3(wall.x(s, 0.5f), facade.roof() + 0.9f - 1.35f * drop, wall.z(s, 0.5f));
                brush.tuft(at, 1.3f + 0.5f * random.nextFloat() - 0.2f * drop, 90 * random.nextFloat() - 45, 1);
            }
        }
    }

    /** A pot of flowers, on a brush whose part it shares. */
    static void pot(Brush brush, Wall wall, float s, float y, float out, Dice random) {
        brush.tile(Leaves.FLOWERS).sway(STIR).tint(LEAF).trim(Style.pick(random, BLOOMS));
        wall.face(brush, 0, 0.7f, 0.7f)
                .tuft(new Vector3(wall.x(s, out), y, wall.z(s, out)), 0.55f + 0.35f * random.nextFloat(), 0, 1);
    }
}
