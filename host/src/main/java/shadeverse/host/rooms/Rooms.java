package shadeverse.host.rooms;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shadeverse.host.store.Directory.Lease;
import shadeverse.host.store.Directory.LeaseLost;
import shadeverse.host.store.Store;
import shadeverse.host.store.StoreFailure;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.party.Party;

/**
 * Opens rooms on demand and closes them when they are empty. Once a beat it renews each one's lease, saves it, and sends
 * out whom the store no longer has in it. Its lock is held over the store, and is never wanted by a tick.
 */
public final class Rooms implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    private final Store store;
    private final Supplier<Party> parties;
    private final Timing timing;
    private final Vitals vitals;
    private final Metronome metronome;
    private final Map<String, Running> open = new ConcurrentHashMap<>();
    private final ScheduledExecutorService clerk = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> rounds;
    private boolean closed;

    private record Running(LiveRoom room, Future<?> ticks) {}

    public Rooms(Store store, Supplier<Party> parties, Timing timing, Vitals vitals) {
        this.store = store;
        this.parties = parties;
        this.timing = timing;
        this.vitals = vitals;
        metronome = new Metronome(vitals);
        long beat = timing.beat().toMillis();
        rounds = clerk.scheduleWithFixedDelay(this::tend, beat, beat, TimeUnit.MILLISECONDS);
    }

    /**
     * The room, opened if need be. Empty if another host holds it.
     *
     * @param address where other hosts can reach this one
     */
    public Optional<LiveRoom> open(String id, String address, int most) {
        return running(id).or(() -> claim(id, address, most));
    }

    private Optional<LiveRoom> running(String id) {
        return Optional.ofNullable(open.get(id)).map(Running::room).filter(room -> !room.ended());
    }

    private Optional<LiveRoom> claim(String id, String address, int most) {
        // Making a party is slow, so the others' leases and saves do not wait for it.
        if (store.directory().heldElsewhere(id)) {
            return Optional.empty();
        }
        requireSpace(id, most);
        Party party = parties.get();
        synchronized (this) {
            if (closed) {
                throw Dismissal.stopping();
            }
            return running(id).or(() -> start(id, address, most, party));
        }
    }

    private Optional<LiveRoom> start(String id, String address, int most, Party party) {
        Optional.ofNullable(open.get(id)).ifPresent(ended -> retire(ended.room()));
        requireSpace(id, most);
        String invite = store.directory().inviteTo(id).orElseThrow(Rooms::deleted);
        Optional<Lease> lease = store.directory().claim(id, address, timing.lease());
        Optional<LiveRoom> room = lease.map(held -> new LiveRoom(held, invite, party, timing, vitals));
        room.ifPresent(live -> open.put(id, new Running(live, metronome.start(live))));
        return room;
    }

    private void requireSpace(String id, int most) {
        if (open.size() >= most && !open.containsKey(id)) {
            throw new Dismissal(Farewell.FULL, "The host has as many rooms open as its owner allows.");
        }
    }

    public int count() {
        return open.size();
    }

    public int players() {
        return open.values().stream()
                .mapToInt(running -> running.room().present())
                .sum();
    }

    /** A beat's work, which may also be asked for at once. */
    public void tend() {
        open.values().forEach(running -> tend(running.room()));
    }

    private synchronized void tend(LiveRoom room) {
        try {
            if (!room.ended()) {
                long asked = System.nanoTime();
                store.directory().renew(room.lease);
                room.renewedNanos = asked;
                sweep(room);
                save(room);
                room.endIfIdle();
            }
        } catch (LeaseLost lost) {
            room.end(Dismissal.moved());
        } catch (StoreFailure failure) {
            if (store.database().shared() && Timing.passed(timing.lease(), room.renewedNanos)) {
                room.end(new Dismissal(Farewell.FAILED, String.valueOf(failure.getMessage())));
            }
        } catch (RuntimeException failure) {
            LOG.error("A room could not be kept, and has been closed", failure);
            vitals.roomFailures.increment();
            room.end(new Dismissal(Farewell.FAILED, "The room failed, and is starting again."));
        }
        if (room.ended()) {
            retire(room);
        }
    }

    /** Writes what the room has not yet saved, and tells its players how that went. */
    public synchronized void save(LiveRoom room) {
        Ledger.Batch batch = room.unsaved();
        try {
            if (!batch.isEmpty()) {
                store.achievements().record(room.lease, batch.earnings(), batch.runs());
            }
            room.saved(batch);
        } catch (StoreFailure failure) {
            room.notSaved(String.valueOf(failure.getMessage()));
        }
    }

    private void sweep(LiveRoom room) {
        long asked = System.nanoTime();
        String id = room.lease.room();
        // The invite is read first: if it is the one that a ban made, the ban is then seen too.
        Optional<String> invite = store.directory().inviteTo(id);
        if (invite.isEmpty()) {
            room.end(deleted());
            return;
        }
        Map<String, Dismissal> unwanted = new HashMap<>();
        for (Reply.Known known : store.players().outside(id, room.players())) {
            unwanted.put(
                    known.player(),
                    known.banned()
                            ? Dismissal.banned()
                            : known.room().isEmpty()
                                    ? new Dismissal(Farewell.KICKED, "The host's owner has sent you out of the room.")
                                    : LiveRoom.replaced());
        }
        room.sweep(asked, unwanted, invite.get());
    }

    private void retire(LiveRoom room) {
        Running running = open.get(room.lease.room());
        if (running == null || !running.room().equals(room)) {
            return;
        }
        running.ticks().cancel(false);
        try {
            save(room);
            store.directory().release(room.lease);
        } catch (LeaseLost lost) {
            LOG.info("A room has gone to another host");
        } catch (RuntimeException failure) {
            LOG.warn("A room closed without its last save", failure);
        }
        open.remove(room.lease.room());
    }

    private static Dismissal deleted() {
        return new Dismissal(Farewell.UNINVITED, "The host's owner has deleted the room.");
    }

    /** Says goodbye to everyone, saves, and gives up the leases. */
    @Override
    public synchronized void close() {
        closed = true;
        rounds.cancel(false);
        clerk.shutdown();
        open.values().forEach(running -> running.room().end(Dismissal.stopping()));
        open.values().forEach(running -> retire(running.room()));
        metronome.close();
    }
}
