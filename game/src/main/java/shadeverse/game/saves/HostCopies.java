package shadeverse.game.saves;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.net.lobby.Merger;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.web.storage.Shelf;

/** Takes the played save to a host and back, and keeps all of the owner's there, one request at a time. */
final class HostCopies implements Luggage {
    private final Library library;
    private final Consumer<String> tell;

    /** The revision of each save that the host is known to have. */
    private final Map<String, Integer> mirrored = new HashMap<>();

    /** Oldest first. */
    private final List<Reply.Copy> toFetch = new ArrayList<>();

    private final List<byte[]> packedRecords = new ArrayList<>();
    private @Nullable Consumer<Request> sender;
    private int signIns;
    private @Nullable Request unanswered;
    private String trouble = "";

    HostCopies(Library library, Consumer<String> tell) {
        this.library = library;
        this.tell = tell;
    }

    @Override
    public String pack() {
        packedRecords.clear();
        packedRecords.addAll(library.active.progress.records().values());
        return text(library.active);
    }

    @Override
    public boolean hasNews() {
        // A record that changes is a new array.
        return !packedRecords.equals(
                new ArrayList<>(library.active.progress.records().values()));
    }

    @Override
    public void unpack(String text) {
        Save save = read(text);
        if (save != null) {
            Merger.into(library.active.progress, save.progress());
        }
        // The host knows a save by when it was created, so even an untouched one must outlast a reload.
        library.active.edits += library.active.revision == Shelf.ABSENT ? 1 : 0;
    }

    @Override
    public void mirror(List<Reply.Copy> copies, Consumer<Request> to) {
        int signIn = ++signIns;
        library.refresh(() -> {
            if (signIn == signIns) {
                compare(copies);
                sender = to;
                catchUp();
            }
        });
    }

    @Override
    public void stopMirroring() {
        signIns++;
        sender = null;
        unanswered = null;
    }

    @Override
    public void catchUp() {
        Consumer<Request> to = sender;
        Request next = to == null || unanswered != null ? null : next();
        if (to != null && next != null) {
            unanswered = next;
            to.accept(next);
        }
    }

    @Override
    public void hear(Reply reply) {
        boolean deletion =
                unanswered instanceof Request.Mirror mirror && mirror.save().isEmpty();
        if (reply instanceof Reply.Fetched fetched) {
            take(fetched.id(), fetched.save());
        } else if (reply instanceof Reply.Saved saved && saved.trouble().isEmpty()) {
            library.deleted.remove(deletion ? saved.id() : "");
            trouble = "";
        } else if (reply instanceof Reply.Saved saved) {
            complain("The host has no copy of your latest progress. " + saved.trouble());
            mirrored.remove(saved.id());
            // Not again at once, since it would fail at once.
            unanswered = null;
            return;
        }
        unanswered = null;
        catchUp();
    }

    private void compare(List<Reply.Copy> copies) {
        mirrored.clear();
        toFetch.clear();
        for (Reply.Copy copy : copies) {
            Slot slot = library.find(copy.id());
            if (slot != null && slot.saved == copy.saved()) {
                mirrored.put(slot.id, slot.revision);
            } else if (slot == null ? !library.deleted.contains(copy.id()) : slot.saved < copy.saved()) {
                toFetch.add(copy);
            }
        }
        toFetch.sort((one, other) -> Long.compare(one.saved(), other.saved()));
    }

    private @Nullable Request next() {
        if (!library.deleted.isEmpty()) {
            return new Request.Mirror(library.deleted.get(0), "");
        }
        if (!toFetch.isEmpty()) {
            return new Request.Fetch(toFetch.remove(toFetch.size() - 1).id());
        }
        for (Slot slot : library.slots) {
            if (slot.refusal == null && slot.revision != mirrored.getOrDefault(slot.id, Shelf.ABSENT)) {
                mirrored.put(slot.id, slot.revision);
                String text = text(slot);
                // An empty one would delete the copy.
                if (!text.isEmpty()) {
                    return new Request.Mirror(slot.id, text);
                }
            }
        }
        return null;
    }

    private void take(String id, String text) {
        Save save = read(text);
        Slot slot = library.find(id);
        if (save == null || library.deleted.contains(id)) {
            return;
        }
        if (slot == null) {
            library.restore(id, save);
        } else if (slot.refusal == null) {
            Merger.into(slot.progress, save.progress());
            slot.played = Math.max(slot.played, save.played());
            library.rename(slot, save.name());
            library.flush();
        }
    }

    /** Empty for one that has outgrown the format, of which the library has already told. */
    private String text(Slot slot) {
        try {
            return library.text(slot);
        } catch (BadSave tooLarge) {
            return "";
        }
    }

    private @Nullable Save read(String text) {
        try {
            return text.isEmpty() ? null : SaveFile.read(text);
        } catch (BadSave bad) {
            complain("The host's copy of a save cannot be used. " + bad.getMessage());
            return null;
        }
    }

    private void complain(String sentence) {
        if (!sentence.equals(trouble)) {
            trouble = sentence;
            tell.accept(sentence);
        }
    }
}
