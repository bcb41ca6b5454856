package shadeverse.net.party;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.net.room.Room;
import shadeverse.net.wire.Cast;
import shadeverse.net.wire.Snapshots;
import shadeverse.sim.content.Content;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Replica;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.world.Place;

/** A room on the host, with the people in it. It has no thread, clock or socket: call it from one thread at a time. */
public final class Party {
    public static final int MOST_PLAYERS = 16;

    final Room room;
    final Cast cast;
    final Hindsight hindsight;

    private final Rulebook rules;
    private final Place start;
    private final List<Seat> seats = new ArrayList<>();
    private Consumer<Notice> listener = notice -> {};

    public Party(Content content, Rulebook rules, Realm realm) {
        start = realm.places().get(0);
        room = emptyRoom(content, realm);
        this.rules = rules;
        cast = new Cast(room.combat());
        hindsight = new Hindsight(room.combat().fray.robots);
    }

    /** Host and guest have a hero for every seat from the start, so that ids mean the same at both ends. */
    static Room emptyRoom(Content content, Realm realm) {
        Room room = new Room(content, realm.world(), realm.battlefield());
        for (int i = 0; i < MOST_PLAYERS; i++) {
            room.join(realm.places().get(0));
        }
        for (int i = 0; i < MOST_PLAYERS; i++) {
            room.current(i).leave();
        }
        return room;
    }

    /** With no place, the hero arrives beside whoever has been here longest. There must be a seat free. */
    public Seat join(Progress progress, @Nullable Place place, Consumer<byte[]> sender) {
        if (seats.size() == MOST_PLAYERS) {
            throw new IllegalStateException("a player joined a full party");
        }
        int id = 0;
        while (room.current(id).present()) {
            id++;
        }
        room.rejoin(id, place == null ? start : place);
        if (room.tick() == 0 && seats.isEmpty()) {
            // The robots were first mustered round an empty seat.
            room.combat().muster();
        }
        if (place == null && !seats.isEmpty()) {
            room.bringBeside(id, seats.get(0).hero().id);
        }
        Referee referee = room.addReferee(rules);
        Player player = referee.join(room.current(id), progress);
        new Replica(referee, player).setTick(room.tick());
        // The lessons need Ghost to lead them, and here nobody has a companion.
        referee.raise("pinned", player, null, 0);
        Seat seat = new Seat(this, referee, player);
        seats.add(seat);
        seat.connect(sender);
        return seat;
    }

    public void leave(Seat seat) {
        if (seats.remove(seat)) {
            seat.referee().quit(seat.player);
            room.removeReferee(seat.referee());
            room.notices().removeIf(notice -> notice.player().equals(seat.player));
            seat.disconnect();
            seat.hero().leave();
        }
    }

    /** Hears what the rules say to any player. */
    public void onNotice(Consumer<Notice> heard) {
        listener = heard;
    }

    /** Plays a tick, and sends the snapshots that are due. */
    public void step() {
        room.beginTick();
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).play();
        }
        room.endTick();
        hindsight.remember(room.tick());
        if (room.tick() % Snapshots.PERIOD == 0) {
            cast.pack();
            for (int i = 0; i < seats.size(); i++) {
                seats.get(i).send();
            }
            room.notices().forEach(listener);
            room.clearEvents();
        }
    }

    /** In the order of their joining. */
    public List<Seat> seats() {
        return List.copyOf(seats);
    }

    public Room room() {
        return room;
    }

    /** The referee that runs a player's rules. He must be here. */
    public Referee refereeOf(Player player) {
        for (Seat seat : seats) {
            if (seat.player.equals(player)) {
                return seat.referee();
            }
        }
        throw new IllegalArgumentException("a player who has left was asked about");
    }
}
