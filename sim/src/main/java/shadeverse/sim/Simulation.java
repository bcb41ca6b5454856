package shadeverse.sim;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Movement;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** A world and the heroes in it. The same commands always lead to the same state. */
public final class Simulation {
    private final World world;
    private final Movement movement;
    private final List<HeroState> heroes = new ArrayList<>();
    private int tick;

    public Simulation(Content content, World world, Consumer<Event> events) {
        this.world = world;
        movement = new Movement(content.tuning(), events);
        world.moveTo(0);
    }

    /** Puts a new hero at a place. */
    public HeroState add(Place place) {
        HeroState hero = new HeroState();
        hero.id = heroes.size();
        hero.position.set(place.x(), place.y(), place.z());
        hero.facing
                .set(MathUtils.sinDeg(place.heading()), 0, -MathUtils.cosDeg(place.heading()))
                .nor();
        Movement.arrive(hero, world, tick);
        heroes.add(hero);
        return hero;
    }

    /** Plays one tick, given a command for each hero in the order of their ids. */
    public void step(List<Command> commands) {
        tick++;
        for (int id = 0; id < heroes.size(); id++) {
            movement.step(heroes.get(id), commands.get(id), world, tick);
        }
    }

    /** Lets a tick go by in which no hero moves. */
    public void pass() {
        tick++;
        world.moveTo(tick);
    }

    /** The number of ticks played. */
    public int tick() {
        return tick;
    }

    public HeroState hero(int id) {
        return heroes.get(id);
    }

    /** Where the hero's web would stick under this stick and aim, or null. The vector is reused. */
    public @Nullable Vector3 nextAnchor(int id, Command command) {
        return movement.nextAnchor(heroes.get(id), command, world, tick);
    }
}
