package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;

/**
 * Which way each row of the cape runs, as two angles from the chest. A row is left behind when the body turns, and
 * comes round to the wind later than the row above. The angles are bounded, so the cloth stays behind the back.
 */
final class Drape {
    /** The speed, in m/s, at which the air pulls on the cloth half as hard as it ever does. */
    private static final float HALF_PULL_SPEED = 7;

    /** Level cloth would be edge on to a camera behind, so even a gale pulls little harder than gravity. */
    private static final float STRONGEST_PULL = 1.5f;

    private static final float BREEZE = 0.42f;

    /** Past the hips, cloth may hang this many degrees in front of a stooping back. */
    private static final float MOST_DROOP = 40;

    private static final float MOST_SWEEP = 85;
    private static final float HEM_SWEEP = 58;

    /** Degrees from the spine at which flung cloth flies, and the gale that it seems to fly in. */
    private static final float FLUNG_ANGLE = 70;

    private static final float FLUNG_GALE = 0.55f;

    /** Seconds that the hem lags behind the wind, in still air and in a gale. */
    private static final float STILL_LAG = 0.26f;

    private static final float GALE_LAG = 0.13f;

    /** Degrees from hanging along the spine, away from the back. */
    final float[] lift = new float[Cape.ROWS];

    /** Degrees toward the right shoulder. */
    final float[] sweep = new float[Cape.ROWS];

    /** From 0 in a breeze to 1 in a gale. */
    float gale;

    /** The share of the breeze that is blowing. */
    float breeze = 1;

    /** Which way a fight flings the cloth, and by its length how much. */
    final Vector3 fling = new Vector3();

    private final Vector3 pull = new Vector3();
    private final Vector3 lastUp = new Vector3();
    private final Vector3 lastBack = new Vector3();
    private final float mostLift;

    Drape(float mostLift) {
        this.mostLift = mostLift;
    }

    /**
     * @param aside how far the pose wants the cloth to stream right, from about -1 to 1
     * @param wet from 0 in air to 1 in water, where cloth weighs little
     */
    void follow(Chest chest, Vector3 velocity, float aside, float wet, float seconds) {
        boolean first = lastUp.isZero();
        float speed = velocity.len();
        float flung = fling.len();
        gale += (Math.max(speed / (speed + HALF_PULL_SPEED), FLUNG_GALE * flung) - gale)
                * (first ? 1 : Ease.toward(0.15f, seconds));
        pull.set(velocity)
                .scl(-STRONGEST_PULL / (speed + HALF_PULL_SPEED))
                .mulAdd(chest.back, BREEZE * breeze * (1 - gale))
                .sub(0, 1 - 0.35f * wet, 0);
        float along = -pull.dot(chest.up);
        float off = Math.max(pull.dot(chest.back), 0.15f - Math.max(along, 0));
        float wantedLift = MathUtils.atan2Deg(off, along);
        float wantedSweep = HEM_SWEEP * aside * (1 + 0.2f * gale)
                + MathUtils.atan2Deg(pull.dot(chest.right), 0.5f + Vector3.len(along, off, 0));
        wantedLift = wantedLift * (1 - 0.8f * flung) + 0.65f * FLUNG_ANGLE * Math.max(0, fling.dot(chest.back));
        float flungSweep = FLUNG_ANGLE * MathUtils.clamp(3 * fling.dot(chest.right), -flung, flung);

        float pitched = -MathUtils.radiansToDegrees * lastUp.dot(chest.back);
        float rolled = -MathUtils.radiansToDegrees * lastUp.dot(chest.right);
        float turned = MathUtils.radiansToDegrees * lastBack.dot(chest.right);
        lastUp.set(chest.up);
        lastBack.set(chest.back);
        float lag = MathUtils.lerp(STILL_LAG, GALE_LAG, gale) * (1 + wet);
        for (int row = 1; row < Cape.ROWS; row++) {
            float down = Cape.down(row);
            float loose = Ramps.smooth(-0.2f, 0.6f, down);
            float share = first ? 1 : Ease.toward(lag * (0.15f + down * down), seconds);
            // A strike turns the chest so fast that cloth left wholly behind would fold over itself.
            float carried = loose * (1 - 0.7f * flung);
            float droop = -MOST_DROOP * Ramps.smooth(0.3f, 0.7f, down);
            float left = lift[row] + carried * (pitched + 0.3f * Math.abs(turned));
            lift[row] = MathUtils.clamp(MathUtils.lerp(left, wantedLift * loose, share), droop, mostLift * loose);
            left = sweep[row] + 0.6f * carried * (rolled + turned);
            float wanted = (1 - flung) * wantedSweep * (0.2f + down * (1.5f - 0.7f * down))
                    + flungSweep * (0.6f + 0.5f * down);
            sweep[row] = MathUtils.clamp(MathUtils.lerp(left, wanted, share), -MOST_SWEEP, MOST_SWEEP);
        }
    }
}
