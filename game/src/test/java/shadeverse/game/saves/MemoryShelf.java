package shadeverse.game.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import shadeverse.web.storage.Shelf;

/** A shelf that answers only when it is told to, as a slow disk would. */
final class MemoryShelf implements Shelf {
    record Stored(String id, int revision, String text, String previous) implements Row {}

    final Map<String, Stored> rows = new TreeMap<>();
    Outcome health = Outcome.DONE;
    int writes;

    private final ArrayDeque<Runnable> asked = new ArrayDeque<>();
    private String lastUsed = "";

    void answer() {
        for (int answers = 0; !asked.isEmpty(); answers++) {
            assertThat(answers).as("requests in a row").isLessThan(100);
            asked.remove().run();
        }
    }

    @Override
    public void readAll(Consumer<List<Row>> then, Runnable unavailable) {
        asked.add(health == Outcome.UNAVAILABLE ? unavailable : () -> then.accept(List.copyOf(rows.values())));
    }

    @Override
    public void expect(List<String> pieces) {}

    @Override
    public void write(String id, int expectedRevision, List<String> pieces, boolean shift, Consumer<Outcome> then) {
        String text = String.join("", pieces);
        change(id, expectedRevision, then, () -> {
            Stored old = rows.getOrDefault(id, new Stored(id, ABSENT, "", ""));
            rows.put(id, new Stored(id, expectedRevision + 1, text, shift ? old.text() : old.previous()));
            writes++;
        });
    }

    @Override
    public void remove(String id, int expectedRevision, Consumer<Outcome> then) {
        change(id, expectedRevision, then, () -> rows.remove(id));
    }

    @Override
    public String lastUsed() {
        return lastUsed;
    }

    @Override
    public void use(String id) {
        lastUsed = id;
    }

    private void change(String id, int expected, Consumer<Outcome> then, Runnable edit) {
        asked.add(() -> {
            Outcome outcome =
                    (rows.containsKey(id) ? rows.get(id).revision() : ABSENT) == expected ? health : Outcome.OVERTAKEN;
            if (outcome == Outcome.DONE) {
                edit.run();
            }
            then.accept(outcome);
        });
    }
}
