package shadeverse.tools;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import shadeverse.host.Refusal;
import shadeverse.host.Terminal;
import shadeverse.tools.bench.Bench;
import shadeverse.tools.sheet.Sheet;
import shadeverse.tools.standalone.Standalone;
import shadeverse.tools.ticks.TimeTicks;
import shadeverse.tools.trailer.Trailer;
import shadeverse.tools.voices.Voices;

/** The entry point of ./tool. */
@Command(
        name = "tool",
        description = "The developers' tools of Shade Verse.",
        subcommands = {Bench.class, Standalone.class, Sheet.class, Trailer.class, TimeTicks.class, Voices.class})
public final class Tool {
    /** Inside the build's output, so the tools may replace whatever they find there. */
    public static final Path WORK_FOLDER = Path.of(System.getProperty("shadeverse.work", "tools/target"));

    public static void main(String[] args) {
        System.exit(Terminal.commandLine(new Tool()).execute(args));
    }

    /** Refuses an output that cannot be written, or that exists unless that is forced. */
    public static void checkDestination(Path out, boolean force) {
        if (Files.isDirectory(out)) {
            throw new Refusal("Cannot write " + out + ": it is a folder.");
        }
        if (!force && Files.exists(out, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(out + " exists already; add --force to replace it.");
        }
        Path folder = out.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new Refusal("Cannot write " + out + ": " + folder + " is not a writable folder.");
        }
    }

    /** Refuses a count outside 1 to {@code most}. */
    public static void checkCount(String option, int count, int most) {
        if (count < 1 || count > most) {
            throw new Refusal(option + " must be from 1 to " + most + ", not " + count + ".");
        }
    }
}
