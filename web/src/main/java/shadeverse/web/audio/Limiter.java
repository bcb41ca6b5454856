package shadeverse.web.audio;

import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.DynamicsCompressorNode;
import org.teavm.jso.webaudio.WaveShaperNode;
import shadeverse.gfx.audio.Speakers;

/** A fast compressor does the work. It lets the start of a bang through, so a soft curve after it sets the ceiling. */
final class Limiter {
    private static final float THRESHOLD_DB = -7;
    private static final float RATIO = 20;

    /** Web Audio raises a compressor's output by 0.6 of what it takes from a full-scale signal. */
    private static final float MAKEUP_DB = -0.6f * THRESHOLD_DB * (1 - 1 / RATIO);

    /** The curve is straight up to the knee, and covers inputs this many times full scale. */
    private static final float KNEE = 0.7f;

    private static final float HEADROOM = 2;
    private static final int POINTS = 1025;

    private Limiter() {}

    /** Builds one before the context's output, and returns its input. */
    static AudioNode into(AudioContext context) {
        WaveShaperNode curve = context.createWaveShaper();
        curve.setCurve(Float32Array.copyFromJavaArray(curve()));
        curve.connect(context.getDestination());

        DynamicsCompressorNode compressor = context.createDynamicsCompressor();
        compressor.getThreshold().setValue(THRESHOLD_DB);
        compressor.getKnee().setValue(0);
        compressor.getRatio().setValue(RATIO);
        compressor.getAttack().setValue(0.002f);
        compressor.getRelease().setValue(0.15f);
        compressor.connect(WebSpeakers.gain(context, (float) Math.pow(10, -MAKEUP_DB / 20) / HEADROOM, curve));
        return compressor;
    }

    private static float[] curve() {
        float[] points = new float[POINTS];
        float room = Speakers.CEILING - KNEE;
        for (int i = 0; i < POINTS; i++) {
            float in = HEADROOM * (2f * i / (POINTS - 1) - 1);
            float over = Math.max(0, Math.abs(in) - KNEE);
            points[i] = Math.signum(in) * (Math.abs(in) - over + room * over / (room + over));
        }
        return points;
    }
}
