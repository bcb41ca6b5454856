package shadeverse.host.store;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import shadeverse.host.store.Directory.Lease;
import shadeverse.net.lobby.Merger;
import shadeverse.net.lobby.Reply;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;

/** Players' progress and race times. A write merges with what is there, so a late one takes nothing away. */
public final class Achievements {
    /** Of each player, the saves that were played last. */
    static final int MOST_SAVES = 5;

    private static final int BOARD_LENGTH = 10;

    private final Database database;
    private final Directory directory;

    public record Earned(String player, Save save) {}

    public record Run(String player, String race, int edition, int millis) {}

    /** Stored by name. What he brought comes first, so it wins where neither is better. */
    private enum Part {
        BROUGHT,
        EARNED
    }

    Achievements(Database database, Directory directory) {
        this.database = database;
        this.directory = directory;
    }

    /** All that the host has of the player's save that was created then. */
    public Optional<Save> load(String player, long created) {
        return database
                .read(handle -> handle.select(
                                "SELECT save FROM progress WHERE player = ? AND created = ? ORDER BY part",
                                player,
                                created)
                        .mapTo(String.class)
                        .list())
                .stream()
                .map(SaveFile::read)
                .reduce(Merger::merged);
    }

    public Optional<Save> latest(String player) {
        return database.read(handle -> handle.select(
                                "SELECT created FROM progress WHERE player = ? ORDER BY updated DESC LIMIT 1", player)
                        .mapTo(long.class)
                        .findOne())
                .flatMap(created -> load(player, created));
    }

    /** Keeps a save from the player's browser. Throws {@link BadSave} if it and the host's copy are too large together. */
    public void bring(Lease lease, String player, Save save) {
        directory.under(lease, handle -> {
            merge(handle, player, Part.BROUGHT, save);
            return handle.execute("""
                    DELETE FROM progress WHERE player = ? AND created <> ? AND created NOT IN (
                        SELECT created FROM progress WHERE player = ? GROUP BY created ORDER BY max(updated) DESC LIMIT ?)
                    """, player, save.created(), player, MOST_SAVES);
        });
    }

    /** Keeps all of it or none. Only a player's best time in each race stays. */
    public void record(Lease lease, List<Earned> earnings, List<Run> runs) {
        directory.under(lease, handle -> {
            earnings.forEach(earned -> merge(handle, earned.player(), Part.EARNED, earned.save()));
            for (Run run : runs) {
                handle.execute("""
                        INSERT INTO times (race, player, edition, millis, achieved) VALUES (?, ?, ?, ?, ?)
                        ON CONFLICT (race, player) DO UPDATE
                        SET edition = excluded.edition, millis = excluded.millis, achieved = excluded.achieved
                        WHERE excluded.edition > times.edition
                            OR (excluded.edition = times.edition AND excluded.millis < times.millis)
                        """, run.race(), run.player(), run.edition(), run.millis(), System.currentTimeMillis());
            }
            return lease;
        });
    }

    /** Of the latest edition of the course that anyone has finished. The banned are left out. */
    public Reply.Board board(String race, String asker) {
        return new Reply.Board(
                race,
                database.read(handle -> handle.select("""
                        SELECT place, id, name, millis FROM (
                            SELECT row_number() OVER (ORDER BY millis, achieved, id) AS place, id, name, millis
                            FROM times JOIN players ON id = player WHERE race = ? AND NOT banned
                                AND edition = (SELECT max(edition) FROM times WHERE race = ?)) AS ranked
                        WHERE place <= ? OR id = ? ORDER BY place
                        """, race, race, BOARD_LENGTH, asker)
                        .map((row, context) ->
                                new Reply.Time(row.getInt(1), row.getString(2), row.getString(3), row.getInt(4)))
                        .list()));
    }

    private static void merge(Handle handle, String player, Part part, Save save) {
        long now = System.currentTimeMillis();
        // This locks his row, in case the room that he has just left is saving on another host.
        handle.execute("UPDATE players SET seen = ? WHERE id = ?", now, player);
        Save both = handle.select(
                        "SELECT save FROM progress WHERE player = ? AND created = ? AND part = ?",
                        player,
                        save.created(),
                        part.name())
                .mapTo(String.class)
                .findOne()
                .map(stored -> Merger.merged(save, SaveFile.read(stored)))
                .orElse(save);
        handle.execute("""
                INSERT INTO progress (player, created, part, updated, save) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (player, created, part) DO UPDATE SET updated = excluded.updated, save = excluded.save
                """, player, save.created(), part.name(), now, SaveFile.write(both));
    }
}
