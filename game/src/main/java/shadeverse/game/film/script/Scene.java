package shadeverse.game.film.script;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Sfx;
import shadeverse.sim.event.Event;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;

/**
 * All that is written for one shot. Actors and robots keep the world's time, which slow motion stretches. Sound, cards,
 * lightning and the camera keep the screen's. Both count from the cut.
 */
public final class Scene {
    /** Under the sea and far from every set. A hero who is not in the scene waits here. */
    private static final Place WINGS = new Place("wings", -560, -9, -240, 0, 0);

    /** A stretch of slow motion, which starts at a time or at an event. */
    record Slow(float rate, double from, Event.@Nullable Kind trigger, double seconds) {}

    public final String title;

    /** In seconds from the film's start. */
    public final double start;

    public final double seconds;

    final Actor[] actors = {new Actor(0, WINGS), new Actor(1, WINGS)};
    final List<Extra> extras = new ArrayList<>();
    final List<Cue> cues = new ArrayList<>();
    final List<Slow> slows = new ArrayList<>();
    final Titles titles;

    /** The hero who was cast first. */
    int star = -1;

    Move move = new Move(Subject.at(0, 300, -1), false).from(0, 300, 0);
    float firstHour = 12;
    float lastHour = 12;
    Outlook outlook = Outlook.CLEAR;
    float cloud = 1;
    double leadIn = 0.7;
    double clock;
    double strikeAt = Double.POSITIVE_INFINITY;
    float strikeHeading;

    Scene(String title, double start, double seconds) {
        this.title = title;
        this.start = start;
        this.seconds = seconds;
        titles = new Titles(seconds);
    }

    public Scene hour(double hour) {
        return hours(hour, hour);
    }

    /** A time-lapse. */
    public Scene hours(double first, double last) {
        firstHour = (float) first;
        lastHour = (float) last;
        return this;
    }

    public Scene weather(Outlook weather) {
        outlook = weather;
        return this;
    }

    /** Keeps only a share of the weather's cloud and gloom, so that the colours of dusk come through the rain. */
    public Scene cloud(double share) {
        cloud = (float) share;
        return this;
    }

    /** One strike, at a compass heading. A scene has no others, even in a storm. */
    public Scene lightning(double at, double heading) {
        strikeAt = at;
        strikeHeading = (float) heading;
        return this;
    }

    /** How long the action has been running at the cut, so that a swing is under way and a cape has settled. */
    public Scene leadIn(double worldSeconds) {
        leadIn = worldSeconds;
        return this;
    }

    /** The world's age when the action starts, which decides where traffic, boats and the whale are. */
    public Scene clock(double worldSeconds) {
        clock = worldSeconds;
        return this;
    }

    /** Runs the world at a share of its speed, between two of its own times. */
    public Scene slow(double rate, double from, double to) {
        slows.add(new Slow((float) rate, from, null, to - from));
        return this;
    }

    /** The same, for the whole shot. */
    public Scene slow(double rate) {
        return slow(rate, 0, seconds);
    }

    /** The same, from the first such event after the cut, so that it stays on the blow when the game is retuned. */
    public Scene slow(double rate, Event.Kind from, double worldSeconds) {
        slows.add(new Slow((float) rate, Double.POSITIVE_INFINITY, from, worldSeconds));
        return this;
    }

    /** Puts him where his feet are when the lead-in starts, facing a compass heading. */
    public Actor shadow(double x, double y, double z, double heading) {
        return cast(0, mark(x, y, z, heading));
    }

    public Actor ghost(double x, double y, double z, double heading) {
        return cast(1, mark(x, y, z, heading));
    }

    /** A robot by its name in {@code robots.json}, on or over the floor at this place. */
    public Extra robot(String kind, double x, double y, double z, double heading) {
        Extra extra = new Extra(extras.size(), kind, mark(x, y, z, heading));
        extras.add(extra);
        return extra;
    }

    /** Robots on a circle, evenly spaced and facing its middle. */
    public List<Extra> ring(double x, double y, double z, double radius, String... kinds) {
        List<Extra> ring = new ArrayList<>();
        for (String kind : kinds) {
            float bearing = 20 + 360f * ring.size() / kinds.length;
            double east = radius * MathUtils.sinDeg(bearing);
            ring.add(robot(kind, x + east, y, z - radius * MathUtils.cosDeg(bearing), bearing + 180));
        }
        return ring;
    }

    /** Robots that march abreast, with the middle of their line at this place. */
    public Scene rank(double x, double y, double z, double heading, String... kinds) {
        for (int i = 0; i < kinds.length; i++) {
            double aside = 2.4 * (i - (kinds.length - 1) / 2.0);
            double east = aside * MathUtils.cosDeg((float) heading);
            robot(kinds[i], x + east, y, z + aside * MathUtils.sinDeg((float) heading), heading)
                    .marches(1.7);
        }
        return this;
    }

    /** A camera that travels with its subject. Without {@link Move#to} it just tracks. */
    public Move orbit(Subject subject) {
        move = new Move(subject, true);
        return move;
    }

    /** A camera on a straight rail or a crane, which turns to its subject. Without {@link Move#to} it just pans. */
    public Move dolly(Subject subject) {
        move = new Move(subject, false);
        return move;
    }

    /** Starts a theme at the cut. */
    public Scene score(Theme theme) {
        cues.add(new Cue.Score(start, theme));
        return this;
    }

    public Scene sound(double at, Sfx sfx) {
        cues.add(new Cue.Effect(start + at, sfx));
        return this;
    }

    /** A line may run on over the next cut. */
    public Scene say(double at, String line) {
        cues.add(new Cue.Speech(start + at, line));
        return this;
    }

    public Titles titles() {
        return titles;
    }

    private Actor cast(int id, Place mark) {
        star = star < 0 ? id : star;
        actors[id] = new Actor(id, mark);
        return actors[id];
    }

    private static Place mark(double x, double y, double z, double heading) {
        return new Place("mark", (float) x, (float) y, (float) z, (float) heading, 0);
    }
}
