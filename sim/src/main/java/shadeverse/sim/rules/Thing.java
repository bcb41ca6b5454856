package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that content puts in the world: an orb, a ring, a beacon, or just an area. */
public final class Thing extends Entity {
    /** How far above its place a web shot strikes it. */
    public static final float MIDDLE = 0.8f;

    public final Plan plan;
    public final @Nullable Thing parent;

    /** Its place among its parent's parts, from 0. */
    public final int index;

    public final List<Thing> parts = new ArrayList<>();
    /** Degrees clockwise from north. */
    public float heading;

    /** A web shot sticks to it within this many metres, unless that is 0. */
    float girth;

    private final Vector3 position = new Vector3();
    private final Vector3 velocity = new Vector3();

    /**
     * A thing as content describes it.
     *
     * @param radius a hero enters it within this many metres
     * @param tall whether height is ignored in that
     * @param heading degrees clockwise from north, for whatever draws it
     * @param state the values of its variables at the start, as pairs of a slot and a value
     */
    public record Plan(
            String name,
            String kind,
            String title,
            float x,
            float y,
            float z,
            float radius,
            float heading,
            boolean tall,
            boolean hidden,
            List<Double> state,
            List<Plan> parts) {}

    Thing(int id, Plan plan, @Nullable Thing parent, int index) {
        super(id, plan.kind());
        this.plan = plan;
        this.parent = parent;
        this.index = index;
        restore();
        for (int i = 0; i < plan.state().size(); i += 2) {
            set(plan.state().get(i).intValue(), plan.state().get(i + 1));
        }
    }

    /** Puts it back where content has it, at rest. */
    void restore() {
        position.set(plan.x(), plan.y(), plan.z());
        velocity.setZero();
        heading = plan.heading();
    }

    @Override
    public Vector3 position() {
        return position;
    }

    @Override
    public Vector3 velocity() {
        return velocity;
    }

    @Override
    public boolean present(Player player) {
        return player.shown.get(id);
    }

    /** Metres from its edge to a point, and negative inside. */
    public float gapTo(Vector3 point) {
        float rise = plan.tall() ? 0 : point.y - position.y;
        return Vector3.len(point.x - position.x, rise, point.z - position.z) - plan.radius();
    }
}
