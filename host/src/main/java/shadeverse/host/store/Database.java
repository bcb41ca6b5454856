package shadeverse.host.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import shadeverse.host.Refusal;

/** An open, migrated database. Whatever goes wrong in it is thrown as a {@link StoreFailure}. */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int PATIENCE_MILLIS = 5000;
    private static final int SHARED_CONNECTIONS = 6;
    private static final long MIGRATION_LOCK = 7410;

    /** Failed saves are tried again every second, so trouble that lasts is never this old. */
    private static final Duration TROUBLE_LASTS = Duration.ofSeconds(5);

    private static final Duration REPORT_EVERY = Duration.ofMinutes(1);

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final boolean shared;
    private final Consumer<String> report;
    private final LongAdder failures = new LongAdder();
    private volatile long failedNanos = System.nanoTime() - TROUBLE_LASTS.toNanos();
    private long reportedNanos = System.nanoTime() - REPORT_EVERY.toNanos();

    private Database(DataSource source, boolean shared, Consumer<String> report) {
        this.shared = shared;
        this.report = report;
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setConnectionTimeout(PATIENCE_MILLIS);
        config.setValidationTimeout(PATIENCE_MILLIS / 2);
        // SQLite has one writer at a time, and waiting for the pool is fairer than waiting for its lock.
        config.setMaximumPoolSize(shared ? SHARED_CONNECTIONS : 1);
        if (shared) {
            // A host that freezes in the middle of a write must not hold its room's row for ever.
            config.setConnectionInitSql("SET idle_in_transaction_session_timeout = " + PATIENCE_MILLIS);
        }
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
        // The default puts a failed statement's arguments, such as an invite, in the log.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        jdbi.getConfig(SqlStatements.class).setAttachAllStatementsForCleanup(true);
    }

    /** The folder must be locked. {@code report} is given a sentence for the owner when writes start to fail. */
    public static Database inFolder(DataFolder folder, Consumer<String> report) {
        return inFolder(folder, Schema.CURRENT, report);
    }

    static Database inFolder(DataFolder folder, Schema schema, Consumer<String> report) {
        Path file = folder.database();
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.enforceForeignKeys(true);
        DataSource source = sqlite(file, config);
        try {
            if (!Files.exists(file)) {
                DataFolder.publish(DataFolder.draftOf(file), file);
            }
            int version = Jdbi.create(source).withHandle(Schema::versionOf);
            schema.refuseIfNewer(version, file.toString());
            if (version < schema.latest()) {
                if (version > 0) {
                    Backups.copy(file, folder.keepsake("schema-" + version));
                }
                schema.migrate(source);
            }
            return new Database(source, false, report);
        } catch (SQLException | JdbiException | FlywayException failure) {
            throw new Refusal("Cannot open " + file + ": " + StoreFailure.detail(failure) + ".");
        } catch (IOException unwritable) {
            throw folder.unwritable(unwritable);
        }
    }

    /** A PostgreSQL database, which other hosts may be using too. */
    public static Database shared(String url, Consumer<String> report) {
        DataSource source = PostgresUrl.source(url);
        try (Handle handle = Jdbi.open(source)) {
            // Hosts that start together take turns, until this connection closes.
            handle.execute("SELECT pg_advisory_lock(?)", MIGRATION_LOCK);
            int version = Schema.versionOf(handle);
            Schema.CURRENT.refuseIfNewer(version, "The database");
            if (version < Schema.CURRENT.latest()) {
                Schema.CURRENT.migrate(source);
            }
            return new Database(source, true, report);
        } catch (SQLException | JdbiException | FlywayException failure) {
            throw new Refusal("Cannot open the database: " + StoreFailure.detail(failure) + ".");
        }
    }

    static DataSource sqlite(Path file, SQLiteConfig config) {
        config.setBusyTimeout(PATIENCE_MILLIS);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // As a URI, since the driver would take a question mark in a plain path for the start of options.
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    public boolean shared() {
        return shared;
    }

    public <T> T read(Function<Handle, T> work) {
        try {
            return jdbi.withHandle(work::apply);
        } catch (JdbiException failure) {
            throw failed(failure);
        }
    }

    /** One transaction, which is on the disk when this returns. */
    <T> T write(Function<Handle, T> work) {
        return read(handle -> handle.inTransaction(work::apply));
    }

    /** Whether anything has failed in the last few seconds. */
    public boolean troubled() {
        return System.nanoTime() - failedNanos < TROUBLE_LASTS.toNanos();
    }

    public long failures() {
        return failures.sum();
    }

    private synchronized StoreFailure failed(JdbiException cause) {
        StoreFailure failure = new StoreFailure(cause);
        long now = System.nanoTime();
        failures.increment();
        failedNanos = now;
        if (now - reportedNanos >= REPORT_EVERY.toNanos()) {
            reportedNanos = now;
            LOG.error("The database failed", cause);
            report.accept(failure.getMessage() + " Play goes on, and it will keep trying.");
        }
        return failure;
    }

    @Override
    public void close() {
        pool.close();
    }
}
