package shadeverse.view.sound;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.sound.Drone;
import shadeverse.gfx.audio.Speakers.Channel;
import shadeverse.gfx.audio.Speakers.Loop;

/** A drone that runs only while it can be heard. Each ear starts at its own point in the loop, which makes it wide. */
final class Bed {
    private static final float SILENT = 0.03f;

    /** A smaller change than this is not worth a call to the speakers. */
    private static final float NOTICED = 0.04f;

    private static final float LAGS_TO_SILENCE = 5;

    /** The second ear's loop runs this much slower, so that the pair takes minutes to repeat. */
    private static final float DRIFT = 0.993f;

    private final Bank bank;
    private final Drone drone;
    private final List<Channel> ears;
    private final float lag;
    private final List<Loop> loops = new ArrayList<>();
    private float gain;
    private float rate;

    Bed(Bank bank, Drone drone, List<Channel> ears, float lag) {
        this.bank = bank;
        this.drone = drone;
        this.ears = ears;
        this.lag = lag;
    }

    void set(float nextGain, float nextRate, double at) {
        if (nextGain < SILENT) {
            stop(at);
            return;
        }
        if (loops.isEmpty()) {
            for (int ear = 0; ear < ears.size(); ear++) {
                loops.add(ears.get(ear).loop(bank.of(drone), at, (float) ear / ears.size()));
            }
        } else if (Math.abs(nextGain - gain) < NOTICED && Math.abs(nextRate - rate) < NOTICED) {
            return;
        }
        gain = nextGain;
        rate = nextRate;
        for (int ear = 0; ear < loops.size(); ear++) {
            loops.get(ear).set(gain / (float) Math.sqrt(loops.size()), ear == 0 ? rate : DRIFT * rate, at, lag);
        }
    }

    private void stop(double at) {
        for (int ear = 0; ear < loops.size(); ear++) {
            loops.get(ear).set(0, rate, at, lag);
            loops.get(ear).stop(at + LAGS_TO_SILENCE * lag);
        }
        loops.clear();
    }
}
