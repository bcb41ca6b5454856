package shadeverse.host.serve;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.Handler;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.server.WebSocketCreator;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import shadeverse.host.Refusal;
import shadeverse.host.pages.Site;
import shadeverse.host.socket.Switchboard;
import shadeverse.net.lobby.Lobby;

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
    static WebServer start(Site site, boolean lan, int port, WebSocketCreator sockets, Map<String, Handler> routes) {
        SiteHandler files = new SiteHandler(site);
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.before(context -> SECURITY_HEADERS.forEach(context::header));
            config.jetty.modifyServer(server -> server.setHandler(WebSocketUpgradeHandler.from(server, container -> {
                container.setMaxTextMessageSize(Switchboard.LONGEST_TEXT);
                container.setMaxBinaryMessageSize(Switchboard.LONGEST_BINARY);
                container.addMapping("/" + Lobby.SOCKET, sockets);
            })));
            routes.forEach(config.routes::get);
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

    /** Listens on one more address, at the same port. */
    void alsoListenOn(InetAddress ip) throws IOException {
        if (extras().anyMatch(extra -> extra.getHost().equals(ip.getHostAddress()))) {
            return;
        }
        Server server = javalin.jettyServer().server();
        HttpConfiguration settings = server.getConnectors()[0]
                .getConnectionFactory(HttpConnectionFactory.class)
                .getHttpConfiguration();
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(settings));
        connector.setHost(ip.getHostAddress());
        connector.setPort(address.getPort());
        connector.open();
        server.addConnector(connector);
        LifeCycle.start(connector);
        server.manage(connector);
    }

    /** Goes back to the first address, and drops whoever came by another. */
    void listenOnNoOther() {
        extras().forEach(extra -> {
            LifeCycle.stop(extra);
            javalin.jettyServer().server().removeConnector(extra);
        });
    }

    private Stream<ServerConnector> extras() {
        return Stream.of(javalin.jettyServer().server().getConnectors()).skip(1).map(ServerConnector.class::cast);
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
