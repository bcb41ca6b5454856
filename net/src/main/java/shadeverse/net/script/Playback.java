package shadeverse.net.script;

import com.badlogic.gdx.math.Vector3;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

/** Plays a {@link Script} and writes a line of JSON for each tick as it goes. */
public final class Playback {
    private static final float ROBOTS_WITHIN = 60;

    private final Function<Place, Pilot> games;

    /** {@code games} opens a game at a place. */
    public Playback(Function<Place, Pilot> games) {
        this.games = games;
    }

    public void play(Script script, Appendable out) throws IOException {
        Pilot pilot = games.apply(script.at());
        List<Script.Input> inputs = script.inputs();
        StringBuilder line = new StringBuilder();
        int next = 0;
        for (int tick = 1; tick <= script.ticks(); tick++) {
            // An input on the boundary between two ticks belongs to the later one.
            while (next < inputs.size() && inputs.get(next).seconds() * Ticks.PER_SECOND < tick - 1e-4) {
                apply(inputs.get(next++), pilot);
            }
            pilot.step();
            line.setLength(0);
            describe(tick, pilot.hero(), pilot.room().combat().fray.robots, line);
            out.append(line);
        }
    }

    private static void apply(Script.Input input, Pilot pilot) {
        double millis = input.seconds() * 1000;
        pilot.turn(input.turn());
        if (input.move() != null) {
            pilot.controls().stick(input.move().right(), input.move().forward(), millis);
        }
        if (input.press() != null) {
            pilot.controls().press(input.press(), millis);
        }
        if (input.release() != null) {
            pilot.controls().release(input.release(), millis);
        }
    }

    private static void describe(int tick, HeroState hero, Robot[] robots, StringBuilder line) {
        number(line.append("{\"t\": "), (double) tick / Ticks.PER_SECOND);
        vector(line.append(", \"pos\": "), hero.position);
        vector(line.append(", \"vel\": "), hero.velocity);
        line.append(", \"state\": \"").append(hero.stance.label()).append("\", \"anchor\": ");
        if (hero.webbed) {
            vector(line, hero.anchorPoint);
            vector(line.append(", \"pivot\": "), hero.pivot);
            number(line.append(", \"line\": "), hero.lineLength);
        } else {
            line.append("null");
        }
        number(line.append(", \"health\": "), hero.fight.health);
        line.append(", \"robots\": [");
        String separator = "";
        for (Robot robot : robots) {
            if (robot.present() && robot.position.dst(hero.position) < ROBOTS_WITHIN) {
                describe(robot, line.append(separator));
                separator = ", ";
            }
        }
        line.append("]}\n");
    }

    private static void describe(Robot robot, StringBuilder line) {
        line.append("{\"id\": ").append(robot.id).append(", \"kind\": \"").append(robot.kind.name());
        vector(line.append("\", \"pos\": "), robot.position);
        number(line.append(", \"health\": "), robot.health);
        line.append(", \"state\": \"").append(robot.doing.label()).append("\"}");
    }

    private static void vector(StringBuilder line, Vector3 vector) {
        number(line.append('['), vector.x);
        number(line.append(", "), vector.y);
        number(line.append(", "), vector.z);
        line.append(']');
    }

    /** Three decimals, whatever the locale, and never an exponent or a negative zero. */
    private static void number(StringBuilder line, double value) {
        long thousandths = Math.round(Math.abs(value) * 1000);
        line.append(value < 0 && thousandths > 0 ? "-" : "")
                .append(thousandths / 1000)
                .append('.');
        line.append(thousandths / 100 % 10).append(thousandths / 10 % 10).append(thousandths % 10);
    }
}
