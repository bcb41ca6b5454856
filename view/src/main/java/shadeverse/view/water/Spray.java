package shadeverse.view.water;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Dice;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.realm.Waves;
import shadeverse.view.water.Specks.Look;

/** What disturbs the water, and the specks that each thing throws off. */
final class Spray {
    /** The tangent of 19.47 degrees, at which every wake spreads on deep water. */
    static final float KELVIN = 0.3536f;

    /** A frame longer than this, or a jump in time, counts as this long. */
    private static final float LONGEST_STEP = 0.25f;

    /** A swimmer sends out a ring this often. */
    private static final float RING_SECONDS = 0.7f;

    final Specks specks;

    private final Terrain terrain;
    private final Dice random = new Dice(1);
    private final Vector3 at = new Vector3();
    private double now;
    private float step;
    private boolean swum;

    Spray(Terrain terrain) {
        this.terrain = terrain;
        specks = new Specks(terrain);
    }

    /** Starts a frame. Tell it of all that disturbs the water, then {@link #finish}. */
    void start(double worldSeconds) {
        step = MathUtils.clamp((float) (worldSeconds - now), 0, LONGEST_STEP);
        now = worldSeconds;
    }

    /** Leaves the water as if nothing had ever disturbed it. */
    void clear(double worldSeconds) {
        now = worldSeconds;
        swum = false;
        random.setSeed(1);
        specks.clear();
    }

    void finish() {
        specks.advance(step, waveSeconds());
    }

    /** The height of the waves now. */
    float surface(float x, float z) {
        return Waves.height(x, z, terrain.height(x, z), waveSeconds());
    }

    /** How far a point is under the waves. For one well clear of them all, their level is near enough. */
    float depthOf(Vector3 point) {
        boolean clear = point.y > StreetGrid.SEA_LEVEL + WaterConstants.TALLEST_WAVE + 1;
        return (clear ? StreetGrid.SEA_LEVEL : surface(point.x, point.z)) - point.y;
    }

    /** A crown of drops round a plume, rings and a patch of froth, and a cloud of bubbles under them. */
    void splash(float x, float z, float speed) {
        float force = MathUtils.clamp(speed / 22, 0.2f, 1.3f);
        float level = surface(x, z);
        for (int i = 0; i < 70 * force; i++) {
            float angle = random.between(0, MathUtils.PI2);
            float out = random.between(0.5f, 2 + 2.5f * force);
            at.set(x + 0.4f * MathUtils.cos(angle), level, z + 0.4f * MathUtils.sin(angle));
            specks.add(Look.DROP, at, random.between(0.015f, 0.045f), 1.6f, 0.9f)
                    .set(out * MathUtils.cos(angle), random.between(2, 4 + 6 * force), out * MathUtils.sin(angle));
            if (i % 4 == 0) {
                specks.add(Look.MIST, at, random.between(0.2f, 0.3f + 0.3f * force), random.between(0.6f, 1.2f), 0.85f)
                        .set(
                                0.5f * out * MathUtils.cos(angle),
                                random.between(2, 4 + 9 * force),
                                0.5f * out * MathUtils.sin(angle));
            } else if (i % 2 == 0) {
                bubble(x, level - random.between(0.3f, 1 + 2 * force), z, 0.5f).y = -random.between(0, 6 * force);
            }
        }
        at.set(x, level, z);
        specks.add(Look.FOAM, at, 0.7f + force, 3.5f, 0.9f);
        for (int ring = 1; ring <= 3; ring++) {
            specks.add(Look.RING, at, (0.15f + 0.12f * force) * ring, 3, 0.9f);
        }
    }

    /** A body whose chest is at a point: rings and a wake at the surface, and bubbles below it. */
    void swimmer(Vector3 chest, Vector3 velocity) {
        float depth = depthOf(chest);
        if (depth < -0.7f) {
            return;
        }
        if (depth > 0.7f) {
            for (int i = due(6 + 5 * velocity.len()); i > 0; i--) {
                bubble(chest.x, chest.y, chest.z, 0.25f).mulAdd(velocity, 0.25f);
            }
        } else {
            // One who starts the game afloat has his rings about him already.
            int rings = !swum ? 3 : ringDue() ? 1 : 0;
            swum = true;
            for (int ring = 0; ring < rings; ring++) {
                specks.add(Look.RING, chest, 0.3f, 2.4f, 1);
                specks.backdate(0.6f * ring * RING_SECONDS);
            }
            if (due(5) > 0) {
                specks.add(Look.FOAM, chest, 0.5f, 1, 0.9f);
            }
            wake(chest, velocity, 0.3f, 1.2f);
        }
    }

    /** Two arms of foam from the bow, a churned track between them, and spray. */
    void wake(Vector3 bow, Vector3 velocity, float halfWidth, float life) {
        float speed = Vector3.len(velocity.x, 0, velocity.z);
        if (speed < 0.5f) {
            return;
        }
        for (int i = due(Math.min(15, 0.6f * speed / halfWidth)); i > 0; i--) {
            for (int side = -1; side <= 1; side++) {
                float outX = -side * velocity.z / speed;
                float outZ = side * velocity.x / speed;
                at.set(bow).mulAdd(velocity, -step * random.nextFloat()).add(outX * halfWidth, 0, outZ * halfWidth);
                float radius = halfWidth * (side == 0 ? 1.7f : 1.2f) * random.between(0.9f, 1.2f);
                specks.add(Look.FOAM, at, radius, side == 0 ? life : 0.7f * life, 0.9f)
                        .set(outX, 0, outZ)
                        .scl(KELVIN * speed);
                if (side != 0) {
                    at.y = surface(at.x, at.z);
                    specks.add(Look.DROP, at, random.between(0.01f, 0.025f), 0.8f, 0.8f)
                            .set(outX, random.between(1.5f, 3), outZ)
                            .mulAdd(velocity, 0.5f);
                }
            }
        }
    }

    /** A whale's breath, at a strength from 0 to 1. */
    void blow(float x, float z, float strength) {
        at.set(x, surface(x, z) + 1, z);
        for (int i = due(45 * strength); i > 0; i--) {
            specks.add(Look.MIST, at, random.between(0.3f, 0.6f), random.between(0.9f, 1.5f), 0.8f)
                    .set(random.between(-1.2f, 1.2f), random.between(5, 14), random.between(-1.2f, 1.2f));
            specks.add(Look.DROP, at, random.between(0.03f, 0.06f), 2, 0.9f)
                    .set(random.between(-2, 2), random.between(6, 11), random.between(-2, 2));
        }
    }

    void vent(Vector3 mouth) {
        for (int i = due(9); i > 0; i--) {
            at.set(mouth).add(random.between(-0.25f, 0.25f), 0, random.between(-0.25f, 0.25f));
            specks.add(Look.BUBBLE, at, random.between(0.04f, 0.13f), random.between(5, 9), 0.9f).y =
                    random.between(1, 3);
        }
    }

    private Vector3 bubble(float x, float y, float z, float spread) {
        at.set(
                x + random.between(-spread, spread),
                y + random.between(-spread, spread),
                z + random.between(-spread, spread));
        return specks.add(Look.BUBBLE, at, random.between(0.01f, 0.04f), random.between(1.5f, 3), 0.9f);
    }

    private boolean ringDue() {
        return (int) (now / RING_SECONDS) != (int) ((now - step) / RING_SECONDS);
    }

    /** How many of something that comes at random, at a mean rate, fall in this frame. */
    private int due(float perSecond) {
        return (int) (step * perSecond + random.nextFloat());
    }

    private float waveSeconds() {
        return (float) (now % Waves.PERIOD_SECONDS);
    }
}
