package shadeverse.host.serve;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.host.WebAddress;
import shadeverse.host.owner.Owner;
import shadeverse.host.pages.Site;
import shadeverse.host.rooms.Parties;
import shadeverse.host.rooms.Timing;
import shadeverse.host.store.DataFolder;

/** Starts the host and says where to find it. */
@Command(name = "serve", description = "Serve the game, print its link and open it.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Serve implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port; 0 takes any free one. Default: ${DEFAULT-VALUE}.")
    private int port = 7410;

    @Mixin
    private DataFolder data;

    @Option(names = "--no-open", description = "Do not open a browser.")
    private boolean noOpen;

    @Option(
            names = "--window",
            description =
                    "Open the game in a window of its own, if Chrome, Edge or the like is here. Closing it stops the host.")
    private boolean window;

    @Option(names = "--lan", description = "Let other devices on the network in, and print a QR code for a phone.")
    private boolean lan;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address of a tunnel or proxy in front of the host, for invites.")
    private @Nullable WebAddress publicUrl;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description = "Share rooms and saves with other hosts, in postgresql://user@host/name.")
    private @Nullable String database;

    @Option(
            names = "--peer-url",
            paramLabel = "URL",
            description = "Where those hosts reach this one. Default: the address that it listens on.")
    private @Nullable WebAddress peerUrl;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException, IOException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Refusal("There is no port " + port + "; choose one from 1 to " + HIGHEST_PORT + ".");
        }
        Setup setup = new Setup(
                data,
                database,
                port,
                lan,
                publicUrl,
                peerUrl,
                LanInvitation::ownAddresses,
                Timing.USUAL,
                spec.commandLine().getErr()::println);
        try (Closeable lock = data.lock()) {
            HostLog.keepIn(data);
            try (Host host = new Host(Site.bundled(), setup, new Parties())) {
                Runtime.getRuntime().addShutdownHook(new Thread(host::close));
                announce(host, spec.commandLine().getOut());
                show(host, spec.commandLine().getOut());
            }
        }
        return 0;
    }

    private void announce(Host host, PrintWriter out) {
        String link = WebAddress.of("localhost", host.port()).toString();
        String offer = Owner.offer(host.secret().link(link));
        out.println("Shade Verse is at " + link + " (Ctrl+C stops it).");
        out.println(offer);
        if (lan) {
            out.println(LanInvitation.text(LanInvitation.ownAddresses(), host.port()));
        }
    }

    /** Shows the game, and returns only when the player has closed a window of the host's own. */
    private void show(Host host, PrintWriter out) throws InterruptedException {
        String link = host.secret().link(WebAddress.of("localhost", host.port()).toString());
        Optional<Process> own =
                window && !noOpen ? Browser.openWindow(link, data.path().resolve("window")) : Optional.empty();
        if (own.isPresent() && own.get().waitFor() == 0) {
            return;
        }
        if (!noOpen && !Browser.openTab(link)) {
            out.println("No browser could be started, so open that link yourself.");
        }
        Thread.currentThread().join();
    }
}
