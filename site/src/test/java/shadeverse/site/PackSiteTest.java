package shadeverse.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.aayushatharva.brotli4j.decoder.Decoder;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackSiteTest {
    private static final String CODE = "function f(){{return}}\n".repeat(100);

    @TempDir
    private Path root;

    @BeforeEach
    void layOutASmallSite() throws IOException {
        write("pages/index.html", "{{style.css}} {{loader.js}}");
        write("pages/style.css", "{{fonts/inter.woff2}}");
        write("pages/loader.js", "{{game.js}} {{size:game.js}} {{pack.json}}");
        write("pages/fonts/inter.woff2", "{{not-a-reference}}");
        write("teavm/game.js", CODE);
        write("teavm/unused.map", "");
        write("shaders/lib/sky.glsl", "#include \"a.glsl\"\n// é < \\");
    }

    @Test
    void theWorkerKeepsItsNameListsAllThatThePageLeadsToAndChangesWithIt() throws IOException {
        write("pages/service-worker.js", "{{hash:index.html}} {{all:index.html}}");
        write("pages/licence.txt", "");
        pack();
        Path worker = root.resolve("out/service-worker.js");
        String first = Files.readString(worker);
        assertThat(first.substring(first.indexOf(' ') + 1).split(" "))
                .containsExactly(name("game"), name("inter"), name("loader"), name("pack"), name("style"));
        write("pages/index.html", "New words. {{style.css}} {{loader.js}}");
        pack();
        assertThat(Files.readString(worker)).isNotEqualTo(first);
    }

    @Test
    void referencesBecomeFlatHashedNames() throws IOException {
        pack();
        assertThat(name("inter")).matches("inter\\.[0-9a-f]{10}\\.woff2");
        assertThat(published("style")).hasContent(name("inter"));
        assertThat(root.resolve("out/index.html")).hasContent(name("style") + " " + name("loader"));
        assertThat(published("loader")).hasContent(name("game") + " " + CODE.length() + " " + name("pack"));
    }

    @Test
    void fontsAndCompiledCodeAreCopiedAsTheyAre() throws IOException {
        pack();
        assertThat(published("inter")).hasContent("{{not-a-reference}}");
        assertThat(published("game")).hasContent(CODE);
    }

    @Test
    void aChangeRenamesTheFileAndWhatRefersToItAndNothingElse() throws IOException {
        pack();
        List<String> before = List.of(name("inter"), name("style"), name("loader"));
        write("pages/fonts/inter.woff2", "another font");
        pack();
        assertThat(before).doesNotContain(name("inter"), name("style")).contains(name("loader"));
    }

    @Test
    void theListingNamesExactlyWhatIsThere() throws IOException {
        write("out/left-over.js", "");
        write("pages/.DS_Store", "");
        pack();
        assertThat(listing()).noneMatch(name -> name.matches("(left-over|unused|\\.).*"));
        try (Stream<Path> files = Files.list(root.resolve("out"))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(name -> !name.equals(PackSite.LISTING)))
                    .containsExactlyInAnyOrderElementsOf(listing());
        }
    }

    @Test
    void thePackHoldsEachResourceUnderItsClassPathName() throws IOException {
        pack();
        Map<?, ?> pack = new Gson().fromJson(Files.readString(published("pack")), Map.class);
        assertThat(pack).isEqualTo(Map.of("shaders/lib/sky.glsl", "#include \"a.glsl\"\n// é < \\"));
    }

    @Test
    void variantsUnpackToTheFileAndExistOnlyWhereTheyHelp() throws IOException {
        pack();
        byte[] brotli = Files.readAllBytes(Path.of(published("game") + ".br"));
        assertThat(Decoder.decompress(brotli).getDecompressedData())
                .asString(UTF_8)
                .isEqualTo(CODE);
        try (InputStream gzip = new GZIPInputStream(Files.newInputStream(Path.of(published("game") + ".gz")))) {
            assertThat(gzip).hasContent(CODE);
        }
        assertThat(listing()).doesNotContain(name("inter") + ".br", name("inter") + ".gz");
    }

    @Test
    void aMissingFileFailsTheBuildWithTheWayToIt() throws IOException {
        write("pages/style.css", "{{fonts/gone.woff2}}");
        assertThatThrownBy(this::pack)
                .hasMessageEndingWith("does not exist: index.html -> style.css -> fonts/gone.woff2.");
    }

    @Test
    void aCircleFailsTheBuildWithItsMembers() throws IOException {
        write("pages/style.css", "{{index.html}}");
        assertThatThrownBy(this::pack).hasMessageEndingWith("in a circle: index.html -> style.css -> index.html.");
    }

    private void pack() throws IOException {
        PackSite.pack(
                root.resolve("out"), root.resolve("pages"), root.resolve("teavm"), List.of(root.resolve("shaders")));
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    private List<String> listing() throws IOException {
        return Files.readAllLines(root.resolve("out").resolve(PackSite.LISTING));
    }

    private String name(String stem) throws IOException {
        return listing().stream()
                .filter(name -> name.startsWith(stem + "."))
                .findFirst()
                .orElseThrow();
    }

    private Path published(String stem) throws IOException {
        return root.resolve("out").resolve(name(stem));
    }
}
