package shadeverse.host.socket;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.store.Achievements;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Merger;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;

/** The save that a player brings. */
final class Luggage {
    /** Far more than the game has, and few enough that copying them each second costs a room nothing. */
    static final int MOST_NUMBERS = 3000;

    private static final int MOST_LETTERS = 100_000;

    private Luggage() {}

    /** Throws {@link BadSave} or a {@link Dismissal}. */
    static Save read(String text) {
        Save save = SaveFile.read(text);
        // Merging leaves out what is not a number.
        return checked(Merger.merged(save, save));
    }

    /** What he brought, together with what the host has of it. */
    static Save unpack(@Nullable Save brought, boolean recover, String player, Achievements achievements) {
        Optional<Save> latest = brought == null || recover ? achievements.latest(player) : Optional.empty();
        if (brought == null) {
            long now = Instant.now().getEpochSecond();
            return latest.orElseGet(() -> new Save("Together", now, now, 0, new Progress()));
        }
        return checked(Stream.concat(achievements.load(player, brought.created()).stream(), latest.stream())
                .reduce(brought, Merger::merged));
    }

    private static Save checked(Save save) {
        Set<String> names = save.progress().numbers().keySet();
        if (names.size() > MOST_NUMBERS
                || names.stream().mapToInt(String::length).sum() > MOST_LETTERS) {
            throw new Dismissal(
                    Farewell.MALFORMED,
                    "The host takes saves of up to " + MOST_NUMBERS + " numbers, whose names have " + MOST_LETTERS
                            + " characters in all.");
        }
        return save;
    }
}
