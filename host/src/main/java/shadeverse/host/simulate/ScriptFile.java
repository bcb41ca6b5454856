package shadeverse.host.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import shadeverse.host.Refusal;
import shadeverse.net.script.Script;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.world.Place;

/** Reads a script from disk, however an editor saved it. */
public final class ScriptFile {
    private ScriptFile() {}

    public static Script read(Path file, List<Place> places) {
        try (BOMInputStream bytes = BOMInputStream.builder()
                        .setPath(file)
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get();
                Reader reader = new InputStreamReader(bytes, Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8))) {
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
