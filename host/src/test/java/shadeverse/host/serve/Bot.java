package shadeverse.host.serve;

import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.party.Guest;
import shadeverse.net.script.Visitor;
import shadeverse.sim.content.Content;
import shadeverse.sim.rules.Rulebook;

/** A client that plays, through the same Guest as the page. */
final class Bot {
    private static final Content CONTENT = Content.load(BaseGame::resource);

    final Guest guest;

    private final Client client;
    private final Visitor visitor;

    Bot(Client client, Visitor.Habit habit) {
        this.client = client;
        guest = new Guest(CONTENT, Rulebook.load(BaseGame::resource), TestHost.PARTIES.realm(), client::send);
        visitor = new Visitor(guest, CONTENT.tuning(), habit, 0);
    }

    static void playUntil(BooleanSupplier condition, Bot... bots) {
        Client.await(() -> {
            Stream.of(bots).forEach(Bot::frame);
            return Stream.of(bots).allMatch(bot -> bot.guest.ready()) && condition.getAsBoolean();
        });
    }

    private void frame() {
        while (!client.snapshots.isEmpty()) {
            guest.receive(client.snapshots.remove());
        }
        visitor.frame(System.nanoTime() / 1e6);
        guest.room().clearEvents();
    }
}
