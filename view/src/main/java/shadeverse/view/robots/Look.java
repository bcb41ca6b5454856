package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.robots.motion.RobotFigure;

/** How one copy of a model is lit and covered: the three rows of state that robot.glsl reads. */
final class Look {
    static final int WORDS = 12;

    /** The share of its pixels that have dissolved. */
    float veil;

    /** How hot a piece still glows from the blast. */
    float heat;

    private float firstPixel;
    private float lastPixel = 1;

    private final Vector3 light = new Vector3();
    private int lightRgb;
    private float lightReach = 1;

    private float eye;
    private float charge;
    private float open;

    /** That of a thing with no power. */
    Look dead() {
        veil = 0;
        heat = 0;
        lightRgb = 0;
        share(0, 1);
        eye = 0;
        charge = 0;
        open = 0;
        return this;
    }

    Look of(RobotFigure figure) {
        dead();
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

    void lit(Vector3 from, int rgb, float reach) {
        light.set(from);
        lightRgb = rgb & 0xFFFFFF;
        lightReach = reach;
    }

    void write(float[] words, int at) {
        words[at] = 1 / lightReach;
        words[at + 1] = veil;
        words[at + 2] = firstPixel;
        words[at + 3] = lastPixel;
        words[at + 4] = eye;
        words[at + 5] = charge;
        words[at + 6] = open;
        words[at + 7] = heat;
        words[at + 8] = light.x;
        words[at + 9] = light.y;
        words[at + 10] = light.z;
        words[at + 11] = lightRgb;
    }
}
