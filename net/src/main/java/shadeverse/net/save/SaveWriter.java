package shadeverse.net.save;

import com.badlogic.gdx.utils.Base64Coder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.progress.Progress;

/** Writes one save again and again. Records are most of it and seldom change, so each is encoded and summed once. */
public final class SaveWriter {
    private static final int CHECKSUM_DIGITS = 8;

    /** Polynomials as CRC-32 holds them, with the lowest power in the top bit. */
    private static final int GENERATOR = 0xEDB88320;

    private static final int ONE = 1 << 31;
    private static final int ONE_BYTE_ON = ONE >>> 8;

    private final Map<String, Entry> entries = new HashMap<>();

    private static final class Entry {
        final String name;
        final byte[] bytes;
        final int crc;

        /** The CRC of what comes before is multiplied by this, as in zlib's {@code crc32_combine}. */
        final int shift;

        @Nullable
        String line;

        Entry(String name, byte[] bytes) {
            this.name = Literals.text(name);
            this.bytes = bytes.clone();
            byte[] label = (this.name + bytes.length).getBytes(StandardCharsets.UTF_8);
            crc = times(crc(label), shiftBy(bytes.length)) ^ crc(bytes);
            shift = shiftBy(label.length + bytes.length);
        }

        String line() {
            if (line == null) {
                line = name + ": \"" + new String(Base64Coder.encode(bytes)) + '"';
            }
            return line;
        }
    }

    /** The file's text in pieces. Throws {@link BadSave} sooner than write what could not be read. */
    public List<String> pieces(Save save) {
        String head = head(save);
        List<String> pieces = new ArrayList<>();
        pieces.add("{\n  \"format\": \"" + SaveFile.FORMAT + "\",\n  \"version\": " + SaveFile.VERSION
                + ",\n  \"checksum\": \"" + checksum(head, save.progress()) + "\",\n");
        pieces.add(head);
        pieces.addAll(records(save.progress()));
        int length = 0;
        for (String piece : pieces) {
            length += piece.length();
        }
        if (length > SaveFile.MOST_CHARS) {
            throw SaveFile.oversized();
        }
        return pieces;
    }

    /** The last of the pieces. An unchanged record is the very same string as before. */
    public List<String> records(Progress progress) {
        List<String> pieces = new ArrayList<>(List.of("  \"records\": {"));
        for (Map.Entry<String, byte[]> record : progress.records().entrySet()) {
            pieces.add(pieces.size() == 1 ? "\n    " : ",\n    ");
            pieces.add(entry(record.getKey(), record.getValue()).line());
        }
        pieces.add("\n  }\n}\n");
        return pieces;
    }

    /** Of the values and not of the file, so that its spacing, line ends and order of fields do not matter. */
    String checksum(Save save) {
        return checksum(head(save), save.progress());
    }

    private String checksum(String head, Progress progress) {
        int crc = crc(head.getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<String, byte[]> record : progress.records().entrySet()) {
            Entry entry = entry(record.getKey(), record.getValue());
            crc = times(crc, entry.shift) ^ entry.crc;
        }
        return Literals.hex(crc, CHECKSUM_DIGITS);
    }

    private Entry entry(String name, byte[] bytes) {
        Entry entry = entries.get(name);
        if (entry == null || !Arrays.equals(entry.bytes, bytes)) {
            entry = new Entry(name, bytes);
            entries.put(name, entry);
        }
        return entry;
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

    private static int crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length);
        return (int) crc.getValue();
    }

    private static int shiftBy(int bytes) {
        int product = ONE;
        int square = ONE_BYTE_ON;
        for (int left = bytes; left != 0; left >>>= 1) {
            product = (left & 1) == 0 ? product : times(product, square);
            square = times(square, square);
        }
        return product;
    }

    private static int times(int one, int other) {
        int product = 0;
        int term = other;
        for (int left = one; left != 0; left <<= 1) {
            product ^= left < 0 ? term : 0;
            term = (term >>> 1) ^ ((term & 1) * GENERATOR);
        }
        return product;
    }
}
