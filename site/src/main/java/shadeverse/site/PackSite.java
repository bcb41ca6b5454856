package shadeverse.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers the site's files, links them and writes them out. */
public final class PackSite {
    /** The list of every file written, for the host, which cannot list a folder inside its jar. */
    static final String LISTING = "files.txt";

    private PackSite() {}

    /** Takes the output folder, the page's sources, TeaVM's output, and then each folder that goes into pack.json. */
    public static void main(String[] args) throws IOException {
        List<Path> folders = Stream.of(args).map(Path::of).toList();
        pack(folders.get(0), folders.get(1), folders.get(2), folders.subList(3, folders.size()));
    }

    static void pack(Path output, Path pages, Path compiled, List<Path> resources) throws IOException {
        Map<String, byte[]> built = read(compiled);
        built.put("pack.json", resourcePack(resources));

        Map<String, byte[]> site = new TreeMap<>();
        for (var file : Linker.link(read(pages), built).entrySet()) {
            site.putAll(Compression.withVariants(file.getKey(), file.getValue()));
        }
        site.put(LISTING, String.join("\n", site.keySet()).getBytes(UTF_8));

        Files.createDirectories(output);
        for (String earlier : read(output).keySet()) {
            Files.delete(output.resolve(earlier));
        }
        for (var file : site.entrySet()) {
            Files.write(output.resolve(file.getKey()), file.getValue());
        }
    }

    /** Shaders and content as one JSON object from class path name to text, so that they cost one request. */
    private static byte[] resourcePack(List<Path> folders) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path folder : folders) {
            read(folder)
                    .forEach((name, bytes) -> texts.put(folder.getFileName() + "/" + name, new String(bytes, UTF_8)));
        }
        return new GsonBuilder().disableHtmlEscaping().create().toJson(texts).getBytes(UTF_8);
    }

    /** Every file below a folder, by its relative path. Hidden files are editors' and file managers' leavings. */
    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                if (!Files.isHidden(file)) {
                    files.put(
                            folder.relativize(file).toString().replace(File.separatorChar, '/'),
                            Files.readAllBytes(file));
                }
            }
        }
        return files;
    }
}
