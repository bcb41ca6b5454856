package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Ease;

/** A soft star on the anchor that a press would take. It slides along a facade, and fades to cross the street. */
final class AnchorGlint {
    private static final float RADIUS = 1.3f;
    private static final float LONGEST_SLIDE = 9;
    private static final float SLIDE_LAG = 0.05f;
    private static final float FADE_SECONDS = 0.1f;

    private final Vector3 shown = new Vector3();
    private final Vector3 chosen = new Vector3();
    private boolean wanted;
    private float brightness;

    void aimAt(@Nullable Vector3 anchor) {
        wanted = anchor != null;
        if (anchor != null) {
            chosen.set(anchor);
        }
    }

    void update(float seconds) {
        if (wanted && shown.dst(chosen) < LONGEST_SLIDE) {
            shown.lerp(chosen, Ease.toward(SLIDE_LAG, seconds));
            brightness = Math.min(1, brightness + seconds / FADE_SECONDS);
        } else {
            brightness = Math.max(0, brightness - seconds / FADE_SECONDS);
            if (brightness == 0 && wanted) {
                shown.set(chosen);
                brightness = Math.min(1, seconds / FADE_SECONDS);
            }
        }
    }

    void draw(EffectQuads quads) {
        if (brightness > 0) {
            quads.sprite(EffectQuads.Look.GLINT, shown, RADIUS, brightness, 0);
        }
    }
}
