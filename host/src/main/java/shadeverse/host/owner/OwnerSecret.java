package shadeverse.host.owner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import shadeverse.host.Refusal;
import shadeverse.host.store.Codes;
import shadeverse.host.store.DataFolder;
import shadeverse.net.lobby.Lobby;

/**
 * The secret in the data folder, which never leaves it. A link holds a short-lived ticket signed with it, and a browser
 * a key made from it. The file is read at each check, so a reset takes effect in a running host.
 */
public final class OwnerSecret {
    public static final Duration TICKET_LIFE = Duration.ofMinutes(15);

    private static final Pattern TICKET = Pattern.compile("((\\d{1,15})\\.[\\w-]+)\\.(\\w+)");
    private static final int SIGNATURE_DIGITS = 32;
    private static final int SHORTEST = 20;

    private final DataFolder folder;
    private final Path file;

    /** Makes the secret if there is none. */
    public OwnerSecret(DataFolder folder) {
        this.folder = folder;
        file = folder.path().resolve("owner-secret");
        if (!Files.exists(file)) {
            reset();
        }
    }

    public void reset() {
        try {
            Path draft = DataFolder.draftOf(file);
            DataFolder.publish(Files.writeString(draft, Codes.fresh() + "-" + Codes.fresh() + "\n"), file);
        } catch (IOException unwritable) {
            throw folder.unwritable(unwritable);
        }
    }

    /** The game's address with a new ticket. */
    public String link(String address) {
        return address + "#" + Lobby.TICKET + "=" + ticket(Instant.now().plus(TICKET_LIFE));
    }

    String ticket(Instant expires) {
        String claim = expires.getEpochSecond() + "." + Codes.fresh();
        return claim + "." + sign(claim);
    }

    /** Whether it is genuine and in time. Whether it has been used is for the store to say. */
    public boolean isTicket(String proof) {
        Matcher ticket = TICKET.matcher(proof);
        return ticket.matches()
                && same(ticket.group(3), sign(ticket.group(1)))
                && Long.parseLong(ticket.group(2)) > Instant.now().getEpochSecond();
    }

    public String key() {
        return sign("browser");
    }

    public boolean isKey(String proof) {
        return same(proof, key());
    }

    public boolean is(String secret) {
        return same(secret, read());
    }

    private String sign(String claim) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, read()).hmacHex(claim).substring(0, SIGNATURE_DIGITS);
    }

    public String read() {
        try {
            String secret = Files.readString(file).strip();
            if (secret.length() < SHORTEST) {
                throw new Refusal("The secret in " + file + " is too short; make a new one with: owner --reset");
            }
            return secret;
        } catch (IOException unreadable) {
            throw new Refusal("read " + file, unreadable);
        }
    }

    private static boolean same(String given, String wanted) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), wanted.getBytes(UTF_8));
    }
}
