package shadeverse.net.script;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Movement;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.world.World;

/**
 * A bot that finds the commands which take a hero through some points, with the verbs that he is allowed. It plays
 * copies of him a quarter of a second at a time, and keeps the few that are doing best. It heads straight for each point,
 * over what is in the way, so a point under a roof needs another before it. It knows nothing of robots.
 */
public final class Navigator {
    private static final int KEPT = 7;
    private static final float[] VEERS = {-40, 40};

    /** An attempt is judged by where its velocity would take it in this long. */
    private static final float FORESIGHT = 0.55f;

    /** Height is slower to gain than distance. */
    private static final float CLIMB = 2.2f;

    private final Movement movement;
    private final Tuning.Input input;
    private final World world;
    private final Vector3 chest = new Vector3();
    private final Vector3 way = new Vector3();

    /** The hero's chest must come within the radius. */
    public record Point(Vector3 at, float radius) {}

    public Navigator(Content content, World world) {
        movement = new Movement(content.tuning(), content.combat(), Events.UNHEARD);
        input = content.tuning().input();
        this.world = world;
    }

    /** Plays a pilot through the points. Returns false, having played nothing, if it finds no way in the time. */
    public boolean drive(Pilot pilot, List<Point> route, float mostSeconds) {
        List<Command> commands = plan(pilot.hero(), pilot.room().tick(), route, mostSeconds);
        commands.forEach(pilot::step);
        return !commands.isEmpty();
    }

    /** A command for each tick after this one, for a hero with no button down. Empty if it finds no way in the time. */
    public List<Command> plan(HeroState hero, int tick, List<Point> route, float mostSeconds) {
        List<Attempt> kept = List.of(new Attempt(hero, tick));
        for (int played = 0; played < Ticks.of(mostSeconds); played += Stroke.TICKS) {
            List<Attempt> tried = new ArrayList<>();
            for (Attempt attempt : kept) {
                for (Stroke stroke : Stroke.values()) {
                    if (stroke.suits(attempt.hero, attempt.down)) {
                        tried.add(play(new Attempt(attempt, stroke), 0, route));
                    }
                }
                for (float veer : VEERS) {
                    tried.add(
                            play(new Attempt(attempt, attempt.down == 0 ? Stroke.REST : attempt.stroke), veer, route));
                }
            }
            kept = best(tried);
            if (kept.get(0).passed == route.size()) {
                world.moveTo(tick);
                return kept.get(0).history();
            }
        }
        world.moveTo(tick);
        return List.of();
    }

    private static List<Attempt> best(List<Attempt> tried) {
        tried.sort(Comparator.comparingDouble(attempt -> attempt.cost));
        List<Attempt> kept = new ArrayList<>();
        for (Attempt attempt : tried) {
            boolean wanted = kept.size() < KEPT;
            for (int i = 0; i < kept.size() && wanted; i++) {
                wanted = !attempt.resembles(kept.get(i));
            }
            if (wanted) {
                kept.add(attempt);
            }
        }
        return kept;
    }

    private Attempt play(Attempt attempt, float veer, List<Point> route) {
        HeroState hero = attempt.hero;
        while (attempt.commands.size() < Stroke.TICKS && attempt.passed < route.size()) {
            Point point = route.get(attempt.passed);
            way.set(point.at()).sub(chest(hero));
            movement.step(hero, attempt.command(way, veer, input), world, ++attempt.tick);
            attempt.passed += chest(hero).dst(point.at()) < point.radius() ? 1 : 0;
        }
        attempt.cost = attempt.passed == route.size() ? -1e6f + attempt.commands.size() : metresLeft(attempt, route);
        return attempt;
    }

    private float metresLeft(Attempt attempt, List<Point> route) {
        Vector3 velocity = attempt.hero.velocity;
        Point next = route.get(attempt.passed);
        Vector3 from = chest(attempt.hero);
        float metres = from.dst(next.at());
        float seconds = Math.min(FORESIGHT, metres / (velocity.len() + 1));
        float left = effort(from.mulAdd(velocity, seconds), next.at());
        // Close to a point, being off course means having to come back for it.
        left += 2 * Math.max(0, left - 0.6f * next.radius()) * (1 - seconds / FORESIGHT);
        left -= (FORESIGHT - seconds) * velocity.len();
        for (int i = attempt.passed + 1; i < route.size(); i++) {
            // A point that has been passed is worth more than being nearly at it.
            left += effort(route.get(i - 1).at(), route.get(i).at())
                    + 3 * route.get(i).radius();
        }
        return left;
    }

    private static float effort(Vector3 from, Vector3 to) {
        return Vector3.len(to.x - from.x, CLIMB * (to.y - from.y), to.z - from.z);
    }

    private Vector3 chest(HeroState hero) {
        return Fray.chest(hero, chest);
    }
}
