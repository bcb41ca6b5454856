package shadeverse.host.socket;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import shadeverse.host.WebAddress;

/** Keeps other sites' pages away from the socket. */
public final class Origins {
    /** Names that no stranger's DNS can point at this machine: addresses, localhost, and those of the local network. */
    private static final Pattern UNFORGEABLE =
            Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]|(.+\\.)?localhost|.+\\.local");

    private final List<WebAddress> named;

    /** The owner has named these as the host's own. */
    public Origins(List<WebAddress> named) {
        this.named = List.copyOf(named);
    }

    /** Takes the two headers. Only a browser sends an origin, and any other client still needs an invite. */
    public boolean allow(@Nullable String hostHeader, @Nullable String origin) {
        String authority = Objects.requireNonNullElse(hostHeader, "").toLowerCase(Locale.ROOT);
        String host = authority.replaceFirst(":\\d+$", "");
        return (UNFORGEABLE.matcher(host).matches()
                        || named.stream().anyMatch(address -> address.host().equals(host)))
                && (origin == null
                        || origin.equalsIgnoreCase("http://" + authority)
                        || named.stream().anyMatch(address -> address.origin().equalsIgnoreCase(origin)));
    }
}
