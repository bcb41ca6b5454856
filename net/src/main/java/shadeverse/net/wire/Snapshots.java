package shadeverse.net.wire;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.combat.Breakables;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;

/** One end of the stream of snapshots to one player. Each builds on all those before it, so none may be lost. */
public final class Snapshots {
    /** One is sent in every so many ticks. */
    public static final int PERIOD = 3;

    /** A reader keeps this many rows of each body, for a slow frame to play through. */
    private static final int KEPT = 16;

    /** Beyond these metres a body is in every second snapshot, and then in every eighth. */
    private static final float NEAR = 45;

    private static final float FAR = 180;
    private static final int MOST_EVENTS = 256;
    private static final float EVENT_STEP = 1 / 8f;
    private static final float AMOUNT_STEP = 1 / 16f;

    /** The room's tick in the newest snapshot. */
    public int tick;

    /** The view tick of the player's last command that it includes. */
    public int played;

    /** What a writer is about to tell of, or a reader has yet to show. */
    private final List<Event> events = new ArrayList<>();

    private final Coder coder;
    private final Cast cast;
    private final int me;
    private final HeroState own;
    private final Row ownRow;
    private final Track ownTrack;
    private final Track[] tracks;
    private final Odds[] sent;
    private final RulesWire rules;
    private final boolean[] smashed;
    private final Event.Kind[] kinds = Event.Kind.values();
    private final Odds[] header = Odds.several(3);
    private final Odds[] ofEvents = Odds.several(6);
    private final Odds[] amounts = Odds.several(kinds.length);

    /** On a guest, {@code own} is where his exact state is put, apart from the hero that is shown. */
    private Snapshots(Coder coder, Cast cast, HeroState own, Referee referee, Player player) {
        this.coder = coder;
        this.cast = cast;
        this.own = own;
        me = player.hero.id;
        ownRow = new Row(true, row -> cast.bodies.hero(row, own));
        ownTrack = new Track(ownRow, Odds.several(ownRow.length + 1), 2);
        tracks = new Track[cast.members.size()];
        Odds[] odds = {};
        for (int i = 0; i < tracks.length; i++) {
            Cast.Member member = cast.members.get(i);
            if (i == 0 || member.part() != cast.members.get(i - 1).part()) {
                odds = Odds.several(member.row().length + 1);
            }
            tracks[i] = new Track(member.row(), odds, coder.reading ? KEPT : 2);
        }
        sent = Odds.several(tracks.length);
        rules = new RulesWire(coder, referee, player);
        smashed = new boolean[cast.combat.breakables.all.size()];
    }

    public static Snapshots to(Player player, Cast cast, Referee referee) {
        return new Snapshots(new Coder(false), cast, player.hero, referee, player);
    }

    public static Snapshots into(HeroState own, Player player, Cast cast, Referee referee) {
        return new Snapshots(new Coder(true), cast, own, referee, player);
    }

    /** The cast must just have been packed. */
    public byte[] write(int now, int lastPlayed, List<Event> happened, List<Notice> notices) {
        ownRow.pack();
        for (int i = 0; i < happened.size() && events.size() < MOST_EVENTS; i++) {
            Event event = happened.get(i);
            if (own.position.dst2(event.x(), event.y(), event.z()) < FAR * FAR) {
                events.add(event);
            }
        }
        code(now, lastPlayed, notices);
        events.clear();
        return coder.finish();
    }

    /** The rules' state takes effect at once, and their notices are added to the list. Bodies wait for {@link #show}. */
    public void read(byte[] message, List<Notice> notices) {
        coder.open(message);
        code(0, 0, notices);
        // A hidden tab shows nothing, and would otherwise get all that it had missed at once.
        while (!events.isEmpty() && events.get(0).tick() < tick - KEPT * PERIOD) {
            events.remove(0);
        }
    }

    /** Puts every body but the player's own as it was at a tick, and hands over the events up to then. */
    public void show(int shown, List<Event> happened) {
        while (!events.isEmpty() && events.get(0).tick() <= shown) {
            happened.add(events.remove(0));
        }
        for (int i = 0; i < tracks.length; i++) {
            if (i != me) {
                tracks[i].show(shown);
            }
        }
        for (int i = 0; i < smashed.length && shown % PERIOD == 0; i++) {
            cast.combat.breakables.agree(i, !smashed[i]);
        }
    }

    private void code(int now, int lastPlayed, List<Notice> notices) {
        tick += PERIOD + coder.number(header[0], now - tick - PERIOD);
        played += PERIOD + coder.number(header[1], lastPlayed - played - PERIOD);
        ownTrack.code(coder, played);
        if (coder.reading) {
            ownTrack.showNewest();
        }
        for (int i = 0; i < tracks.length; i++) {
            if (i != me && coder.flag(sent[i], !coder.reading && due(i))) {
                tracks[i].code(coder, tick);
            }
        }
        codeEvents();
        codeBreakables();
        rules.code(notices);
    }

    private boolean due(int index) {
        Track track = tracks[index];
        if (track.stale()) {
            return true;
        }
        float squared = cast.members.get(index).position().dst2(own.position);
        int every = squared < NEAR * NEAR ? 1 : squared < FAR * FAR ? 2 : 8;
        return (tick / PERIOD + index) % every == 0 && !track.settled();
    }

    /** They are dated with the snapshot, so that each shows together with the change that it tells of. */
    @SuppressWarnings("EnumOrdinal") // Both ends are the same build.
    private void codeEvents() {
        int count = coder.index(ofEvents[0], events.size(), MOST_EVENTS + 1);
        Vector3 from = own.position;
        for (int i = 0; i < count; i++) {
            Event event = coder.reading ? new Event(kinds[0], tick, 0, 0, 0, 0, 0) : events.get(i);
            int kind = coder.index(ofEvents[1], event.kind().ordinal(), kinds.length);
            int sources = kinds[kind].ofHero() ? cast.combat.fray.heroes.size() : cast.combat.fray.robots.length;
            int source = coder.index(ofEvents[2], event.source() + 1, sources + 1) - 1;
            float x = from.x + rounded(ofEvents[3], event.x() - from.x, EVENT_STEP);
            float y = from.y + rounded(ofEvents[4], event.y() - from.y, EVENT_STEP);
            float z = from.z + rounded(ofEvents[5], event.z() - from.z, EVENT_STEP);
            float amount = rounded(amounts[kind], event.amount(), AMOUNT_STEP);
            if (coder.reading) {
                events.add(new Event(kinds[kind], tick, source, x, y, z, amount));
            }
        }
    }

    private float rounded(Odds odds, float value, float step) {
        return coder.number(odds, Row.steps(value, step)) * step;
    }

    /** The number of each one that has been smashed or put back, counted from 1, and then 0. */
    private void codeBreakables() {
        Breakables breakables = cast.combat.breakables;
        int next = 0;
        do {
            while (!coder.reading && next < smashed.length && smashed[next] != breakables.whole(next)) {
                next++;
            }
            next = coder.index(header[2], next < smashed.length ? next + 1 : 0, smashed.length + 1);
            if (next > 0) {
                smashed[next - 1] ^= true;
            }
        } while (next > 0);
    }
}
