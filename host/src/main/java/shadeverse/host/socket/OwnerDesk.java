package shadeverse.host.socket;

import java.time.Duration;
import java.util.Optional;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.store.Directory;
import shadeverse.host.store.OwnerRecords;
import shadeverse.host.store.Players;
import shadeverse.host.store.Store;
import shadeverse.host.store.StoreFailure;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.SaveFile;

/** Carries out the owner's requests. Each is written to the store, where the host that holds the room finds it. */
record OwnerDesk(Services services) {
    private static final Duration PASS_LIFE = Duration.ofDays(1);

    static boolean needsOwner(Request request) {
        return request instanceof Request.Order
                || request instanceof Request.Limit
                || request instanceof Request.Mirror
                || request instanceof Request.Fetch
                || (request instanceof Request.Invite invite
                        && (invite.open()
                                || !invite.room().isEmpty()
                                || !invite.player().isEmpty()));
    }

    /** {@code room} is the one that he is in, or empty. */
    Reply answer(Request request, String room) {
        OwnerRecords records = services.store().owner();
        if (request instanceof Request.Invite invite) {
            return invite(invite, invite.room().isEmpty() ? room : invite.room());
        } else if (request instanceof Request.Mirror mirror) {
            return new Reply.Saved(mirror.id(), mirror(mirror));
        } else if (request instanceof Request.Fetch fetch) {
            return new Reply.Fetched(fetch.id(), records.fetch(fetch.id()).orElse(""));
        } else if (request instanceof Request.Limit limit) {
            records.limit(limit.limits());
        } else if (request instanceof Request.Order order) {
            String objection = obey(order);
            if (!objection.isEmpty()) {
                return new Reply.Refused(objection);
            }
            services.rooms().tend();
        }
        Store store = services.store();
        return new Reply.Overview(
                services.addresses().reach(),
                records.limits(),
                store.directory().rooms(),
                store.players().latest());
    }

    private Reply invite(Request.Invite request, String room) {
        Store store = services.store();
        Optional<String> invite =
                store.directory().inviteTo(room.isEmpty() ? store.directory().home() : room);
        String player = request.player();
        if (invite.isEmpty()) {
            return new Reply.Refused("There is no such room.");
        }
        if (!player.isEmpty()
                && (player.equals(Players.OWNER) || store.players().find(player).isEmpty())) {
            return new Reply.Refused("There is no such guest.");
        }
        if (request.open() && !services.addresses().openToLan()) {
            return new Reply.Refused("The host's machine is on no local network that it can listen to.");
        }
        return Invitations.of(
                services.addresses(),
                invite.get(),
                player.isEmpty() ? "" : store.players().pass(player, PASS_LIFE));
    }

    /** Returns the trouble, if any. */
    private String mirror(Request.Mirror request) {
        OwnerRecords records = services.store().owner();
        try {
            if (request.id().isEmpty()) {
                throw new Dismissal(Farewell.MALFORMED, "A mirrored save must have an id.");
            } else if (request.save().isEmpty()) {
                records.forget(request.id());
            } else if (!records.mirror(request.id(), SaveFile.read(request.save()))) {
                return "The host keeps at most " + OwnerRecords.MOST_SAVES + " saves.";
            }
            return "";
        } catch (BadSave | StoreFailure failure) {
            return String.valueOf(failure.getMessage());
        }
    }

    /** Returns why it was not carried out, if it was not. */
    private String obey(Request.Order order) {
        Players players = services.store().players();
        Directory directory = services.store().directory();
        String target = order.target();
        boolean guest = !target.equals(Players.OWNER);
        return switch (order.power()) {
            case LOOK -> "";
            case KICK -> guest && players.kick(target) ? "" : "There is no such guest.";
            case BAN -> guest && players.ban(target) ? "" : "There is no such guest.";
            case UNBAN -> players.unban(target) ? "" : "There is no such guest.";
            case REVOKE -> directory.revoke(target) ? "" : "There is no such room.";
            case DELETE_ROOM -> directory.delete(target) ? "" : "There is no such room.";
            case ADD_ROOM ->
                directory.add().isPresent() ? "" : "A host keeps at most " + Directory.MOST_ROOMS + " rooms.";
            case CLOSE ->
                services.addresses().closeToLan() ? "" : "The host was started with --lan; restart it without.";
        };
    }
}
