package shadeverse.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Replaces each {@code {{path}}} with that file's published name, {@code {{size:path}}} with its length, {@code
 * {{hash:path}}} with its hash, and {@code {{all:path}}} with the names of all the files that it leads to.
 *
 * <p>A file is hashed after its references are filled in. So a change renames every file on the way up to
 * index.html, and a browser can never mix files of two versions.
 */
final class Linker {
    private static final String ENTRY = "index.html";

    /** Browsers come back to these by name, to see whether there is a new version. */
    private static final Set<String> UNHASHED = Set.of(ENTRY, "service-worker.js");

    private static final Pattern REFERENCE = Pattern.compile("\\{\\{(size:|hash:|all:)?([\\w./-]+)}}");
    private static final Pattern TEXT_FILE = Pattern.compile(".*\\.(html|css|js|json|svg|webmanifest)");
    private static final int HASH_BYTES = 5;

    private record Published(String name, ByteBuffer bytes, Set<String> leadsTo) {}

    private final Map<String, byte[]> pages;
    private final Map<String, byte[]> built;
    private final Map<String, Published> published = new HashMap<>();
    private final List<String> trail = new ArrayList<>();

    private Linker(Map<String, byte[]> pages, Map<String, byte[]> built) {
        this.pages = pages;
        this.built = built;
    }

    /**
     * Returns the site's files by published name: all of the pages, and the built files that they refer to. Only pages
     * are searched for references, because generated code may hold braces of its own.
     */
    static Map<String, byte[]> link(Map<String, byte[]> pages, Map<String, byte[]> built) {
        Linker linker = new Linker(pages, built);
        linker.publish(ENTRY);
        pages.keySet().forEach(linker::publish);
        Map<String, byte[]> site = new TreeMap<>();
        linker.published
                .values()
                .forEach(file -> site.put(file.name(), file.bytes().array()));
        return site;
    }

    private Published publish(String path) {
        Published file = published.get(path);
        if (file == null) {
            boolean circular = trail.contains(path);
            trail.add(path);
            if (circular) {
                throw broken("refer to each other in a circle");
            }
            Set<String> leadsTo = new TreeSet<>();
            byte[] bytes = contents(path, leadsTo);
            trail.remove(path);
            file = new Published(
                    UNHASHED.contains(path) ? path : hashedName(path, bytes), ByteBuffer.wrap(bytes), leadsTo);
            published.put(path, file);
        }
        return file;
    }

    private byte[] contents(String path, Set<String> leadsTo) {
        byte[] bytes = pages.getOrDefault(path, built.get(path));
        if (bytes == null) {
            throw broken("refer to a file that does not exist");
        }
        if (!pages.containsKey(path) || !TEXT_FILE.matcher(path).matches()) {
            return bytes;
        }
        return REFERENCE
                .matcher(new String(bytes, UTF_8))
                .replaceAll(reference -> resolve(reference, leadsTo))
                .getBytes(UTF_8);
    }

    private String resolve(MatchResult reference, Set<String> leadsTo) {
        Published target = publish(reference.group(2));
        leadsTo.add(target.name());
        leadsTo.addAll(target.leadsTo());
        return switch (Objects.requireNonNullElse(reference.group(1), "")) {
            case "size:" -> Integer.toString(target.bytes().capacity());
            case "hash:" -> hash(target.bytes().array());
            case "all:" -> String.join(" ", target.leadsTo());
            default -> target.name();
        };
    }

    private IllegalArgumentException broken(String fault) {
        return new IllegalArgumentException("The pages " + fault + ": " + String.join(" -> ", trail) + ".");
    }

    /** Turns fonts/inter.woff2 into inter.0123456789.woff2. */
    private static String hashedName(String path, byte[] bytes) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        int extension = name.contains(".") ? name.lastIndexOf('.') : name.length();
        return name.substring(0, extension) + "." + hash(bytes) + name.substring(extension);
    }

    /** The service worker checks what it keeps against this. */
    private static String hash(byte[] bytes) {
        return HexFormat.of().formatHex(DigestUtils.sha256(bytes), 0, HASH_BYTES);
    }
}
