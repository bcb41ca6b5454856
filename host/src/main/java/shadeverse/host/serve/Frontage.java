package shadeverse.host.serve;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shadeverse.host.WebAddress;
import shadeverse.host.socket.Addresses;
import shadeverse.net.lobby.Reach;

/** The addresses that a host listens on and hands out. It starts private, and forgets an opening when it stops. */
final class Frontage implements Addresses {
    private static final Logger LOG = LoggerFactory.getLogger(Frontage.class);

    private final WebServer server;
    private final Setup setup;

    /** What the owner has opened while it runs, the likeliest first. */
    private volatile List<InetAddress> opened = List.of();

    Frontage(WebServer server, Setup setup) {
        this.server = server;
        this.setup = setup;
    }

    @Override
    public Reach reach() {
        return setup.publicUrl() != null ? Reach.PUBLIC : setup.lan() || !opened.isEmpty() ? Reach.LAN : Reach.PRIVATE;
    }

    @Override
    public WebAddress forGuests() {
        return Objects.requireNonNullElseGet(setup.publicUrl(), () -> direct("localhost"));
    }

    @Override
    public WebAddress forHosts() {
        return Objects.requireNonNullElseGet(setup.peerUrl(), () -> direct("127.0.0.1"));
    }

    private WebAddress direct(String whilePrivate) {
        Stream<InetAddress> ips = setup.lan() ? own() : opened.stream();
        return WebAddress.of(
                ips.findFirst().map(InetAddress::getHostAddress).orElse(whilePrivate),
                server.address().getPort());
    }

    /** One click never opens an address that the internet can reach. */
    @Override
    public synchronized boolean openToLan() {
        if (!setup.lan()) {
            opened = own().filter(ip -> ip.isSiteLocalAddress() || ip.isLinkLocalAddress() || ip.isLoopbackAddress())
                    .filter(this::listen)
                    .toList();
        }
        return setup.lan() || !opened.isEmpty();
    }

    @Override
    public synchronized boolean closeToLan() {
        server.listenOnNoOther();
        opened = List.of();
        return !setup.lan();
    }

    private Stream<InetAddress> own() {
        return LanInvitation.likeliestFirst(setup.networks().get());
    }

    private boolean listen(InetAddress ip) {
        try {
            server.alsoListenOn(ip);
            return true;
        } catch (IOException taken) {
            LOG.warn("Cannot listen on {}", ip, taken);
            return false;
        }
    }
}
