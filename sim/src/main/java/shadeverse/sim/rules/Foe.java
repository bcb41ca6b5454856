package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.robots.Robot;

/** A robot, as the rules see it. Its kind is its name in the roster, and its state lasts until it is beaten. */
final class Foe extends Entity {
    final Robot robot;

    Foe(int id, Robot robot) {
        super(id, robot.kind.name());
        this.robot = robot;
    }

    @Override
    public Vector3 position() {
        return robot.position;
    }

    @Override
    public Vector3 velocity() {
        return robot.velocity;
    }

    @Override
    public boolean present(Player player) {
        return robot.present();
    }
}
