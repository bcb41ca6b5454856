package shadeverse.game.saves;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.goals.Deeds;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.sim.progress.Progress;
import shadeverse.web.page.Dom;
import shadeverse.web.storage.IndexedDbShelf;

/** Joins the saves to the page: loads one while the game loads, and stores it as it changes. */
public final class Saves {
    private static final String TOPIC = "saves";
    private static final int SAVED_MS = 1500;

    private final Screens screens;
    private final Notices notices;
    private final Session session;
    private final boolean discreet;
    private final Library library;
    private final HostCopies copies;
    private final SavesScreen screen;
    private final HTMLElement savedMark = Dom.byId("saved");
    private String untold = "";
    private boolean persistenceAsked;
    private int savedTimer;

    /** A {@code discreet} one asks for nothing and does not announce success. {@code gather} puts into the progress whatever is held back from it. */
    public Saves(Screens screens, Notices notices, Session session, Deeds deeds, boolean discreet, Runnable gather) {
        this.screens = screens;
        this.notices = notices;
        this.session = session;
        this.discreet = discreet;
        library = new Library(new IndexedDbShelf(), session.player().progress, Saves::now, Saves::newId, new Page());
        copies = new HostCopies(library, new Page()::tell);
        screen = new SavesScreen(screens, library, deeds, Saves::now);
        Runnable flush = () -> {
            gather.run();
            library.flush();
        };
        screens.onChange(next -> {
            if (!next.live()) {
                flush.run();
                copies.catchUp();
            }
            announce();
        });
        HTMLDocument.current().addEventListener("visibilitychange", event -> flush.run());
        library.open();
    }

    public Luggage luggage() {
        return copies;
    }

    public void frame(float seconds) {
        library.frame(seconds, screens.current().live());
    }

    /** What was found while loading waits for the title, so that it is not gone before it can be read. */
    private void announce() {
        if (!untold.isEmpty() && screens.current() != Screen.LOADING) {
            notices.explain(TOPIC, untold);
            untold = "";
        }
    }

    private static long now() {
        return (long) (JSDate.now() / 1000);
    }

    /** Plain HTTP has no {@code randomUUID}. */
    @JSBody(script = "return crypto.getRandomValues(new Uint32Array(3)).join('-');")
    private static native String newId();

    private final class Page implements Library.Listener {
        @Override
        public void play(Progress progress) {
            session.restart(progress);
        }

        @Override
        public void stored() {
            if (discreet) {
                return;
            }
            if (!persistenceAsked) {
                persistenceAsked = true;
                IndexedDbShelf.requestPersistence();
            }
            savedMark.setHidden(false);
            Window.clearTimeout(savedTimer);
            savedTimer = Window.setTimeout(() -> savedMark.setHidden(true), SAVED_MS);
        }

        @Override
        public void tell(String sentence) {
            if (!screen.showing()) {
                untold = sentence;
                announce();
            } else if (!sentence.equals(library.trouble)) {
                screen.say(sentence);
            }
        }

        @Override
        public void changed() {
            screen.redraw();
            if (!screens.current().live() || Dom.tabHidden()) {
                copies.catchUp();
            }
        }
    }
}
