package shadeverse.host.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import shadeverse.host.Refusal;

/**
 * The game's files by name, with their .br and .gz variants. Every name but the entry's and the worker's holds a hash of the contents.
 */
public record Site(Map<String, byte[]> files) {
    public static final String ENTRY = "index.html";
    public static final String WORKER = "service-worker.js";

    /** Reads the site that is inside this jar. */
    public static Site bundled() {
        Map<String, byte[]> files = new TreeMap<>();
        new String(resource("files.txt"), UTF_8).lines().forEach(name -> files.put(name, resource(name)));
        return new Site(files);
    }

    private static byte[] resource(String name) {
        try {
            return IOUtils.resourceToByteArray("/site/" + name);
        } catch (IOException missing) {
            throw new Refusal("This jar was built without site/" + name + "; run ./play to build it again.");
        }
    }
}
