package shadeverse.host.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import shadeverse.host.Refusal;
import shadeverse.host.pages.Site;

/**
 * A folder that may hold an earlier export beside files of the user's.
 *
 * <p>A receipt lists the name and hash of each file written. A file is ours to replace or delete only while it matches
 * its line, so an exported file that the user has since edited is theirs.
 */
final class ExportFolder {
    static final String RECEIPT = ".shade-verse-export";

    private final Path folder;

    ExportFolder(Path folder) {
        this.folder = folder;
    }

    void write(Site site, boolean force) {
        try {
            Files.createDirectories(folder);
            Map<String, String> earlier = earlierExport();
            site.files().keySet().forEach(name -> checkReplaceable(name, force || earlier.containsKey(name)));
            replace(earlier, site);
        } catch (IOException unwritable) {
            throw new Refusal("write to " + folder, unwritable);
        }
    }

    /** The receipt's line for each file that still matches it, by name. */
    private Map<String, String> earlierExport() throws IOException {
        Map<String, String> ours = new TreeMap<>();
        Path receipt = folder.resolve(RECEIPT);
        if (!Files.exists(receipt)) {
            return ours;
        }
        List<String> lines =
                new String(Files.readAllBytes(receipt), UTF_8).lines().toList();
        // Names come from the folder and never from the receipt, which therefore cannot point outside it.
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                String name = file.getFileName().toString();
                if (lines.stream().anyMatch(line -> line.endsWith(" " + name))) {
                    ours.put(name, receiptLine(name, Files.readAllBytes(file)));
                }
            }
        }
        ours.values().retainAll(lines);
        return ours;
    }

    private void checkReplaceable(String name, boolean allowed) {
        Path file = folder.resolve(name);
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " is a folder where the game needs a file; move it or export elsewhere.");
        }
        if (!allowed && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " was not written by export-site, or has been edited; add --force to replace it.");
        }
    }

    /** In an order that leaves a working game, and a true receipt, wherever it is interrupted. */
    private void replace(Map<String, String> earlier, Site site) throws IOException {
        List<String> receipt = new ArrayList<>();
        site.files().forEach((name, bytes) -> receipt.add(receiptLine(name, bytes)));
        putReceipt(Stream.concat(earlier.values().stream(), receipt.stream()).toList());

        List<Map.Entry<String, byte[]>> entryLast = new ArrayList<>(site.files().entrySet());
        entryLast.sort(Comparator.comparing(file -> file.getKey().startsWith(Site.ENTRY)));
        for (var file : entryLast) {
            put(file.getKey(), file.getValue());
        }
        for (String name : earlier.keySet()) {
            if (!site.files().containsKey(name)) {
                Files.delete(folder.resolve(name));
            }
        }
        putReceipt(receipt);
    }

    private void putReceipt(List<String> lines) throws IOException {
        put(RECEIPT, (String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    /** By renaming, so that a server never sends half a file, and a link is replaced and not written through. */
    private void put(String name, byte[] bytes) throws IOException {
        Path draft = Files.write(folder.resolve(RECEIPT + ".part"), bytes);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    /** In the format of sha256sum, which can therefore check an upload. */
    private static String receiptLine(String name, byte[] bytes) {
        return DigestUtils.sha256Hex(bytes) + "  " + name;
    }
}
