package shadeverse.tools.together;

import java.util.ArrayList;
import java.util.List;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.party.Guest;
import shadeverse.net.script.Visitor;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Rulebook;

/** A whole client but for the picture, and any followers: further sockets that send its commands and read no snapshot. */
final class Bot implements AutoCloseable {
    private static final Content CONTENT = Content.load(BaseGame::resource);
    private static final Rulebook RULES = Rulebook.load(BaseGame::resource);
    private static final Realm REALM = Realm.generate(Realm.SEED);

    final Guest guest;
    final Visitor visitor;
    final Caller caller;
    final List<Caller> followers = new ArrayList<>();

    private final Lag up;
    private final Lag down;

    Bot(Venue venue, String invite, Visitor.Habit habit, int rhythm, double roundTripMs, double jitterMs)
            throws InterruptedException {
        up = new Lag(roundTripMs / 2, jitterMs);
        down = new Lag(roundTripMs / 2, jitterMs);
        guest = new Guest(CONTENT, RULES, REALM, up);
        visitor = new Visitor(guest, CONTENT.tuning(), habit, rhythm);
        caller = venue.join(invite, down);
    }

    void frame() {
        guest.room().clearEvents();
        down.deliver(guest::receive);
        visitor.frame(Lag.nowMs());
        flush();
    }

    /** Sends the commands whose delay is over. */
    void flush() {
        up.deliver(commands -> {
            caller.send(commands);
            followers.forEach(follower -> follower.send(commands));
        });
    }

    @Override
    public void close() {
        caller.close();
        followers.forEach(Caller::close);
    }
}
