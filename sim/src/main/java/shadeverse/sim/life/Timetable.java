package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.FloatArray;
import java.util.List;

/**
 * One lap of a driver who obeys the signals, worked out once. The lap lasts a whole number of the signals' cycles, so
 * a platoon can set off in every cycle and meet the same lights. Each follower repeats its leader a moment later.
 */
final class Timetable {
    /** Each signal gives half of this to each of its streets. */
    static final int CYCLE_SECONDS = 20;

    static final int LONGEST_PLATOON = 4;

    /** A leader enters a junction only this soon after the green, which leaves its platoon the time to clear it. */
    private static final float ENTRY_SECONDS = 2.4f;

    private static final float LONGEST_OPEN = 9.5f;
    /** A car this many metres from a stop line is at it. */
    private static final float HALTED = 0.05f;

    private static final int STEPS_A_SECOND = 10;
    private static final float STEP = 1f / STEPS_A_SECOND;
    private static final float CRUISE = 11.5f;
    private static final float CORNERING = 6;
    private static final float PULL = 3.2f;
    private static final float BRAKING = 4;
    private static final float REACTION_SECONDS = 0.8f;
    private static final float QUEUE_SPACING = 6.8f;

    /** A stop line, by its distance along the route and the second of the cycle at which it turns green. */
    record Signal(float metres, int green) {}

    private final Route route;
    private final Signal start;
    private final float[] travelled;

    /** The lap starts from rest at the signal numbered {@code first}. */
    Timetable(Route route, List<Signal> signals, int first) {
        this.route = route;
        start = signals.get(first);
        FloatArray log = new FloatArray();
        Spot ahead = new Spot();
        float metres = 0;
        float speed = 0;
        int passed = 1;
        while (metres < route.length) {
            log.add(metres);
            Signal next = signals.get((first + passed) % signals.size());
            boolean last = passed == signals.size();
            float line = last ? route.length : (next.metres() - start.metres() + route.length) % route.length;
            float stoppable = (float) Math.sqrt(2 * BRAKING * Math.max(0, line - metres));
            float arrival = start.green() + (log.size - 1) * STEP + (line - metres) / Math.max(speed, CORNERING);
            route.locate(start.metres() + metres + speed, ahead);
            float wanted = Math.abs(ahead.bend) > 0.02f ? CORNERING : CRUISE;
            speed = MathUtils.clamp(wanted, speed - BRAKING * STEP, speed + PULL * STEP);
            if (speed > stoppable
                    && !last
                    && (arrival - next.green() + CYCLE_SECONDS) % CYCLE_SECONDS < ENTRY_SECONDS) {
                passed++;
                metres += speed * STEP;
            } else {
                speed = Math.min(speed, stoppable);
                metres = Math.min(line, metres + speed * STEP);
            }
        }
        do {
            log.add(route.length);
        } while (log.size % (CYCLE_SECONDS * STEPS_A_SECOND) != 1);
        travelled = log.toArray();
    }

    /** How long after its green a signal turns red: when the street's turn ends, or sooner if a leader halts at it. */
    float secondsOpen(Signal signal) {
        float line =
                signal.equals(start) ? route.length : (signal.metres() - start.metres() + route.length) % route.length;
        int step = 0;
        while (travelled[step] < line - HALTED) {
            step++;
        }
        boolean halts = travelled[Math.min(step + STEPS_A_SECOND, travelled.length - 1)] < line + HALTED;
        float arrival = (start.green() + step * STEP - signal.green() + CYCLE_SECONDS) % CYCLE_SECONDS;
        return halts ? Math.min(arrival, LONGEST_OPEN) : LONGEST_OPEN;
    }

    int platoons() {
        return travelled.length / (CYCLE_SECONDS * STEPS_A_SECOND);
    }

    /** How many cars can follow each leader without the next platoon ever running into the last of them. */
    int platoonSize() {
        int size = LONGEST_PLATOON;
        for (int step = 0; step < travelled.length; step += STEPS_A_SECOND / 2) {
            double next = metres(step * STEP - CYCLE_SECONDS, 0);
            while (size > 1 && metres(step * STEP, size - 1) - next < QUEUE_SPACING) {
                size--;
            }
        }
        return size;
    }

    Mover car(int platoon, int rank) {
        return (seconds, out) -> {
            double own = seconds - start.green() - platoon * CYCLE_SECONDS;
            double now = metres(own, rank);
            route.locate(start.metres() + now, out);
            float speed = (float) (metres(own + 0.5, rank) - now) * 2;
            float before = (float) (now - metres(own - 0.5, rank)) * 2;
            out.effort = speed < 0.5f ? 1 : MathUtils.clamp(before - speed, 0, 1);
            out.pitch += (speed - before) * 0.006f;
            out.roll = -out.bend * speed * 0.025f;
        };
    }

    private double metres(double seconds, int rank) {
        int steps = travelled.length - 1;
        double step = (seconds - rank * REACTION_SECONDS) * STEPS_A_SECOND;
        double laps = Math.floor(step / steps);
        double within = step - laps * steps;
        int index = Math.min((int) within, steps - 1);
        return laps * route.length
                + travelled[index]
                + (travelled[index + 1] - travelled[index]) * (within - index)
                - rank * QUEUE_SPACING;
    }
}
