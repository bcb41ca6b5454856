package shadeverse.tools.play;

import org.jspecify.annotations.Nullable;
import shadeverse.net.script.Script;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Stance;

/**
 * The part of a script that is worth watching. It opens after the last input, once the hero is in the {@code cue}
 * stance if there is one, and lasts {@code seconds}.
 */
public record Scene(String name, Script script, @Nullable Stance cue, double seconds) {
    /** From the last input to the end. */
    public static Scene endOf(String name, Script script) {
        return new Scene(name, script, null, length(script) - lastInput(script));
    }

    public static double length(Script script) {
        return (double) script.ticks() / Ticks.PER_SECOND;
    }

    static double lastInput(Script script) {
        return script.inputs().stream()
                .mapToDouble(Script.Input::seconds)
                .filter(time -> time < length(script))
                .max()
                .orElse(0);
    }
}
