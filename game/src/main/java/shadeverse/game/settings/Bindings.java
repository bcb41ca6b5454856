package shadeverse.game.settings;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;
import shadeverse.game.screen.Menus;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.web.input.Devices;
import shadeverse.web.input.Gamepads;
import shadeverse.web.input.KeyControl;
import shadeverse.web.input.Keyboard;
import shadeverse.web.input.PadControl;
import shadeverse.web.input.PadListener;
import shadeverse.web.input.Rebound;
import shadeverse.web.page.Dom;

/** The pages on which keys and a pad's buttons are chosen. It also writes their names wherever the page shows one. */
final class Bindings implements PadListener {
    private static final String TOPIC = "gamepad";
    private static final List<PadControl> PAD_BUTTONS = List.of(
            PadControl.WEB,
            PadControl.JUMP,
            PadControl.DODGE,
            PadControl.USE,
            PadControl.MELEE,
            PadControl.SHOT,
            PadControl.SWAP,
            PadControl.MAP,
            PadControl.PAUSE);
    private static final int COLUMNS = 3;

    private final Screens screens;
    private final Notices notices;
    private final Keyboard keyboard;
    private final Gamepads gamepads;
    private final Footnote footnote = new Footnote();
    private PadControl asked = PadControl.JUMP;
    private String askedWas = "";
    private boolean plugged;

    Bindings(Screens screens, Notices notices, Devices devices) {
        this.screens = screens;
        this.notices = notices;
        keyboard = devices.keyboard();
        gamepads = devices.gamepads();
        gamepads.listen(this);
        List<HTMLElement> keys = new ArrayList<>();
        for (KeyControl control : KeyControl.values()) {
            keys.add(cell("key", control.name(), control.title, () -> ask(control)));
        }
        List<HTMLElement> buttons = new ArrayList<>();
        for (PadControl control : PAD_BUTTONS) {
            buttons.add(cell("pad", control.name(), control.title(), () -> withPad(() -> ask(control))));
        }
        joinColumns(keys);
        joinColumns(buttons);
        Dom.byId("pad-setup")
                .addEventListener(
                        "click",
                        event -> withPad(() -> {
                            screens.open(Screen.PAD_SETUP);
                            gamepads.beginSetup();
                        }));
        Dom.byId("rebind-cancel").addEventListener("click", event -> screens.close());
        Dom.byId("pad-cancel").addEventListener("click", event -> screens.close());
        keyboard.readLabels(this::label);
        label();
    }

    void resetKeys() {
        keyboard.layout().reset();
        keyboard.store();
        label();
    }

    /** Says whether there was a pad to reset. */
    boolean resetPad() {
        withPad(gamepads::reset);
        label();
        return plugged;
    }

    @Override
    public void connected(boolean known) {
        plugged = true;
        label();
        if (!known) {
            notices.explain(TOPIC, "This gamepad’s layout is unknown. Set it up under Settings, Gamepad.");
        }
    }

    @Override
    public void disconnected(boolean inUse) {
        plugged = false;
        notices.mention(TOPIC, "Gamepad disconnected");
        if (screens.current() == Screen.PAD_SETUP || screens.current() == Screen.REBIND) {
            screens.close();
        } else if (inUse) {
            screens.pause(Performance.now());
        }
    }

    @Override
    public void setupAsks(PadControl control, int step, int steps) {
        Dom.byId("pad-step").setTextContent("Step " + step + " of " + steps);
        Dom.byId("pad-prompt")
                .setTextContent(
                        switch (control) {
                            case MOVE_FORWARD -> "Push the left stick up and let go";
                            case MOVE_RIGHT -> "Push the left stick right and let go";
                            case LOOK_UP -> "Push the right stick up and let go";
                            case LOOK_RIGHT -> "Push the right stick right and let go";
                            default -> "Press a button or trigger for " + control.title();
                        });
    }

    @Override
    public void setupEnded(boolean saved) {
        answer("Gamepad layout saved.", saved);
    }

    @Override
    public void rebound(Rebound outcome, boolean saved) {
        answer(outcome.sentence(asked.title(), askedWas), saved);
    }

    private void ask(KeyControl control) {
        String old = keyboard.layout().name(control);
        prompt(control.title, "Press a key or a mouse button. Esc keeps " + old + ".");
        keyboard.catchKeys(
                code -> answer(keyboard.layout().bind(control, code).sentence(control.title, old), keyboard.store()));
    }

    private void ask(PadControl control) {
        asked = control;
        askedWas = gamepads.name(control);
        prompt(control.title(), "Press a button or a trigger. Press " + askedWas + " to keep it.");
        gamepads.beginRebinding(control);
    }

    private void prompt(String title, String request) {
        Dom.byId("rebind-heading").setTextContent(title);
        Dom.byId("rebind-prompt").setTextContent(request);
        screens.open(Screen.REBIND);
    }

    private void answer(String sentence, boolean stored) {
        label();
        screens.close();
        footnote.report(sentence);
        footnote.warnUnless(stored);
    }

    private void withPad(Runnable action) {
        if (plugged) {
            action.run();
        } else {
            footnote.report("Plug in a gamepad, and press any of its buttons.");
        }
    }

    private HTMLElement cell(String kind, String name, String title, Runnable onChoose) {
        HTMLElement cell = Dom.append(Dom.byId(kind + "-cells"), "button", "");
        cell.setClassName("setting");
        cell.setAttribute("id", kind + "-" + name);
        Dom.append(cell, "span", title);
        Dom.append(cell, "kbd", "").setAttribute("data-" + kind, name);
        cell.addEventListener("click", event -> onChoose.run());
        cell.addEventListener(
                "focus",
                event -> footnote.explain("Choose it, then press the new button. Two that clash trade places."));
        return cell;
    }

    /** The cells run down each column in turn. */
    private static void joinColumns(List<HTMLElement> cells) {
        int count = cells.size();
        for (int i = 0; i < count; i++) {
            int from = i + count;
            Menus.onSideways(
                    cells.get(i),
                    by -> cells.get((from + by * count / COLUMNS) % count).focus());
        }
    }

    private void label() {
        for (KeyControl control : KeyControl.values()) {
            write("key", control.name(), keyboard.layout().name(control));
        }
        for (PadControl control : PAD_BUTTONS) {
            write("pad", control.name(), gamepads.name(control));
        }
    }

    private static void write(String kind, String control, String name) {
        NodeList<? extends HTMLElement> places =
                HTMLDocument.current().querySelectorAll("[data-" + kind + "=" + control + "]");
        for (int i = 0; i < places.getLength(); i++) {
            places.get(i).setTextContent(name);
            places.get(i).setAttribute("data-bound", name);
        }
    }
}
