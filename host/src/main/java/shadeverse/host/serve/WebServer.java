package shadeverse.host.serve;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.util.JavalinBindException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jetty.server.ServerConnector;
import shadeverse.host.Refusal;
import shadeverse.host.pages.Site;

/** A running HTTP server for a site. */
record WebServer(Javalin javalin, InetSocketAddress address) implements AutoCloseable {
    private static final Map<String, String> SECURITY_HEADERS = Map.of(
            // TeaVM's runtime builds its bindings with new Function, hence unsafe-eval.
            "Content-Security-Policy",
            "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
                    + "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'self'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "no-referrer");

    /** Listens on loopback, or on every interface if {@code lan} is set. */
    static WebServer start(Site site, boolean lan, int port) {
        SiteHandler files = new SiteHandler(site);
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.before(context -> SECURITY_HEADERS.forEach(context::header));
            for (String route : List.of("/", "/{name}")) {
                config.routes.get(route, files);
                config.routes.head(route, files);
            }
        });
        try {
            javalin.start(lan ? "0.0.0.0" : "127.0.0.1", port);
        } catch (JavalinBindException failure) {
            throw new Refusal(
                    "Cannot listen on port " + port + " (" + systemsReason(failure) + "); choose another with --port.");
        }
        ServerConnector connector =
                (ServerConnector) javalin.jettyServer().server().getConnectors()[0];
        return new WebServer(javalin, new InetSocketAddress(connector.getHost(), connector.getLocalPort()));
    }

    private static String systemsReason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT) : systemsReason(cause);
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
