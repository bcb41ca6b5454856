package shadeverse.art.goals;

import static shadeverse.art.props.model.Finishes.CREAM;
import static shadeverse.art.props.model.Finishes.IRON;
import static shadeverse.art.props.model.Finishes.STEEL;
import static shadeverse.art.props.model.Finishes.STONE;
import static shadeverse.sim.realm.Beacons.LAMP;
import static shadeverse.sim.realm.Beacons.PLINTH_HEIGHT;
import static shadeverse.sim.realm.Beacons.PLINTH_WIDTH;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.puppet.Limb;
import shadeverse.art.puppet.Puppet;

/** A beacon, held or lit, and the robots' hardware. */
public final class Apparatus {
    private static final int CHARCOAL = 0x3A3D4D;
    private static final int RED = 0xFF3B3B;
    private static final int GOLD = 0xFFC53D;
    private static final int BRASS = 0xD9A441;
    private static final int STRINGS = 6;
    private static final int PENNANTS = 8;
    private static final float STRING_REACH = 5;

    private Apparatus() {}

    /** A four-legged machine squats on the lamp, and has shuttered it. */
    public static Puppet heldBeacon() {
        Mesh leg = Shapes.loft(
                        4,
                        Ring.round(0.7f, LAMP + 1.2f, 0, 0.3f),
                        Ring.round(2.7f, LAMP + 1.9f, 0, 0.26f),
                        Ring.round(2.5f, LAMP - 1.6f, 0, 0.2f),
                        Ring.tip(0.3f, LAMP - 4.2f, 0))
                .flat()
                .paint(CHARCOAL)
                .add(shining(Forms.bead(0.42f), RED).move(2.7f, LAMP + 1.9f, 0));
        return new Puppet(
                mast(0x8C8794, CHARCOAL),
                Forms.around(4, leg).turn(Vector3.Y, 45),
                Shapes.lathe(6, 0.5f, -1.3f, 1.25f, -0.8f, 1.35f, -0.25f, 0, -0.2f)
                        .add(Shapes.lathe(6, 0, 0.2f, 1.5f, 0.25f, 1.3f, 1.3f, 0.3f, 1.9f, 0, 4.2f))
                        .flat()
                        .paint(CHARCOAL)
                        .move(0, LAMP, 0),
                shining(Shapes.lathe(6, 1.1f, -0.3f, 1.1f, 0.3f), RED).move(0, LAMP, 0),
                shining(Shapes.lathe(8, 0.62f, 2.3f, 0.6f, 2.55f), RED));
    }

    /** The lamp burns, among bunting and balloons. */
    public static Puppet litBeacon() {
        Mesh dressing = new Mesh();
        for (int string = 0; string < STRINGS; string++) {
            float height = LAMP + 2.6f + 1.3f * (string % 3);
            Mesh balloon = Shapes.lathe(7, 0, 0, 0.5f, 0.55f, 0.68f, 1.1f, 0.46f, 1.6f, 0, 1.78f)
                    .paint(Finishes.cloth(string))
                    .move(2.6f, height, 0)
                    .add(Forms.rod(0.025f, 0.9f, LAMP - 1, 0, 2.6f, height, 0).paint(CREAM));
            dressing.add(bunting(string).add(balloon.turn(Vector3.Y, 30)).turn(Vector3.Y, 360f * string / STRINGS));
        }
        Mesh rib = Forms.rod(0.07f, 0.85f, -0.95f, 0, 1.2f, 0.9f, 0);
        return new Puppet(
                mast(STONE, Finishes.BOTTLE_GREEN),
                dressing,
                shining(Shapes.lathe(6, 0.8f, -0.95f, 1.15f, 0.9f).flat(), GOLD).move(0, LAMP, 0),
                Forms.around(6, rib)
                        .add(Shapes.lathe(6, 0.3f, -1.5f, 1, -1.1f, 0.8f, -0.9f))
                        .add(Shapes.lathe(6, 1.1f, 0.85f, 1.55f, 0.9f, 0.5f, 1.6f, 0.14f, 1.9f, 0, 3))
                        .flat()
                        .paint(BRASS)
                        .move(0, LAMP, 0));
    }

