package shadeverse.host;

import picocli.CommandLine.Command;
import shadeverse.host.backup.Backup;
import shadeverse.host.backup.Restore;
import shadeverse.host.export.ExportSite;
import shadeverse.host.owner.Owner;
import shadeverse.host.serve.Serve;
import shadeverse.host.simulate.Simulate;

/** The jar's entry point. */
@Command(
        name = "shade-verse",
        description = "Shade Verse, a web-swinging game for the browser.",
        subcommands = {Serve.class, ExportSite.class, Simulate.class, Owner.class, Backup.class, Restore.class})
public final class ShadeVerse {

    public static void main(String[] args) {
        System.exit(Terminal.commandLine(new ShadeVerse()).execute(args));
    }
}
