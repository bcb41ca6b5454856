package shadeverse.net.party;

import com.badlogic.gdx.utils.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.net.room.Room;
import shadeverse.net.wire.Commands;
import shadeverse.net.wire.Journey;
import shadeverse.net.wire.Snapshots;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

/** One player's place in a party: his hero, the commands that wait to be played, and his stream of snapshots. */
public final class Seat {
    /** With no command for this long, the hero is played with the controls let go, and cannot be hurt. */
    private static final int PATIENCE_TICKS = Ticks.PER_SECOND;

    final Player player;

    private final Party party;
    private final Referee referee;
    private final Room room;

    /** Which of the room's events came of his own commands, and so have been shown to him already. */
    private final Bits foreseen = new Bits();

    private final List<Event> events = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private @Nullable Line line;
    private @Nullable Thing journey;
    private int silentTicks;

    private record Line(Consumer<byte[]> sender, Snapshots snapshots, Inbox inbox) {}

    Seat(Party party, Referee referee, Player player) {
        this.referee = referee;
        this.party = party;
        this.player = player;
        room = party.room;
    }

    public HeroState hero() {
        return player.hero;
    }

    public Player player() {
        return player;
    }

    public Referee referee() {
        return referee;
    }

    public Progress progress() {
        return player.progress;
    }

    /** Starts a new stream, for a new {@link Guest}. The first message is the hero's id. */
    public void connect(Consumer<byte[]> sender) {
        line = new Line(sender, Snapshots.to(player, party.cast, referee), new Inbox());
        silentTicks = PATIENCE_TICKS;
        sender.accept(new byte[] {(byte) hero().id});
    }

    public void disconnect() {
        line = null;
        silentTicks = PATIENCE_TICKS;
    }

    /** Takes a binary message, and throws {@link shadeverse.net.wire.BadMessage} if no honest client would send it. */
    public void receive(byte[] message) {
        if (Journey.is(message)) {
            journey = Journey.read(message, referee.things);
            return;
        }
        for (PlayerCommand command : Commands.read(message)) {
            if (line != null) {
                line.inbox().add(command, room.tick());
            }
        }
    }

    /** The hero waits for a late command, so that he goes just where his player has seen him go. */
    void play() {
        if (journey != null) {
            referee.raise(Journey.EVENT, player, journey, 0);
            journey = null;
        }
        int id = hero().id;
        PlayerCommand command = line == null ? null : line.inbox().first(room.tick());
        if (command != null) {
            silentTicks = 0;
            play(command);
            // The rules look at one command a tick, so one with a press is the last.
            command =
                    line == null || command.pressed() != 0 ? null : line.inbox().second(room.tick());
            if (command != null) {
                play(command);
            }
        } else if (++silentTicks > PATIENCE_TICKS) {
            hero().fight.safeTicks = Math.max(hero().fight.safeTicks, 2);
            room.play(id, PlayerCommand.IDLE, room.tick());
        } else {
            room.skip(id);
        }
    }

    private void play(PlayerCommand command) {
        int first = room.events().size();
        party.hindsight.rewind(hero(), command.viewTick() - 1, room.tick() - 1);
        room.play(hero().id, command, command.viewTick());
        party.hindsight.restore();
        for (int i = first; i < room.events().size(); i++) {
            foreseen.set(i);
        }
    }

    void send() {
        if (line != null) {
            for (int i = 0; i < room.events().size(); i++) {
                if (!foreseen.get(i)) {
                    events.add(room.events().get(i));
                }
            }
            for (int i = 0; i < room.notices().size(); i++) {
                if (player.equals(room.notices().get(i).player())) {
                    notices.add(room.notices().get(i));
                }
            }
            line.sender().accept(line.snapshots().write(room.tick(), line.inbox().played, events, notices));
        }
        events.clear();
        notices.clear();
        foreseen.clear();
    }
}
