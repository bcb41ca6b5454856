package shadeverse.game.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;
import shadeverse.web.storage.Shelf;

class LibraryTest {
    private final MemoryShelf shelf = new MemoryShelf();
    private int ids;
    private long now;

    /** One page. */
    private final class Page implements Library.Listener {
        final List<String> told = new ArrayList<>();
        Progress progress = new Progress();
        int savedMarks;
        final Library library = new Library(shelf, progress, () -> ++now, () -> "id" + ids++, this);

        Page open() {
            library.open();
            shelf.answer();
            return this;
        }

        Page earn(int orbs) {
            progress.set("orbs", orbs);
            return pass(Library.WAIT_SECONDS);
        }

        Page pass(float seconds) {
            library.frame(seconds, true);
            shelf.answer();
            return this;
        }

        int orbs() {
            return (int) progress.number("orbs");
        }

        @Override
        public void play(Progress next) {
            progress = next;
        }

        @Override
        public void stored() {
            savedMarks++;
        }

        @Override
        public void tell(String sentence) {
            told.add(sentence);
        }

        @Override
        public void changed() {
            assertThat(library.slots).contains(library.active);
        }
    }

    @Test
    void aChangeIsStoredSoonWithThePreviousCopyAndLoadedNextTime() {
        Page page = new Page().open().pass(60);
        assertThat(shelf.writes).as("nothing has changed").isZero();
        page.earn(1).earn(2).pass(60);
        assertThat(shelf.writes).isEqualTo(2);
        assertThat(orbsIn(shelf.rows.get("id0").previous())).isEqualTo(1);
        Page next = new Page().open();
        assertThat(next.orbs()).isEqualTo(2);
        assertThat(next.library.active.played).isEqualTo(62);
        assertThat(next.told).isEmpty();
    }

    @Test
    void savedShowsOnlyAfterTheWriteAndAChangeDuringItIsNotLost() {
        Page page = new Page().open();
        page.progress.set("orbs", 1);
        page.library.flush();
        page.progress.set("orbs", 2);
        page.library.flush();
        assertThat(page.savedMarks).isZero();
        shelf.answer();
        assertThat(page.savedMarks).isEqualTo(2);
        assertThat(stored()).containsExactly("Save 1: 2");
    }

    @Test
    void aDamagedSaveFallsBackToThePreviousCopyWhichTheNextWriteKeeps() {
        new Page().open().earn(1).earn(2);
        spoil(text -> text.substring(0, 90), text -> text);
        Page page = new Page().open();
        assertThat(page.orbs()).isEqualTo(1);
        assertThat(page.told).singleElement().asString().contains("damaged", "previous copy");
        page.earn(5);
        assertThat(orbsIn(shelf.rows.get("id0").previous())).isEqualTo(1);
        page.earn(6);
        assertThat(orbsIn(shelf.rows.get("id0").previous())).isEqualTo(5);
    }

    @Test
    void aNewerSaveIsLeftUntouchedThoughItsPreviousCopyCouldBeRead() {
        new Page().open().earn(1).earn(2);
        spoil(text -> text.replace("\"version\": 1", "\"version\": 2"), text -> text);
        leftUntouched("newer");
    }

    @Test
    void aSaveWithBothCopiesDamagedIsLeftUntouched() {
        new Page().open().earn(1).earn(2);
        spoil(text -> "?", text -> "");
        leftUntouched("damaged");
    }

    @Test
    void theSlowerOfTwoTabsGoesOnInACopy() {
        Page first = new Page().open().earn(1);
        Page second = new Page().open();
        first.earn(2);
        second.earn(10);
        assertThat(second.told).singleElement().asString().contains("another tab", "Save 1 (2)");
        first.earn(3);
        second.earn(11);
        assertThat(stored()).containsExactly("Save 1: 3", "Save 1 (2): 11");
        assertThat(first.told).isEmpty();
    }

    @Test
    void aSaveThatAnotherTabHasPlayedOnIsNotDeletedAndOneThatItDeletedIsNotLost() {
        Page first = new Page().open().earn(1);
        Page second = new Page().open();
        first.earn(2);
        second.library.delete(second.library.active);
        shelf.answer();
        assertThat(second.told).singleElement().asString().contains("not been deleted");
        assertThat(second.orbs()).isEqualTo(2);
        second.library.delete(second.library.active);
        shelf.answer();
        assertThat(stored()).isEmpty();
        first.earn(3);
        assertThat(stored()).containsExactly("Save 1 (2): 3");
    }

