package shadeverse.host.owner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.store.DataFolder;

class OwnerSecretTest {
    @TempDir
    private Path data;

    @Test
    void aTicketIsNoGoodOnceLateOrAlteredOrAtAnotherHost(@TempDir Path elsewhere) {
        OwnerSecret secret = new OwnerSecret(new DataFolder(data));
        String ticket = secret.ticket(Instant.now().plusSeconds(60));
        assertThat(new OwnerSecret(new DataFolder(data)).isTicket(ticket)).isTrue();
        assertThat(secret.isTicket("9" + ticket)).isFalse();
        assertThat(secret.isTicket(secret.ticket(Instant.now().minusSeconds(1))))
                .isFalse();
        assertThat(new OwnerSecret(new DataFolder(elsewhere)).isTicket(ticket)).isFalse();
    }

    @Test
    void onlyItsUserCanReadTheSecretAndAnEmptiedFileLetsNobodyIn() throws IOException {
        OwnerSecret secret = new OwnerSecret(new DataFolder(data));
        Path file = data.resolve("owner-secret");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        Files.writeString(file, "");
        assertThatThrownBy(() -> secret.is("")).hasMessageContaining("owner --reset");
    }
}
