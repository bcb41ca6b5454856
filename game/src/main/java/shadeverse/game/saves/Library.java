package shadeverse.game.saves;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.net.save.SaveWriter;
import shadeverse.sim.progress.Progress;
import shadeverse.web.storage.Shelf;

/**
 * The saves, one of which is being played. Each change is made here first and then stored, so whatever cannot be
 * stored can still be played and exported.
 */
final class Library {
    static final int MOST_SAVES = 30;
    static final float WAIT_SECONDS = 1;
    static final float RETRY_SECONDS = 20;

    interface Listener {
        /** Another save is now the one to play. */
        void play(Progress progress);

        /** A write has reached the disk. */
        void stored();

        /** Something that the player must know. */
        void tell(String sentence);

        /** The list, or how a save stands, is different. */
        void changed();
    }

    final List<Slot> slots = new ArrayList<>();
    Slot active;

    /** The ids of those deleted here, until a host has deleted its copies. */
    final List<String> deleted = new ArrayList<>();

    /** Why saving fails. Empty while it works. */
    String trouble = "";

    private final Names names = new Names(slots);
    private final Shelf shelf;
    private final LongSupplier clock;
    private final Supplier<String> newId;
    private final Listener listener;
    private final SaveWriter writer = new SaveWriter();
    private float untilWrite = WAIT_SECONDS;

    /** Until {@link #open} has its answer, a new save is played, with the given progress. */
    Library(Shelf shelf, Progress first, LongSupplier clock, Supplier<String> newId, Listener listener) {
        this.shelf = shelf;
        this.clock = clock;
        this.newId = newId;
        this.listener = listener;
        active = add("Save 1");
        active.progress = first;
    }

    /** Loads the save that was last used. Only that one is parsed. */
    void open() {
        shelf.readAll(this::resume, () -> fail(Shelf.Outcome.UNAVAILABLE));
    }

    /** Lists what is stored now, which other tabs may have changed. */
    void refresh() {
        refresh(listener::changed);
    }

    void refresh(Runnable then) {
        shelf.readAll(
                rows -> {
                    merge(rows);
                    then.run();
                },
                then);
    }

    @Nullable
    Slot find(String id) {
        for (Slot slot : slots) {
            if (slot.id.equals(id)) {
                return slot;
            }
        }
        return null;
    }

    /** Adds a host's copy under its own id. It is played in place of a new save that is still untouched. */
    void restore(String id, Save save) {
        Slot fresh = active;
        boolean replaces = fresh.revision == Shelf.ABSENT && fresh.changes() == 0;
        if (replaces) {
            slots.remove(fresh);
        }
        if (!full()) {
            Slot slot = admit(save);
            slot.id = id;
            slot.edits++;
            if (replaces) {
                choose(slot);
            }
            flush();
        }
    }

    void frame(float seconds, boolean playing) {
        active.played += playing ? seconds : 0;
        if (active.unsaved() || !trouble.isEmpty()) {
            untilWrite -= seconds;
            if (untilWrite <= 0) {
                flush();
            }
        }
    }

    /** Stores every change now. */
    void flush() {
        untilWrite = trouble.isEmpty() ? WAIT_SECONDS : RETRY_SECONDS;
        for (Slot slot : new ArrayList<>(slots)) {
            if (slot.unsaved() && slot.busy) {
                slot.hurried = true;
            } else if (slot.unsaved()) {
                write(slot);
            }
        }
    }

    boolean full() {
        return slots.size() >= MOST_SAVES;
    }

    Slot create() {
        return commit(add(names.numbered()));
    }

    Slot copy(Slot original) {
        Slot copy = add(names.unique(original.name));
        copy.played = original.played;
        for (Map.Entry<String, Double> entry : original.progress.numbers().entrySet()) {
            copy.progress.set(entry.getKey(), entry.getValue());
        }
        for (Map.Entry<String, byte[]> entry : original.progress.records().entrySet()) {
            copy.progress.keep(entry.getKey(), entry.getValue().clone());
        }
        return commit(copy);
    }

    /** Adds what a file held as a new save. */
    Slot adopt(Save save) {
        return commit(admit(save));
    }

    private Slot admit(Save save) {
        String name = names.unique(save.name());
        Slot slot = add(name);
        slot.take(save);
        slot.name = name;
        return slot;
    }

    /** Throws {@link BadSave} if it is too large. */
    String text(Slot slot) {
        return String.join("", writer.pieces(slot.save(slot.unsaved() ? clock.getAsLong() : slot.saved)));
    }

    String exportText(Slot slot) {
        return slot.refusal != null
                ? slot.unread
                : SaveFile.write(slot.save(slot.unsaved() ? clock.getAsLong() : slot.saved));
    }

    /** A name of nothing but blanks changes nothing. */
    void rename(Slot slot, String typed) {
        String name = Save.tidy(typed);
        if (!name.isEmpty() && !name.equals(slot.name)) {
            slot.name = names.unique(name);
            commit(slot);
        }
    }

    void choose(Slot slot) {
        flush();
        active = slot;
        shelf.use(slot.id);
        // Now, so that the first write during play has only its changes to encode.
        shelf.expect(writer.records(slot.progress));
        listener.play(slot.progress);
        if (slot.recovered) {
            listener.tell(quoted(slot) + " was damaged, so its previous copy has been loaded.");
        }
        listener.changed();
    }

    void delete(Slot slot) {
        if (slot.busy) {
            listener.tell(quoted(slot) + " is being saved. Try again in a moment.");
        } else if (slot.revision == Shelf.ABSENT) {
            drop(slot);
        } else {
            slot.busy = true;
            shelf.remove(slot.id, slot.revision, outcome -> removed(slot, outcome));
        }
    }

