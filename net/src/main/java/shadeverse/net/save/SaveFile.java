package shadeverse.net.save;

import com.badlogic.gdx.utils.Base64Coder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import shadeverse.sim.json.Json;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.progress.Progress;

/** Writes and reads a {@link Save}. The format is described in docs/saves.md. */
public final class SaveFile {
    public static final int VERSION = 1;
    public static final int MOST_CHARS = Json.MAX_CHARS;

    /** The longest save as UTF-16, with its byte-order mark. A larger file need not be read. */
    public static final int MOST_BYTES = 2 * MOST_CHARS + 2;

    private static final String FORMAT = "shade-verse-save";
    private static final int CHECKSUM_DIGITS = 8;

    private SaveFile() {}

    /** Throws {@link BadSave} sooner than write what {@link #read} would refuse. */
    public static String write(Save save) {
        String text = "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"checksum\": \""
                + checksum(save) + "\",\n";
        StringBuilder whole = new StringBuilder(text).append(head(save)).append("  \"records\": {");
        String separator = "\n    ";
        for (Map.Entry<String, byte[]> entry : save.progress().records().entrySet()) {
            whole.append(separator).append(Literals.text(entry.getKey())).append(": \"");
            whole.append(Base64Coder.encode(entry.getValue())).append('"');
            separator = ",\n    ";
        }
        whole.append("\n  }\n}\n");
        if (whole.length() > MOST_CHARS) {
            throw oversized();
        }
        return whole.toString();
    }

    /** Throws {@link BadSave}. */
    public static Save read(String text) {
        if (text.length() > MOST_CHARS) {
            throw oversized();
        }
        try {
            return Json.read("at", text, SaveFile::parse);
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

    private static Save parse(Json root) {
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
        if (name.text().isEmpty() || !name.text().equals(Save.tidy(name.text()))) {
            throw name.error("must be one line of 1 to " + Save.LONGEST_NAME + " characters");
        }
        Save save = new Save(
                name.text(),
                (long) root.field("created").number(),
                (long) root.field("saved").number(),
                root.field("played").whole(0, Integer.MAX_VALUE),
                progress(root.field("numbers"), root.field("records")));
        if (!root.field("checksum").text().equals(checksum(save))) {
            throw new BadSave(BadSave.Reason.DAMAGED, "It is damaged: what it holds does not match its checksum.");
        }
        return save;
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

    /** The lines from the name to the numbers. */
    private static String head(Save save) {
        StringBuilder text = new StringBuilder("  \"name\": " + Literals.text(save.name()) + ",\n  \"created\": "
                + save.created() + ",\n  \"saved\": " + save.saved() + ",\n  \"played\": " + save.played()
                + ",\n  \"numbers\": {");
        String separator = "\n    ";
        for (Map.Entry<String, Double> entry : save.progress().numbers().entrySet()) {
            text.append(separator).append(Literals.text(entry.getKey()));
            text.append(": ").append(Literals.number(entry.getValue()));
            separator = ",\n    ";
        }
        return text.append("\n  },\n").toString();
    }

    /** Of the values and not of the file, so that its spacing, line ends and order of fields do not matter. */
    private static String checksum(Save save) {
        CRC32 crc = new CRC32();
        add(crc, head(save).getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<String, byte[]> entry : save.progress().records().entrySet()) {
            add(crc, (Literals.text(entry.getKey()) + entry.getValue().length).getBytes(StandardCharsets.UTF_8));
            add(crc, entry.getValue());
        }
        return Literals.hex(crc.getValue(), CHECKSUM_DIGITS);
    }

    private static void add(CRC32 crc, byte[] bytes) {
        crc.update(bytes, 0, bytes.length);
    }

    private static BadSave foreign() {
        return new BadSave(BadSave.Reason.FOREIGN, "It is not a Shade Verse save.");
    }
}
