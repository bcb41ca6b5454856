package shadeverse.host.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import shadeverse.host.Refusal;
import shadeverse.net.lobby.Lobby;

/**
 * The game's files by name, with their .br and .gz variants. Every name but the entry's and the worker's holds a hash of the contents.
 */
public record Site(Map<String, byte[]> files) {
    public static final String ENTRY = "index.html";
    public static final String WORKER = "service-worker.js";

    private static final int VERSION_DIGITS = 16;

    /** Reads the site that is inside this jar. */
    public static Site bundled() {
        Map<String, byte[]> files = new TreeMap<>();
        new String(resource("files.txt"), UTF_8).lines().forEach(name -> files.put(name, resource(name)));
        return new Site(files);
    }

    /** The entry names every other file by its hash, so its own hash stands for the whole game. */
    public String version() {
        return DigestUtils.sha256Hex(entry()).substring(0, VERSION_DIGITS);
    }

    /** The site with a mark on its page, by which the page knows that it has a host and which version to claim. */
    public Site hosted() {
        byte[] page = new String(entry(), UTF_8)
                .replaceFirst("<html", "<html " + Lobby.HOSTED + "=\"" + version() + "\"")
                .getBytes(UTF_8);
        Map<String, byte[]> marked = new TreeMap<>(files);
        marked.put(ENTRY, page);
        marked.put(ENTRY + ".gz", gzip(page));
        marked.remove(ENTRY + ".br");
        return new Site(marked);
    }

    private byte[] entry() {
        return Objects.requireNonNull(files.get(ENTRY));
    }

    private static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    private static byte[] resource(String name) {
        try {
            return IOUtils.resourceToByteArray("/site/" + name);
        } catch (IOException missing) {
            throw new Refusal("This jar was built without site/" + name + "; run ./play to build it again.");
        }
    }
}
