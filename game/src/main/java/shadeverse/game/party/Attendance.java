package shadeverse.game.party;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import shadeverse.game.play.Session;
import shadeverse.game.saves.Luggage;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Spot;
import shadeverse.net.party.Guest;
import shadeverse.sim.world.Place;
import shadeverse.web.socket.Socket;

/** The page's dealings with its host. It has a socket only while it wants a seat, or is the owner's. */
public final class Attendance {
    /** A room sends 20 snapshots a second, but a host may take a while to make its first room. */
    static final float SILENCE_SECONDS = 8;

    static final float ANSWER_SECONDS = 30;

    /** After a drop: when play goes on alone, and when the room is given up. */
    static final float ALONE_SECONDS = 5;

    static final float PATIENCE_SECONDS = 180;
    static final float KEEP_SECONDS = 30;

    private static final float LONGEST_WAIT_FOR_A_SEAT = 2;
    private static final float LONGEST_WAIT = 60;

    public enum State {
        SOLO,
        JOINING,
        SEATED,
        DROPPED
    }

    public interface Listener {
        /** The state is different, or whether he is the owner, or the room that shows. */
        void changed();

        /** Every reply, once it has been acted on. */
        void hear(Reply reply);

        /** Something that the player must know. */
        void tell(String sentence);

        /** The host has another version. */
        void reload();
    }

    public final Passport passport;
    public final Company company;

    private final Line line;
    private final Session session;
    private final Luggage luggage;
    private final Listener listener;
    private State state = State.SOLO;
    private @Nullable Guest guest;
    private boolean fromHere;
    private float dropped;
    private float wait;
    private float untilKeep;

    public Attendance(
            String version,
            Function<Socket.Listener, Socket> dialer,
            Passport passport,
            Company company,
            Session session,
            Luggage luggage,
            Listener listener) {
        line = new Line(version, dialer, passport, new Ear());
        this.passport = passport;
        this.company = company;
        this.session = session;
        this.luggage = luggage;
        this.listener = listener;
    }

    public State state() {
        return state;
    }

    /** Whether the tab was reloaded while in a room, or on its way to one. */
    public boolean interrupted() {
        return state == State.SOLO && passport.attending.isSet();
    }

    /** Takes the codes in a link's fragment. */
    public void follow(String fragment) {
        String invite = Lobby.inFragment(fragment, Lobby.JOIN);
        String ticket = Lobby.inFragment(fragment, Lobby.TICKET);
        if (!invite.isEmpty() && !(state == State.SEATED && invite.equals(passport.invite.get()))) {
            leave();
            passport.invite.set(invite);
            passport.pass.set(Lobby.inFragment(fragment, Lobby.PASS));
        }
        if (!ticket.isEmpty() && !line.signedIn) {
            leave();
            passport.ticket.set(ticket);
            hangUp();
        }
    }

    /** Asks for a seat: by the link's invite, or else in the owner's own room, or else in the last one. */
    public void join(Looks looks, String recoveryCode) {
        if (state != State.SOLO) {
            return;
        }
        passport.keep(looks);
        if (!recoveryCode.isEmpty()) {
            passport.pass.set(recoveryCode);
        }
        if (!passport.invite.isSet() && !passport.owner()) {
            passport.invite.set(passport.lastInvite.get());
        }
        passport.attending.set("yes");
        fromHere = !passport.invite.isSet();
        line.untilDial = 0;
        enter(State.JOINING);
        if (line.ready) {
            sayHello();
        }
    }

    public void dress(Looks looks) {
        passport.keep(looks);
        send(new Request.Dress(looks));
    }

    /** Stops asking for a seat that has not yet been given, but keeps the invite. */
    public void reconsider() {
        if (state == State.JOINING) {
            withdraw();
        }
    }

    /** Gives up the seat, or the wish for one, and plays on alone. */
    public void leave() {
        passport.invite.set("");
        passport.pass.set("");
        withdraw();
    }

    private void withdraw() {
        if (state != State.SOLO) {
            keep();
            if (guest != null) {
                send(new Request.Leave());
            }
            hangUp();
        }
        goHome();
    }

    /** Says whether there was a socket that could take it. */
    public boolean send(Request request) {
        boolean known = line.signedIn || guest != null;
        if (known) {
            line.send(request);
        }
        return known;
    }

    /** Its only clock, so a hidden tab is never taken for a silent host. */
    public void frame(float seconds) {
        if (state == State.DROPPED) {
            waitForTheHost(seconds);
        }
        if (state == State.SOLO && !passport.owner()) {
            return;
        }
        line.keepUp(seconds);
        untilKeep -= seconds;
        boolean expecting = line.up() && (state != State.SOLO || !line.ready);
        if (expecting && line.silence > (state == State.SEATED ? SILENCE_SECONDS : ANSWER_SECONDS)) {
            drop("The host does not answer.");
        } else if (state == State.SEATED && !session.visiting()) {
            // Another save is being played, which takes another hello.
            fromHere = false;
            hangUp();
            dropped = 0;
            enter(State.DROPPED);
        } else if (untilKeep <= 0) {
            untilKeep = KEEP_SECONDS;
            keep();
            luggage.catchUp();
        }
    }

    private void waitForTheHost(float seconds) {
        dropped += seconds;
        if (dropped > PATIENCE_SECONDS) {
            hangUp();
            end("The host cannot be reached, so you have left the room.");
        } else if (dropped > ALONE_SECONDS && session.visiting()) {
            session.goHome();
            listener.changed();
        }
    }

