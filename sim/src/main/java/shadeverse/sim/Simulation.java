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
        HeroState hero = newcomer(heroes.size(), place);
        combat.add(hero);
        return hero;
    }

    /** Makes a hero as new, at a place. */
    public void renew(int id, Place place) {
        heroes.get(id).set(newcomer(id, place));
    }

    private HeroState newcomer(int id, Place place) {
        HeroState hero = new HeroState();
        hero.id = id;
        hero.fight.health = combat.fray.tuning.vitals().health();
        hero.position.set(place.x(), place.y(), place.z());
        Level.heading(place.heading(), hero.facing);
        Movement.arrive(hero, world, tick);
        return hero;
    }

    /** Plays one tick, given a command for each hero in the order of their ids. */
    public void step(List<Command> commands) {
        begin(tick + 1);
        for (int id = 0; id < heroes.size(); id++) {
            play(id, commands.get(id), tick);
        }
        combat.end();
    }

    /** Starts a tick, in which the heroes are then played one at a time, and which {@link Combat#end} finishes. */
    public void begin(int next) {
        tick = next;
        combat.begin(tick);
    }

    /** Plays one of a hero's commands, among the waves and vehicles of the tick that his player was looking at. */
    public void play(int id, Command command, int seenTick) {
        HeroState hero = heroes.get(id);
        world.moveTo(seenTick);
        combat.aim(hero, command);
        movement.step(hero, command, world, seenTick);
        combat.resolve(hero, command);
        world.moveTo(tick);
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
