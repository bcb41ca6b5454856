package shadeverse.tools;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import shadeverse.host.Refusal;
import shadeverse.host.Terminal;
import shadeverse.tools.bench.Bench;
import shadeverse.tools.sheet.Sheet;
import shadeverse.tools.ticks.TimeTicks;

/** The entry point of ./tool. */
@Command(
        name = "tool",
        description = "The developers' tools of Shade Verse.",
        subcommands = {Bench.class, Sheet.class, TimeTicks.class})
public final class Tool {
    /** Inside the build's output, so the tools may replace whatever they find there. */
    public static final Path WORK_FOLDER = Path.of(System.getProperty("shadeverse.work", "tools/target"));

    public static void main(String[] args) {
        System.exit(Terminal.commandLine(new Tool()).execute(args));
    }

    /** Refuses a count outside 1 to {@code most}. */
    public static void checkCount(String option, int count, int most) {
        if (count < 1 || count > most) {
            throw new Refusal(option + " must be from 1 to " + most + ", not " + count + ".");
        }
    }
}
