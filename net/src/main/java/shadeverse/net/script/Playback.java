package shadeverse.net.script;

import com.badlogic.gdx.math.Vector3;
import java.io.IOException;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.World;

/** Plays a {@link Script} and writes a line of JSON for each tick as it goes. */
public final class Playback {
    private final Content content;
    private final World world;

    public Playback(Content content, World world) {
        this.content = content;
        this.world = world;
    }

    public void play(Script script, Appendable out) throws IOException {
        Pilot pilot = new Pilot(content, world, script.at());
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
            describe(tick, pilot.hero(), line);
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

    private static void describe(int tick, HeroState hero, StringBuilder line) {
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
        line.append("}\n");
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
