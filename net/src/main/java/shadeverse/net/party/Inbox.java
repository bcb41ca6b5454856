package shadeverse.net.party;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import shadeverse.net.wire.BadMessage;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.PlayerCommand;

/**
 * One player's commands, waiting to be played. Each names a later tick than the last, and none is played before the room
 * has reached its tick. So sending them faster moves a hero no faster.
 */
final class Inbox {
    /** A guest goes on for this many ticks past the newest snapshot that it has, and no further. */
    static final int MOST_AHEAD = 15;

    /** A command this old is dropped. */
    static final int MOST_LATE = 3 * Ticks.PER_SECOND / 2;

    /** What has waited for this long without being needed to ride out jitter is only delay. */
    private static final int REVIEW_TICKS = 2 * Ticks.PER_SECOND;

    /** The view tick of the last command that has been played or dropped. */
    int played;

    private final ArrayDeque<PlayerCommand> waiting = new ArrayDeque<>();
    private int newest;
    private int shallowest = Integer.MAX_VALUE;
    private int spare;

    void add(PlayerCommand command, int tick) {
        if (command.viewTick() <= newest) {
            throw new BadMessage("A command was repeated, or out of order.");
        }
        if (command.viewTick() > tick + MOST_AHEAD) {
            throw new BadMessage("Commands came faster than the game runs.");
        }
        newest = command.viewTick();
        waiting.add(command);
        dropLate(tick);
    }

    /** The command for this tick, if it has come. */
    @Nullable
    PlayerCommand first(int tick) {
        dropLate(tick);
        PlayerCommand command = take(tick);
        shallowest = Math.min(shallowest, waiting.size());
        if (tick % REVIEW_TICKS == 0) {
            spare = shallowest;
            shallowest = Integer.MAX_VALUE;
        }
        return command;
    }

    /** One more, while there is a backlog to work off. */
    @Nullable
    PlayerCommand second(int tick) {
        if ((spare <= 0 || tick % 2 == 0) && waiting.size() <= 2 * MOST_AHEAD) {
            return null;
        }
        spare--;
        return take(tick);
    }

    private @Nullable PlayerCommand take(int tick) {
        if (waiting.isEmpty() || waiting.getFirst().viewTick() > tick) {
            return null;
        }
        played = waiting.getFirst().viewTick();
        return waiting.remove();
    }

    private void dropLate(int tick) {
        while (!waiting.isEmpty() && waiting.getFirst().viewTick() < tick - MOST_LATE) {
            played = waiting.remove().viewTick();
        }
    }
}