    private void keep() {
        String save = state == State.SEATED && session.visiting() && luggage.hasNews() ? luggage.pack() : "";
        if (!save.isEmpty()) {
            send(new Request.Keep(save));
        }
    }

    private void sayHello() {
        Looks looks = passport.looks();
        if (looks == null || state == State.SOLO) {
            return;
        }
        Place here = session.here();
        boolean recover = passport.pass.isSet();
        line.silence = 0;
        guest = session.newGuest(line.commands());
        send(new Request.Hello(
                line.version,
                passport.invite.get(),
                (recover ? passport.pass : passport.token).get(),
                recover,
                looks,
                fromHere ? new Spot(here.x(), here.y(), here.z()) : null,
                (int) here.heading(),
                luggage.pack()));
    }

    private void act(Reply reply) {
        company.hear(reply);
        if (reply instanceof Reply.SignedIn answer) {
            wait = 0;
            luggage.mirror(answer.copies(), this::send);
        } else if (reply instanceof Reply.Welcome welcome) {
            passport.pass.set("");
            if (!line.signedIn) {
                passport.token.set(welcome.token());
            }
            if (playsTheSameSave()) {
                luggage.unpack(welcome.save());
            }
        } else if (reply instanceof Reply.Roster roster) {
            passport.invite.set(roster.invite());
            passport.lastInvite.set(roster.invite());
            dressEveryone();
        } else if (reply instanceof Reply.Saved saved && saved.id().isEmpty()) {
            if (!saved.trouble().isEmpty()) {
                listener.tell("The host cannot save, though this browser still does. " + saved.trouble());
            }
        } else if (reply instanceof Reply.Saved || reply instanceof Reply.Fetched) {
            luggage.hear(reply);
        } else if (reply instanceof Reply.Goodbye goodbye) {
            part(goodbye.farewell(), goodbye.sentence());
        }
        listener.hear(reply);
    }

    private boolean playsTheSameSave() {
        return guest != null && guest.progress().equals(session.player().progress);
    }

    private void sitDown(Guest seated) {
        if (!playsTheSameSave()) {
            hangUp();
            return;
        }
        session.visit(seated);
        wait = 0;
        untilKeep = KEEP_SECONDS;
        dressEveryone();
        enter(State.SEATED);
    }

    private void dressEveryone() {
        if (session.visiting()) {
            for (Reply.Member member : company.members()) {
                session.dress(member.heroId(), Palette.costume(member.looks()), Palette.suit(member.looks()));
            }
        }
    }

    private void part(Farewell why, String sentence) {
        if (why.retry) {
            drop(sentence);
            return;
        }
        hangUp();
        if (why == Farewell.OUTDATED && !passport.reloaded.get().equals(line.version)) {
            passport.reloaded.set(line.version);
            line.untilDial = LONGEST_WAIT;
            listener.reload();
        } else if (why == Farewell.SIGNED_OUT && passport.ticket.isSet() && passport.key.isSet()) {
            // An old link, in a browser that is signed in anyway.
            passport.ticket.set("");
        } else if (why == Farewell.UNKNOWN && !passport.pass.isSet() && passport.token.isSet()) {
            // The host has lost its players. His save is here, so he loses nothing by coming as a new one.
            passport.token.set("");
        } else {
            forget(why);
            line.untilDial = why == Farewell.OUTDATED || why == Farewell.MALFORMED ? Float.MAX_VALUE : 1;
            end(sentence);
        }
    }

    private void forget(Farewell why) {
        if (why == Farewell.SIGNED_OUT) {
            passport.ticket.set("");
            passport.key.set("");
        } else if (why == Farewell.UNKNOWN) {
            passport.pass.set("");
        } else if (why == Farewell.UNINVITED && passport.invite.get().equals(passport.lastInvite.get())) {
            passport.lastInvite.set("");
        }
    }

    private void drop(String sentence) {
        hangUp();
        wait = Math.min(Math.max(1, 2 * wait), state == State.SOLO ? LONGEST_WAIT : LONGEST_WAIT_FOR_A_SEAT);
        line.untilDial = wait;
        if (state == State.JOINING) {
            end(sentence);
        } else if (state == State.SEATED) {
            fromHere = true;
            dropped = 0;
            enter(State.DROPPED);
        }
    }

    /** One who was only asking keeps his invite, so that he can try again. */
    private void end(String sentence) {
        if (state != State.JOINING) {
            passport.invite.set("");
        }
        goHome();
        listener.tell(sentence);
    }

    private void goHome() {
        passport.attending.set("");
        company.disband();
        session.goHome();
        enter(State.SOLO);
    }

    private void hangUp() {
        line.hangUp();
        guest = null;
        luggage.stopMirroring();
    }

    private void enter(State next) {
        state = next;
        listener.changed();
    }

    private final class Ear implements Line.Caller {
        @Override
        public void ready() {
            sayHello();
        }

        @Override
        public void hear(Reply reply) {
            act(reply);
        }

        @Override
        public void hear(byte[] bytes) {
            Guest mine = guest;
            if (mine != null) {
                mine.receive(bytes);
                if (state != State.SEATED && mine.ready()) {
                    sitDown(mine);
                }
            }
        }
    }
}
