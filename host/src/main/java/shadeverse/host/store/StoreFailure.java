package shadeverse.host.store;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The database did not do as it was asked. The message is one sentence that any player may be shown. */
public final class StoreFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String POSTGRES_DISK_FULL = "53100";

    StoreFailure(RuntimeException cause) {
        super(
                isFull(cause)
                        ? "The host's disk is full, so it cannot save."
                        : "The host cannot use its database, so it cannot save.",
                cause);
    }

    /** The driver's own words, in one line, for the owner. */
    static String detail(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof SQLException || cause == null
                ? String.valueOf(failure.getMessage())
                        .lines()
                        .findFirst()
                        .orElse("")
                        .replaceFirst("\\.$", "")
                : detail(cause);
    }

    private static boolean isFull(@Nullable Throwable failure) {
        return failure != null
                && ((failure instanceof SQLiteException sqlite && sqlite.getResultCode() == SQLiteErrorCode.SQLITE_FULL)
                        || (failure instanceof SQLException sql && POSTGRES_DISK_FULL.equals(sql.getSQLState()))
                        || isFull(failure.getCause()));
    }
}
