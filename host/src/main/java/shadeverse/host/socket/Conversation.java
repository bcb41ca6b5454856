package shadeverse.host.socket;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import shadeverse.host.owner.OwnerSecret;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.rooms.Line;
import shadeverse.host.store.OwnerRecords;
import shadeverse.host.store.Players;
import shadeverse.host.store.StoreFailure;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/** What one socket has proved and where it sits, and so who answers each of its requests. */
final class Conversation {
    private final Services services;
    private final Admission admission;
    private final Line line;
    private final Allowance allowance;

    /** The owner's, if he has signed in. It is checked at each use, since the secret may have been reset. */
    private volatile String key = "";

    private volatile @Nullable Berth berth;

    Conversation(Services services, Admission admission, Line line, Allowance allowance) {
        this.services = services;
        this.admission = admission;
        this.line = line;
        this.allowance = allowance;
    }

    boolean signedIn() {
        return !key.isEmpty();
    }

    boolean begun() {
        return signedIn() || berth != null;
    }

    void hear(Request request) {
        if (request instanceof Request.SignIn signIn) {
            signIn(signIn.proof());
        } else if (request instanceof Request.Hello hello) {
            join(hello);
        } else if (!begun()) {
            throw outOfTurn();
        } else {
            try {
                answer(request);
            } catch (StoreFailure failure) {
                line.send(new Reply.Refused(String.valueOf(failure.getMessage())));
            }
        }
    }

    void hear(byte[] message) {
        Optional.ofNullable(berth).orElseThrow(Conversation::outOfTurn).hear(message);
    }

    void watch() {
        Optional.ofNullable(berth).ifPresent(Berth::watch);
    }

    void end() {
        Optional.ofNullable(berth).ifPresent(Berth::end);
    }

    private void signIn(String proof) {
        OwnerSecret secret = services.secret();
        OwnerRecords records = services.store().owner();
        if (!secret.isKey(proof) && !(secret.isTicket(proof) && records.spend(proof, OwnerSecret.TICKET_LIFE))) {
            throw signedOut();
        }
        key = secret.key();
        line.send(new Reply.SignedIn(key, records.copies()));
    }

    private void join(Request.Hello hello) {
        if (berth != null) {
            throw new Dismissal(Farewell.MALFORMED, "A socket says hello only once.");
        }
        berth = admission.admit(hello, isOwner(), line);
        if (!line.open()) {
            end();
        }
    }

    private void answer(Request request) {
        Berth seat = berth;
        boolean remark =
                request instanceof Request.Say || request instanceof Request.Ping || request instanceof Request.Dress;
        if (OwnerDesk.needsOwner(request) || (request instanceof Request.Invite && signedIn())) {
            line.send(
                    isOwner()
                            ? new OwnerDesk(services).answer(request, seat == null ? "" : seat.room())
                            : new Reply.Refused("Only the host's owner can do that."));
        } else if (seat == null) {
            line.send(
                    request instanceof Request.Times times
                            ? services.store().achievements().board(times.race(), Players.OWNER)
                            : new Reply.Refused("You are not in a room."));
        } else if (remark && !allowance.mayRemark()) {
            line.send(new Reply.Refused("Not so fast."));
        } else {
            seat.hear(request);
        }
    }

    private boolean isOwner() {
        if (signedIn() && !services.secret().isKey(key)) {
            throw signedOut();
        }
        return signedIn();
    }

    private static Dismissal signedOut() {
        return new Dismissal(
                Farewell.SIGNED_OUT, "That sign-in has expired; get a new link from ./play or the owner command.");
    }

    private static Dismissal outOfTurn() {
        return new Dismissal(Farewell.MALFORMED, "A socket must say hello first.");
    }
}