    @Test
    void aFullDiskIsToldOnceAndTheWriteIsTriedAgain() {
        Page page = new Page().open().earn(1);
        shelf.health = Shelf.Outcome.FULL;
        page.earn(2).pass(Library.RETRY_SECONDS);
        assertThat(page.told).singleElement().asString().contains("full", "export");
        assertThat(page.savedMarks).isEqualTo(1);
        assertThat(Summary.times(page.library.active, now)).endsWith("not saved");
        assertThat(orbsIn(page.library.exportText(page.library.active))).isEqualTo(2);
        shelf.health = Shelf.Outcome.DONE;
        page.pass(Library.RETRY_SECONDS);
        assertThat(stored()).containsExactly("Save 1: 2");
        assertThat(page.library.trouble).isEmpty();
    }

    @Test
    void withNoStorageSavesCanStillBeSwappedAndImported() {
        shelf.health = Shelf.Outcome.UNAVAILABLE;
        Page page = new Page().open().earn(4);
        Slot first = page.library.active;
        page.library.choose(page.library.adopt(SaveFile.read(page.library.exportText(first))));
        page.earn(9).library.choose(first);
        shelf.answer();
        assertThat(page.orbs()).isEqualTo(4);
        assertThat(page.savedMarks).isZero();
        assertThat(page.told).singleElement().asString().contains("cannot save");
    }

    @Test
    void anImportOrACopyIsANewSaveAndABadFileChangesNothing() {
        Page page = new Page().open().earn(1);
        Library library = page.library;
        library.rename(library.active, "x".repeat(60));
        String file = library.exportText(library.active);
        page.earn(2);
        library.adopt(SaveFile.read(file));
        library.copy(library.active);
        page.earn(3);
        assertThatThrownBy(() -> library.adopt(SaveFile.read(file.substring(9))))
                .isInstanceOf(BadSave.class);
        shelf.answer();
        assertThat(stored())
                .containsExactly("x".repeat(40) + ": 3", "x".repeat(36) + " (2): 1", "x".repeat(36) + " (3): 2");
    }

    @Test
    void theChosenSaveIsTheOneLoadedAndDeletingItMovesToAnother() {
        Page page = new Page().open().earn(1);
        Slot first = page.library.active;
        page.library.choose(page.library.create());
        page.earn(7).library.choose(first);
        Page next = new Page().open();
        assertThat(next.orbs()).isEqualTo(1);
        next.library.refresh();
        next.library.delete(next.library.active);
        shelf.answer();
        assertThat(next.orbs()).isEqualTo(7);
        assertThat(stored()).containsExactly("Save 2: 7");
    }

    @Test
    void playThatBeganBeforeStorageAnsweredIsKeptApart() {
        new Page().open().earn(30);
        Page page = new Page();
        page.library.open();
        page.earn(1).pass(Library.WAIT_SECONDS);
        assertThat(page.orbs()).isEqualTo(1);
        assertThat(page.told).singleElement().asString().contains("slow to load");
        assertThat(stored()).containsExactly("Save 1: 30", "Save 2: 1");
    }

    @Test
    void progressPastTheLimitDoesNotReplaceTheStoredSave() {
        Page page = new Page().open().earn(1);
        page.progress.keep("huge", new byte[SaveFile.MOST_CHARS]);
        page.earn(2);
        assertThat(page.told).singleElement().asString().contains("limit");
        assertThat(stored()).containsExactly("Save 1: 1");
    }

    private void leftUntouched(String reason) {
        MemoryShelf.Stored before = shelf.rows.get("id0");
        Page page = new Page().open();
        assertThat(page.orbs()).isZero();
        assertThat(page.told).singleElement().asString().contains(reason, "left as it is");
        page.earn(5);
        assertThat(shelf.rows).hasSize(2).containsEntry("id0", before);
        assertThat(page.library.exportText(page.library.slots.get(0))).isEqualTo(before.text());
    }

    private void spoil(UnaryOperator<String> text, UnaryOperator<String> previous) {
        shelf.rows.replaceAll((id, row) ->
                new MemoryShelf.Stored(id, row.revision(), text.apply(row.text()), previous.apply(row.previous())));
    }

    private List<String> stored() {
        return shelf.rows.values().stream()
                .map(row -> SaveFile.read(row.text()).name() + ": " + orbsIn(row.text()))
                .toList();
    }

    private static int orbsIn(String text) {
        return (int) SaveFile.read(text).progress().number("orbs");
    }
}
