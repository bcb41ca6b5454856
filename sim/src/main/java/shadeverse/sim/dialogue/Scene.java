package shadeverse.sim.dialogue;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines that are spoken one after another.
 *
 * @param when all of these must hold
 * @param hero the id of the hero whom the cues are about, or {@link #ANYONE}
 * @param after the id of a scene that must have been heard, which sets up this one's joke
 */
public record Scene(
        String id,
        Form form,
        List<Cue> when,
        int hero,
        @Nullable String after,
        List<Line> lines) {
    public static final int ANYONE = -1;

    /** The heroes' names in the content, by hero id. */
    public static final List<String> HEROES = List.of("shadow", "ghost");

    public enum Form {
        EXCHANGE,
        STORY,
        /** One line. */
        BARK,
        /** One line, which only a trailer speaks. */
        NARRATION,
        /** Up to four lines, which only a rule asks for. */
        CALL;

        /** Whether it is spoken on its cues, and not by its id. */
        public boolean cued() {
            return this != NARRATION && this != CALL;
        }
    }

    /** That of its most urgent cue. */
    public Cue.Urge urge() {
        Cue.Urge most = Cue.Urge.WAITS;
        for (Cue cue : when) {
            most = cue.urge.compareTo(most) > 0 ? cue.urge : most;
        }
        return most;
    }

    /** How particular it is to its moment. */
    public int weight() {
        int weight = 0;
        for (Cue cue : when) {
            weight += cue.weight;
        }
        return weight;
    }
}
