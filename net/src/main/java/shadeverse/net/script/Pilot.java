package shadeverse.net.script;

import java.util.List;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** One player in a room, on a clock that moves a tick at a time. The camera turns only when told to. */
public final class Pilot {
    private final Room room;
    private final Controls controls;
    private final int id;
    private float pitch;
    private float heading;

    /** With no robots. */
    public Pilot(Content content, World world, Place place) {
        this(content, world, Battlefield.peaceful(), place);
    }

    public Pilot(Content content, World world, Battlefield field, Place place) {
        room = new Room(content, world, field);
        controls = new Controls(content.tuning().input());
        id = room.join(place);
        heading = place.heading();
        pitch = place.pitch();
    }

    /** The whole game, as the page opens it: robots, and a companion. */
    public static Pilot inRealm(Content content, Realm realm, World world, Place place) {
        Pilot pilot = new Pilot(content, world, realm.battlefield(), place);
        pilot.room.accompany(pilot.id, place);
        return pilot;
    }

    /** Plays one tick, and returns the command that the controls made for it. */
    public Command step() {
        controls.aim(heading, pitch);
        Command command = controls.command(millis() + Ticks.MILLIS, room.tick());
        step(command);
        return command;
    }

    /** Plays one tick with a command that was made elsewhere, such as by a {@link Navigator}. */
    public void step(Command command) {
        room.clearEvents();
        room.submit(id, command);
        room.step();
    }

    /** The time played, which is when the next tick starts. */
    public double millis() {
        return room.tick() * Ticks.MILLIS;
    }

    /** Takes actions with their own timestamps. */
    public Controls controls() {
        return controls;
    }

    public void press(Button button) {
        controls.press(button, millis());
    }

    public void release(Button button) {
        controls.release(button, millis());
    }

    public void move(float right, float forward) {
        controls.stick(right, forward, millis());
    }

    public void assist(SwingAssist wanted) {
        controls.assist(wanted);
    }

    /** Turns the camera right. */
    public void turn(float degrees) {
        heading = (heading + degrees) % 360;
    }

    /** Points the camera this many degrees above level. */
    public void tilt(float degrees) {
        pitch = degrees;
    }

    public float heading() {
        return heading;
    }

    public Room room() {
        return room;
    }

    public HeroState hero() {
        return room.current(id);
    }

    /** What happened in the last tick. */
    public List<Event> events() {
        return room.events();
    }
}
