package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Dice;
import shadeverse.sim.Ticks;
import shadeverse.view.Shot;

/** What every effect is made with: the two rings of records, the frame's time, and seeded chance. */
public final class Layers {
    /** Nothing is made further than this from the eye. */
    private static final float REACH = 170;

    /** For what is large and blurred, and for what is thin. */
    public final Records soft = new Records(false);

    public final Records sharp = new Records(true);
    public final Vector3 eye = new Vector3();
    public final Dice dice = new Dice(1);

    /** The room's time, and how far that has moved in this frame. */
    public double now;

    public float step;

    private final Vector3 way = new Vector3();
    private Shot shown = new Shot();

    void start(Shot shot) {
        shown = shot;
        step = shot.cut ? Ticks.SECONDS : MathUtils.clamp((float) (shot.worldSeconds - now), 0, 0.25f);
        now = shot.worldSeconds;
        eye.set(shot.camera.eye);
        if (shot.cut) {
            soft.clear();
            sharp.clear();
        }
        soft.gentle = shot.gentle;
        sharp.gentle = shot.gentle;
        soft.start(now);
        sharp.start(now);
    }

    public Tint ofHero(int id) {
        return Tint.ofHero(id, shown);
    }

    public boolean near(Vector3 point) {
        return point.dst2(eye) < REACH * REACH;
    }

    /** A vector in any direction, which the next call reuses. */
    public Vector3 anyWay(float length) {
        float up = dice.between(-1, 1);
        return level(dice.between(0, 1), length * (float) Math.sqrt(1 - up * up))
                .add(0, length * up, 0);
    }

    /** The same vector, level and some share of a turn round. */
    public Vector3 level(float turns, float length) {
        return way.set(length * MathUtils.cos(MathUtils.PI2 * turns), 0, length * MathUtils.sin(MathUtils.PI2 * turns));
    }

    /** How many of something that comes at a steady rate fall in this frame. */
    public int due(float perSecond) {
        return (int) ((long) (now * perSecond) - (long) ((now - step) * perSecond));
    }

    /** Runs from 0 up to 1 this many times a second. */
    public float cycle(float perSecond) {
        return (float) (now * perSecond % 1);
    }

    /** Swings between -1 and 1 this many times a second. */
    public float pulse(float perSecond) {
        return MathUtils.sin(MathUtils.PI2 * cycle(perSecond));
    }
}
