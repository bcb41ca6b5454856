package shadeverse.host.socket;

import shadeverse.host.rooms.Line;
import shadeverse.host.rooms.LiveRoom;
import shadeverse.host.store.Store;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/** A seat in one of this host's rooms. */
record LocalBerth(Services services, LiveRoom live, String player, Line line) implements Berth {
    @Override
    public String room() {
        return live.lease.room();
    }

    @Override
    public void hear(Request request) {
        Store store = services.store();
        if (request instanceof Request.Say say) {
            live.share(line, new Reply.Said(player, say.text()));
        } else if (request instanceof Request.Ping ping) {
            live.share(line, new Reply.Pinged(player, ping.at()));
        } else if (request instanceof Request.Dress dress) {
            live.dress(line, dress.looks());
            store.players().rename(live.lease, player, dress.looks().name());
        } else if (request instanceof Request.Keep keep) {
            store.achievements().bring(live.lease, player, Luggage.read(keep.save()));
        } else if (request instanceof Request.Times times) {
            // A race may have ended since the last beat.
            services.rooms().save(live);
            line.send(store.achievements().board(times.race(), player));
        } else if (request instanceof Request.Invite) {
            live.inviteFor(line).ifPresent(invite -> line.send(Invitations.of(services.addresses(), invite, "")));
        } else if (request instanceof Request.Leave) {
            live.leave(line);
        }
    }

    @Override
    public void hear(byte[] message) {
        live.receive(line, message);
    }
}
