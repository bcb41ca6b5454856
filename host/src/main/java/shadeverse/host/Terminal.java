package shadeverse.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** How every command of the project talks: help on request, and bad input answered in one line. */
public final class Terminal {
    private Terminal() {}

    public static CommandLine commandLine(Object command) {
        CommandLine line = new CommandLine(command);
        line.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build());
        // Not System.out, which hides a closed pipe and, in an ASCII locale, spoils the QR code.
        return line.setOut(new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8))
                .registerConverter(Path.class, Terminal::path)
                .registerConverter(WebAddress.class, WebAddress::parse)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((misuse, args) -> explainMisuse(misuse))
                .setExecutionExceptionHandler(Terminal::explainRefusal);
    }

    private static Path path(String text) {
        // Usually an unset shell variable, which Java would take for the current folder.
        if (text.isEmpty()) {
            throw new TypeConversionException("the path is empty");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new TypeConversionException(
                    "'" + text + "' has characters that this system or its locale cannot put in a path");
        }
    }

    private static int explainMisuse(ParameterException misuse) {
        CommandLine line = misuse.getCommandLine();
        Set<String> commands = line.getSubcommands().keySet();
        String hint = commands.isEmpty()
                ? "see " + line.getCommandSpec().qualifiedName() + " --help"
                : "the commands are " + String.join(", ", commands);
        line.getErr().println(misuse.getMessage() + " (" + hint + ").");
        return ExitCode.USAGE;
    }

    private static int explainRefusal(Exception failure, CommandLine line, ParseResult parsed) throws Exception {
        if (!(failure instanceof Refusal)) {
            throw failure;
        }
        line.getErr().println(failure.getMessage());
        return ExitCode.SOFTWARE;
    }
}
