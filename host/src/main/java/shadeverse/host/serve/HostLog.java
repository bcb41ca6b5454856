package shadeverse.host.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.FileHandler;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import shadeverse.host.Refusal;

/** Sends the server's log to a file in the data folder, which keeps the terminal for what a player needs. */
final class HostLog {
    private static final String FILE = "shade-verse.log";
    private static final int MAX_BYTES = 1_000_000;

    private HostLog() {}

    static void keepIn(Path data) {
        try {
            // A FileHandler takes a pattern, in which % is special.
            String pattern =
                    Files.createDirectories(data).resolve(FILE).toString().replace("%", "%%");
            FileHandler file = new FileHandler(pattern, MAX_BYTES, 1, true);
            file.setFormatter(new SimpleFormatter());
            LogManager.getLogManager().reset();
            Logger.getLogger("").addHandler(file);
        } catch (IOException unwritable) {
            throw new Refusal("write to the data folder " + data, unwritable);
        }
    }
}
