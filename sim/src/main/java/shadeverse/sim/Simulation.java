package shadeverse.sim;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.move.Movement;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** A world, and the heroes and robots in it. The same commands always lead to the same state. */
public final class Simulation {
    private final World world;
    private final Movement movement;
    private final Combat combat;
    private final List<HeroState> heroes;
    private int tick;

    public Simulation(Content content, World world, Battlefield field, Events events) {
        this.world = world;
        movement = new Movement(content.tuning(), content.combat(), events);
        combat = new Combat(content, world, field, events);
        heroes = combat.fray.heroes;
        world.moveTo(0);
    }

    /** Puts a new hero at a place. */
    public HeroState add(Place place) {
        HeroState hero = new HeroState();
        hero.id = heroes.size();
        hero.position.set(place.x(), place.y(), place.z());
        Level.heading(place.heading(), hero.facing);
        Movement.arrive(hero, world, tick);
        combat.add(hero);
        return hero;
    }

    /** Plays one tick, given a command for each hero in the order of their ids. */
    public void step(List<Command> commands) {
        tick++;
        combat.aim(commands, tick);
        for (int id = 0; id < heroes.size(); id++) {
            movement.step(heroes.get(id), commands.get(id), world, tick);
        }
        combat.resolve();
    }

    /** Lets a tick go by in which no hero or robot moves. */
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

    public Combat combat() {
        return combat;
    }

    /** Where the hero's web would stick under this stick and aim, or null. The vector is reused. */
    public @Nullable Vector3 nextAnchor(int id, Command command) {
        return movement.nextAnchor(heroes.get(id), command, world, tick);
    }
}
