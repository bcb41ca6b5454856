package shadeverse.game.hud;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import shadeverse.sim.content.Attack;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;
import shadeverse.view.camera.Camera;

/** Finds the attacks that are coming at a hero from outside the picture, and which edge of it each is beyond. */
final class Warnings {
    static final int MOST = 3;

    /** A bolt counts if it will pass this near within this long. */
    private static final float MISS_METRES = 2.5f;

    private static final float BOLT_SECONDS = 1.5f;

    /** What is this near the edge, as a share of the way out to it, is as good as unseen. */
    private static final float SEEN = 0.92f;

    private static final int STEP_DEGREES = 4;
    private static final int APART_DEGREES = 20;

    /** In degrees clockwise from the top of the screen, or {@link Readout#HIDDEN}. What is behind is at the bottom. */
    final int[] bearings = new int[MOST];

    private final Vector3 point = new Vector3();
    private int found;

    void find(HeroState hero, Robot[] robots, Missile[] bolts, Camera camera) {
        Arrays.fill(bearings, Readout.HIDDEN);
        found = 0;
        for (Robot robot : robots) {
            Attack attack = robot.doing == Doing.ATTACK && robot.foe == hero.id ? robot.attack : null;
            if (attack != null && robot.ticks < attack.windUp() + attack.active()) {
                note(robot.middle(point), hero, camera);
            }
        }
        for (Missile bolt : bolts) {
            if (bolt.flying() && closesOn(bolt, hero)) {
                note(point.set(bolt.position), hero, camera);
            }
        }
    }

    private boolean closesOn(Missile bolt, HeroState hero) {
        point.set(hero.position).add(0, HeroState.HEIGHT / 2, 0).sub(bolt.position);
        float seconds = point.dot(bolt.velocity) / bolt.velocity.len2();
        return seconds > 0
                && seconds < BOLT_SECONDS
                && point.mulAdd(bolt.velocity, -seconds).len() < MISS_METRES;
    }

    private void note(Vector3 threat, HeroState hero, Camera camera) {
        float ahead = threat.sub(camera.eye).dot(camera.forward);
        boolean seen = Math.abs(threat.dot(camera.right)) < SEEN * ahead * camera.halfWidth
                && Math.abs(threat.dot(camera.up)) < SEEN * ahead * camera.halfHeight;
        if (seen || found == MOST) {
            return;
        }
        threat.add(camera.eye).sub(hero.position);
        float forward = threat.dot(camera.forward);
        float degrees = MathUtils.atan2Deg360(threat.dot(camera.right), forward > 0 ? threat.dot(camera.up) : forward);
        int bearing = STEP_DEGREES * MathUtils.roundPositive(degrees / STEP_DEGREES) % 360;
        for (int i = 0; i < found; i++) {
            if (180 - Math.abs(Math.abs(bearing - bearings[i]) - 180) < APART_DEGREES) {
                return;
            }
        }
        bearings[found++] = bearing;
    }
}
