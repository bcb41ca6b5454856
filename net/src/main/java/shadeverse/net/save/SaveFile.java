package shadeverse.net.save;

import com.badlogic.gdx.utils.Base64Coder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import shadeverse.sim.json.Json;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.progress.Progress;

/** Writes and reads a {@link Save}. The format is described in docs/saves.md. */
public final class SaveFile {
    public static final int VERSION = 1;
    public static final int MOST_CHARS = Json.MAX_CHARS;

    /** The longest save as UTF-16, with its byte-order mark. A larger file need not be read. */
    public static final int MOST_BYTES = 2 * MOST_CHARS + 2;

    static final String FORMAT = "shade-verse-save";

    private SaveFile() {}

    /** Throws {@link BadSave} sooner than write what {@link #read} would refuse. */
    public static String write(Save save) {
        return String.join("", new SaveWriter().pieces(save));
    }

    /** For text that no other program has handled. Throws {@link BadSave}. */
    public static Save read(String text) {
        return read(text, name -> List.of());
    }

    /**
     * For a file, in which another program may have composed or decomposed the name's accents. {@code normalForms}
     * gives a name in NFC and NFD, since the browser's Java has no {@code Normalizer}. Throws {@link BadSave}.
     */
    public static Save read(String text, Function<String, List<String>> normalForms) {
        if (text.length() > MOST_CHARS) {
            throw oversized();
        }
        try {
            return Json.read("at", text, root -> parse(root, normalForms));
        } catch (JsonException malformed) {
            if (!text.contains(FORMAT)) {
                throw foreign();
            }
            String detail = Objects.requireNonNull(malformed.getMessage()).substring("at, ".length());
            throw new BadSave(BadSave.Reason.DAMAGED, "It is damaged at " + detail);
        }
    }

    public static BadSave oversized() {
        return new BadSave(BadSave.Reason.OVERSIZED, "It is larger than a save's limit of a million characters.");
    }

    private static Save parse(Json root, Function<String, List<String>> normalForms) {
        if (!root.field("format").text().equals(FORMAT)) {
            throw foreign();
        }
        // Before anything else, since a later version may have changed all of it.
        int version = root.field("version").whole(1, Integer.MAX_VALUE);
        if (version > VERSION) {
            throw new BadSave(
                    BadSave.Reason.NEWER,
                    "It is from a newer Shade Verse (format " + version + ", and this one reads up to " + VERSION
                            + ").");
        }
        Json name = root.field("name");
        long created = (long) root.field("created").number();
        long saved = (long) root.field("saved").number();
        int played = root.field("played").whole(0, Integer.MAX_VALUE);
        Progress progress = progress(root.field("numbers"), root.field("records"));
        String checksum = root.field("checksum").text();
        List<String> spellings = new ArrayList<>(List.of(name.text()));
        spellings.addAll(normalForms.apply(name.text()));
        spellings.removeIf(spelling -> spelling.isEmpty() || !spelling.equals(Save.tidy(spelling)));
        if (spellings.isEmpty()) {
            throw name.error("must be one line of 1 to " + Save.LONGEST_NAME + " characters");
        }
        SaveWriter writer = new SaveWriter();
        for (String spelling : spellings) {
            Save save = new Save(spelling, created, saved, played, progress);
            if (writer.checksum(save).equals(checksum)) {
                return save;
            }
        }
        throw new BadSave(
                BadSave.Reason.DAMAGED, "It is damaged or has been edited: what it holds does not match its checksum.");
    }

    private static Progress progress(Json numbers, Json records) {
        Progress progress = new Progress();
        for (String name : numbers.keys()) {
            progress.set(name, Literals.number(numbers.field(name)));
        }
        for (String name : records.keys()) {
            Json record = records.field(name);
            try {
                progress.keep(name, Base64Coder.decode(record.text()));
            } catch (IllegalArgumentException notBase64) {
                throw record.error("must be Base64");
            }
        }
        return progress;
    }

    private static BadSave foreign() {
        return new BadSave(BadSave.Reason.FOREIGN, "It is not a Shade Verse save.");
    }
}
