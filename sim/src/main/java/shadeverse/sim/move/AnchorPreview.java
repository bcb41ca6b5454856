package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The anchor that a press would take, for the picture. A hero who stands and looks one way is not searched for anew. */
final class AnchorPreview {
    /** Only a passing vehicle can change the answer meanwhile. */
    private static final int KEPT_TICKS = Ticks.PER_SECOND / 2;

    private final AnchorChoice choice;
    private final Vector3 point = new Vector3();
    private final Vector3 stood = new Vector3();
    private int heading;
    private int foundAt;
    private boolean kept;
    private boolean found;

    AnchorPreview(AnchorChoice choice) {
        this.choice = choice;
    }

    /** The vector is reused. */
    @Nullable
    Vector3 find(Step step) {
        HeroState hero = step.hero;
        boolean still = hero.stance == Stance.GROUND && step.push == 0 && hero.velocity.isZero();
        boolean same = kept
                && still
                && Math.abs(step.tick - foundAt) < KEPT_TICKS
                && heading == step.command.aimHeading()
                && stood.epsilonEquals(hero.position, 0.01f);
        if (!same) {
            found = !hero.webbed && choice.choose();
            point.set(choice.point);
            stood.set(hero.position);
            heading = step.command.aimHeading();
            foundAt = step.tick;
            kept = still && !(found && choice.anchor.onVehicle());
        }
        return found ? point : null;
    }
}
