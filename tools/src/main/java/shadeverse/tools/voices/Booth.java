package shadeverse.tools.voices;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import shadeverse.host.Refusal;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.dialogue.Speaker;

/** Records lines in a scratch folder: speaks, trims, treats, levels and encodes. */
final class Booth implements AutoCloseable {
    private static final String FFMPEG = "ffmpeg";
    private static final String METER = "ebur128=peak=true:framelog=verbose";
    private static final Pattern READING =
            Pattern.compile("Summary:.*?I: +(-?[\\d.]+) LUFS.*?Peak: +(-?[\\d.]+) dBFS", Pattern.DOTALL);

    private static final int MOST_TRIES = 10;
    private static final int PATIENCE_SECONDS = 120;

    private final Map<String, Path> programs = new HashMap<>();
    private final Path scratch;

    /** A finished clip, as measured after encoding. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Take(byte[] bytes, double seconds, double lufs, double truePeak) {}

    private record Level(double lufs, double truePeak) {}

    /** Refuses unless every program that these lines need is in one of the search path's folders. */
    Booth(String searchPath, List<Line> lines) throws IOException {
        for (Line line : lines) {
            Engine engine = Engine.of(line.speaker());
            programs.computeIfAbsent(FFMPEG, name -> find(searchPath, name, FFMPEG));
            programs.computeIfAbsent(engine.program, name -> find(searchPath, name, engine.packages));
        }
        scratch = Files.createTempDirectory("shade-verse-voices");
    }

    private static Path find(String searchPath, String name, String packages) {
        return Stream.of(searchPath.split(File.pathSeparator))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new Refusal("Baking voices needs " + name
                        + ", which is not on the PATH (on Debian, install " + packages + ")."));
    }

    /** RHVoice puts another voice in the place of one that it lacks, and says nothing of it. Two then sound alike. */
    void audition(List<Line> lines) throws IOException {
        if (lines.stream().noneMatch(line -> Engine.of(line.speaker()) == Engine.RHVOICE)) {
            return;
        }
        Set<String> heard = new HashSet<>();
        for (Speaker.Voice voice : Speaker.Voice.values()) {
            Speaker speaker = new Speaker("", "", "", voice, Speaker.Treatment.DRY, 100, 100);
            if (Engine.of(speaker) == Engine.RHVOICE) {
                speak(new Line("Hello", speaker, "", "Hello.", 0));
                if (!heard.add(Ledger.digest(Files.readAllBytes(scratch.resolve(Engine.SPEECH))))) {
                    throw new Refusal(
                            "RHVoice lacks one of the voices bdl, slt, clb and alan (on Debian, install rhvoice-english).");
                }
            }
        }
    }

    Take record(Line line) throws IOException {
        int rate = speak(line);
        String treat = Recipe.treatment(line.speaker()) + ",aresample=48000," + METER;
        Level treated = level(ffmpeg(
                line,
                "-f",
                "s16le",
                "-ar",
                Integer.toString(rate),
                "-i",
                "trimmed",
                "-af",
                treat,
                "-f",
                "f32le",
                "treated"));
        double seconds = Files.size(scratch.resolve("treated")) / (48_000.0 * Float.BYTES);
        double gain = Recipe.LUFS - treated.lufs();
        double share = 1;
        double lastMiss = 0;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            List<String> encode = new ArrayList<>(List.of("-f", "f32le", "-ar", "48000", "-i", "treated"));
            encode.addAll(List.of("-af", "volume=" + Math.round(100 * gain) / 100.0 + "dB," + Recipe.LIMITER));
            encode.addAll(Recipe.ENCODING);
            encode.add("clip");
            ffmpeg(line, encode.toArray(String[]::new));
            Level level = level(ffmpeg(line, "-i", "clip", "-af", METER, "-f", "null", "-"));
            if (Math.abs(level.lufs() - Recipe.LUFS) <= Recipe.TOLERANCE
                    && level.truePeak() <= Recipe.HIGHEST_TRUE_PEAK) {
                return new Take(Files.readAllBytes(scratch.resolve("clip")), seconds, level.lufs(), level.truePeak());
            }
            // The limiter can swallow a correction and the codec can double it, so once past the mark it is halved.
            double miss = Recipe.LUFS - level.lufs();
            share = miss * lastMiss < 0 ? share / 2 : share;
            gain += share * miss;
            lastMiss = miss;
        }
        throw new Refusal("The line " + line.id() + " cannot be brought to " + Recipe.LUFS + " LUFS, so reword it.");
    }

    /** Leaves raw samples in the file "trimmed", and returns their rate. */
    private int speak(Line line) throws IOException {
        Engine engine = Engine.of(line.speaker());
        Path speech = scratch.resolve(Engine.SPEECH);
        Files.deleteIfExists(speech);
        Files.writeString(scratch.resolve(Engine.TEXT), line.spoken() + "\n");
        run(line, engine.program, engine.arguments(line.speaker()));
        if (!Files.exists(speech)) {
            throw saidNothing(line);
        }
        try (AudioInputStream wave = AudioSystem.getAudioInputStream(speech.toFile())) {
            int rate = (int) wave.getFormat().getSampleRate();
            ByteBuffer bytes = ByteBuffer.wrap(wave.readAllBytes()).order(LITTLE_ENDIAN);
            short[] samples = new short[bytes.capacity() / Short.BYTES];
            bytes.asShortBuffer().get(samples);
            short[] kept = Silence.trim(samples, rate);
            if (kept.length == 0) {
                throw saidNothing(line);
            }
            ByteBuffer trimmed = ByteBuffer.allocate(kept.length * Short.BYTES).order(LITTLE_ENDIAN);
            trimmed.asShortBuffer().put(kept);
            Files.write(scratch.resolve("trimmed"), trimmed.array());
            return rate;
        } catch (UnsupportedAudioFileException unreadable) {
            throw saidNothing(line);
        }
    }

    private static Refusal saidNothing(Line line) {
        return new Refusal("The voice " + Engine.voiceOf(line.speaker()) + " said nothing for the line " + line.id()
                + ", so check that it is installed, and that the line has words or a spoken spelling.");
    }

    private String ffmpeg(Line line, String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of("-hide_banner", "-nostdin", "-nostats", "-y"));
        all.addAll(List.of(arguments));
        return run(line, FFMPEG, all);
    }

    private static Level level(String log) {
        Matcher reading = READING.matcher(log.substring(Math.max(0, log.lastIndexOf("Summary:"))));
        if (!reading.find()) {
            throw new Refusal("ffmpeg gave no loudness, so check that it has the ebur128 filter.");
        }
        return new Level(Double.parseDouble(reading.group(1)), Double.parseDouble(reading.group(2)));
    }

    /** Returns all that the program printed. */
    private String run(Line line, String program, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(String.valueOf(programs.get(program))));
        command.addAll(arguments);
        Path log = scratch.resolve("log");
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.onExit()
                .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        if (process.isAlive()) {
            process.destroyForcibly();
            throw new Refusal(program + " did not finish the line " + line.id() + " in " + PATIENCE_SECONDS + " s.");
        }
        String printed = Files.readString(log).strip();
        if (process.exitValue() != 0) {
            throw new Refusal(program + " failed on the line " + line.id() + " ("
                    + printed.substring(printed.lastIndexOf('\n') + 1) + ").");
        }
        return printed;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(scratch)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(scratch);
    }
}
