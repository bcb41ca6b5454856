package shadeverse.view.robots;

import shadeverse.art.robots.motion.RobotFigure;

/** How one copy of a model is lit and covered: the two rows of state that robot.glsl reads. */
final class Look {
    static final int WORDS = 8;
    private static final float GENTLE_FLASH = 0.25f;

    /** The share of its pixels that have dissolved. */
    float veil;

    /** How hot a piece still glows from the blast. */
    float heat;

    private float firstPixel;
    private float lastPixel = 1;
    private float flash;

    private float eye;
    private float charge;
    private float open;

    /** That of a thing with no power. */
    Look dead() {
        veil = 0;
        heat = 0;
        flash = 0;
        share(0, 1);
        eye = 0;
        charge = 0;
        open = 0;
        return this;
    }

    Look of(RobotFigure figure, boolean gentle) {
        dead();
        flash = (gentle ? GENTLE_FLASH : 1) * figure.flash() * (figure.robot.kind.isBoss() ? 0.45f : 1);

        eye = figure.eye();
        charge = figure.charge();
        open = figure.open();
        heat = figure.throes();
        return this;
    }

    /** Keeps the copy to a range of the dither's levels, so that two models can share one robot's pixels. */
    Look share(float from, float to) {
        firstPixel = from;
        lastPixel = to;
        return this;
    }

    void write(float[] words, int at) {
        words[at] = flash;
        words[at + 1] = veil;
        words[at + 2] = firstPixel;
        words[at + 3] = lastPixel;
        words[at + 4] = eye;
        words[at + 5] = charge;
        words[at + 6] = open;
        words[at + 7] = heat;
    }
}
