package shadeverse.view.effects;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ramps;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.view.scenery.Sight;

/**
 * The dome over a waiting boss. Like a bubble it shows only at its outline, its foot and one climbing band, so the rest
 * costs nothing however much of the picture it fills.
 */
final class Zones {
    static final int PIECES = 32;

    /** As shares of its height. */
    private static final float FOOT = 0.15f;

    private static final float BAND = 0.08f;

    private static final float BURSTING_SECONDS = 0.9f;

    private final Layers layers;
    private final Vector3 middle = new Vector3();

    /** The boss that was last seen waiting, and when. Bosses are too far apart for two to show at once. */
    private @Nullable Robot waiting;

    private double waitedUntil;

    Zones(Layers layers) {
        this.layers = layers;
    }

    void forget() {
        waiting = null;
    }

    void show(Robot boss, Sight sight) {
        float radius = boss.kind.notices();
        if (boss.doing == Doing.WAITING) {
            middle.set(boss.position).y = boss.grounded ? boss.position.y : boss.floor;
            waiting = boss;
            waitedUntil = layers.now;
        }
        float woken = (float) (layers.now - waitedUntil) / BURSTING_SECONDS;
        if (!boss.equals(waiting) || woken < 0 || woken >= 1 || !inSight(sight, radius)) {
            return;
        }
        // As he wakes it flares, swells and thins away.
        float strength = (1 + 0.8f * Ramps.smooth(0, 0.12f, woken)) * Ramps.smooth(1, 0.12f, woken);
        radius *= 1 + 0.35f * woken * woken;
        float climb = layers.cycle(0.2f);
        float height = (1 - BAND) * climb;
        float band = 0.55f * Ramps.smooth(0, 0.2f, climb) * Ramps.smooth(1, 0.6f, climb);
        for (int piece = 0; piece < PIECES; piece++) {
            layers.soft
                    .show(Look.RIM, Tint.DANGER, middle, radius)
                    .along(piece, 0, 0)
                    .strength(strength);
            layers.soft
                    .show(Look.HOOP, Tint.DANGER, middle, radius)
                    .along(piece, -0.01f, FOOT)
                    .strength(strength);
            layers.soft
                    .show(Look.HOOP, Tint.DANGER, middle, radius)
                    .along(piece, height + BAND, height)
                    .strength(band * strength);
        }
    }

    private boolean inSight(Sight sight, float radius) {
        return sight.shows(
                middle.x - radius,
                middle.y,
                middle.z - radius,
                middle.x + radius,
                middle.y + radius,
                middle.z + radius);
    }
}
