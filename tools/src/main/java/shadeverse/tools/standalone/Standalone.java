package shadeverse.tools.standalone;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.tools.browser.HostProcess;

/** Packs the host's jar with a Java runtime of only the modules that it needs. */
@Command(
        name = "package",
        description = "Make a folder that plays and hosts the game on this kind of machine, with no Java.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Standalone implements Callable<Integer> {
    private static final String NAME = "Shade Verse";
    private static final String JAR = "shade-verse.jar";

    /** Found only by name at run time: the curves that TLS to a database needs. */
    private static final String UNSEEN_MODULES = "jdk.crypto.ec";

    @Parameters(paramLabel = "DIR", description = "The folder to make. It must not exist yet.")
    private Path folder;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(folder + " exists already; name a new folder.");
        }
        try {
            // Beside its destination, so that the finished folder can be renamed into place.
            Path draft = Files.createTempDirectory(folder.toAbsolutePath().resolveSibling(""), ".shade-verse-");
            try {
                Files.move(build(draft), folder);
            } finally {
                PathUtils.deleteDirectory(draft);
            }
        } catch (IOException unwritable) {
            throw new Refusal("write " + folder, unwritable);
        }
        spec.commandLine().getOut().println(NAME + " is in " + folder + "; run the program of that name inside it.");
        return 0;
    }

    private static Path build(Path draft) throws IOException {
        Path input = Files.createDirectory(draft.resolve("input"));
        Path jar = Files.copy(HostProcess.JAR, input.resolve(JAR));
        String modules =
                run("jdeps", "--print-module-deps", "--ignore-missing-deps", "--multi-release", "17", jar.toString());
        Path made = draft.resolve("made");
        List<String> arguments = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                NAME,
                "--input",
                input.toString(),
                "--main-jar",
                JAR,
                "--dest",
                made.toString(),
                "--add-modules",
                modules.strip() + "," + UNSEEN_MODULES,
                "--jlink-options",
                "--strip-native-commands --no-header-files --no-man-pages --compress=2",
                "--java-options",
                "-XX:+UseSerialGC",
                "--arguments",
                "serve --window"));
        if (System.getProperty("os.name").startsWith("Windows")) {
            arguments.add("--win-console");
        }
        run("jpackage", arguments.toArray(String[]::new));
        // On a Mac the program is itself a folder, whose name matters.
        return Files.isDirectory(made.resolve(NAME)) ? made.resolve(NAME) : made;
    }

    private static String run(String tool, String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        int status = ToolProvider.findFirst(tool)
                .orElseThrow(() -> new Refusal("This needs a whole JDK, and this one has no " + tool + "."))
                .run(out, out, arguments);
        if (status != 0) {
            throw new Refusal(tool + " failed: " + said.toString().strip().replace('\n', ' '));
        }
        return said.toString();
    }
}
