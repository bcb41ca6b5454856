package shadeverse.game.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;

class HostCopiesTest {
    private final Map<String, Save> host = new TreeMap<>();
    private String trouble = "";
    private int requests;
    private int ids;
    private long now;

    /** A browser at one address. */
    private final class Page implements Library.Listener {
        final MemoryShelf shelf = new MemoryShelf();
        final List<String> told = new ArrayList<>();
        final Library library = new Library(shelf, new Progress(), () -> ++now, () -> "id" + ids++, this);
        final HostCopies copies = new HostCopies(library, told::add);
        final ArrayDeque<Request> sent = new ArrayDeque<>();

        Page signIn() {
            List<Reply.Copy> listed = new ArrayList<>();
            host.forEach((id, save) -> listed.add(new Reply.Copy(id, save.saved())));
            copies.mirror(listed, sent::add);
            return settle();
        }

        Page earn(String name) {
            library.active.progress.set(name, 1);
            library.flush();
            return settle();
        }

        Page settle() {
            shelf.answer();
            copies.catchUp();
            while (!sent.isEmpty()) {
                assertThat(sent).as("one at a time").hasSize(1);
                assertThat(++requests).isLessThan(50);
                copies.hear(answer(sent.remove()));
                shelf.answer();
            }
            return this;
        }

        @Override
        public void play(Progress next) {}

        @Override
        public void stored() {}

        @Override
        public void tell(String sentence) {
            told.add(sentence);
        }

        @Override
        public void changed() {}
    }

    private Reply answer(Request request) {
        if (request instanceof Request.Fetch fetch) {
            return new Reply.Fetched(fetch.id(), SaveFile.write(host.get(fetch.id())));
        }
        Request.Mirror mirror = (Request.Mirror) request;
        if (trouble.isEmpty()) {
            host.compute(mirror.id(), (id, old) -> mirror.save().isEmpty() ? null : SaveFile.read(mirror.save()));
        }
        return new Reply.Saved(mirror.id(), trouble);
    }

    @Test
    void theOwnersSavesSurviveAChangeOfPortAndTheLatestIsPlayed() {
        Page old = new Page().signIn().earn("a.found");
        old.library.choose(old.library.create());
        old.earn("b.found");

        Page moved = new Page().signIn().settle();
        assertThat(moved.shelf.rows.keySet()).isEqualTo(old.shelf.rows.keySet()).hasSize(2);
        assertThat(moved.library.slots).extracting(slot -> slot.name).containsExactlyInAnyOrder("Save 1", "Save 2");
        assertThat(moved.library.active.progress.numbers()).containsOnlyKeys("b.found");
    }

    @Test
    void nothingIsSentForSavesThatAreAlike() {
        Page page = new Page().signIn().earn("a.found");
        page.copies.stopMirroring();
        requests = 0;
        page.signIn();
        assertThat(requests).isZero();
    }

    @Test
    void whatWasEarnedApartIsPutTogether() {
        Page one = new Page().signIn().earn("a.found");
        one.copies.stopMirroring();
        one.earn("b.found");
        new Page().signIn().earn("c.found");
        one.signIn().settle();
        assertThat(one.library.active.progress.number("orbs")).isEqualTo(3);
        assertThat(host.get("id0").progress().number("orbs")).isEqualTo(3);
    }

    @Test
    void aSaveDeletedWhileTheHostWasAwayDoesNotComeBack() {
        Page page = new Page().signIn().earn("a.found");
        page.copies.stopMirroring();
        page.library.delete(page.library.active);
        page.settle().signIn();
        assertThat(host).isEmpty();
        assertThat(page.shelf.rows).isEmpty();
    }

    @Test
    void aHostThatCannotSaveIsReportedOnceAndTriedAgain() {
        trouble = "The disk is full.";
        Page page = new Page().signIn().earn("a.found").settle();
        assertThat(page.told).containsExactly("The host has no copy of your latest progress. The disk is full.");
        trouble = "";
        page.settle();
        assertThat(host).containsOnlyKeys("id0");
    }

    @Test
    void aWelcomeIsMergedIntoThePlayedSaveAndOnlyNewRecordsAreNews() {
        Page page = new Page().earn("a.found");
        Save brought = SaveFile.read(page.copies.pack());
        brought.progress().set("b.found", 1);
        page.copies.unpack(SaveFile.write(brought));
        assertThat(page.library.active.progress.number("orbs")).isEqualTo(2);
        assertThat(page.copies.hasNews()).isFalse();
        page.library.active.progress.keep("fog", new byte[] {1});
        assertThat(page.copies.hasNews()).isTrue();
    }
}
