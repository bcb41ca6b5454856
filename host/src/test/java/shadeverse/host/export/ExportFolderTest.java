package shadeverse.host.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.Refusal;
import shadeverse.host.Sites;
import shadeverse.host.pages.Site;

class ExportFolderTest {
    private static final Site OLD = Sites.of("v1", "index.html", "game.1.wasm");
    private static final Site NEW = Sites.of("v2", "index.html", "game.2.wasm");

    @TempDir
    private Path folder;

    @Test
    void missingFoldersAreMade() {
        new ExportFolder(folder.resolve("my games/shade")).write(OLD, false);
        assertThat(folder.resolve("my games/shade/game.1.wasm")).hasContent("game.1.wasm v1");
    }

    @Test
    void aNewExportReplacesTheOldOneAndLeavesTheUsersFiles() throws IOException {
        Files.writeString(folder.resolve("CNAME"), "mine");
        export(OLD, false);
        export(NEW, false);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("CNAME", "index.html", "game.2.wasm", ExportFolder.RECEIPT);
        assertThat(folder.resolve("index.html")).hasContent("index.html v2");
        assertThat(folder.resolve("CNAME")).hasContent("mine");
    }

    @Test
    void aFileOfTheUsersStopsTheExportBeforeAnythingIsWritten() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "my home page");
        assertThatThrownBy(() -> export(OLD, false))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(page.toString(), "--force");
        assertThat(folder.toFile().list()).containsExactly("index.html");
        assertThat(page).hasContent("my home page");
    }

    @Test
    void anExportedFileThatWasEditedIsTheUsers() throws IOException {
        export(OLD, false);
        Path page = Files.writeString(folder.resolve("index.html"), "edited");
        Path game = Files.writeString(folder.resolve("game.1.wasm"), "edited");
        assertThatThrownBy(() -> export(NEW, false)).hasMessageContaining("has been edited");
        export(NEW, true);
        assertThat(page).hasContent("index.html v2");
        assertThat(game).hasContent("edited");
    }

    @Test
    void forceReplacesALinkAndNotWhatItPointsTo(@TempDir Path elsewhere) throws IOException {
        Path target = Files.writeString(elsewhere.resolve("page.html"), "mine");
        Files.createSymbolicLink(folder.resolve("index.html"), target);
        export(OLD, true);
        assertThat(folder.resolve("index.html")).hasContent("index.html v1");
        assertThat(target).hasContent("mine");
    }

    @Test
    void notEvenForceRemovesAFolder() throws IOException {
        Files.createDirectory(folder.resolve("index.html"));
        assertThatThrownBy(() -> export(OLD, true)).isInstanceOf(Refusal.class).hasMessageContaining("is a folder");
    }

    private void export(Site site, boolean force) {
        new ExportFolder(folder).write(site, force);
    }
}
