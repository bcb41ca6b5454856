package shadeverse.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a test's class in a process of its own, as quickly as one starts. */
public final class Jvm {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jvm() {}

    /** What it leaves behind when it is killed goes into the scratch folder. */
    public static ProcessBuilder of(Path scratch, List<String> options, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                classPath(true) + File.pathSeparator + classPath(false)));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** Writes the listed classes where the option says. Only jars can be archived, and they must come first. */
    public static Process archive(Path classes, String option) throws IOException {
        return new ProcessBuilder(
                        JAVA, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, option, "-cp", classPath(true))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static String classPath(boolean jars) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && entry.endsWith(".jar") == jars)
                .collect(Collectors.joining(File.pathSeparator));
    }
}
