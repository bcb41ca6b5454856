package shadeverse.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's class in a process of its own, as quickly as one starts. */
public final class Jvm {
    private Jvm() {}

    /** What it leaves behind when it is killed goes into the scratch folder. */
    public static ProcessBuilder of(Path scratch, List<String> options, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
