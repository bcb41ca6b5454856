package shadeverse.game.play;

import shadeverse.sim.robots.Battlefield;
import java.util.List;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Pacer;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;
import shadeverse.view.Shot;
import shadeverse.view.camera.ChaseCamera;
import shadeverse.view.hero.HeroFigure;

/** Solo play: one hero in a room of his own, the controls that drive him, and the camera and figure that show him. */
public final class Session {
    private final Content content;
    private final World world;
    private final Place start;
    private final Controls controls;
    private final ChaseCamera chase;
    private final HeroFigure figure;
    private final Pacer pacer = new Pacer();
    private Room room;
    private int me;
    private int idleTicks;
    private boolean running;
    private float alpha;

    public Session(Content content, World world, Place start) {
        this.content = content;
        this.world = world;
        this.start = start;
        controls = new Controls(content.tuning().input());
        chase = new ChaseCamera(content.tuning().camera(), world);
        figure = new HeroFigure();
        room = new Room(content, world, Battlefield.peaceful());
        arrive();
    }

    /** Puts the hero back where he began. */
    public void restart() {
        room = new Room(content, world, Battlefield.peaceful());
        arrive();
    }

    /** Steps the room up to the clock. */
    public void advance(double nowMs) {
        if (!running) {
            running = true;
            pacer.restart(nowMs);
        }
        controls.aim(chase.heading(), chase.pitch());
        while (pacer.nextTick(nowMs)) {
            room.submit(me, controls.command(pacer.tickMillis(), room.tick()));
            room.step();
        }
        alpha = pacer.alpha(nowMs);
    }

    /** Lets the world's time pass behind the title, while the hero waits where he is. */
    public void idle(float frameSeconds) {
        alpha += frameSeconds * Ticks.PER_SECOND;
        for (; alpha >= 1; alpha--) {
            room.pass();
            idleTicks++;
        }
    }

    /** The time until the next {@link #advance} is not played. */
    public void hold() {
        running = false;
    }

    /** Poses the figure between the last two ticks. */
    public void pose(float frameSeconds) {
        List<Event> events = room.events();
        for (int i = 0; i < events.size(); i++) {
            figure.on(events.get(i));
        }
        room.clearEvents();
        figure.aimAt(running ? room.nextAnchor(me) : null);
        figure.survey(world, hero());
        figure.update(room.previous(me), hero(), alpha, frameSeconds);
    }

    /** Aims the chase camera. */
    public void follow(Shot shot, float frameSeconds) {
        chase.follow(room.previous(me), hero(), alpha, frameSeconds, shot.camera);
        shot.wind = chase.wind();
        shot.worldSeconds = Math.max(0, room.tick() - 1.0 + alpha) / Ticks.PER_SECOND;
    }

    public void look(float rightDegrees, float upDegrees) {
        chase.look(rightDegrees, upDegrees);
    }

    public Place start() {
        return start;
    }

    public Controls controls() {
        return controls;
    }

    public HeroFigure figure() {
        return figure;
    }

    public HeroState hero() {
        return room.current(me);
    }

    /** The number of ticks that the hero has played. */
    public int tick() {
        return room.tick() - idleTicks;
    }

    /** The room's time since play began, which sets the hour and the weather. */
    public double playedSeconds() {
        return tick() == 0 ? 0 : (tick() - 1.0 + alpha) / Ticks.PER_SECOND;
    }

    int players() {
        return room.heroCount();
    }

    private void arrive() {
        idleTicks = 0;
        me = room.join(start);
        chase.open(start);
    }
}
