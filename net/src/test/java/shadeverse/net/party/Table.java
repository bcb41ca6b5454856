package shadeverse.net.party;

import static shadeverse.net.Playground.CONTENT;
import static shadeverse.net.Playground.REALM;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import shadeverse.net.Playground;
import shadeverse.net.script.Visitor;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;

/** A party and its guests on one clock, joined by lines that delay messages and keep their order. */
final class Table {
    static final Rulebook RULES = Rulebook.load(Playground::resource);

    /** The header of a short WebSocket frame from a server. */
    private static final int FRAMING_BYTES = 2;

    final Party party = new Party(CONTENT, RULES, REALM);
    final List<Friend> friends = new ArrayList<>();

    private final double roundTripMs;
    private final double jitterMs;
    private final Random random = new Random(7);
    private int nowMs;

    Table(double roundTripMs, double jitterMs) {
        this.roundTripMs = roundTripMs;
        this.jitterMs = jitterMs;
    }

    /** With no place, beside the first. */
    Friend join(Place place, Visitor.Habit habit) {
        return join(place, habit, new Progress());
    }

    Friend join(Place place, Visitor.Habit habit, Progress progress) {
        Friend friend = new Friend(habit);
        friend.seat = party.join(progress, place, friend.down);
        friends.add(friend);
        return friend;
    }

    Table play(double seconds) {
        return play(seconds, () -> {});
    }

    /** The watcher runs after each of the host's ticks. */
    Table play(double seconds, Runnable watcher) {
        for (int end = nowMs + (int) (1000 * seconds); nowMs < end; nowMs++) {
            friends.forEach(Friend::live);
            if (nowMs >= (party.room().tick() + 1) * Ticks.MILLIS) {
                party.step();
                watcher.run();
            }
        }
        return this;
    }

    /** The first of a kind, where the content has it. */
    static Thing first(String kind) {
        return new Guest(CONTENT, RULES, REALM, message -> {})
                .referee().things.stream()
                        .filter(thing -> thing.kind.equals(kind))
                        .findFirst()
                        .orElseThrow();
    }

    double nowMs() {
        return nowMs;
    }

    final class Friend {
        final List<Event> events = new ArrayList<>();
        final List<Notice> notices = new ArrayList<>();
        final List<Double> corrections = new ArrayList<>();
        Line down;
        Line up;
        Guest guest;
        Visitor bot;
        Seat seat;
        double frameMs = 1000.0 / 60;

        private double nextFrameMs = nowMs + random.nextInt(16);

        private Friend(Visitor.Habit habit) {
            load(habit);
        }

        private void load(Visitor.Habit habit) {
            down = new Line();
            up = new Line();
            guest = new Guest(CONTENT, RULES, REALM, up);
            bot = new Visitor(guest, CONTENT.tuning(), habit, friends.size());
        }

        void reload() {
            load(bot.habit);
            seat.connect(down);
        }

        private void live() {
            up.deliver(seat::receive);
            down.deliver(guest::receive);
            if (nowMs >= nextFrameMs && guest.ready()) {
                nextFrameMs = Math.max(nowMs, nextFrameMs + frameMs);
                guest.onCorrection(corrections::add);
                bot.frame(nowMs);
                events.addAll(guest.room().events());
                notices.addAll(guest.room().notices());
                guest.room().clearEvents();
            }
        }

        /** A hero as his screen has it. */
        HeroState sees(Friend other) {
            return guest.room().current(other.seat.hero().id);
        }
    }

    final class Line implements Consumer<byte[]> {
        @SuppressWarnings("ArrayRecordComponent") // It is never compared.
        private record Flight(double dueMs, byte[] message) {}

        int bytes;
        boolean stalled;

        private final ArrayDeque<Flight> flights = new ArrayDeque<>();

        @Override
        public void accept(byte[] message) {
            bytes += message.length + (message.length < 126 ? FRAMING_BYTES : 2 * FRAMING_BYTES);
            flights.add(new Flight(nowMs + roundTripMs / 2 + jitterMs * (random.nextDouble() - 0.5), message));
        }

        private void deliver(Consumer<byte[]> to) {
            while (!stalled && !flights.isEmpty() && flights.getFirst().dueMs() <= nowMs) {
                to.accept(flights.remove().message());
            }
        }
    }
}
