package shadeverse.host.simulate;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import shadeverse.host.Refusal;
import shadeverse.net.script.Script;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.world.Place;

/** Reads a script from disk, however an editor saved it. */
public final class ScriptFile {
    private ScriptFile() {}

    public static Script read(Path file, List<Place> places) {
        // Despite its name, this reader suits any text: it follows and drops a byte-order mark, and defaults to UTF-8.
        try (InputStream bytes = Files.newInputStream(file);
                Reader reader = XmlStreamReader.builder()
                        .setInputStream(bytes)
                        .setLenient(true)
                        .get()) {
            // One character past the limit is enough for the parser to refuse a file of any size.
            StringWriter text = new StringWriter();
            IOUtils.copyLarge(reader, text, 0, Script.MAX_CHARS + 1L);
            return Script.parse(file.toString(), text.toString(), places);
        } catch (IOException unreadable) {
            throw new Refusal("read " + file, unreadable);
        } catch (JsonException broken) {
            throw new Refusal(String.valueOf(broken.getMessage()));
        }
    }
}
