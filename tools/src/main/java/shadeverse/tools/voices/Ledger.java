package shadeverse.tools.voices;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shadeverse.host.Refusal;

/** The table of the clips that the tool has made: from what, with what result, and how loud. */
final class Ledger {
    private static final String HEADING = "line\trecipe\tclip\tseconds\tLUFS\ttrue peak";
    private static final Pattern ROW = Pattern.compile("([a-z0-9-]+)\t(\\w+)\t(\\w+)" + "\t(-?\\d+\\.\\d+)".repeat(3));
    private static final int DIGEST_BYTES = 6;

    final NavigableMap<String, Entry> entries = new TreeMap<>();

    /** {@code recipe} and {@code clip} are digests. */
    record Entry(String recipe, String clip, double seconds, double lufs, double truePeak) {}

    Ledger(String file, List<String> rows) {
        for (int i = 1; i < rows.size(); i++) {
            Matcher row = ROW.matcher(rows.get(i));
            if (!row.matches()) {
                throw new Refusal(file + " is damaged at line " + (i + 1) + ", so restore it from Git.");
            }
            entries.put(
                    row.group(1),
                    new Entry(row.group(2), row.group(3), number(row, 4), number(row, 5), number(row, 6)));
        }
    }

    private static double number(Matcher row, int group) {
        return Double.parseDouble(row.group(group));
    }

    static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    String text() {
        StringBuilder text = new StringBuilder(HEADING + "\n");
        entries.forEach((id, entry) -> text.append(String.format(
                Locale.ROOT,
                "%s\t%s\t%s\t%.2f\t%.1f\t%.1f\n",
                id,
                entry.recipe(),
                entry.clip(),
                entry.seconds(),
                entry.lufs(),
                entry.truePeak())));
        return text.toString();
    }
}
