package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Missile;

/** The things that web shots home on, as they do on robots. One that is struck raises {@code webbed}. */
final class Targets {
    /** The cosine of the widest level angle from the camera's line. */
    private static final float CONE = 0.6f;

    /** Within this many metres, level, any direction will do: it is right above or below. */
    private static final float OVERHEAD = 8;

    /** A shot has to overtake what it chases, so it flies for longer than one at a robot. */
    private static final int CHASE_TICKS = 2 * Ticks.PER_SECOND;

    private final Referee referee;
    private final List<Thing> all = new ArrayList<>();

    /** By the index of a shot: whether it was in flight a tick ago, and what it homes on. */
    private final List<Flight> flights = new ArrayList<>();

    private final Vector3 way = new Vector3();
    private final Vector3 aim = new Vector3();

    private static final class Flight {
        boolean seen;

        @Nullable
        Thing mark;
    }

    Targets(Referee referee) {
        this.referee = referee;
    }

    /** A shot sticks to it within this many metres. With 0 it is no target. */
    void set(Thing thing, float metres) {
        thing.girth = metres;
        all.remove(thing);
        if (metres > 0) {
            all.add(thing);
        }
    }

    void step(Player player) {
        player.aimed = choose(player);
        List<Missile> shots = referee.combat.shots.all;
        while (flights.size() < shots.size()) {
            flights.add(new Flight());
        }
        for (int i = 0; i < shots.size(); i++) {
            if (shots.get(i).owner == player.hero.id) {
                guide(shots.get(i), flights.get(i), player);
            }
        }
    }

    private @Nullable Thing choose(Player player) {
        Fray fray = referee.combat.fray;
        Thing best = null;
        float nearest = fray.tuning.shot().range();
        for (int i = 0; i < all.size(); i++) {
            Thing thing = all.get(i);
            float metres = way.set(thing.position()).sub(player.position()).len();
            if (metres < nearest && thing.present(player)) {
                fray.commands.get(player.hero.id).aim(aim);
                boolean ahead = Level.length(way) < OVERHEAD
                        || Level.direction(way, aim, way).dot(aim) > CONE;
                if (ahead && fray.inSight(player.hero, middle(thing))) {
                    best = thing;
                    nearest = metres;
                }
            }
        }
        return best;
    }

    private void guide(Missile shot, Flight flight, Player player) {
        if (shot.flying() && !flight.seen) {
            flight.mark = fighting(shot, player) ? null : player.aimed;
            if (flight.mark != null) {
                shot.target = FightState.NOBODY;
                shot.ticksLeft = CHASE_TICKS;
            }
        }
        Thing mark = flight.mark;
        if (shot.flying() && mark != null && mark.girth > 0) {
            if (middle(mark).sub(shot.position).len() < mark.girth) {
                shot.ticksLeft = 0;
                referee.combat.fray.events.report(Event.Kind.BLAST, shot.owner, shot.position, mark.girth);
                referee.raise("webbed", player, mark, 0);
            } else {
                shot.velocity
                        .set(way)
                        .setLength(referee.combat.fray.tuning.shot().speed());
            }
        }
        flight.seen = shot.flying();
    }

    /** A robot that is within a strike's reach comes first. */
    private static boolean fighting(Missile shot, Player player) {
        return shot.target != FightState.NOBODY && shot.target == player.hero.fight.target && player.hero.onFoot();
    }

    private Vector3 middle(Thing thing) {
        return way.set(thing.position()).add(0, Thing.MIDDLE, 0);
    }
}
