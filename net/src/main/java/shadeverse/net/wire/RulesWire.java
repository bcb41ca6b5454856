package shadeverse.net.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.hero.Button;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Replica;
import shadeverse.sim.rules.Thing;

/** What the rules are showing one player, and what they have saved for him. Only changes are sent. */
@SuppressWarnings("EnumOrdinal") // Both ends are the same build.
final class RulesWire {
    private static final int LONGEST_LIST = 256;

    private final Coder coder;
    private final Player player;
    private final Replica replica;
    private final EntitiesWire entities;
    private final Button[] buttons = Button.values();
    private final Notice.Kind[] kinds = Notice.Kind.values();
    private final Odds[] any = Odds.several(4);
    private final Odds[] named = Odds.several(3);
    private final Odds small = new Odds();
    private final Odds whole = new Odds();
    private final Odds size = new Odds();

    /** As they were last sent. */
    private final List<Player.Counter> counters = new ArrayList<>();

    private final List<Player.Binding> bindings = new ArrayList<>();
    private final TreeMap<String, Double> saved = new TreeMap<>();
    private int savedChanges = -1;

    RulesWire(Coder coder, Referee referee, Player player) {
        this.coder = coder;
        this.player = player;
        replica = new Replica(referee, player);
        entities = new EntitiesWire(coder, replica, player);
    }

    void code(List<Notice> notices) {
        entities.code();
        player.carried = thing(entity(named[0], player.carried));
        player.aimed = thing(entity(named[1], player.aimed));
        codeCounters();
        codeBindings();
        codeSaved();
        codeNotices(notices);
    }

    private static @Nullable Thing thing(@Nullable Entity entity) {
        return entity instanceof Thing thing ? thing : null;
    }

    private void codeCounters() {
        List<Player.Counter> now = player.counters;
        boolean same = counters.size() == now.size();
        for (int i = 0; same && i < now.size(); i++) {
            Player.Counter was = counters.get(i);
            same = was.name.equals(now.get(i).name) && was.value == now.get(i).value && was.total == now.get(i).total;
        }
        if (!coder.flag(any[0], !same)) {
            return;
        }
        List<Player.Counter> next = new ArrayList<>();
        for (int i = 0, count = coder.index(small, now.size(), LONGEST_LIST); i < count; i++) {
            String before = i < counters.size() ? counters.get(i).name : "";
            Player.Counter given = coder.reading ? new Player.Counter("") : now.get(i);
            Player.Counter copy =
                    new Player.Counter(coder.flag(whole, given.name.equals(before)) ? before : coder.text(given.name));
            copy.value = real(given.value);
            copy.total = real(given.total);
            next.add(copy);
        }
        replace(counters, next, now);
    }

    private void codeBindings() {
        List<Player.Binding> now = player.bindings;
        if (!coder.flag(any[1], !bindings.equals(now))) {
            return;
        }
        List<Player.Binding> next = new ArrayList<>();
        for (int i = 0, count = coder.index(small, now.size(), LONGEST_LIST); i < count; i++) {
            Player.Binding given = coder.reading ? new Player.Binding(Button.USE, "", "", player) : now.get(i);
            Button button = buttons[coder.index(small, given.button().ordinal(), buttons.length)];
            String label = coder.text(given.label());
            String event = coder.text(given.event());
            Entity about = entity(named[2], given.about());
            next.add(coder.reading ? new Player.Binding(button, label, event, about == null ? player : about) : given);
        }
        replace(bindings, next, now);
    }

    private <T> void replace(List<T> sent, List<T> next, List<T> players) {
        sent.clear();
        sent.addAll(next);
        if (coder.reading) {
            players.clear();
            players.addAll(next);
        }
    }

    private void codeSaved() {
        if (coder.reading) {
            while (coder.flag(any[2], false)) {
                player.progress.set(coder.text(""), real(0));
            }
            return;
        }
        if (savedChanges != player.progress.changes()) {
            savedChanges = player.progress.changes();
            for (String name : player.progress.numbers().keySet()) {
                saved.putIfAbsent(name, 0.0);
            }
            for (Map.Entry<String, Double> sent : saved.entrySet()) {
                double number = player.progress.number(sent.getKey());
                if (number != sent.setValue(number)) {
                    coder.flag(any[2], true);
                    coder.text(sent.getKey());
                    real(number);
                }
            }
        }
        coder.flag(any[2], false);
    }

    private void codeNotices(List<Notice> notices) {
        for (int i = 0; coder.flag(any[3], i < notices.size()); i++) {
            Notice given = coder.reading ? new Notice(kinds[0], player, "", 0, null) : notices.get(i);
            Notice.Kind kind = kinds[coder.index(small, given.kind().ordinal(), kinds.length)];
            Notice copy = new Notice(
                    kind, player, coder.text(given.text()), real(given.amount()), entity(named[2], given.about()));
            if (coder.reading) {
                notices.add(copy);
            }
        }
    }

    private @Nullable Entity entity(Odds odds, @Nullable Entity given) {
        int number = coder.index(odds, given == null ? 0 : given.id + 1, replica.entities() + 1) - 1;
        return !coder.reading ? given : number < 0 ? null : replica.entity(number);
    }

    private double real(double value) {
        return coder.real(whole, size, value);
    }
}
