package shadeverse.host.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shadeverse.host.store.Achievements.Run;
import shadeverse.host.store.Directory.Lease;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Merger;
import shadeverse.net.lobby.Reply;
import shadeverse.net.party.Party;
import shadeverse.net.save.Save;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

/** An open room. Ticks, sockets and saving take turns at its lock, and nothing waits for a disk or a socket while holding it. */
public final class LiveRoom {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoom.class);
    private static final int MILLIS = 1000;

    public final Lease lease;

    /** When the lease was last known to be this host's. */
    volatile long renewedNanos = System.nanoTime();

    private final Party party;
    private final Timing timing;
    private final Vitals vitals;
    private final Ledger ledger = new Ledger();
    private final List<Member> members = new ArrayList<>();
    private String invite;
    private long usedNanos = System.nanoTime();

    /** What whoever comes is told, once the room has closed. */
    private @Nullable Dismissal ending;

    LiveRoom(Lease lease, String invite, Party party, Timing timing, Vitals vitals) {
        this.lease = lease;
        this.invite = invite;
        this.party = party;
        this.timing = timing;
        this.vitals = vitals;
        party.onNotice(this::hear);
    }

    /** Throws a {@link Dismissal} unless the player has a seat or can have one. */
    public synchronized void requireSeat(String player, int most) {
        if (ending != null) {
            throw new Dismissal(ending.farewell, String.valueOf(ending.getMessage()));
        }
        if (members.size() >= Math.min(most, Party.MOST_PLAYERS)
                && find(member -> member.player.equals(player)).isEmpty()) {
            throw new Dismissal(Farewell.FULL, "The room is full.");
        }
        usedNanos = System.nanoTime();
    }

    /** A player who has a seat gets the same hero, unless he has changed to another save. */
    public synchronized void join(Arrival arrival, int most) {
        requireSeat(arrival.player(), most);
        Line line = arrival.line();
        Member member = find(seated -> seated.player.equals(arrival.player())).orElse(null);
        if (member != null && member.line != null) {
            replaced().sendTo(member.line);
        }
        if (member != null && member.save.created() != arrival.save().created()) {
            remove(member);
            member = null;
        }
        line.send(arrival.welcome());
        if (member == null) {
            Save save = Ledger.numbersOf(arrival.save());
            ledger.restore(arrival.player(), save);
            member = new Member(
                    arrival.player(), arrival.looks(), party.join(save.progress(), arrival.place(), line::send), save);
            members.add(member);
        } else {
            Merger.into(member.save.progress(), Ledger.numbersOf(arrival.save()).progress());
            member.seat.connect(line::send);
        }
        member.looks = arrival.looks();
        member.line = line;
        member.sinceNanos = System.nanoTime();
        member.confirmed = -1;
        member.trouble = "";
        callRoll();
    }

    /** Throws {@link shadeverse.net.wire.BadMessage}. */
    public synchronized void receive(Line from, byte[] message) {
        on(from).ifPresent(member -> member.seat.receive(message));
    }

    public synchronized void dress(Line from, Looks looks) {
        on(from).ifPresent(member -> {
            member.looks = looks;
            callRoll();
        });
    }

    /** Passes on what a player says or points at, if he is still here. */
    public synchronized void share(Line from, Reply reply) {
        on(from).ifPresent(member -> broadcast(reply));
    }

    public synchronized void leave(Line from) {
        on(from).ifPresent(member -> dismiss(member, new Dismissal(Farewell.LEFT, "You have left the room.")));
    }

    /** The invite that a player has been told of. One who has been sent out is told none. */
    public synchronized Optional<String> inviteFor(Line from) {
        return on(from).map(member -> invite);
    }

    /** Whatever it throws closes this room, and no other. */
    synchronized void tick() {
        try {
            for (int i = members.size() - 1; i >= 0; i--) {
                watch(members.get(i));
            }
            if (!members.isEmpty()) {
                party.step();
            }
        } catch (RuntimeException | Error failure) {
            LOG.error("A room failed, and has been closed", failure);
            vitals.roomFailures.increment();
            end(new Dismissal(Farewell.FAILED, "The room failed, and is starting again."));
        }
    }

    /** It leaves the party alone, which may be what has failed. */
    synchronized void end(Dismissal why) {
        ending = ending == null ? why : ending;
        for (Member member : members) {
            ledger.note(member);
            if (member.line != null) {
                why.sendTo(member.line);
            }
        }
        members.clear();
    }

    /** Closes it if it has been empty for a while and has nothing left to save. */
    synchronized void endIfIdle() {
        if (members.isEmpty() && ledger.batch().isEmpty() && Timing.passed(timing.empty(), usedNanos)) {
            end(Dismissal.moved());
        }
    }

    synchronized boolean ended() {
        return ending != null;
    }

    synchronized int present() {
        return (int) members.stream().filter(member -> member.line != null).count();
    }

    synchronized List<String> players() {
        return members.stream().map(member -> member.player).toList();
    }

    /** Acts on what the store said when it was asked. Someone who has come since then has been let in afresh. */
    synchronized void sweep(long askedNanos, Map<String, Dismissal> unwanted, String currentInvite) {
        for (Member member : List.copyOf(members)) {
            Dismissal why = unwanted.get(member.player);
            if (why != null
                    && (member.line == null || member.sinceNanos - askedNanos < 0 || why.farewell == Farewell.BANNED)) {
                dismiss(member, why);
            }
        }
        if (!invite.equals(currentInvite)) {
            invite = currentInvite;
            callRoll();
        }
    }

    synchronized Ledger.Batch unsaved() {
        members.forEach(ledger::note);
        return ledger.batch();
    }

    synchronized void saved(Ledger.Batch batch) {
        ledger.strike(batch);
        for (Member member : members) {
            if (ledger.settled(member) && member.confirmed != member.copied) {
                member.confirmed = member.copied;
                member.trouble = "";
                member.tell(new Reply.Saved("", "").write());
            }
        }
    }

    synchronized void notSaved(String trouble) {
        for (Member member : members) {
            if (!ledger.settled(member) && !member.trouble.equals(trouble)) {
                member.trouble = trouble;
                member.tell(new Reply.Saved("", trouble).write());
            }
        }
    }

    static Dismissal replaced() {
        return new Dismissal(Farewell.REPLACED, "You have joined from somewhere else.");
    }

    private void watch(Member member) {
        if (member.line != null && !member.line.open()) {
            member.line = null;
            member.sinceNanos = System.nanoTime();
            member.seat.disconnect();
            callRoll();
        } else if (member.line == null && Timing.passed(timing.seat(), member.sinceNanos)) {
            remove(member);
            callRoll();
        }
    }

    private void hear(Notice notice) {
        if (notice.kind() == Notice.Kind.CUE
                && notice.text().equals("finish")
                && notice.about() instanceof Thing ring
                && ring.parent != null) {
            String race = ring.parent.plan.name();
            Referee referee = party.refereeOf(notice.player());
            int edition = (int) referee.number(ring.parent, "edition");
            int millis = (int) Math.round(referee.number(notice.player(), "result") * MILLIS);
            find(member -> member.seat.player().equals(notice.player())).ifPresent(member -> {
                ledger.note(new Run(member.player, race, edition, millis));
                broadcast(new Reply.Finished(member.player, race, millis));
            });
        }
    }

    private void dismiss(Member member, Dismissal why) {
        if (member.line != null) {
            why.sendTo(member.line);
        }
        remove(member);
        callRoll();
    }

    private void remove(Member member) {
        ledger.note(member);
        members.remove(member);
        party.leave(member.seat);
        usedNanos = System.nanoTime();
    }

    private void callRoll() {
        broadcast(new Reply.Roster(invite, members.stream().map(Member::listed).toList()));
    }

    private void broadcast(Reply reply) {
        String text = reply.write();
        members.forEach(member -> member.tell(text));
    }

    private Optional<Member> on(Line line) {
        return find(member -> line.equals(member.line));
    }

    private Optional<Member> find(Predicate<Member> wanted) {
        return members.stream().filter(wanted).findFirst();
    }
}
