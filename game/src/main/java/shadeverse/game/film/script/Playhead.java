package shadeverse.game.film.script;

/**
 * A live film's time. Frames move it, since the audio clock goes in steps that would show, and the audio clock corrects
 * it, so that a slow machine drops pictures and the score never waits.
 */
public final class Playhead {
    /** The share of the difference that each frame takes up, and the difference that is taken up at once. */
    private static final double PULL = 0.1;

    private static final double LOST_SECONDS = 0.1;

    private double seconds;
    private double origin;
    private boolean heard;

    public Playhead(double seconds) {
        this.seconds = seconds;
    }

    /** While the audio clock is not running, frames alone keep the time. */
    public void advance(double frameSeconds, boolean running, double audioSeconds) {
        double step = frameSeconds;
        if (running && heard) {
            double behind = audioSeconds - origin - seconds - frameSeconds;
            step += Math.abs(behind) > LOST_SECONDS ? behind : PULL * behind;
        } else {
            origin = audioSeconds - seconds - frameSeconds;
        }
        seconds += Math.max(0, step);
        heard = running;
    }

    public double seconds() {
        return seconds;
    }

    /** The audio clock's time at the start of the film. */
    public double origin() {
        return origin;
    }
}
