package shadeverse.tools.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import shadeverse.host.Refusal;
import shadeverse.host.owner.OwnerSecret;
import shadeverse.host.store.DataFolder;

/** The real shade-verse.jar, serving on a free loopback port. The property {@code shadeverse.jar} says where it is. */
public final class HostProcess implements AutoCloseable {
    public static final Path JAR = Path.of(System.getProperty("shadeverse.jar", "host/target/shade-verse.jar"));

    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");
    private static final Pattern LINK = Pattern.compile("http://localhost:(\\d+)/");

    private final Path data;
    private final Process process;
    private final int port;

    public HostProcess() throws IOException {
        this(QUICK_START);
    }

    public HostProcess(List<String> javaOptions) throws IOException {
        data = Files.createTempDirectory("shade-verse");
        process = command(javaOptions, "serve", "--no-open", "--port", "0", "--data", data.toString())
                .start();
        String greeting = String.valueOf(process.inputReader(UTF_8).readLine());
        Matcher link = LINK.matcher(greeting);
        if (!link.find()) {
            close();
            throw new Refusal("The host did not start: " + greeting);
        }
        port = Integer.parseInt(link.group(1));
    }

    /** A run of the jar, with its two output streams merged. */
    public static ProcessBuilder command(String... arguments) {
        return command(QUICK_START, arguments);
    }

    private static ProcessBuilder command(List<String> javaOptions, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", JAR.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // Java would announce these before the jar says anything.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    public int port() {
        return port;
    }

    /** The game's address with a query such as {@code at=street&time=17:30}. */
    public String url(String query) {
        return "http://127.0.0.1:" + port + "/?" + query;
    }

    /** The same, with a new ticket that signs the browser in as the host's owner. */
    public String signInUrl(String query) {
        return secret().link(url(query));
    }

    public OwnerSecret secret() {
        return new OwnerSecret(new DataFolder(data));
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        PathUtils.deleteDirectory(data);
    }
}
