package shadeverse.host.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import picocli.CommandLine.Option;
import shadeverse.host.Refusal;

/** The folder in which a host keeps its files, as the option that names it. */
public final class DataFolder {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where the host keeps its files. Default: ${DEFAULT-VALUE}.")
    private Path path;

    public DataFolder() {
        this(usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv()));
    }

    public DataFolder(Path path) {
        this.path = path;
    }

    static Path usual(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Shade Verse");
        }
        boolean windows = system.startsWith("Windows");
        String named = environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_DATA_HOME", "");
        Path base =
                Path.of(named).isAbsolute() ? Path.of(named) : home.resolve(windows ? "AppData/Local" : ".local/share");
        return base.resolve(windows ? "Shade Verse" : "shade-verse");
    }

    public Path path() {
        return path;
    }

    public Path database() {
        return path.resolve("shade-verse.db");
    }

    /** A new name for a database that is put aside. */
    Path keepsake(String why) throws IOException {
        return Files.createDirectories(path.resolve("backups"))
                .resolve(why + "-" + STAMP.format(Instant.now()) + ".db");
    }

    /** Makes the folder if need be, and keeps other hosts out of it until the result is closed or the process dies. */
    public Closeable lock() {
        try {
            FileChannel file = FileChannel.open(
                    Files.createDirectories(path).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (locked(file)) {
                return file;
            }
            file.close();
        } catch (IOException unwritable) {
            throw unwritable(unwritable);
        }
        throw new Refusal("A host is running on the data folder " + path + "; stop it, or choose another with --data.");
    }

    public Refusal unwritable(IOException cause) {
        return new Refusal("write to the data folder " + path, cause);
    }

    /** An empty file that only this user can read, which is to be moved to the given one when it is whole. */
    public static Path draftOf(Path file) throws IOException {
        return Files.createTempFile(file.toAbsolutePath().getParent(), ".shade-verse-", ".draft");
    }

    /** Whatever stops the machine, the file is then as it was or is the whole draft. */
    public static void publish(Path draft, Path file) throws IOException {
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static boolean locked(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }
}
