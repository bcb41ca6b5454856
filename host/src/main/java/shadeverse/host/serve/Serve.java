package shadeverse.host.serve;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.host.pages.Site;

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

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where the host keeps its files. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of(System.getProperty("user.home"), ".shade-verse");

    @Option(names = "--no-open", description = "Do not open a browser.")
    private boolean noOpen;

    @Option(names = "--lan", description = "Let other devices on the network in, and print a QR code for a phone.")
    private boolean lan;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException, SocketException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Refusal("There is no port " + port + "; choose one from 1 to " + HIGHEST_PORT + ".");
        }
        HostLog.keepIn(data);
        PrintWriter out = spec.commandLine().getOut();
        try (WebServer server = WebServer.start(Site.bundled(), lan, port)) {
            String link = "http://localhost:" + server.address().getPort() + "/";
            out.println("Shade Verse is at " + link + " (Ctrl+C stops it).");
            if (lan) {
                out.println(LanInvitation.text(
                        LanInvitation.ownAddresses(), server.address().getPort()));
            }
            if (!noOpen) {
                open(link, out);
            }
            Thread.currentThread().join();
        }
        return 0;
    }

    // java.awt.Desktop would do, but headless JDKs lack it, and on Linux it needs GNOME's libraries.
    private static void open(String link, PrintWriter out) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
        try {
            new ProcessBuilder(opener, link)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            out.println("No browser could be started, so open that link yourself.");
        }
    }
}
