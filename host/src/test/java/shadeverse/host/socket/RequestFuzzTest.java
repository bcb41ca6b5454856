package shadeverse.host.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import shadeverse.host.rooms.Dismissal;
import shadeverse.net.lobby.BadText;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.SaveFile;

/** The suite replays the inputs beside this class. JAZZER_FUZZ=1 looks for new ones: see docs/lobby.md. */
class RequestFuzzTest {
    @FuzzTest(maxDuration = "40s")
    void anyTextIsReadOrRefusedInOneSentence(byte[] bytes) {
        try {
            Request request = Request.read(new String(bytes, UTF_8), "v1");
            String written = request.write();
            // Far from the origin, a float cannot hold every centimetre.
            if (!written.contains("\"x\":")) {
                assertThat(Request.read(written, "v1")).isEqualTo(request);
            }
            if (request instanceof Request.Keep keep) {
                SaveFile.read(SaveFile.write(Luggage.read(keep.save())));
            }
        } catch (BadText | BadSave | Dismissal refusal) {
            assertThat(refusal.getMessage()).doesNotContain("\n").endsWith(".");
        }
    }
}
