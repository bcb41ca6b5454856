package shadeverse.tools.trailer;

import com.microsoft.playwright.PlaywrightException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import shadeverse.game.film.cuts.Cut;
import shadeverse.game.film.page.Reel;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;
import shadeverse.host.Refusal;
import shadeverse.tools.Tool;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.sheet.Montage;
import shadeverse.tools.sheet.Row;

/** Checks all that it is asked for, and only then renders it. */
@Command(
        name = "trailer",
        sortOptions = false,
        description = "Render a trailer as a video, or as a contact sheet of its shots.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Trailer implements Callable<Integer> {
    private static final int FPS = Reel.FRAMES_PER_SECOND;
    private static final int STILLS_OF_A_SHOT = 4;

    @Parameters(paramLabel = "OUT", description = "An .mp4 for a video, or a .png for a contact sheet.")
    private Path out;

    @Option(
            names = "--cut",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Cut cut = Cut.TEASER;

    @Option(names = "--from", paramLabel = "N", description = "The second to start at. Default: 0.")
    private double from;

    @Option(names = "--seconds", paramLabel = "N", description = "How much to render. Default: up to the end.")
    private double seconds = Double.POSITIVE_INFINITY;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Default: 1280x720, or 480x204 for each still of a sheet.")
    private @Nullable String size;

    @Option(
            names = "--draft",
            description = "Draw on the middle tier, which is several times as fast. A sheet always does.")
    private boolean draft;

    @Option(names = "--force", description = "Replace OUT if it exists.")
    private boolean force;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        boolean sheet = isSheet();
        Size pixels = Size.parse(Objects.requireNonNullElse(size, sheet ? "480x204" : "1280x720"));
        Film film = cut.film();
        int frames = (int) Math.round(film.seconds() * FPS);
        if (!(from >= 0 && Math.round(from * FPS) < frames)) {
            throw new Refusal(
                    "--from must be from 0 to under " + film.seconds() + ", where " + cut + " ends, not " + from + ".");
        }
        if (!(seconds > 0)) {
            throw new Refusal("--seconds must be more than 0, not " + seconds + ".");
        }
        int first = (int) Math.round(from * FPS);
        int end = (int) Math.min(frames, first + Math.max(1, Math.rint(seconds * FPS)));
        Tool.checkDestination(out, force);
        if (!sheet) {
            Encoder.checkInstalled();
        }
        try (Chromium chromium = new Chromium();
                Draft work = new Draft(out);
                HostProcess host = new HostProcess();
                Projector projector = new Projector(chromium, host, cut, pixels, draft || sheet)) {
            if (sheet) {
                Files.write(work.file(), Montage.of(List.of(stills(projector, film, first, end)), chromium));
            } else {
                encode(projector, work, first, end);
            }
            work.publish(force);
        } catch (IOException unwritable) {
            throw new Refusal("write " + out, unwritable);
        } catch (PlaywrightException stopped) {
            throw new Refusal("The browser stopped before the end, so " + out + " was not written.");
        }
        spec.commandLine().getOut().println(out);
        return 0;
    }

    private boolean isSheet() {
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".mp4") && !name.endsWith(".png")) {
            throw new Refusal(out + " must end in .mp4 for a video, or in .png for a contact sheet.");
        }
        return name.endsWith(".png");
    }

    private void encode(Projector projector, Draft work, int first, int end) throws IOException {
        spec.commandLine().getErr().println("Mixing the sound.");
        try (Encoder encoder = new Encoder(work, projector.sound(first, end))) {
            ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), end - first);
            for (int frame = first; frame < end; frame++) {
                encoder.add(projector.picture(frame));
                bar.step();
            }
            encoder.finish();
        }
    }

    /** Evenly spaced pictures of each shot that the frames touch, but for those that are black. */
    private Row stills(Projector projector, Film film, int first, int end) {
        List<Scene> scenes = film.scenes().stream()
                .filter(scene -> scene.start * FPS < end && (scene.start + scene.seconds) * FPS > first)
                .filter(scene -> scene.titles().darkness((float) scene.seconds / 2) < 1)
                .toList();
        ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), STILLS_OF_A_SHOT * scenes.size());
        List<Row.Picture> pictures = new ArrayList<>();
        for (Scene scene : scenes) {
            for (int still = 0; still < STILLS_OF_A_SHOT; still++) {
                double at = scene.start + scene.seconds * (still + 0.5) / STILLS_OF_A_SHOT;
                String label = still == 0 ? scene.start + " " + scene.title : "";
                pictures.add(Row.Picture.of(label, projector.picture((int) (at * FPS))));
                bar.step();
            }
        }
        return new Row(cut.toString(), pictures);
    }
}
