package shadeverse.host.backup;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.host.store.Backups;
import shadeverse.host.store.DataFolder;

/** Copies the database to a file. */
@Command(name = "backup", description = "Copy the host's players, rooms and saves to a file, even while it runs.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Backup implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The file to write.")
    private Path file;

    @Option(names = "--force", description = "Replace the file if it is there.")
    private boolean force;

    @Mixin
    private DataFolder data;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        Backups.take(data, file, force);
        spec.commandLine().getOut().println("Backed up to " + file + ".");
    }
}
