package shadeverse.game.party.page;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.game.party.Attendance;
import shadeverse.game.party.Attendance.State;
import shadeverse.game.party.Palette;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;
import shadeverse.web.page.Dom;

/** A name, a hero and a colour: to join with, or to change to in a room. */
final class JoinScreen {
    private static final List<String> HEROES = List.of("Shadow", "Ghost");
    private static final List<String> FIRST_WORDS =
            List.of("Neon", "Night", "Swift", "Storm", "Echo", "Velvet", "Rooftop", "Dusk", "Lucky", "Silk");
    private static final List<String> LAST_WORDS =
            List.of("Moth", "Fox", "Comet", "Kite", "Raven", "Spark", "Lynx", "Wren", "Dart", "Owl");

    private final Screens screens;
    private final Attendance attendance;
    private final Consumer<Looks> preview;
    private final HTMLElement screen = Dom.byId("join-screen");
    private final HTMLElement go = Dom.byId("join-go");
    private final HTMLElement note = Dom.byId("join-note");
    private final HTMLInputElement name = Parts.textBox("join-name", this::submit);
    private final HTMLInputElement code = Parts.textBox("join-code", this::submit);
    private final List<HTMLElement> heroes = new ArrayList<>();
    private final List<HTMLElement> swatches = new ArrayList<>();
    private int hero;
    private int colour;

    JoinScreen(Screens screens, Attendance attendance, Consumer<Looks> preview) {
        this.screens = screens;
        this.attendance = attendance;
        this.preview = preview;
        for (int i = 0; i < Lobby.HEROES; i++) {
            int chosen = i;
            heroes.add(Parts.button(Dom.byId("join-heroes"), "join-hero-" + i, "", () -> choose(chosen, colour)));
            heroes.get(i).setClassName("pick");
        }
        for (int i = 0; i < Lobby.COLOURS; i++) {
            int chosen = i;
            HTMLElement swatch =
                    Parts.button(Dom.byId("join-colours"), "join-colour-" + i, "", () -> choose(hero, chosen));
            swatch.setClassName("pick");
            swatch.setAttribute("aria-label", Palette.NAMES.get(i));
            Parts.tint(swatch, i);
            swatches.add(swatch);
        }
        name.addEventListener("input", event -> showName());
        Parts.onClick("join-suggest", this::suggest);
        Parts.onClick("join-go", this::submit);
        Parts.onClick("join-close", screens::close);
        Parts.onClick("join-recover", () -> {
            code.setHidden(false);
            code.focus();
            say("Your code is under Play together, Players, wherever you played before.");
        });
        Parts.steerByPlace(screen);
    }

    void open() {
        Looks last = attendance.passport.looks();
        if (last == null) {
            suggest();
        } else {
            name.setValue(last.name());
        }
        code.setValue("");
        code.setHidden(true);
        say("");
        showState();
        screens.open(Screen.JOIN);
        // By chance, so that those who choose nothing still differ.
        choose(last == null ? 0 : last.hero(), last == null ? MathUtils.random(Lobby.COLOURS - 1) : last.colour());
        go.focus();
    }

    void submit() {
        if (Lobby.tidy(name.getValue(), Lobby.LONGEST_NAME).isEmpty()) {
            say("Type a name, or roll the dice for one.");
        } else if (attendance.state() == State.SOLO) {
            join(code.getValue().replace(" ", ""));
        } else if (attendance.state() != State.JOINING) {
            attendance.dress(looks());
            screens.close();
        }
    }

    void say(String sentence) {
        note.setTextContent(sentence);
    }

    void showState() {
        State state = attendance.state();
        boolean hosting = attendance.passport.owner() && !attendance.passport.invite.isSet();
        boolean inRoom = state == State.SEATED || state == State.DROPPED;
        Dom.byId("join-heading").setTextContent(inRoom ? "Your hero" : hosting ? "Play together" : "Join the team");
        Dom.byId("join-deed")
                .setTextContent(inRoom ? "Done" : state == State.JOINING ? "Joining…" : hosting ? "Open room" : "Join");
        Dom.byId("join-recover").setHidden(inRoom || attendance.passport.owner());
        screen.setAttribute("aria-busy", String.valueOf(state == State.JOINING));
    }

    private void join(String recoveryCode) {
        if (Lobby.isCode(recoveryCode)) {
            say("");
            attendance.join(looks(), recoveryCode);
        } else {
            say("A recovery code has only letters, digits and dashes.");
        }
    }

    private Looks looks() {
        return new Looks(Lobby.tidy(name.getValue(), Lobby.LONGEST_NAME), hero, colour);
    }

    private void choose(int chosenHero, int chosenColour) {
        hero = chosenHero;
        colour = chosenColour;
        for (int i = 0; i < heroes.size(); i++) {
            HTMLElement card = heroes.get(i);
            card.clear();
            Parts.portray(card, new Looks("", i, colour));
            Dom.append(card, "span", HEROES.get(i));
            card.setAttribute("aria-pressed", String.valueOf(i == hero));
        }
        for (int i = 0; i < swatches.size(); i++) {
            swatches.get(i).setAttribute("aria-pressed", String.valueOf(i == colour));
        }
        Parts.tint(screen, colour);
        showName();
        preview.accept(looks());
    }

    private void suggest() {
        name.setValue(anyOf(FIRST_WORDS) + " " + anyOf(LAST_WORDS));
        showName();
    }

    private void showName() {
        Dom.byId("join-tag").setTextContent(looks().name());
    }

    private static String anyOf(List<String> words) {
        return words.get(MathUtils.random(words.size() - 1));
    }
}
