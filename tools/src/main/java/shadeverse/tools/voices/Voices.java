package shadeverse.tools.voices;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.sim.dialogue.Line;
import shadeverse.tools.Tool;

/** Brings the clips up to date with the dialogue. */
@Command(name = "voices", sortOptions = false, description = "Bake the lines of dialogue that have changed.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Voices implements Callable<Integer> {
    @Option(names = "--check", description = "Change nothing, and fail if any clip is out of date.")
    private boolean check;

    @Option(names = "--project", paramLabel = "DIR", description = "The checkout to work on. Default: this one.")
    private Path project = Tool.WORK_FOLDER.resolve("../..").normalize();

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        try {
            ClipFolder clips = new ClipFolder(project);
            if (check) {
                check(clips);
            } else {
                bake(clips);
            }
            say(clips.summary());
            return 0;
        } catch (IOException failure) {
            throw new Refusal("update the voices of " + project.toAbsolutePath(), failure);
        }
    }

    private static void check(ClipFolder clips) throws IOException {
        List<String> faults = clips.outOfDate();
        if (!faults.isEmpty()) {
            throw new Refusal("Run ./tool voices, because " + faults.get(0) + " is out of date"
                    + (faults.size() > 1 ? ", with " + (faults.size() - 1) + " more." : "."));
        }
    }

    private void bake(ClipFolder clips) throws IOException {
        List<Line> lines = clips.unbaked();
        clips.checkRoomFor(lines);
        try (Booth booth = new Booth(Objects.requireNonNullElse(System.getenv("PATH"), ""), lines)) {
            booth.audition(lines);
            for (int i = 0; i < lines.size(); i++) {
                Line line = lines.get(i);
                clips.keep(line, booth.record(line));
                say((i + 1) + "/" + lines.size() + " " + line.id());
            }
        }
        clips.publish();
    }

    private void say(String text) {
        spec.commandLine().getOut().println(text);
    }
}
