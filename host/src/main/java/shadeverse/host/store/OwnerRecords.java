package shadeverse.host.store;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import shadeverse.net.lobby.Limits;
import shadeverse.net.lobby.Merger;
import shadeverse.net.lobby.Reply;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;

/** What is the owner's alone: the copies of his browser's saves, his limits, and the tickets that he has used. */
public final class OwnerRecords {
    public static final int MOST_SAVES = 100;

    private final Database database;

    OwnerRecords(Database database) {
        this.database = database;
    }

    public List<Reply.Copy> copies() {
        return database.read(handle -> handle.select("SELECT id, saved FROM owner_saves ORDER BY saved DESC, id")
                .map((row, context) -> new Reply.Copy(row.getString(1), row.getLong(2)))
                .list());
    }

    public Optional<String> fetch(String id) {
        return database.read(handle -> text(handle, id));
    }

    /** Merges it with the host's copy, and the later of the two gives the name. False if there is no room for another. */
    public boolean mirror(String id, Save save) {
        return database.write(handle -> {
            Optional<Save> stored = text(handle, id).map(SaveFile::read);
            if (stored.isEmpty()
                    && handle.select("SELECT count(*) FROM owner_saves")
                                    .mapTo(int.class)
                                    .one()
                            >= MOST_SAVES) {
                return false;
            }
            Save both = stored.map(
                            old -> old.saved() > save.saved() ? Merger.merged(old, save) : Merger.merged(save, old))
                    .orElse(save);
            handle.execute("""
                    INSERT INTO owner_saves (id, saved, save) VALUES (?, ?, ?)
                    ON CONFLICT (id) DO UPDATE SET saved = excluded.saved, save = excluded.save
                    """, id, both.saved(), SaveFile.write(both));
            return true;
        });
    }

    public void forget(String id) {
        database.write(handle -> handle.execute("DELETE FROM owner_saves WHERE id = ?", id));
    }

    public Limits limits() {
        return database.read(handle -> handle.select("SELECT rooms, players, connections FROM limits")
                .map((row, context) -> new Limits(row.getInt(1), row.getInt(2), row.getInt(3)))
                .findOne()
                .orElse(Limits.USUAL));
    }

    public void limit(Limits limits) {
        database.write(handle -> handle.execute("""
                INSERT INTO limits (id, rooms, players, connections) VALUES (1, ?, ?, ?) ON CONFLICT (id) DO UPDATE
                SET rooms = excluded.rooms, players = excluded.players, connections = excluded.connections
                """, limits.rooms(), limits.players(), limits.connections()));
    }

    /** False if it has been used before. It need be remembered only for as long as a ticket lives. */
    public boolean spend(String ticket, Duration life) {
        long now = System.currentTimeMillis();
        return database.write(handle -> {
            handle.execute("DELETE FROM used_tickets WHERE expires < ?", now);
            return handle.execute(
                            "INSERT INTO used_tickets (hash, expires) VALUES (?, ?) ON CONFLICT DO NOTHING",
                            Codes.hash(ticket),
                            now + life.toMillis())
                    > 0;
        });
    }

    private static Optional<String> text(Handle handle, String id) {
        return handle.select("SELECT save FROM owner_saves WHERE id = ?", id)
                .mapTo(String.class)
                .findOne();
    }
}
