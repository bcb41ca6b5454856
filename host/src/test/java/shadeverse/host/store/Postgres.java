package shadeverse.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jdbi.v3.core.Jdbi;

/** A real PostgreSQL, from the folder that ./test names in POSTGRES_BIN or else from Debian's. One serves all the tests. */
public final class Postgres {
    private static final Path DEBIAN = Path.of("/usr/lib/postgresql");
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static final int PORT = start();

    private Postgres() {}

    /** The URL of a new, empty database. */
    public static String fresh() {
        String name = "test" + DATABASES.incrementAndGet();
        execute("CREATE DATABASE " + name);
        return url(name);
    }

    private static String url(String name) {
        return "postgresql://tester:p%40ss+word@127.0.0.1:" + PORT + "/" + name;
    }

    private static void execute(String sql) {
        Jdbi.create(PostgresUrl.source(url("postgres"))).useHandle(handle -> handle.execute(sql));
    }

    private static int start() {
        try {
            Path folder = Files.createTempDirectory("shade-verse-postgres");
            Path password = Files.writeString(folder.resolve("password"), "p@ss+word");
            if (ROOT) {
                var nobody =
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
                Files.setOwner(folder, nobody);
                Files.setOwner(password, nobody);
            }
            int port;
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
            run(
                    folder,
                    "initdb",
                    "-D",
                    "data",
                    "-U",
                    "tester",
                    "--pwfile=password",
                    "-A",
                    "password",
                    "-E",
                    "UTF8",
                    "--no-locale",
                    "--no-sync");
            run(
                    folder,
                    "pg_ctl",
                    "start",
                    "-D",
                    "data",
                    "-l",
                    "log",
                    "-o",
                    "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(folder)));
            return port;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void stop(Path folder) {
        try {
            run(folder, "pg_ctl", "stop", "-D", "data", "-m", "immediate");
            PathUtils.deleteDirectory(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void run(Path folder, String program, String... arguments) throws IOException {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.add(programs().resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(printed).isZero();
    }

    private static Path programs() throws IOException {
        String named = System.getenv("POSTGRES_BIN");
        if (named != null) {
            return Path.of(named);
        }
        try (Stream<Path> versions = Files.list(DEBIAN)) {
            return versions.max(Comparator.naturalOrder()).orElseThrow().resolve("bin");
        }
    }
}
