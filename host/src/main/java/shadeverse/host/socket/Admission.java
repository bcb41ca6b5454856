package shadeverse.host.socket;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Arrival;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.rooms.Line;
import shadeverse.host.rooms.LiveRoom;
import shadeverse.host.store.Players;
import shadeverse.host.store.Store;
import shadeverse.host.store.StoreFailure;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Limits;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Reply.Known;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Spot;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;

/** Answers a hello: finds the room and the player, and seats him here or through the host that holds the room. */
record Admission(Services services, Switchboard switchboard, boolean relayed) {
    private static final Duration RELAY_PASS_LIFE = Duration.ofMinutes(1);

    /** Throws a {@link Dismissal} if he may not come in. */
    Berth admit(Request.Hello hello, boolean owner, Line line) {
        Store store = services.store();
        String room = owner && hello.invite().isEmpty()
                ? store.directory().home()
                : store.directory().roomOf(hello.invite()).orElseThrow(Admission::uninvited);
        Optional<Known> known = owner ? store.players().find(Players.OWNER) : identify(hello.token());
        String player = known.map(Known::player).orElse("");
        Save brought = hello.save().isEmpty() ? null : Luggage.read(hello.save());
        Limits limits = store.owner().limits();
        if (!player.equals(Players.OWNER)) {
            switchboard.countGuest(line, player, limits.connections());
        }
        LiveRoom live = services.rooms()
                .open(room, services.addresses().forHosts().toString(), limits.rooms())
                .orElse(null);
        if (live == null) {
            return relay(room, owner ? asOwner(hello, room) : hello, line);
        }
        live.requireSeat(player, limits.players());
        Save save = Luggage.unpack(brought, hello.recover(), player, store.achievements());
        String saveText = SaveFile.write(save);
        Players.Entry entry = enter(live, known, hello, save);
        switchboard.nameGuest(line, entry.player());
        String welcome = new Reply.Welcome(entry.player(), entry.token(), room, saveText).write();
        live.join(new Arrival(entry.player(), hello.looks(), save, place(hello), welcome, line), limits.players());
        if (known.filter(last -> !last.room().isEmpty() && !last.room().equals(room))
                .isPresent()) {
            // His hero leaves the room that he was in.
            services.rooms().tend();
        }
        return new LocalBerth(services, live, entry.player(), line);
    }

    private Optional<Known> identify(String token) {
        if (token.isEmpty()) {
            return Optional.empty();
        }
        Known known = services.store()
                .players()
                .identify(token)
                .orElseThrow(() -> new Dismissal(Farewell.UNKNOWN, "This host does not know that recovery code."));
        if (known.banned()) {
            throw Dismissal.banned();
        }
        return Optional.of(known);
    }

    private Players.Entry enter(LiveRoom live, Optional<Known> known, Request.Hello hello, Save save) {
        Store store = services.store();
        String name = hello.looks().name();
        Players.Entry entry = null;
        try {
            if (known.isEmpty()) {
                switchboard.countNewcomer();
                entry = store.players().enrol(live.lease, name);
            } else {
                entry = store.players()
                        .enter(live.lease, known.get().player(), hello.token(), name)
                        .orElseThrow(Dismissal::banned);
            }
            store.achievements().bring(live.lease, entry.player(), save);
            return entry;
        } catch (StoreFailure failure) {
            // A full disk does not keep a player from the room that the store has him in. The room tells him of it.
            return Optional.ofNullable(entry)
                    .or(() -> known.filter(last -> last.room().equals(live.lease.room()))
                            .map(last -> new Players.Entry(
                                    last.player(), last.player().equals(Players.OWNER) ? "" : hello.token())))
                    .orElseThrow(() -> failure);
        }
    }

    private Berth relay(String room, Request.Hello hello, Line line) {
        if (relayed) {
            throw Dismissal.moved();
        }
        String address = services.store().directory().addressOf(room).orElseThrow(Admission::uninvited);
        Relay relay = new Relay(
                room, WebAddress.parse(address), line, services.timing().lease());
        relay.hear(hello);
        return relay;
    }

    /** The other host has a secret of its own, so the owner comes to it with a pass. */
    private Request.Hello asOwner(Request.Hello hello, String room) {
        Store store = services.store();
        return new Request.Hello(
                hello.version(),
                store.directory().inviteTo(room).orElseThrow(Admission::uninvited),
                store.players().pass(Players.OWNER, RELAY_PASS_LIFE),
                hello.recover(),
                hello.looks(),
                hello.at(),
                hello.heading(),
                hello.save());
    }

    private static @Nullable Place place(Request.Hello hello) {
        Spot at = hello.at();
        Bounds bounds = Realm.BOUNDS;
        boolean inside = at != null
                && at.x() > bounds.minX()
                && at.x() < bounds.maxX()
                && at.z() > bounds.minZ()
                && at.z() < bounds.maxZ()
                && Math.abs(at.y()) < bounds.ceiling();
        return at != null && inside ? new Place("arrival", at.x(), at.y(), at.z(), hello.heading(), 0) : null;
    }

    private static Dismissal uninvited() {
        return new Dismissal(Farewell.UNINVITED, "This invite is unknown or has been revoked; ask for a new one.");
    }
}
