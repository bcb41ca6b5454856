package shadeverse.view.hero;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Dice;
import shadeverse.sim.Ramps;
import shadeverse.sim.event.Event;

/** Puffs that burst from the feet, slow, swell and thin out. */
final class Dust {
    private static final int MOST = 32;

    /** A puff loses its speed over about this long. */
    private static final float DRAG_LAG = 0.16f;

    private static final float RISE = 0.45f;

    private static final class Puff {
        final Vector3 at = new Vector3();
        final Vector3 velocity = new Vector3();
        float radius;
        float life;
        float age;
        float seed;
    }

    private final Puff[] puffs = new Puff[MOST];
    private final Dice random = new Dice(1);
    private int oldest;

    Dust() {
        for (int i = 0; i < MOST; i++) {
            puffs[i] = new Puff();
        }
    }

    void on(Event event) {
        switch (event.kind()) {
            case LAND -> burst(event, Math.min(9, (int) (event.amount() / 4)), 3 + event.amount() / 10, 0.46f, 0.55f);
            case HARD_LAND -> burst(event, 16, 13, 0.6f, 0.95f);
            case JUMP, WALL_JUMP -> burst(event, 4, 3, 0.28f, 0.4f);
            case DOUBLE_JUMP -> burst(event, 9, 5, 0.4f, 0.45f);
            default -> {}
        }
    }

    void update(float seconds) {
        float slowed = Ease.toward(DRAG_LAG, seconds);
        for (Puff puff : puffs) {
            if (puff.age < puff.life) {
                puff.age += seconds;
                puff.at.mulAdd(puff.velocity, DRAG_LAG * slowed).y += RISE * seconds;
                puff.velocity.scl(1 - slowed);
            }
        }
    }

    void draw(EffectQuads quads) {
        for (Puff puff : puffs) {
            if (puff.age < puff.life) {
                float spent = puff.age / puff.life;
                float radius = puff.radius * (0.5f + (float) Math.sqrt(spent));
                quads.sprite(EffectQuads.Look.PUFF, puff.at, radius, Ramps.smooth(1, 0, spent), puff.seed);
            }
        }
    }

    /** Throws puffs out level, each at its own speed so that they never form a ring. */
    private void burst(Event event, int count, float speed, float radius, float life) {
        for (int i = 0; i < count; i++) {
            Puff puff = puffs[oldest];
            oldest = (oldest + 1) % MOST;
            float angle = MathUtils.PI2 * (i + random.nextFloat()) / count;
            puff.velocity.set(MathUtils.cos(angle), 0.1f, MathUtils.sin(angle));
            puff.at.set(event.x(), event.y() + 0.12f, event.z()).mulAdd(puff.velocity, 0.25f);
            puff.velocity.scl(speed * varied());
            puff.radius = radius * varied();
            puff.life = life * varied();
            puff.age = 0;
            puff.seed = MathUtils.PI2 * random.nextFloat();
        }
    }

    private float varied() {
        return 0.6f + 0.7f * random.nextFloat();
    }
}
