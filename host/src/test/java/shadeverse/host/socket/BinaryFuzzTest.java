package shadeverse.host.socket;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import shadeverse.host.rooms.Parties;
import shadeverse.net.party.Party;
import shadeverse.net.party.Seat;
import shadeverse.net.wire.BadMessage;
import shadeverse.net.wire.Commands;
import shadeverse.sim.progress.Progress;

/** The suite plays the seeded messages below. JAZZER_FUZZ=1 looks for new ones. */
class BinaryFuzzTest {
    private static final Party PARTY = new Parties().get();
    private static final Seat SEAT = PARTY.join(new Progress(), null, snapshot -> {});

    static Stream<Arguments> messages() {
        Random random = new Random(1);
        return Stream.of(0, 1, 2, 2, 14, 15, 15, 15, 30, 30, 480, 495).map(length -> {
            byte[] bytes = new byte[length];
            for (int i = 0; i < length; i++) {
                bytes[i] = (byte) (random.nextInt(8) == 0 ? random.nextInt() : random.nextInt(3));
            }
            return Arguments.of((Object) bytes);
        });
    }

    @MethodSource("messages")
    @FuzzTest(maxDuration = "40s")
    void anyBinaryMessageIsPlayedOrRefusedInOneSentence(byte[] bytes) {
        byte[] message = bytes.clone();
        // The first command is put in time, or hardly any would get as far as being played.
        if (message.length >= Commands.BYTES) {
            ByteBuffer.wrap(message).putInt(PARTY.room().tick() + 1);
        }
        SEAT.connect(snapshot -> {});
        try {
            SEAT.receive(message);
        } catch (BadMessage refusal) {
            assertThat(refusal.getMessage()).doesNotContain("\n").endsWith(".");
        }

        PARTY.step();

        assertThat(SEAT.hero().position.len()).isLessThan(5000);
    }
}
