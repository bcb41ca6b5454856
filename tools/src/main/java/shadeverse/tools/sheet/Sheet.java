package shadeverse.tools.sheet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.host.simulate.BaseGame;
import shadeverse.host.simulate.ScriptFile;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.tools.Tool;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.View;
import shadeverse.tools.play.Move;
import shadeverse.tools.play.Scene;

/** Chooses what to picture, and writes the sheet. */
@Command(
        name = "sheet",
        sortOptions = false,
        description = "Make a contact sheet: places at times of day on devices, or strips of frames of moves.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Sheet implements Callable<Integer> {
    private static final List<String> REVIEW_TIMES = List.of(View.GOLDEN_HOUR, "12:00", View.NIGHT);
    private static final int MOST_FRAMES = 120;

    @Option(names = "--at", split = ",", paramLabel = "PLACE", description = "Default: every place.")
    private List<String> placeNames = List.of();

    @Option(
            names = "--time",
            split = ",",
            paramLabel = "HH:MM",
            description = "Default: golden hour, noon and night; for strips, golden hour.")
    private List<String> times = List.of();

    @Option(
            names = "--weather",
            split = ",",
            paramLabel = "WEATHER",
            description = "Of ${COMPLETION-CANDIDATES}. Default: clear.")
    private List<Outlook> weathers = List.of(Outlook.CLEAR);

    @Option(names = "--device", split = ",", paramLabel = "DEVICE", description = "Default: ${COMPLETION-CANDIDATES}.")
    private List<Device> devices = List.of(Device.values());

    @Option(names = "--title", description = "Add the title screen on each device.")
    private boolean title;

    @Option(
            names = "--move",
            split = ",",
            paramLabel = "MOVE",
            description = "Make strips instead, of: ${COMPLETION-CANDIDATES}.")
    private List<Move> moves = List.of();

    @Option(names = "--moves", description = "Make a strip of every move.")
    private boolean allMoves;

    @Option(
            names = "--script",
            paramLabel = "FILE",
            description = "Make a strip of a simulate script, from its last input to its end.")
    private List<Path> scriptFiles = List.of();

    @Option(names = "--frames", paramLabel = "N", description = "Pictures in a strip. Default: ${DEFAULT-VALUE}.")
    private int frames = 8;

    @Option(names = "--out", paramLabel = "FILE", description = "The PNG to write. Default: tools/target/sheet.png.")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replace the file that --out names.")
    private boolean force;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Tool.checkCount("--frames", frames, MOST_FRAMES);
        times.forEach(View::checkTime);
        List<Place> known = new BaseGame().places();
        List<Place> places = placeNames.isEmpty() ? known : View.choose(known, placeNames);
        List<Scene> scenes = scenes(known);
        Path file = destination();

        try (Chromium chromium = new Chromium();
                HostProcess host = new HostProcess()) {
            Photographer photographer =
                    new Photographer(chromium, host, spec.commandLine().getErr());
            List<Row> rows = scenes.isEmpty() ? stills(photographer, places) : strips(photographer, scenes);
            write(file, Montage.of(rows, chromium));
        }
        spec.commandLine().getOut().println(file);
        return 0;
    }

    private List<Scene> scenes(List<Place> places) {
        return Stream.concat(
                        (allMoves ? List.of(Move.values()) : moves).stream().map(move -> move.scene(places)),
                        scriptFiles.stream().map(file -> Scene.endOf(file.toString(), ScriptFile.read(file, places))))
                .toList();
    }

    private List<Row> stills(Photographer photographer, List<Place> places) {
        List<Row> rows = new ArrayList<>();
        if (title) {
            rows.add(photographer.titles(devices));
        }
        for (Place place : places) {
            devices.forEach(device ->
                    rows.add(photographer.stills(place, device, times.isEmpty() ? REVIEW_TIMES : times, weathers)));
        }
        return rows;
    }

    private List<Row> strips(Photographer photographer, List<Scene> scenes) {
        List<Row> rows = new ArrayList<>();
        for (Scene scene : scenes) {
            View.all(List.of(scene.script().at()), times.isEmpty() ? List.of(View.GOLDEN_HOUR) : times, weathers)
                    .forEach(view -> rows.add(photographer.strip(scene, view, frames)));
        }
        return rows;
    }

    /** Settled before the pictures are taken, which takes minutes. */
    private Path destination() {
        if (out == null) {
            return Tool.WORK_FOLDER.resolve("sheet.png");
        }
        Tool.checkDestination(out, force);
        return out;
    }

    private static void write(Path file, byte[] png) {
        try {
            Files.write(file, png);
        } catch (IOException unwritable) {
            throw new Refusal("write " + file, unwritable);
        }
    }
}
