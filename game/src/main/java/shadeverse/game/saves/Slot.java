package shadeverse.game.saves;

import org.jspecify.annotations.Nullable;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;
import shadeverse.web.storage.Shelf;

/** One save as this tab knows it, which may be ahead of what is stored. */
final class Slot {
    String id;
    int revision = Shelf.ABSENT;
    String name;
    long created;
    long saved;
    double played;
    Progress progress = new Progress();

    /** Why it cannot be played, if it cannot. Such a save is never written. */
    @Nullable
    String refusal;

    /** For one that cannot be played, the stored text, which can still be exported. */
    String unread = "";

    /** The stored text is damaged and the previous copy is in use, so that is the one to keep. */
    boolean recovered;

    /** A write or a removal is under way. */
    boolean busy;

    /** It was asked to be stored while it was busy. */
    boolean hurried;

    /** Changes other than to its progress. */
    int edits;

    int storedChanges;

    Slot(String id, String name, long now) {
        this.id = id;
        this.name = name;
        created = now;
        saved = now;
    }

    static Slot of(Shelf.Row row) {
        Slot slot = new Slot(row.id(), "Unreadable save", 0);
        slot.revision = row.revision();
        try {
            slot.take(SaveFile.read(row.text()));
        } catch (BadSave bad) {
            // What a newer version wrote is not damage, and an older copy must not replace it.
            boolean newer = bad.reason == BadSave.Reason.NEWER || bad.reason == BadSave.Reason.OVERSIZED;
            slot.recovered = !newer && slot.recover(row.previous());
            if (!slot.recovered) {
                slot.name = newer ? "Newer save" : "Damaged save";
                slot.refusal = bad.reason == BadSave.Reason.FOREIGN ? "It is damaged." : bad.getMessage();
                slot.unread = row.text();
            }
        }
        slot.storedChanges = slot.changes();
        return slot;
    }

    void take(Save save) {
        name = save.name();
        created = save.created();
        saved = save.saved();
        played = save.played();
        progress = save.progress();
    }

    Save save(long savedAt) {
        return new Save(name, created, savedAt, (int) played, progress);
    }

    int changes() {
        return progress.changes() + edits;
    }

    boolean unsaved() {
        return changes() != storedChanges;
    }

    private boolean recover(String previous) {
        try {
            take(SaveFile.read(previous));
            return true;
        } catch (BadSave alsoBad) {
            return false;
        }
    }
}
