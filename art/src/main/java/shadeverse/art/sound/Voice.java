package shadeverse.art.sound;

import com.badlogic.gdx.math.MathUtils;

/**
 * One layer of a sound: a wave, a filter and an envelope. Describe it, then {@link #add} it to the tape. Pitches are in
 * hertz and times in seconds.
 */
final class Voice {
    enum Wave {
        SINE,
        SAW,
        SQUARE,
        NOISE,
        /** Noise with its treble rolled off, as moving air and water have. */
        RUSH
    }

    private enum Pass {
        ALL,
        LOW,
        BAND,
        HIGH
    }

    /** Pitch, filter and envelope move once in this many samples. */
    private static final int BLOCK = 32;

    /** A decay is the time to fall by 40 dB, which is this many lags; the layer ends a little later. */
    private static final float LAGS = 4.6f;

    private static final float RUSH_KEPT = 0.8f;
    private static final float TAIL = 1.4f;
    private static final float HIGHEST_CUTOFF = 0.42f;

    private final Tape tape;
    private final float[] block = new float[BLOCK];
    private final Slide pitch = new Slide();
    private final Slide cutoff = new Slide();
    private final Slide bite = new Slide();
    private Wave wave = Wave.SINE;
    private Pass pass = Pass.ALL;
    private float damping;
    private float start;
    private float attack;
    private float hold;
    private float decay;
    private float vibratoHertz;
    private float vibrato;
    private float flutterHertz;
    private float flutter;
    private float ratio;
    private float phase;
    private float overtonePhase;
    private float low;
    private float band;
    private int hiss;

    /** A value that closes on its target, two thirds of the way in its lag. */
    private static final class Slide {
        float now;
        float target;
        float follow;

        void set(float from, float to, float blocks) {
            now = from;
            target = to;
            follow = 1 / (1 + blocks);
        }

        float next() {
            float was = now;
            now += (target - now) * follow;
            return was;
        }
    }

    Voice(Tape tape) {
        this.tape = tape;
    }

    Voice begin(Wave shape, float hertz) {
        wave = shape;
        pitch.set(hertz, hertz, 0);
        bite.set(0, 0, 0);
        pass = Pass.ALL;
        start = 0;
        vibrato = 0;
        flutter = 0;
        phase = shape == Wave.SAW || shape == Wave.SQUARE ? tape.any(0, 1) : 0;
        overtonePhase = 0;
        low = 0;
        band = 0;
        hiss = tape.dice.nextInt() | 1;
        return shape(0.001f, tape.seconds(), 0.1f);
    }

    Voice at(float seconds) {
        start = seconds;
        return this;
    }

    Voice glide(float hertz, float lag) {
        pitch.set(pitch.now, hertz, blocks(lag));
        return this;
    }

    /** The depth is a share of the pitch. */
    Voice vibrato(float hertz, float depth) {
        vibratoHertz = hertz;
        vibrato = depth;
        return this;
    }

    /** Shakes the loudness, by a depth from 0 to 1. */
    Voice flutter(float hertz, float depth) {
        flutterHertz = hertz;
        flutter = depth;
        return this;
    }

    /** Bends a sine by another at a ratio of its pitch. Whole ratios sound like keys and reeds, and others like metal. */
    Voice bent(float byRatio, float turns, float lag) {
        ratio = byRatio;
        bite.set(turns, 0, blocks(lag));
        return this;
    }

    Voice low(float hertz) {
        return filter(Pass.LOW, hertz, 0.7f);
    }

    Voice low(float hertz, float resonance) {
        return filter(Pass.LOW, hertz, resonance);
    }

    Voice band(float hertz, float resonance) {
        return filter(Pass.BAND, hertz, resonance);
    }

    Voice high(float hertz) {
        return filter(Pass.HIGH, hertz, 0.7f);
    }

    /** Moves the filter. */
    Voice sweep(float hertz, float lag) {
        cutoff.set(cutoff.now, hertz, blocks(lag));
        return this;
    }

    /** Starts at once, and dies away. */
    Voice struck(float decaySeconds) {
        return shape(0.001f, 0, decaySeconds);
    }

    Voice swell(float attackSeconds, float decaySeconds) {
        return shape(attackSeconds, 0, decaySeconds);
    }

    Voice shape(float attackSeconds, float holdSeconds, float decaySeconds) {
        attack = attackSeconds;
        hold = holdSeconds;
        decay = decaySeconds;
        return this;
    }

