package shadeverse.game.party;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Consumer;
import shadeverse.game.play.Session;
import shadeverse.game.saves.Luggage;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Spot;
import shadeverse.net.party.Party;
import shadeverse.net.party.Seat;
import shadeverse.sim.content.Content;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Rulebook;
import shadeverse.web.socket.Socket;

/** One load of the page, whose test speaks for the host. */
final class Browser implements Attendance.Listener, Company.Listener, Luggage {
    static final String VERSION = "v1";

    private static final Content CONTENT = Content.load(Browser::resource);
    private static final Rulebook RULES = Rulebook.load(Browser::resource);
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final float FRAME_SECONDS = 0.25f;

    final Session session = new Session(CONTENT, RULES, REALM, REALM.places().get(0));
    final Attendance attendance;
    final List<Wire> sockets = new ArrayList<>();

    /** All that it showed the player, or did with the saves. */
    final List<String> log = new ArrayList<>();

    boolean news;

    private final Map<String, String> storage;
    private final Map<String, String> tab;

    static final class Wire implements Socket {
        final Socket.Listener page;
        final List<Request> requests = new ArrayList<>();
        int commands;
        boolean closed;

        Wire(Socket.Listener page) {
            this.page = page;
        }

        @Override
        public void send(String text) {
            requests.add(Request.read(text, VERSION));
        }

        @Override
        public void send(byte[] bytes) {
            commands++;
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    Browser() {
        this(new HashMap<>(), new HashMap<>());
    }

    private Browser(Map<String, String> storage, Map<String, String> tab) {
        this.storage = storage;
        this.tab = tab;
        Passport passport = new Passport(store(storage), store(tab));
        attendance = new Attendance(VERSION, this::dial, passport, new Company(this), session, this, this);
    }

    Browser reloaded() {
        return new Browser(storage, tab);
    }

    Browser inAnotherTab() {
        return new Browser(storage, new HashMap<>());
    }

    Browser pass(float seconds) {
        for (float left = seconds; left > 0; left -= FRAME_SECONDS) {
            attendance.frame(FRAME_SECONDS);
        }
        return this;
    }

    /** Waits for the next socket, opens it, and returns the first thing that it says. */
    Request answer() {
        int before = sockets.size();
        for (int frames = 0; sockets.size() == before && frames < 400; frames++) {
            pass(FRAME_SECONDS);
        }
        sockets.get(before).page.opened();
        return last();
    }

    Wire socket() {
        return sockets.get(sockets.size() - 1);
    }

    Request last() {
        return socket().requests.get(socket().requests.size() - 1);
    }

    void receive(Reply reply) {
        socket().page.hear(reply.write());
    }

    void dismiss(Farewell why) {
        receive(new Reply.Goodbye(why, "Sorry."));
    }

    /** Gives it the second seat of a real room. */
    void seat(Looks looks, String invite) {
        Party party = new Party(CONTENT, RULES, REALM);
        party.join(new Progress(), null, bytes -> {});
        receive(new Reply.Welcome("me", "my-token", "room", "merged"));
        Seat seat = party.join(new Progress(), null, socket().page::hear);
        receive(new Reply.Roster(
                invite,
                List.of(
                        new Reply.Member("ana", 0, new Looks("Ana", 1, 3), true, true),
                        new Reply.Member("me", seat.hero().id, looks, false, true))));
        for (int tick = 0; tick < 9; tick++) {
            party.step();
        }
    }

    private Socket dial(Socket.Listener page) {
        sockets.add(new Wire(page));
        return socket();
    }

    private static Passport.Store store(Map<String, String> texts) {
        return new Passport.Store(name -> texts.getOrDefault(name, ""), texts::put);
    }

    private static String resource(String path) {
        return new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                .useDelimiter("\\A")
                .next();
    }

    @Override
    public void changed() {}

    @Override
    public void hear(Reply reply) {}

    @Override
    public void tell(String sentence) {
        log.add(sentence);
    }

    @Override
    public void reload() {
        log.add("reload");
    }

    @Override
    public void said(Reply.Member who, String text) {
        log.add(who.looks().name() + ": " + text);
    }

    @Override
    public void pinged(Reply.Member who, Spot at) {
        log.add(who.looks().name() + " pinged");
    }

    @Override
    public void finished(Reply.Member who, String race, int millis) {
        log.add(who.looks().name() + " ran " + race);
    }

    @Override
    public void moved(Reply.Member who, String words) {
        log.add(who.looks().name() + " " + words);
    }

    @Override
    public String pack() {
        news = false;
        return "played";
    }

    @Override
    public boolean hasNews() {
        return news;
    }

    @Override
    public void unpack(String text) {
        log.add("unpacked " + text);
    }

    @Override
    public void mirror(List<Reply.Copy> copies, Consumer<Request> sender) {
        log.add("mirroring");
    }

    @Override
    public void catchUp() {}

    @Override
    public void stopMirroring() {}
}