    /** A dish on a tripod, which turns. */
    public static Puppet jammer() {
        Mesh dish = Forms.twoSided(Shapes.lathe(8, 0, 0, 0.8f, 0.16f, 1.35f, 0.55f))
                .paint(STEEL)
                .add(Forms.rod(0.06f, 0, 0, 0, 0, 1.2f, 0).paint(CHARCOAL))
                .add(shining(Forms.bead(0.26f), RED).move(0, 1.3f, 0));
        return new Puppet(
                Forms.around(3, Forms.rod(0.16f, 1.4f, 0, 0, 0.3f, 1.3f, 0)).paint(CHARCOAL),
                Shapes.lathe(6, 0, 0.7f, 0.7f, 0.9f, 0.7f, 1.8f, 0.2f, 2.2f, 0.16f, 3)
                        .flat()
                        .paint(CHARCOAL),
                shining(Shapes.lathe(6, 0.73f, 1.25f, 0.73f, 1.5f), RED),
                dish.turn(Vector3.X, -62).move(0, 3, -0.1f));
    }

    public static Puppet mine() {
        Mesh horn = Shapes.lathe(4, 0.26f, 0.9f, 0, 1.85f).flat().paint(STEEL);
        Mesh horns = Forms.around(4, horn.copy().turn(Vector3.X, 52)).add(horn);
        return new Puppet(Shapes.lathe(8, 0, -1.15f, 0.85f, -0.8f, 1.15f, -0.2f, 1.15f, 0.2f, 0.85f, 0.8f, 0, 1.15f)
                .flat()
                .paint(CHARCOAL)
                .add(horns, horns.copy().turn(Vector3.X, 180).turn(Vector3.Y, 45))
                .add(shining(Shapes.lathe(8, 1.18f, -0.17f, 1.18f, 0.17f), RED))
                .move(0, 0.8f, 0));
    }

    /** A power cell, which stands as tall as a person's chest. */
    public static Puppet cell() {
        Mesh cap = Shapes.lathe(6, 0, 0.3f, 0.28f, 0.3f, 0.28f, 0.5f, 0.12f, 0.62f, 0, 0.62f)
                .flat()
                .paint(IRON);
        return new Puppet(shining(Shapes.lathe(6, 0.22f, -0.3f, 0.22f, 0.3f), GOLD)
                .add(cap, cap.copy().turn(Vector3.X, 180))
                .move(0, 0.9f, 0));
    }

    private static Mesh mast(int stone, int metal) {
        return Forms.block(PLINTH_WIDTH, 0.3f, PLINTH_WIDTH)
                .add(Forms.block(PLINTH_WIDTH - 0.3f, PLINTH_HEIGHT - 0.2f, PLINTH_WIDTH - 0.3f))
                .add(Forms.slab(PLINTH_WIDTH, 0.2f, PLINTH_WIDTH).move(0, PLINTH_HEIGHT - 0.2f, 0))
                .paint(stone)
                .add(Shapes.lathe(8, 0.8f, 1.1f, 0.58f, 1.7f, 0.55f, 2.7f, 0.4f, 3, 0.3f, 7, 0.5f, 7.2f, 0.3f, 7.8f)
                        .flat()
                        .paint(metal));
    }

    /** A string that sags from under the lamp to a stake. */
    private static Mesh bunting(int first) {
        Mesh string =
                Forms.rod(0.05f, STRING_REACH, 0, 0, STRING_REACH, sag(1).y, 0).paint(CREAM);
        for (int i = 0; i < PENNANTS; i++) {
            Vector3 from = sag((float) i / PENNANTS);
            Vector3 to = sag((i + 1f) / PENNANTS);
            Mesh pennant = new Mesh();
            pennant.triangle(
                    pennant.vertex(from),
                    pennant.vertex(to),
                    pennant.vertex(from.cpy().lerp(to, 0.5f).add(-0.2f, -0.8f, 0.15f)));
            string.add(Forms.twoSided(pennant.smooth()).paint(Finishes.cloth(first + i)));
        }
        return string;
    }

    private static Vector3 sag(float share) {
        return new Vector3(0.3f + (STRING_REACH - 0.3f) * share, 7.2f - 6 * share + 2.2f * share * share, 0);
    }

    /** It glows by day too, as a traffic light does. */
    private static Mesh shining(Mesh mesh, int rgb) {
        return Limb.SIGNAL.of(Puppet.lit(mesh, rgb, rgb).each(v -> v.v = 0));
    }
}
