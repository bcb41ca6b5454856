package shadeverse.view.water;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import shadeverse.art.paint.Noise;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.realm.Waves;

/** The drops, froth and bubbles that are about, and how each kind moves. When there are too many, new ones are left out. */
final class Specks {
    /** Their uniform block stays under the 16 KB that every device allows. */
    static final int MOST = 480;

    static final int FLOATS = 8;
    static final int WAKE_LINES = 9;

    /** A kind of speck, which {@code spray.glsl} knows by its number. */
    enum Look {
        DROP(0, -13, 0.4f, 0),
        MIST(1, -9, 1.6f, 1.5f),
        BUBBLE(2, 3.2f, 3, 0.2f),
        FOAM(3, 0, 0.25f, 1.1f),
        RING(4, 0, 0, 7),
        /** A line across a wake, which is joined to the next. */
        WAKE(5, 0, 0, 0);

        final int number;

        /** Upward acceleration. */
        final float lift;

        /** The share of its speed that it loses in a second. */
        final float drag;

        /** How many times its first radius it grows by. */
        final float growth;

        Look(int number, float lift, float drag, float growth) {
            this.number = number;
            this.lift = lift;
            this.drag = drag;
            this.growth = growth;
        }
    }

    static final class Speck {
        final Vector3 at = new Vector3();
        final Vector3 velocity = new Vector3();
        Look look = Look.DROP;
        float bed;
        float radius;
        float opacity;
        float life;
        float age;
        float seed;
    }

    /** The Specks block of {@code spray.glsl}, as far as it is in use. */
    final FloatArray words = new FloatArray(MOST * FLOATS);

    private final Terrain terrain;

    /** The living come first. The last is a spare, which takes what does not fit. */
    private final Speck[] all = new Speck[MOST + 1];

    private int living;
    private int made;

    Specks(Terrain terrain) {
        this.terrain = terrain;
        for (int i = 0; i < all.length; i++) {
            all[i] = new Speck();
        }
    }

    void clear() {
        living = 0;
        made = 0;
    }

    int count() {
        return words.size / FLOATS;
    }

    /** Adds a speck at rest, and returns its velocity to be set. */
    Vector3 add(Look look, Vector3 at, float radius, float life, float opacity) {
        Speck speck = all[living];
        living = Math.min(MOST, living + 1);
        speck.look = look;
        speck.at.set(at);
        speck.bed = terrain.height(at.x, at.z);
        speck.radius = radius;
        speck.life = life;
        speck.opacity = opacity;
        speck.age = 0;
        speck.seed = Noise.hash(made++, 0);
        return speck.velocity.setZero();
    }

    /** Makes the speck that was added last this many seconds old. */
    void backdate(float seconds) {
        all[living - 1].age = seconds;
    }

    void advance(float seconds, float waveSeconds) {
        words.clear();
        int kept = 0;
        for (int i = 0; i < living; i++) {
            Speck speck = all[i];
            if (move(speck, seconds, waveSeconds)) {
                all[i] = all[kept];
                all[kept++] = speck;
                write(speck);
            }
        }
        living = kept;
    }

    /**
     * Adds a wake for this frame only, after {@link #advance}. It starts at the bow, and bends as the boat's track does.
     *
     * @param bearing of the way that the boat goes, in radians from the east toward the south
     * @param bend radians turned in each metre
     */
    void trail(Vector3 bow, float bearing, float bend, float halfBeam, float length) {
        float bed = terrain.height(bow.x, bow.z);
        float x = bow.x;
        float z = bow.z;
        float stride = length / (WAKE_LINES - 1);
        for (int line = 0; line < WAKE_LINES && words.size + (WAKE_LINES - line) * FLOATS <= MOST * FLOATS; line++) {
            float astern = line * stride;
            words.add(x, bed, z, halfBeam + Spray.KELVIN * astern);
            words.add(Look.WAKE.number, line / (WAKE_LINES - 1f), bearing - bend * astern, halfBeam);
            x -= stride * MathUtils.cos(bearing - bend * (astern + stride / 2));
            z -= stride * MathUtils.sin(bearing - bend * (astern + stride / 2));
        }
    }

    /** Returns whether the speck lives on. Drops end in the water, and bubbles in the air. */
    private static boolean move(Speck speck, float seconds, float waveSeconds) {
        speck.age += seconds;
        speck.velocity.scl(1 / (1 + speck.look.drag * seconds)).y += speck.look.lift * seconds;
        speck.at.mulAdd(speck.velocity, seconds);
        if (speck.look.lift == 0) {
            return speck.age < speck.life;
        }
        float above = speck.at.y - Waves.height(speck.at.x, speck.at.z, speck.bed, waveSeconds);
        return speck.age < speck.life && (speck.look == Look.BUBBLE ? above < 0 : above > 0 || speck.velocity.y > 0);
    }

    private void write(Speck speck) {
        float spent = speck.age / speck.life;
        float wobble = speck.look == Look.BUBBLE ? 0.04f * MathUtils.sin(7 * speck.age + 40 * speck.seed) : 0;
        words.add(
                speck.at.x + wobble,
                speck.look.lift == 0 ? speck.bed : speck.at.y,
                speck.at.z - wobble,
                speck.radius * (1 + speck.look.growth * spent * (2 - spent)));
        words.add(speck.look.number, spent, speck.seed, speck.opacity);
    }
}
