package shadeverse.host.export;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.host.pages.Site;

/** Writes the bundled site to a folder. */
@Command(
        name = "export-site",
        description = "Write the game as static files that run from any web server, under any path.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class ExportSite implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The folder to write to. It is made if need be.")
    private Path folder;

    @Option(names = "--force", description = "Also replace files that export-site did not write.")
    private boolean force;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        new ExportFolder(folder).write(Site.bundled(), force);
        spec.commandLine().getOut().println("Shade Verse is in " + folder + "; any web server can serve that folder.");
    }
}
