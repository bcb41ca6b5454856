package shadeverse.game.sound;

import shadeverse.gfx.audio.Speakers;

/** Stands in where the browser has no audio. */
final class NoSpeakers implements Speakers, Speakers.Sample, Speakers.Channel, Speakers.Loop {
    @Override
    public Sample load(float[] samples, int length) {
        return this;
    }

    @Override
    public Channel channel(Bus bus, float pan, float topHertz, float echo) {
        return this;
    }

    @Override
    public Loop loop(Sample sample, double at, float from) {
        return this;
    }

    @Override
    public float seconds() {
        return 0;
    }

    @Override
    public void room(Sample left, Sample right) {}

    @Override
    public void level(Bus bus, float gain, double at, float lag) {}

    @Override
    public void muffle(float topHertz, double at) {}

    @Override
    public void play(Sample sample, double at, float gain, float rate) {}

    @Override
    public void play(Sample sample, double at, float gain, float rate, float hold, float release) {}

    @Override
    public void cut(double at) {}

    @Override
    public void set(float gain, float rate, double at, float lag) {}

    @Override
    public void stop(double at) {}
}
