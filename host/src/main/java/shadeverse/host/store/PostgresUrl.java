package shadeverse.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.List;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import shadeverse.host.Refusal;

/** Reads the URL that psql takes. No message quotes it, since it may hold a password. */
final class PostgresUrl {
    private static final int PATIENCE_SECONDS = 10;

    private PostgresUrl() {}

    static DataSource source(String url) {
        try {
            URI uri = new URI(url);
            if (!List.of("postgresql", "postgres").contains(String.valueOf(uri.getScheme()))
                    || uri.getRawAuthority() == null) {
                throw malformed();
            }
            // URI finds no user in an authority whose host has an underscore, as a container's name may.
            String authority = uri.getRawAuthority();
            int at = authority.lastIndexOf('@');
            PGSimpleDataSource source = new PGSimpleDataSource();
            source.setUrl("jdbc:postgresql://" + authority.substring(at + 1)
                    + (uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                    + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()));
            if (at >= 0) {
                String[] login = authority.substring(0, at).split(":", 2);
                source.setUser(decode(login[0]));
                if (login.length > 1) {
                    source.setPassword(decode(login[1]));
                }
            }
            if (source.getPassword() == null) {
                source.setPassword(System.getenv("PGPASSWORD"));
            }
            source.setSocketTimeout(PATIENCE_SECONDS);
            return source;
        } catch (URISyntaxException | IllegalArgumentException malformed) {
            throw malformed();
        }
    }

    private static String decode(String part) {
        return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    }

    private static Refusal malformed() {
        return new Refusal("--database takes a URL such as postgresql://user@host:5432/name.");
    }
}
