package shadeverse.host.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import shadeverse.host.store.Directory.Lease;
import shadeverse.net.lobby.Reply.Known;

/** Who the host knows, the tokens that prove it, and who is banned. */
public final class Players {
    /** The owner's id. He has no token, since he signs in. */
    public static final String OWNER = "owner";

    private static final int MOST_LISTED = 200;

    private final Database database;
    private final Directory directory;

    /** The token is the one for him to keep. */
    public record Entry(String player, String token) {}

    Players(Database database, Directory directory) {
        this.database = database;
        this.directory = directory;
    }

    /** By a token or by a pass, which this does not use up. */
    public Optional<Known> identify(String token) {
        return where(
                        "id = (SELECT player FROM tokens WHERE hash = ? AND (expires IS NULL OR expires > ?))",
                        Codes.hash(token),
                        System.currentTimeMillis())
                .stream()
                .findFirst();
    }

    public Optional<Known> find(String player) {
        return where("id = ?", player).stream().findFirst();
    }

    /** Those of these players whose room it no longer is. */
    public List<Known> outside(String room, List<String> players) {
        if (players.isEmpty()) {
            return List.of();
        }
        return where(
                "coalesce(room, '') <> ? AND id IN (?" + ", ?".repeat(players.size() - 1) + ")",
                Stream.concat(Stream.of(room), players.stream()).toArray());
    }

    /** The latest to be seen, and the latest of the banned. */
    public List<Known> latest() {
        List<Known> known = new ArrayList<>(where("seen > 0 AND NOT banned ORDER BY seen DESC LIMIT ?", MOST_LISTED));
        known.addAll(where("banned ORDER BY seen DESC LIMIT ?", MOST_LISTED));
        return known;
    }

    public Entry enrol(Lease lease, String name) {
        String player = Codes.fresh();
        return directory.under(lease, handle -> {
            handle.execute(
                    "INSERT INTO players (id, name, room, seen) VALUES (?, ?, ?, ?)",
                    player,
                    name,
                    lease.room(),
                    System.currentTimeMillis());
            return new Entry(player, issue(handle, player, null));
        });
    }

    /** Makes the leased room his, and trades a pass for a token. Empty if he is banned. */
    public Optional<Entry> enter(Lease lease, String player, String token, String name) {
        return directory.under(lease, handle -> {
            if (handle.execute(
                            "UPDATE players SET name = ?, room = ?, seen = ? WHERE id = ? AND NOT banned",
                            name,
                            lease.room(),
                            System.currentTimeMillis(),
                            player)
                    == 0) {
                return Optional.empty();
            }
            boolean pass =
                    handle.execute("DELETE FROM tokens WHERE hash = ? AND expires IS NOT NULL", Codes.hash(token)) > 0;
            return Optional.of(
                    new Entry(player, player.equals(OWNER) ? "" : pass ? issue(handle, player, null) : token));
        });
    }

    public void rename(Lease lease, String player, String name) {
        directory.under(lease, handle -> handle.execute("UPDATE players SET name = ? WHERE id = ?", name, player));
    }

    /** A token that works once. It replaces his last unused one. */
    public String pass(String player, Duration life) {
        return database.write(handle -> {
            handle.execute("DELETE FROM tokens WHERE player = ? AND expires IS NOT NULL", player);
            return issue(handle, player, System.currentTimeMillis() + life.toMillis());
        });
    }

    public boolean kick(String player) {
        return database.write(handle -> handle.execute("UPDATE players SET room = NULL WHERE id = ?", player)) > 0;
    }

    /** In one transaction with the revoking of his room's invite, so that he is never told the new one. */
    public boolean ban(String player) {
        return database.write(handle -> {
            handle.execute(
                    "UPDATE rooms SET invite = ? WHERE id = (SELECT room FROM players WHERE id = ?)",
                    Codes.fresh(),
                    player);
            return handle.execute("UPDATE players SET room = NULL, banned = TRUE WHERE id = ?", player) > 0;
        });
    }

    public boolean unban(String player) {
        return database.write(handle -> handle.execute("UPDATE players SET banned = FALSE WHERE id = ?", player)) > 0;
    }

    private static String issue(Handle handle, String player, @Nullable Long expires) {
        String token = Codes.fresh();
        handle.createUpdate("INSERT INTO tokens (hash, player, expires) VALUES (?, ?, ?)")
                .bind(0, Codes.hash(token))
                .bind(1, player)
                .bind(2, expires)
                .execute();
        return token;
    }

    private List<Known> where(String condition, Object... arguments) {
        return database.read(handle -> handle.select(
                        "SELECT id, name, coalesce(room, ''), banned FROM players WHERE " + condition, arguments)
                .map((row, context) ->
                        new Known(row.getString(1), row.getString(2), row.getString(3), row.getBoolean(4)))
                .list());
    }
}
