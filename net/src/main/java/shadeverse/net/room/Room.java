package shadeverse.net.room;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Simulation;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** Takes the players' commands, steps a simulation, and keeps the last two ticks for the picture to blend. */
public final class Room {
    private final List<Event> events = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final List<HeroState> previous = new ArrayList<>();
    private final Simulation simulation;

    public Room(Content content, World world) {
        simulation = new Simulation(content, world, events::add);
    }

    /** Adds a hero at a place and returns its id. */
    public int join(Place place) {
        HeroState hero = simulation.add(place);
        HeroState copy = new HeroState();
        copy.set(hero);
        previous.add(copy);
        commands.add(Command.IDLE);
        return hero.id;
    }

    /** Gives a hero its command for the next tick. With no new one, its stick and buttons stay as they were. */
    public void submit(int hero, Command command) {
        commands.set(hero, command);
    }

    public void step() {
        for (int hero = 0; hero < previous.size(); hero++) {
            previous.get(hero).set(current(hero));
        }
        simulation.step(commands);
        for (int hero = 0; hero < commands.size(); hero++) {
            commands.set(hero, commands.get(hero).continued());
        }
    }

    /** Lets a tick go by in which no hero moves. */
    public void pass() {
        simulation.pass();
    }

    public int heroCount() {
        return commands.size();
    }

    /** The number of ticks played. */
    public int tick() {
        return simulation.tick();
    }

    /** The hero a tick ago. The object is the same every tick. */
    public HeroState previous(int hero) {
        return previous.get(hero);
    }

    /** The hero now. The object is the same every tick. */
    public HeroState current(int hero) {
        return simulation.hero(hero);
    }

    /** What has happened since {@link #clearEvents}, oldest first. */
    public List<Event> events() {
        return events;
    }

    public void clearEvents() {
        events.clear();
    }

    /** Where the hero's web would stick if pressed now: null if it would miss or is in use. The vector is reused. */
    public @Nullable Vector3 nextAnchor(int hero) {
        return simulation.nextAnchor(hero, commands.get(hero));
    }
}