    static String quoted(Slot slot) {
        return "“" + slot.name + "”";
    }

    private void resume(List<Shelf.Row> rows) {
        Slot fresh = active;
        if (rows.isEmpty()) {
            return;
        }
        Slot last = null;
        String lastUsed = shelf.lastUsed();
        for (Shelf.Row row : rows) {
            last = row.id().equals(lastUsed) ? Slot.of(row) : last;
        }
        if (last == null || last.refusal != null || fresh.changes() > 0) {
            merge(rows);
            last = last == null ? newestBut(fresh) : last;
        } else {
            slots.add(last);
        }
        if (last != null && last.refusal == null && fresh.changes() == 0) {
            slots.remove(fresh);
            choose(last);
            return;
        }
        fresh.name = names.numbered();
        fresh.edits += fresh.changes() > 0 ? 1 : 0;
        String why = last == null
                ? "No stored save can be opened."
                : last.refusal == null
                        ? "Your saves were slow to load."
                        : "Your last save cannot be opened, and has been left as it is. " + last.refusal;
        listener.tell(why + " You are playing a new one, " + quoted(fresh) + ".");
    }

    private void merge(List<Shelf.Row> rows) {
        Map<String, Shelf.Row> unseen = new TreeMap<>();
        for (Shelf.Row row : rows) {
            unseen.put(row.id(), row);
        }
        for (Slot slot : new ArrayList<>(slots)) {
            Shelf.Row row = unseen.get(slot.id);
            boolean held = slot.equals(active) || slot.busy || slot.unsaved();
            if (held || (row != null && row.revision() == slot.revision)) {
                unseen.remove(slot.id);
            } else {
                slots.remove(slot);
            }
        }
        for (Shelf.Row row : unseen.values()) {
            slots.add(Slot.of(row));
        }
        slots.sort((one, other) -> one.created == other.created
                ? one.name.compareTo(other.name)
                : Long.compare(one.created, other.created));
        listener.changed();
    }

    private void write(Slot slot) {
        long now = clock.getAsLong();
        int changes = slot.changes();
        List<String> text;
        try {
            text = writer.pieces(slot.save(now));
        } catch (BadSave tooLarge) {
            report(quoted(slot) + " cannot be saved. " + tooLarge.getMessage());
            return;
        }
        slot.busy = true;
        slot.hurried = false;
        shelf.write(slot.id, slot.revision, text, !slot.recovered, outcome -> {
            slot.busy = false;
            switch (outcome) {
                case DONE -> written(slot, changes, now);
                case OVERTAKEN -> branch(slot);
                case FULL, UNAVAILABLE -> fail(outcome);
            }
            if (slot.hurried && outcome == Shelf.Outcome.DONE && slot.unsaved()) {
                write(slot);
            }
            listener.changed();
        });
    }

    private void written(Slot slot, int changes, long when) {
        slot.revision++;
        slot.storedChanges = changes;
        slot.saved = when;
        slot.recovered = false;
        trouble = "";
        untilWrite = Math.min(untilWrite, WAIT_SECONDS);
        if (slot.equals(active)) {
            shelf.use(slot.id);
        }
        listener.stored();
    }

    /** Leaves the stored save to whoever changed it, and goes on in a copy. */
    private void branch(Slot slot) {
        String was = quoted(slot);
        slot.id = newId.get();
        slot.revision = Shelf.ABSENT;
        slot.name = names.unique(slot.name);
        listener.tell(was + " was changed in another tab, so this tab goes on in a copy, " + quoted(slot) + ".");
        commit(slot);
        refresh();
    }

    private void removed(Slot slot, Shelf.Outcome outcome) {
        slot.busy = false;
        if (outcome == Shelf.Outcome.DONE) {
            deleted.add(slot.id);
            drop(slot);
        } else if (outcome == Shelf.Outcome.OVERTAKEN) {
            listener.tell(quoted(slot) + " was changed in another tab, so it has not been deleted.");
            shelf.readAll(rows -> reload(slot, rows), listener::changed);
        } else {
            listener.tell(quoted(slot) + " could not be deleted, because this browser's storage failed.");
        }
    }

    /** Swaps this tab's version of a save, which the player has given up, for the stored one. */
    private void reload(Slot slot, List<Shelf.Row> rows) {
        slot.id = newId.get();
        merge(rows);
        drop(slot);
    }

    private void drop(Slot slot) {
        slots.remove(slot);
        if (slot.equals(active)) {
            Slot next = newestBut(slot);
            choose(next == null ? add(names.numbered()) : next);
        }
        listener.changed();
    }

    private void fail(Shelf.Outcome outcome) {
        report((outcome == Shelf.Outcome.FULL
                        ? "This browser's storage is full, so the game cannot save."
                        : "This browser's storage is unavailable, so the game cannot save.")
                + " To keep your progress, export it from Saves.");
    }

    private void report(String sentence) {
        untilWrite = RETRY_SECONDS;
        if (!trouble.equals(sentence)) {
            trouble = sentence;
            listener.tell(sentence);
        }
    }

    private Slot add(String name) {
        Slot slot = new Slot(newId.get(), name, clock.getAsLong());
        slots.add(slot);
        return slot;
    }

    private Slot commit(Slot slot) {
        slot.edits++;
        flush();
        listener.changed();
        return slot;
    }

    private @Nullable Slot newestBut(Slot other) {
        Slot newest = null;
        for (Slot slot : slots) {
            if (!slot.equals(other) && slot.refusal == null && (newest == null || slot.saved > newest.saved)) {
                newest = slot;
            }
        }
        return newest;
    }
}
