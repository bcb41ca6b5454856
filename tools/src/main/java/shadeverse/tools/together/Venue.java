package shadeverse.tools.together;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import shadeverse.host.pages.Site;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.tools.browser.HostProcess;

/** A host of its own, run as {@code ./play} runs it but with a limit on its heap, and signed in to as its owner. */
final class Venue implements AutoCloseable {
    static final int HEAP_MB = 512;

    private final HttpClient http = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    private final HostProcess host = new HostProcess(List.of("-XX:+UseSerialGC", "-Xmx" + HEAP_MB + "m"));
    private final String version = Site.bundled().version();
    private final Caller owner = new Caller(http, host.port(), snapshot -> {});
    private final List<String> rooms = new ArrayList<>();

    Venue() throws IOException {}

    void signIn() throws InterruptedException {
        owner.ask(new Request.SignIn(version, host.secret().key()), Reply.SignedIn.class);
    }

    /** Makes a room, and returns its invite. */
    String addRoom() throws InterruptedException {
        List<String> all =
                new ArrayList<>(owner.ask(new Request.Order(Request.Power.ADD_ROOM, ""), Reply.Overview.class)
                        .rooms());
        all.removeAll(rooms);
        rooms.addAll(all);
        String link = owner.ask(new Request.Invite(all.get(all.size() - 1), "", false), Reply.Invitation.class)
                .link();
        return link.substring(link.lastIndexOf('=') + 1);
    }

    Caller join(String invite, Consumer<byte[]> snapshots) throws InterruptedException {
        Caller caller = new Caller(http, host.port(), snapshots);
        caller.ask(
                new Request.Hello(version, invite, "", false, new Looks("Bot", 0, 0), null, 0, ""),
                Reply.Welcome.class);
        return caller;
    }

    /** One reading of the host's metrics. */
    Metrics metrics() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + host.port() + "/metrics"))
                .header("Authorization", "Bearer " + host.secret().read())
                .build();
        return new Metrics(
                http.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }

    record Metrics(String text) {
        /** The total of the lines that start so. */
        double sum(String start) {
            return text.lines()
                    .filter(line -> line.startsWith(start))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .sum();
        }
    }

    @Override
    public void close() throws IOException {
        host.close();
    }
}
