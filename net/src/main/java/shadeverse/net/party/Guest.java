package shadeverse.net.party;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Room;
import shadeverse.net.wire.BadMessage;
import shadeverse.net.wire.Cast;
import shadeverse.net.wire.Commands;
import shadeverse.net.wire.Journey;
import shadeverse.net.wire.Snapshots;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Replica;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.rules.Thing;

/**
 * A player's end of one connection. It keeps a room that the picture reads as it would a solo one, but in which only his
 * own hero is played. All else is put where the host had it a few ticks ago.
 */
public final class Guest {
    private final Room room;
    private final Referee referee;
    private final Consumer<byte[]> sender;
    private final Progress progress;
    private final ViewClock clock = new ViewClock();
    private final List<PlayerCommand> unsent = new ArrayList<>();
    private @Nullable Seated seated;

    private record Seated(Player player, Prediction prediction, Snapshots snapshots, Replica replica) {}

    /** With a progress of its own, which the host fills. */
    public Guest(Content content, Rulebook rules, Realm realm, Consumer<byte[]> sender) {
        this(content, rules, realm, new Progress(), sender);
    }

    /** What the host's rules save is written into this progress. */
    public Guest(Content content, Rulebook rules, Realm realm, Progress progress, Consumer<byte[]> sender) {
        this.sender = sender;
        this.progress = progress;
        room = Party.emptyRoom(content, realm);
        // It is not the room's referee, so it hears nothing and runs no rule.
        referee = new Referee(rules, room.combat(), 0, notice -> {}, List.of());
    }

    /** Takes a binary message from the host, and throws {@link BadMessage} if it makes no sense. */
    public void receive(byte[] message) {
        if (seated == null) {
            seated = seat(message);
            return;
        }
        Snapshots snapshots = seated.snapshots();
        snapshots.read(message, room.notices());
        seated.prediction().confirm(snapshots.played);
        boolean first = !clock.started();
        clock.hear(snapshots.tick);
        if (first) {
            show(seated, null);
            room.keepAsPrevious();
        }
    }

    private Seated seat(byte[] message) {
        if (message.length != 1 || message[0] < 0 || message[0] >= Party.MOST_PLAYERS) {
            throw new BadMessage("The host did not say which hero is yours.");
        }
        Player player = referee.join(room.current(message[0]), progress);
        Prediction prediction = new Prediction(room, message[0]);
        return new Seated(
                player,
                prediction,
                Snapshots.into(prediction.confirmed, player, new Cast(room.combat()), referee),
                new Replica(referee, player));
    }

    /** Whether the first snapshot has come. Until then there is nothing to show. */
    public boolean ready() {
        return clock.started();
    }

    /** Plays the ticks that are due, and sends their commands. */
    public void advance(double nowMs, Controls controls) {
        advance(nowMs, controls, () -> {});
    }

    /** The same, with something to run after each tick. */
    public void advance(double nowMs, Controls controls, Runnable afterTick) {
        while (seated != null && ready() && clock.nextTick(nowMs)) {
            PlayerCommand command = controls.command(clock.tickMillis(), clock.tick);
            room.keepAsPrevious();
            show(seated, command);
            unsent.add(command);
            afterTick.run();
        }
        if (!unsent.isEmpty()) {
            sender.accept(Commands.write(unsent));
            unsent.clear();
        }
    }

    /** The hero acts on what was on screen, which is the tick before. */
    private void show(Seated seat, @Nullable PlayerCommand command) {
        room.watchTick(clock.tick);
        seat.prediction().step(command);
        for (Robot robot : room.combat().fray.robots) {
            robot.before.set(robot.position);
        }
        seat.snapshots().show(clock.tick, room.events());
        seat.replica().setTick(clock.tick + Snapshots.PERIOD);
        for (int i = 0; i < referee.things.size(); i++) {
            Thing thing = referee.things.get(i);
            thing.position().mulAdd(thing.velocity(), Ticks.SECONDS);
        }
        Thing carried = seat.player().carried;
        if (carried != null) {
            carried.position().set(seat.player().position());
        }
        settle();
    }

    /** No picture may blend across a coming, a going or a jump. */
    private void settle() {
        for (int id = 0; id < Party.MOST_PLAYERS; id++) {
            if (room.previous(id).position.dst2(room.current(id).position) > Prediction.JUMP * Prediction.JUMP) {
                room.previous(id).set(room.current(id));
            }
        }
        for (Robot robot : room.combat().fray.robots) {
            if (robot.before.dst2(robot.position) > Prediction.JUMP * Prediction.JUMP) {
                robot.before.set(robot.position);
            }
        }
    }

    /** Asks to travel to a thing on the map. The host's rules decide whether he may. */
    public void travel(Thing to) {
        sender.accept(Journey.write(to));
    }

    /** Its heroes that are not {@code present} are empty seats. Clear its events once they have been shown. */
    public Room room() {
        return room;
    }

    public Progress progress() {
        return progress;
    }

    public Referee referee() {
        return referee;
    }

    public Player player() {
        return seated().player();
    }

    public int me() {
        return player().hero.id;
    }

    /** How far to blend the picture from the previous tick to the current one. */
    public float alpha() {
        return clock.alpha();
    }

    /** Hears the metres by which each snapshot shows the prediction to have been wrong. */
    public void onCorrection(DoubleConsumer listener) {
        seated().prediction().listener = listener;
    }

    private Seated seated() {
        if (seated == null) {
            throw new IllegalStateException("a guest was asked for its hero before the host had answered");
        }
        return seated;
    }
}
