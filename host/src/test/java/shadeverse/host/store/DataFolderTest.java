package shadeverse.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;
import shadeverse.host.Refusal;
import shadeverse.net.lobby.Reply;

/** The folder's lock, its schema, and backups of it. */
class DataFolderTest {
    private static final Schema LATER = new Schema(1000, List.of("classpath:migrations", "classpath:later-migrations"));

    @TempDir
    private Path root;

    private DataFolder folder;
    private Path backup;

    @BeforeEach
    void makeAFolderWithASave() throws IOException {
        folder = new DataFolder(Files.createDirectory(root.resolve("my data?%20#")));
        backup = root.resolve("it's a backup.db");
        try (Store store = open()) {
            store.owner().mirror("first", Saves.of(1, Map.of("score", 123_456)));
        }
    }

    @Test
    void eachSystemHasItsUsualPlace() {
        assertThat(DataFolder.usual("Linux", root, Map.of("XDG_DATA_HOME", "relative")))
                .isEqualTo(root.resolve(".local/share/shade-verse"));
        assertThat(DataFolder.usual("Linux", backup, Map.of("XDG_DATA_HOME", root.toString())))
                .isEqualTo(root.resolve("shade-verse"));
        assertThat(DataFolder.usual("Mac OS X", root, Map.of()))
                .isEqualTo(root.resolve("Library/Application Support/Shade Verse"));
        assertThat(DataFolder.usual("Windows 11", root, Map.of())).isEqualTo(root.resolve("AppData/Local/Shade Verse"));
    }

    @Test
    void aBackupOfARunningHostIsRestoredOnlyOnceItStopsAndWhatItReplacesIsKept() throws IOException {
        try (Closeable lock = folder.lock();
                Store store = open()) {
            store.owner().mirror("second", Saves.of(2, Map.of()));
            Backups.take(folder, backup, false);
            store.owner().mirror("third", Saves.of(3, Map.of()));
            assertThatThrownBy(() -> Backups.restore(folder, backup))
                    .hasMessageStartingWith("A host is running on the data folder");
        }
        Path kept = Backups.restore(folder, backup).orElseThrow();
        assertThat(saves()).containsExactly("second", "first");
        Backups.restore(folder, kept);
        assertThat(saves()).containsExactly("third", "second", "first");
    }

    @Test
    void aBackupReplacesNoFileUnlessForcedAndNeverTheDatabase() throws IOException {
        Files.writeString(backup, "mine");
        assertThatThrownBy(() -> Backups.take(folder, backup, false)).hasMessageContaining("--force");
        assertThatThrownBy(() -> Backups.take(folder, folder.database(), true))
                .hasMessageContaining("the database itself");
        assertThat(backup).hasContent("mine");
        Backups.take(folder, backup, true);
        Backups.check(backup, backup);
    }

    @Test
    void aDamagedOrForeignFileIsRefusedAndChangesNothing() throws IOException {
        Backups.take(folder, backup, false);
        byte[] whole = Files.readAllBytes(backup);
        byte[] flipped = whole.clone();
        flipped[new String(whole, StandardCharsets.ISO_8859_1).indexOf("123456")]++;
        for (byte[] bad : List.of(
                new byte[0], "not a database".getBytes(UTF_8), Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(backup, bad);
            assertThatThrownBy(() -> Backups.restore(folder, backup))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("is damaged");
        }
        assertThat(saves()).containsExactly("first");
        assertThat(folder.path().toFile().list()).containsOnly("shade-verse.db", "lock");
    }

    @Test
    void aDamagedDatabaseIsNamedAndCanBeRestoredOver() throws IOException {
        Backups.take(folder, backup, false);
        Files.writeString(folder.database(), "ruined ".repeat(200));
        assertThatThrownBy(this::open).isInstanceOf(Refusal.class).hasMessageContaining("file is not a database");
        assertThat(Backups.restore(folder, backup).orElseThrow()).content().startsWith("ruined");
        assertThat(saves()).containsExactly("first");
    }

    @Test
    void aMigrationIsBackedUpFirstAndOlderCodeRefusesItsResult() throws IOException {
        Database.inFolder(folder, LATER, sentence -> {}).close();
        assertThatThrownBy(this::open)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("from a newer Shade Verse (schema 1000");
        Backups.take(folder, backup, false);
        assertThatThrownBy(() -> Backups.restore(folder, backup)).hasMessageContaining("from a newer Shade Verse");
        try (Stream<Path> kept = Files.list(folder.path().resolve("backups"))) {
            Backups.restore(folder, kept.findFirst().orElseThrow());
        }
        assertThat(saves()).containsExactly("first");
    }

    @Test
    void theSchemasNumberIsThatOfTheLastMigration() throws SQLException {
        assertThat(Jdbi.create(Database.sqlite(folder.database(), new SQLiteConfig()))
                        .withHandle(Schema::versionOf))
                .isEqualTo(Schema.CURRENT.latest());
    }

    private List<String> saves() {
        try (Store store = open()) {
            return store.owner().copies().stream().map(Reply.Copy::id).toList();
        }
    }

    private Store open() {
        return Store.in(Database.inFolder(folder, sentence -> {}));
    }
}
