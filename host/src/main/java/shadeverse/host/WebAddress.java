package shadeverse.host;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.TypeConversionException;
import shadeverse.net.lobby.Lobby;

/** Where a host's page is: an http or https URL that ends in a slash. */
public record WebAddress(URI uri) {
    private static final int LONGEST = 200;
    private static final int HTTP_PORT = 80;
    private static final int HTTPS_PORT = 443;

    public static WebAddress parse(String text) {
        try {
            URI uri = new URI(text.endsWith("/") ? text : text + "/");
            if (text.length() <= LONGEST
                    && List.of("http", "https").contains(String.valueOf(uri.getScheme()))
                    && uri.getHost() != null
                    && uri.getUserInfo() == null
                    && uri.getQuery() == null
                    && uri.getFragment() == null) {
                return new WebAddress(uri);
            }
        } catch (URISyntaxException malformed) {
            throw unusable();
        }
        throw unusable();
    }

    public static WebAddress of(String host, int port) {
        return parse("http://" + host + ":" + port);
    }

    public String host() {
        return uri.getHost().toLowerCase(Locale.ROOT);
    }

    /** As a browser writes it in the Origin header. */
    public String origin() {
        int usual = uri.getScheme().equals("https") ? HTTPS_PORT : HTTP_PORT;
        return uri.getScheme() + "://" + host()
                + (uri.getPort() < 0 || uri.getPort() == usual ? "" : ":" + uri.getPort());
    }

    public URI socket() {
        return URI.create("ws" + toString().substring("http".length()) + Lobby.SOCKET);
    }

    @Override
    public String toString() {
        return uri.toASCIIString();
    }

    private static TypeConversionException unusable() {
        return new TypeConversionException("it must be an address such as https://example.org/game/");
    }
}
