package shadeverse.view.effects;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.robots.Robot;

/** A mark on the robot that a button would go for. It closes in on a new target, and fades from an old one. */
final class LockGlint {
    private static final float FADE_SECONDS = 0.12f;

    private final Layers layers;
    private final Look look;
    private final float size;
    private final Vector3 at = new Vector3();
    private int marked = FightState.NOBODY;
    private float brightness;

    LockGlint(Layers layers, Look look, float size) {
        this.layers = layers;
        this.look = look;
        this.size = size;
    }

    void show(Robot[] robots, int target, Tint tint, float alpha) {
        marked = brightness == 0 ? target : marked;
        if (marked == FightState.NOBODY) {
            return;
        }
        float change = layers.step / FADE_SECONDS;
        brightness = marked == target ? Math.min(1, brightness + change) : Math.max(0, brightness - 2 * change);
        Robot robot = robots[marked];
        at.set(robot.before).lerp(robot.position, alpha).y += 0.62f * robot.kind.height();
        // It floats in front of the body, and keeps its size in the picture from afar.
        float metres = at.dst(layers.eye);
        at.lerp(layers.eye, Math.min(0.5f, 1.2f * robot.kind.radius() / metres));
        float radius = size * Math.max(1, metres / 9) * (1.7f - 0.7f * Ramps.smooth(0, 1, brightness));
        layers.sharp
                .show(look, tint, at, radius * (1 + 0.06f * layers.pulse(1.5f)))
                .seed(0.125f)
                .strength(brightness);
    }
}
