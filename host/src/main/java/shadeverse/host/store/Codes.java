package shadeverse.host.store;

import java.security.SecureRandom;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;

/** Ids, invites and tokens: 100 random bits that can be read out and typed. */
public final class Codes {
    /** Crockford's base 32, which has no i, l, o or u. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final int LETTERS = 20;
    private static final int GROUP = 5;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Codes() {}

    public static String fresh() {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < LETTERS; i++) {
            code.append(i > 0 && i % GROUP == 0 ? "-" : "").append(ALPHABET.charAt(RANDOM.nextInt(ALPHABET.length())));
        }
        return code.toString();
    }

    /** What is stored in place of a secret code. It is the same however the code was typed. */
    static String hash(String code) {
        return DigestUtils.sha256Hex(
                code.toLowerCase(Locale.ROOT).replace("-", "").replace('o', '0').replaceAll("[il]", "1"));
    }
}
