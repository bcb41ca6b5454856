package shadeverse.host.store;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** The rooms, their invites, and which host holds each. A host alone with SQLite holds them all, and writes no leases. */
public final class Directory {
    public static final int MOST_ROOMS = 200;

    /** The database's clock, so that the hosts' own need not agree. */
    private static final String NOW = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)";

    private final Database database;
    private final String holder = Codes.fresh();

    /** The right to write for a room, until it is given up or another host takes the room. */
    public record Lease(String room, long epoch, Duration term) {}

    /** Another host has the room now, or it has been deleted. Nothing was written. */
    public static final class LeaseLost extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Directory(Database database) {
        this.database = database;
    }

    /** Oldest first. */
    public List<String> rooms() {
        return database.read(handle -> handle.select("SELECT id FROM rooms ORDER BY created, id")
                .mapTo(String.class)
                .list());
    }

    /** The owner's own room is the oldest, and is made when it is first wanted. */
    public String home() {
        List<String> rooms = rooms();
        // Its id is fixed, so that two hosts that both make it make one.
        return rooms.isEmpty() ? add("home") : rooms.get(0);
    }

    /** Empty if there are too many. */
    public Optional<String> add() {
        return rooms().size() < MOST_ROOMS ? Optional.of(add(Codes.fresh())) : Optional.empty();
    }

    private String add(String id) {
        database.write(handle -> handle.execute(
                "INSERT INTO rooms (id, invite, created) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                id,
                Codes.fresh(),
                System.currentTimeMillis()));
        return id;
    }

    public boolean delete(String room) {
        return database.write(handle -> handle.execute("DELETE FROM rooms WHERE id = ?", room)) > 0;
    }

    public Optional<String> roomOf(String invite) {
        return text("SELECT id FROM rooms WHERE invite = ?", invite);
    }

    public Optional<String> inviteTo(String room) {
        return text("SELECT invite FROM rooms WHERE id = ?", room);
    }

    public boolean revoke(String room) {
        return database.write(handle -> handle.execute("UPDATE rooms SET invite = ? WHERE id = ?", Codes.fresh(), room))
                > 0;
    }

    /** Where the host that last took the room can be reached. */
    public Optional<String> addressOf(String room) {
        return text("SELECT address FROM rooms WHERE id = ?", room);
    }

    public boolean heldElsewhere(String room) {
        return database.shared()
                && database.read(handle -> handle.select(
                                        "SELECT id FROM rooms WHERE id = ? AND holder <> ? AND expires >= " + NOW,
                                        room,
                                        holder)
                                .mapTo(String.class)
                                .findOne())
                        .isPresent();
    }

    /** Takes the room, unless another host's lease is still running. */
    public Optional<Lease> claim(String room, String address, Duration term) {
        if (!database.shared()) {
            return Optional.of(new Lease(room, 0, term));
        }
        return database.write(handle -> handle.select(
                        "UPDATE rooms SET holder = ?, address = ?, epoch = epoch + 1, expires = " + NOW
                                + " + ? WHERE id = ? AND (holder = ? OR expires < " + NOW + ") RETURNING epoch",
                        holder,
                        address,
                        term.toMillis(),
                        room,
                        holder)
                .mapTo(long.class)
                .findOne()
                .map(epoch -> new Lease(room, epoch, term)));
    }

    /** Throws {@link LeaseLost}. */
    public void renew(Lease lease) {
        if (database.shared()) {
            under(lease, handle -> lease);
        }
    }

    public void release(Lease lease) {
        if (database.shared()) {
            database.write(handle -> handle.execute(
                    "UPDATE rooms SET expires = 0, epoch = epoch + 1 WHERE id = ? AND holder = ? AND epoch = ?",
                    lease.room(),
                    holder,
                    lease.epoch()));
        }
    }

    /** A transaction that starts by renewing the lease. That locks the room's row, so it cannot change hands midway. */
    <T> T under(Lease lease, Function<Handle, T> work) {
        return database.write(handle -> {
            if (database.shared()
                    && handle.execute(
                                    "UPDATE rooms SET expires = " + NOW
                                            + " + ? WHERE id = ? AND holder = ? AND epoch = ?",
                                    lease.term().toMillis(),
                                    lease.room(),
                                    holder,
                                    lease.epoch())
                            == 0) {
                throw new LeaseLost();
            }
            return work.apply(handle);
        });
    }

    private Optional<String> text(String query, String argument) {
        return database.read(
                handle -> handle.select(query, argument).mapTo(String.class).findOne());
    }
}
