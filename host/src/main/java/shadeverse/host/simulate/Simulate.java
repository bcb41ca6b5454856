package shadeverse.host.simulate;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.net.script.Script;

/** Plays a script and prints each tick. */
@Command(
        name = "simulate",
        description = "Play a script of inputs with no browser, and print a line of JSON for each tick.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Simulate implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = {
                "A script such as",
                "{\"at\": \"street\", \"seconds\": 2, \"inputs\": [{\"t\": 0, \"move\": [0, 1]}, {\"t\": 0.5, \"press\": \"jump\"}]}"
            })
    private Path file;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        BaseGame game = new BaseGame();
        Script script = ScriptFile.read(file, game.places());
        PrintWriter out = spec.commandLine().getOut();
        game.playback().play(script, out);
        if (out.checkError()) {
            throw new Refusal("The output was closed or full before the script ended.");
        }
        return 0;
    }
}
