package shadeverse.game.party.page;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import shadeverse.game.party.Attendance;
import shadeverse.game.party.Attendance.State;
import shadeverse.game.party.Company;
import shadeverse.game.party.Passport;
import shadeverse.game.party.Sighting;
import shadeverse.game.play.Session;
import shadeverse.game.saves.Luggage;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.sound.Sound;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Spot;
import shadeverse.view.Shot;
import shadeverse.view.map.Viewport;
import shadeverse.web.input.Action;
import shadeverse.web.input.Device;
import shadeverse.web.page.Address;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;
import shadeverse.web.socket.BrowserSocket;

/** Joins playing together to the page: which menu opens when, and what the buttons do in a room. */
public final class Together {
    private static final String TOPIC = "party";

    /** The phrases that also mark where they were said. */
    private static final List<String> CALLS = List.of("Over here!", "Help!");

    private static final float OVERHEAD = 2.6f;

    private final Screens screens;
    private final Notices notices;
    private final Session session;
    private final Shot shot;
    private final Fitting fitting;
    private final boolean hosted;
    private final Attendance attendance;
    private final Chat chat;
    private final Presences presences;
    private final JoinScreen join;
    private final RoomScreen room;
    private State was = State.SOLO;
    private boolean invitesNext;
    private String untold = "";

    public Together(
            Screens screens,
            Notices notices,
            Session session,
            Sound sound,
            Shot shot,
            Fitting fitting,
            Luggage luggage) {
        this.screens = screens;
        this.notices = notices;
        this.session = session;
        this.shot = shot;
        this.fitting = fitting;
        String version = HTMLDocument.current().getDocumentElement().getAttribute(Lobby.HOSTED);
        hosted = version != null;
        chat = new Chat(screens, this::say);
        presences = new Presences(session, sound, chat);
        Passport passport = new Passport(
                new Passport.Store(name -> hosted ? Settings.read(stored(name)) : "", Together::store),
                new Passport.Store(Address::noted, Address::note));
        attendance = new Attendance(
                hosted ? version : "",
                ear -> new BrowserSocket(Lobby.SOCKET, ear),
                passport,
                new Company(presences),
                session,
                luggage,
                new Page());
        join = new JoinScreen(screens, attendance, fitting::tryOn);
        room = new RoomScreen(screens, attendance, session, join::open);
        Parts.onClick("together", this::openMenu);
        Parts.onClick("looks", join::open);
        Parts.onClick("hosting-close", screens::close);
        screens.onChange(this::enter);
        if (hosted) {
            attendance.follow(Address.takeFragment());
            // A link that is pasted into an open game loads no page.
            Window.current().addEventListener("hashchange", event -> {
                attendance.follow(Address.takeFragment());
                answerLink();
            });
        }
    }

    public void frame(float seconds) {
        if (!hosted) {
            return;
        }
        attendance.frame(seconds);
        if (session.visiting() && screens.current().live()) {
            presences.frame(shot, seconds);
        }
    }

    /** For play in a room, where there is no partner to swap with. */
    public void press(Action action, Device device) {
        boolean pad = device == Device.GAMEPAD;
        boolean otherWay = action == Action.MENU_DOWN || action == Action.MENU_LEFT || action == Action.MENU_RIGHT;
        if (action == (pad ? Action.MENU_UP : Action.SWAP)) {
            attendance.send(new Request.Ping(
                    Sighting.aimedAt(shot.camera, session.hero().position, session.combat().fray.world)));
        } else if (pad ? otherWay : action == Action.CONFIRM) {
            chat.open(device == Device.KEYBOARD);
        }
    }

    public void placeOnMap(Viewport view) {
        presences.placeOnMap(view);
    }

    /** Once the title shows, and after each later link. */
    public void answerLink() {
        Screen screen = screens.current();
        if (!hosted || screen == Screen.LOADING) {
            return;
        }
        boolean interrupted = attendance.interrupted();
        if (attendance.state() == State.SOLO && (interrupted || attendance.passport.invite.isSet())) {
            if (screen != Screen.TITLE) {
                screens.show(screen == Screen.FILM ? Screen.TITLE : Screen.PAUSE);
            }
            invitesNext = false;
            join.open();
            if (interrupted) {
                join.submit();
            }
        }
        if (!untold.isEmpty()) {
            tell(untold);
        }
    }

    private void openMenu() {
        Passport passport = attendance.passport;
        if (attendance.state() != State.SOLO) {
            room.open();
        } else if (passport.owner() || passport.invite.isSet() || passport.lastInvite.isSet()) {
            invitesNext = passport.owner();
            join.open();
        } else {
            Dom.byId("hosting-screen").setAttribute("data-copy", hosted ? "hosted" : "static");
            screens.open(Screen.HOSTING);
        }
    }

    private void enter(Screen screen) {
        if (screen != Screen.JOIN) {
            fitting.takeOff();
            attendance.reconsider();
        }
    }

    private void say(String text) {
        if (session.visiting()) {
            attendance.send(new Request.Say(text));
            if (CALLS.contains(text)) {
                Vector3 feet = session.hero().position;
                attendance.send(new Request.Ping(new Spot(feet.x, feet.y + OVERHEAD, feet.z)));
            }
        }
    }

    private void tell(String sentence) {
        untold = "";
        switch (screens.current()) {
            case LOADING -> untold = sentence;
            case JOIN -> join.say(sentence);
            case ROOM -> room.say(sentence);
            default -> notices.explain(TOPIC, sentence);
        }
    }

    private void arrive() {
        screens.show(Screen.PLAY);
        if (invitesNext) {
            screens.show(Screen.PAUSE);
            Dom.byId("together").focus();
            room.open();
        }
    }

    /** Two hosts behind one proxy share an origin, and so its storage. */
    private static String stored(String name) {
        return "party." + name + " "
                + Window.current().getLocation().getPathName().replace("index.html", "");
    }

    private static void store(String name, String text) {
        Settings.write(stored(name), text);
    }

    private final class Page implements Attendance.Listener {
        @Override
        public void changed() {
            State state = attendance.state();
            State before = was;
            was = state;
            Dom.setBodyData("party", session.visiting() ? "room" : state == State.DROPPED ? "lost" : "none");
            Dom.byId("reconnecting").setHidden(state != State.DROPPED);
            presences.seat(attendance.company);
            join.showState();
            Screen screen = screens.current();
            if (state == State.SEATED && before == State.JOINING) {
                chat.begin();
                arrive();
            } else if (screen == Screen.CHAT && !session.visiting()) {
                screens.show(Screen.PLAY);
            } else if (screen == Screen.ROOM && state == State.SOLO) {
                screens.show(Screen.PAUSE);
            }
        }

        @Override
        public void hear(Reply reply) {
            if (reply instanceof Reply.Roster) {
                presences.seat(attendance.company);
            } else if (reply instanceof Reply.Welcome welcome) {
                room.enter(welcome.room());
            } else if (reply instanceof Reply.Refused refused) {
                Together.this.tell(refused.sentence());
            }
            room.hear(reply);
        }

        @Override
        public void tell(String sentence) {
            Together.this.tell(sentence);
        }

        @Override
        public void reload() {
            Address.reload();
        }
    }
}
