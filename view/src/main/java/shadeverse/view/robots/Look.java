package shadeverse.view.robots;

import shadeverse.art.robots.motion.RobotFigure;

/** How one copy of a model is lit and covered: the two rows of state that robot.glsl reads. */
final class Look {
    static final int WORDS = 8;

    /** Web strands cross a body about this many times, whatever its height. */
    private static final float STRANDS = 7;

    /** The share of its pixels that have dissolved. */
    float veil;

    /** How hot a piece still glows from the blast. */
    float heat;

    private float flash;
    private float web;
    private float weave;
    private float eye;
    private float charge;
    private float open;

    /** That of a thing with no power. */
    Look dead() {
        veil = 0;
        heat = 0;
        flash = 0;
        web = 0;
        eye = 0;
        charge = 0;
        open = 0;
        return this;
    }

    Look of(RobotFigure figure) {
        dead();
        flash = figure.flash() * (figure.robot.kind.isBoss() ? 0.2f : 1);
        web = figure.web();
        weave = STRANDS / (figure.robot.kind.height() + figure.robot.kind.radius());
        eye = figure.eye();
        charge = figure.charge();
        open = figure.open();
        return this;
    }

    void write(float[] words, int at) {
        words[at] = flash;
        words[at + 1] = veil;
        words[at + 2] = web;
        words[at + 3] = weave;
        words[at + 4] = eye;
        words[at + 5] = charge;
        words[at + 6] = open;
        words[at + 7] = heat;
    }
}
