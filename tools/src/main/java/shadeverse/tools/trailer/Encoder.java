package shadeverse.tools.trailer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import shadeverse.game.film.page.Reel;
import shadeverse.gfx.audio.Speakers;
import shadeverse.host.Refusal;

/** ffmpeg, making an MP4 of a sound file and the pictures that it is handed. */
final class Encoder implements AutoCloseable {
    private static final String PICTURES = "-f image2pipe -framerate " + Reel.FRAMES_PER_SECOND + " -c:v png -i -";
    private static final String SOUND = "-f s16le -ar " + Speakers.HERTZ + " -ac 2 -i";
    private static final String VIDEO = "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709"
            + " -color_primaries bt709 -color_trc iec61966-2-1 -c:v libx264 -crf 18"
            + " -c:a aac -ar 48000 -b:a 192k -movflags +faststart -f mp4";

    private final Process process;
    private final Path log;

    Encoder(Draft draft, byte[] sound) throws IOException {
        log = draft.scratch("log");
        List<String> command = new ArrayList<>(words("ffmpeg -v error " + PICTURES + " " + SOUND));
        command.add(Files.write(draft.scratch("sound"), sound).toString());
        command.addAll(words(VIDEO));
        command.add(draft.file().toString());
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    static void checkInstalled() {
        String encoders;
        try {
            Process listing = new ProcessBuilder("ffmpeg", "-encoders")
                    .redirectErrorStream(true)
                    .start();
            encoders = new String(listing.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException missing) {
            throw new Refusal("There is no ffmpeg on the PATH; install it to export a video.");
        }
        if (!encoders.contains("libx264")) {
            throw new Refusal("This ffmpeg has no libx264; install one that has, to export a video.");
        }
    }

    void add(byte[] png) throws IOException {
        try {
            process.getOutputStream().write(png);
            process.getOutputStream().flush();
        } catch (IOException stopped) {
            throw failure();
        }
    }

    void finish() throws IOException {
        process.getOutputStream().close();
        if (process.onExit().join().exitValue() != 0) {
            throw failure();
        }
    }

    private Refusal failure() throws IOException {
        int code = process.onExit().join().exitValue();
        String reason =
                new String(Files.readAllBytes(log), UTF_8).lines().findFirst().orElse("exit code " + code);
        return new Refusal("ffmpeg failed (" + reason + "), so no video was written.");
    }

    private static List<String> words(String line) {
        return List.of(line.split(" ", -1));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
