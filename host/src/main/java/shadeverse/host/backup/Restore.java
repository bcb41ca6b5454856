package shadeverse.host.backup;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.host.store.Backups;
import shadeverse.host.store.DataFolder;

/** Puts a backup in the database's place. */
@Command(name = "restore", description = "Put a backup in place of a stopped host's database, and keep the old one.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Restore implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
    private Path file;

    @Mixin
    private DataFolder data;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        String kept = Backups.restore(data, file)
                .map(old -> " What it replaced is " + old + ".")
                .orElse("");
        spec.commandLine().getOut().println("Restored " + file + "." + kept);
    }
}
