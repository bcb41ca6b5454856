package shadeverse.host.serve;

import java.io.IOException;
import java.util.logging.ErrorManager;
import java.util.logging.FileHandler;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import shadeverse.host.store.DataFolder;

/** Sends the server's log to a file in the data folder, which keeps the terminal for what a player needs. */
final class HostLog {
    private static final String FILE = "shade-verse.log";
    private static final int MAX_BYTES = 1_000_000;

    private HostLog() {}

    static void keepIn(DataFolder data) {
        try {
            // A FileHandler takes a pattern, in which % is special.
            String pattern = data.path().resolve(FILE).toString().replace("%", "%%");
            FileHandler file = new FileHandler(pattern, MAX_BYTES, 1, true);
            file.setFormatter(new SimpleFormatter());
            file.setErrorManager(new ErrorManager() {
                @Override
                public void error(String message, Exception cause, int code) {
                    // The store reports a full disk in a sentence, which the default's stack trace would bury.
                }
            });
            LogManager.getLogManager().reset();
            Logger.getLogger("").addHandler(file);
        } catch (IOException unwritable) {
            throw data.unwritable(unwritable);
        }
    }
}
