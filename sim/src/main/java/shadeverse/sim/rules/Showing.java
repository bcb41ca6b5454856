package shadeverse.sim.rules;

import java.util.List;
import shadeverse.sim.hero.Button;

/** The words that speak to the player. */
final class Showing {
    private static final int MOST_COUNTERS = 8;

    private Showing() {}

    static void teach(Vocabulary words) {
        words.function("banner", 1, s -> s.tell(Notice.Kind.BANNER, s.text(0), 0, null));
        words.function("speak", 1, s -> s.tell(Notice.Kind.SPEECH, s.text(0), 0, null));
        words.function("cue", 3, s -> s.tell(Notice.Kind.CUE, s.text(0), s.number(2), s.entity(1)));
        words.function("score", 2, s -> {
            s.player.progress.set("score", s.player.progress.number("score") + s.number(1));
            return s.tell(Notice.Kind.SCORE, s.text(0), s.number(1), null);
        });
        words.action("counter", 3, s -> {
            Player.Counter counter = counter(s.player.counters, s.text(0));
            counter.value = s.number(1);
            counter.total = s.number(2);
        });
        words.action("uncount", 1, s -> s.player.counters.removeIf(each -> each.name.equals(s.text(0))));
        words.action(
                "bind",
                4,
                s -> s.player.bindings.add(new Player.Binding(unbind(s), s.text(1), s.text(2), s.entity(3))));
        words.action("unbind", 1, Showing::unbind);
    }

    private static Player.Counter counter(List<Player.Counter> counters, String name) {
        for (int i = 0; i < counters.size(); i++) {
            if (counters.get(i).name.equals(name)) {
                return counters.get(i);
            }
        }
        if (counters.size() == MOST_COUNTERS) {
            throw new Fault("the HUD has room for " + MOST_COUNTERS + " counters");
        }
        counters.add(new Player.Counter(name));
        return counters.get(counters.size() - 1);
    }

    private static Button unbind(Scope scope) {
        for (Button button : Button.values()) {
            if (button.label().equals(scope.text(0))) {
                scope.player.bindings.removeIf(each -> each.button() == button);
                return button;
            }
        }
        throw new Fault("there is no button called " + scope.text(0));
    }
}