    void add(float gain) {
        float blockSeconds = (float) BLOCK / tape.hertz;
        float fall = 1 / (1 + LAGS * blockSeconds / decay);
        int from = (int) (start * tape.hertz);
        int to = Math.min(tape.length(), from + (int) ((attack + hold + TAIL * decay) * tape.hertz));
        float wobbleStart = tape.any(0, 1);
        float envelope = 1;
        float loud = 0;
        float age = 0;
        for (int first = from; first < to; first += BLOCK) {
            age += blockSeconds;
            oscillate(pitch.next() * (1 + vibrato * sine(wobbleStart + age * vibratoHertz)) / tape.hertz);
            if (pass != Pass.ALL) {
                filter();
            }
            float risen = Math.min(1, age / attack);
            envelope = age > attack + hold ? envelope * fall : risen * risen * (3 - 2 * risen);
            float next = gain * envelope * (1 - flutter * (0.5f + 0.5f * sine(wobbleStart + age * flutterHertz)));
            float step = (next - loud) / BLOCK;
            int count = Math.min(BLOCK, to - first);
            float[] samples = tape.samples;
            for (int i = 0; i < count; i++) {
                samples[first + i] += block[i] * (loud + step * i);
            }
            loud = next;
        }
    }

    private Voice filter(Pass kind, float hertz, float resonance) {
        pass = kind;
        damping = 1 / resonance;
        cutoff.set(hertz, hertz, 0);
        return this;
    }

    private float blocks(float seconds) {
        return seconds * tape.hertz / BLOCK;
    }

    /** The step is in turns a sample. */
    private void oscillate(float step) {
        float[] out = block;
        float turn = phase;
        switch (wave) {
            case NOISE, RUSH -> {
                int bits = hiss;
                float kept = wave == Wave.RUSH ? RUSH_KEPT : 0;
                float gain = (float) Math.sqrt(1 - kept) / Integer.MAX_VALUE;
                for (int i = 0; i < BLOCK; i++) {
                    bits ^= bits << 13;
                    bits ^= bits >>> 17;
                    bits ^= bits << 5;
                    turn = kept * turn + bits * gain;
                    out[i] = turn;
                }
                hiss = bits;
            }
            case SINE -> {
                float depth = bite.next();
                for (int i = 0; i < BLOCK; i++) {
                    float bend = depth == 0 ? 0 : depth * (1 + sine(overtonePhase + ratio * step * i));
                    out[i] = sine(turn + step * i + bend);
                }
                turn = fraction(turn + step * BLOCK);
                overtonePhase = fraction(overtonePhase + ratio * step * BLOCK);
            }
            case SAW, SQUARE -> {
                for (int i = 0; i < BLOCK; i++) {
                    out[i] = wave == Wave.SAW
                            ? saw(turn, step)
                            : saw(turn, step) - saw(turn < 0.5f ? turn + 0.5f : turn - 0.5f, step);
                    turn += turn + step < 1 ? step : step - 1;
                }
            }
        }
        phase = turn;
    }

    /** A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept. */
    private void filter() {
        float angle = MathUtils.PI * Math.min(HIGHEST_CUTOFF, cutoff.next() / tape.hertz);
        float tangent = angle * (15 - angle * angle) / (15 - 6 * angle * angle);
        float scale = 1 / (1 + tangent * (tangent + damping));
        float ofLow = pass == Pass.LOW ? 1 : 0;
        float ofBand = pass == Pass.BAND ? (float) Math.sqrt(damping) : 0;
        float ofHigh = pass == Pass.HIGH ? 1 : 0;
        float bandState = band;
        float lowState = low;
        float[] out = block;
        for (int i = 0; i < BLOCK; i++) {
            float highs = (out[i] - (damping + tangent) * bandState - lowState) * scale;
            float middles = tangent * highs + bandState;
            float lows = tangent * middles + lowState;
            bandState = 2 * middles - bandState;
            lowState = 2 * lows - lowState;
            out[i] = ofLow * lows + ofBand * middles + ofHigh * highs;
        }
        band = bandState;
        low = lowState;
    }

    /** A ramp whose drop is rounded over two samples, which keeps its overtones from folding back. */
    private static float saw(float turn, float step) {
        if (turn < step) {
            float left = 1 - turn / step;
            return 2 * turn - 1 + left * left;
        }
        if (turn > 1 - step) {
            float into = 1 + (turn - 1) / step;
            return 2 * turn - 1 - into * into;
        }
        return 2 * turn - 1;
    }

    /** Of a positive number of turns, to a part in a thousand. In the browser, {@code Math.sin} calls JavaScript. */
    private static float sine(float turns) {
        float centred = 1 - 2 * fraction(turns);
        float parabola = 4 * centred * (1 - Math.abs(centred));
        return parabola * (0.775f + 0.225f * Math.abs(parabola));
    }

    private static float fraction(float turns) {
        return turns - (float) Math.floor(turns);
    }
}
