package shadeverse.tools.voices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import shadeverse.host.Refusal;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.json.JsonException;

/** A project's clips, the ledger that says which are the tool's, and the two lists of them that the game reads. */
final class ClipFolder {
    static final String DIALOGUE = "sim/src/main/resources/" + Dialogue.FILE;
    static final String SECONDS = "sim/src/main/resources/" + Dialogue.SECONDS_FILE;
    static final String CLIPS = "game/src/main/site/voices";
    static final String INDEX = CLIPS + "/clips.json";
    static final String LEDGER = "tools/voices.tsv";

    final List<Line> lines;
    final Ledger ledger;

    private final Path project;

    ClipFolder(Path project) throws IOException {
        this.project = project;
        Path dialogue = project.resolve(DIALOGUE);
        try {
            lines = Dialogue.parse(dialogue.toString(), Files.readString(dialogue))
                    .lines();
        } catch (JsonException fault) {
            throw new Refusal(String.valueOf(fault.getMessage()));
        } catch (CharacterCodingException notUtf8) {
            throw new Refusal(dialogue + " is not UTF-8 text, so save it as that.");
        } catch (IOException failure) {
            throw new Refusal("read " + dialogue, failure);
        }
        Path rows = project.resolve(LEDGER);
        ledger = new Ledger(rows.toString(), Files.exists(rows) ? Files.readAllLines(rows) : List.of());
    }

    Path clip(String id) {
        return project.resolve(CLIPS).resolve(id + ".webm");
    }

    /** The lines whose clip is missing, damaged, or made from another recipe. */
    List<Line> unbaked() throws IOException {
        List<Line> unbaked = new ArrayList<>();
        for (Line line : lines) {
            Ledger.Entry entry = ledger.entries.get(line.id());
            if (entry == null
                    || !entry.recipe().equals(Recipe.fingerprint(line))
                    || !entry.clip().equals(Ledger.digest(contents(clip(line.id()))))) {
                unbaked.add(line);
            }
        }
        return unbaked;
    }

    /** Each file that a run of the tool would write or remove. */
    List<String> outOfDate() throws IOException {
        List<String> files = new ArrayList<>();
        unbaked().forEach(line -> files.add(clip(line.id()).toString()));
        orphans().forEach(id -> files.add(clip(id).toString()));
        for (Map.Entry<String, String> list : lists().entrySet()) {
            if (!new String(contents(project.resolve(list.getKey())), UTF_8).equals(list.getValue())) {
                files.add(list.getKey());
            }
        }
        return files;
    }

    void checkRoomFor(List<Line> unbaked) {
        for (Line line : unbaked) {
            if (Files.exists(clip(line.id())) && !ledger.entries.containsKey(line.id())) {
                throw new Refusal(clip(line.id()) + " was not made by this tool, so move it or rename the line.");
            }
        }
    }

    /** The ledger goes first, so a run that is stopped leaves no clip that the next would not know as its own. */
    void keep(Line line, Booth.Take take) throws IOException {
        double seconds = Math.ceil(100 * take.seconds()) / 100;
        ledger.entries.put(
                line.id(),
                new Ledger.Entry(
                        Recipe.fingerprint(line), Ledger.digest(take.bytes()), seconds, take.lufs(), take.truePeak()));
        write(project.resolve(LEDGER), ledger.text().getBytes(UTF_8));
        write(clip(line.id()), take.bytes());
    }

    /** Writes the game's lists, and then removes the clips of lines that are gone. */
    void publish() throws IOException {
        List<String> orphans = orphans();
        orphans.forEach(ledger.entries::remove);
        for (Map.Entry<String, String> list : lists().entrySet()) {
            write(project.resolve(list.getKey()), list.getValue().getBytes(UTF_8));
        }
        for (String id : orphans) {
            Files.deleteIfExists(clip(id));
        }
        write(project.resolve(LEDGER), ledger.text().getBytes(UTF_8));
    }

    long bytes() throws IOException {
        long bytes = 0;
        for (Line line : lines) {
            bytes += Files.size(clip(line.id()));
        }
        return bytes;
    }

    String summary() throws IOException {
        if (lines.isEmpty()) {
            return "There are no lines.";
        }
        DoubleSummaryStatistics lufs =
                ledger.entries.values().stream().mapToDouble(Ledger.Entry::lufs).summaryStatistics();
        return String.format(
                Locale.ROOT,
                "%d clips are up to date: %.0f s in %,d bytes, from %.1f to %.1f LUFS.",
                lines.size(),
                ledger.entries.values().stream()
                        .mapToDouble(Ledger.Entry::seconds)
                        .sum(),
                bytes(),
                lufs.getMin(),
                lufs.getMax());
    }

    private List<String> orphans() {
        Set<String> wanted = lines.stream().map(Line::id).collect(toSet());
        return ledger.entries.keySet().stream()
                .filter(id -> !wanted.contains(id))
                .toList();
    }

    /** By file. The site's packer turns each {@code {{path}}} into the clip's published name. */
    private Map<String, String> lists() {
        return new TreeMap<>(Map.of(
                INDEX,
                ledger.entries.keySet().stream()
                        .map(id -> "\"" + id + "\":\"{{voices/" + id + ".webm}}\"")
                        .collect(joining(",\n", "{\n", "\n}\n")),
                SECONDS,
                ledger.entries.entrySet().stream()
                        .map(entry -> "[\"" + entry.getKey() + "\","
                                + entry.getValue().seconds() + "]")
                        .collect(joining(",\n", "// Written by ./tool voices.\n[\n", "\n]\n"))));
    }

    private static byte[] contents(Path file) throws IOException {
        return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    }

    /** A file is replaced whole or not at all, and is not touched if it would be the same. */
    private static void write(Path file, byte[] bytes) throws IOException {
        if (!Arrays.equals(contents(file), bytes)) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Path draft = file.resolveSibling("." + file.getFileName() + ".part");
            try {
                Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }
}
