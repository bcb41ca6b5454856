package shadeverse.host.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import shadeverse.host.Refusal;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.SaveFile;

/** Copies a data folder's SQLite database out, and back in. */
public final class Backups {
    /** What SQLite keeps beside a database. A log that was left by a killed host holds its last writes. */
    private static final List<String> COMPANIONS = List.of("-wal", "-shm");

    private Backups() {}

    /** It takes no lock, so a host may be running. */
    public static void take(DataFolder folder, Path file, boolean overwrite) {
        if (!Files.isRegularFile(folder.database())) {
            throw new Refusal("There is no database in " + folder.path() + "; for PostgreSQL, use pg_dump.");
        }
        try {
            if (Files.exists(file) && Files.isSameFile(file, folder.database())) {
                throw new Refusal(file + " is the database itself.");
            }
            if (Files.exists(file) && !overwrite) {
                throw new Refusal(file + " is there already; add --force to replace it.");
            }
            copy(folder.database(), file);
        } catch (IOException unwritable) {
            throw new Refusal("write to " + file, unwritable);
        } catch (JdbiException failure) {
            throw new Refusal("Cannot back up to " + file + ": " + StoreFailure.detail(failure) + ".");
        }
    }

    static void copy(Path database, Path file) throws IOException {
        Path draft = DataFolder.draftOf(file);
        try {
            open(database).useHandle(handle -> handle.execute("VACUUM INTO ?", draft.toString()));
            DataFolder.publish(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns where the database that it replaced now is, if there was one. */
    public static Optional<Path> restore(DataFolder folder, Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new Refusal("There is no file to read at " + file + ".");
        }
        try (Closeable lock = folder.lock()) {
            Path draft = DataFolder.draftOf(folder.database());
            try {
                try (OutputStream copy = Files.newOutputStream(draft)) {
                    Files.copy(file, copy);
                }
                // What putAside kept of a killed host has its last writes in a log.
                if (Files.exists(beside(file, "-wal"))) {
                    Files.copy(beside(file, "-wal"), beside(draft, "-wal"));
                }
                check(draft, file);
                Optional<Path> kept = putAside(folder);
                DataFolder.publish(draft, folder.database());
                return kept;
            } finally {
                Files.deleteIfExists(draft);
                deleteCompanions(draft);
            }
        } catch (IOException unwritable) {
            throw folder.unwritable(unwritable);
        }
    }

    /** Refuses all but a whole database of Shade Verse's, in which every save matches its checksum. */
    static void check(Path database, Path calledThis) {
        try (Handle handle = open(database).open()) {
            if (!handle.select("PRAGMA integrity_check")
                            .mapTo(String.class)
                            .first()
                            .equals("ok")
                    || !handle.select("PRAGMA foreign_key_check")
                            .mapToMap()
                            .list()
                            .isEmpty()) {
                throw damaged(calledThis);
            }
            int version = Schema.versionOf(handle);
            if (version == 0) {
                throw damaged(calledThis);
            }
            Schema.CURRENT.refuseIfNewer(version, calledThis.toString());
            handle.select("SELECT save FROM progress UNION ALL SELECT save FROM owner_saves")
                    .mapTo(String.class)
                    .forEach(SaveFile::read);
        } catch (SQLException | JdbiException | BadSave unreadable) {
            throw damaged(calledThis);
        }
    }

    /** It is moved and never opened, since it may be the damage that a backup is wanted for. */
    private static Optional<Path> putAside(DataFolder folder) throws IOException {
        Path database = folder.database();
        if (!Files.exists(database)) {
            deleteCompanions(database);
            return Optional.empty();
        }
        Path kept = folder.keepsake("replaced");
        if (Files.exists(beside(database, "-wal"))) {
            Files.copy(beside(database, "-wal"), beside(kept, "-wal"));
        }
        Files.move(database, kept);
        deleteCompanions(database);
        return Optional.of(kept);
    }

    private static void deleteCompanions(Path database) throws IOException {
        for (String suffix : COMPANIONS) {
            Files.deleteIfExists(beside(database, suffix));
        }
    }

    private static Path beside(Path database, String suffix) {
        return database.resolveSibling(database.getFileName() + suffix);
    }

    private static Jdbi open(Path database) {
        return Jdbi.create(Database.sqlite(database, new SQLiteConfig()));
    }

    private static Refusal damaged(Path file) {
        return new Refusal(file + " is damaged or is not a backup of Shade Verse, so nothing has been changed.");
    }
}
