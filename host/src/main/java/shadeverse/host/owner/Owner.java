package shadeverse.host.owner;

import java.io.PrintWriter;
import java.nio.file.Files;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.host.WebAddress;
import shadeverse.host.store.DataFolder;

/** Prints a link that signs a browser in, with no need to restart the host. */
@Command(name = "owner", description = "Print a link that signs a browser in as the host's owner.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Owner implements Runnable {
    @Option(names = "--reset", description = "First make a new secret, which signs every browser out.")
    private boolean reset;

    @Option(names = "--url", paramLabel = "URL", description = "The game's address. Default: ${DEFAULT-VALUE}.")
    private WebAddress url = WebAddress.parse("http://localhost:7410/");

    @Mixin
    private DataFolder data;

    @Spec
    private CommandSpec spec;

    /** What the terminal says of a new link. */
    public static String offer(String link) {
        return "To sign in as its owner, open " + link + " (it works once, within "
                + OwnerSecret.TICKET_LIFE.toMinutes() + " minutes).";
    }

    @Override
    public void run() {
        if (!Files.isDirectory(data.path())) {
            throw new Refusal("No host has used the data folder " + data.path() + "; name yours with --data.");
        }
        OwnerSecret secret = new OwnerSecret(data);
        PrintWriter out = spec.commandLine().getOut();
        if (reset) {
            secret.reset();
            out.println("The host has a new secret, and every browser is signed out.");
        }
        out.println(offer(secret.link(url.toString())));
    }
}
