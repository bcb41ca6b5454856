package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** One rib of a cape: what its cut says about it, asked once and not for every point of every frame. */
final class Rib {
    /** What the cut says of one point on it. */
    record Stitch(float stillFan, float galeFan, float wingFan, float dip, float spread, float belly, float twist) {}

    final Stitch[] stitches = new Stitch[Cape.ROWS];
    final float ridge;

    /** How far it has been laid, in the chest's frame. */
    final Vector3 end = new Vector3();

    /** For this frame: its length in a row, and what the hem takes off it. */
    float step;

    float scallop;

    /** How far ahead its two waves are, as sines and cosines. One snakes and the other billows. */
    float snakeSin;

    float snakeCos;
    float billowSin;
    float billowCos;

    private final CapeCut cut;
    private final float across;

    Rib(CapeCut cut, int number) {
        this.cut = cut;
        across = cut.across(number);
        ridge = cut.ridge(across);
        for (int row = 0; row < Cape.ROWS; row++) {
            float down = Cape.down(row);
            stitches[row] = new Stitch(
                    cut.fan(across, down, 0, 0),
                    cut.fan(across, down, 1, 0),
                    cut.fan(across, down, 0, 1),
                    cut.dip(across, down),
                    cut.spread(across, down),
                    cut.belly(across, down),
                    cut.twist(across, down));
        }
    }

    /** Starts it again from the neck. */
    void begin(float aside, float wings) {
        cut.root(across, end);
        step = cut.length(across, aside, wings) / (Cape.ROWS - 1);
        scallop = cut.scallop(across, wings);
        float phase = cut.phase(across, aside);
        snakeSin = Ease.sin(phase);
        snakeCos = Ease.cos(phase);
        billowSin = Ease.sin(phase + 0.3f * across + 0.2f);
        billowCos = Ease.cos(phase + 0.3f * across + 0.2f);
    }
}
