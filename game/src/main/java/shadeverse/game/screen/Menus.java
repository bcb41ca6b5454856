package shadeverse.game.screen;

import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;
import shadeverse.web.page.Dom;

/** The menus are real buttons and the choice is the browser's focus, so pointer, keys, pad and screen reader agree. */
public final class Menus {
    private static final float FIRST_REPEAT_SECONDS = 0.4f;
    private static final float REPEAT_SECONDS = 0.05f;

    private final Screens screens;
    private int sliding;
    private float untilRepeat;

    public Menus(Screens screens, Runnable restart) {
        this.screens = screens;
        Dom.byId("pause-button").addEventListener("pointerup", event -> screens.pause(Dom.timeMs(event)));
        onClick("resume", () -> screens.show(Screen.PLAY));
        onClick("restart", () -> {
            restart.run();
            screens.show(Screen.PLAY);
        });
        onClick("feats", () -> screens.open(Screen.FEATS));
        onClick("feats-close", screens::close);
        onClick("moves", () -> screens.open(Screen.MOVES));
        onClick("moves-close", screens::close);
        NodeList<? extends HTMLElement> buttons = HTMLDocument.current().querySelectorAll("#menu button");
        for (int i = 0; i < buttons.getLength(); i++) {
            HTMLElement button = buttons.get(i);
            button.addEventListener("pointermove", event -> button.focus());
        }
        screens.onChange(screen -> step(0));
    }

    /** Moves the choice down (1) or up (-1), round the ends. With nothing chosen, it chooses the first button. */
    public void step(int by) {
        JSArrayReader<HTMLElement> buttons = buttons();
        int count = buttons.getLength();
        int chosen = chosen(buttons);
        if (count > 0) {
            // On the title, Play counts as chosen until another button is.
            int from = screens.current() == Screen.TITLE ? Math.max(0, chosen) : chosen;
            buttons.get(from < 0 ? 0 : (from + by + count) % count).focus();
        }
    }

    /** As {@link #step}, unless the chosen control knows what lies above and below it. */
    public void stepUpright(int by) {
        if (tellChosen(upright(by))) {
            step(by);
        }
    }

    /** Runs a chosen slider right (1) or left (-1) until {@link #letGo}. Among buttons, it moves the choice once. */
    public void holdSideways(int by) {
        if (stepSlider(by)) {
            sliding = by;
            untilRepeat = FIRST_REPEAT_SECONDS;
        } else if (!offerSideways(by)) {
            step(by);
        }
    }

    /** Lets a control take left (-1) and right (1) for itself while it is chosen. */
    public static void onSideways(HTMLElement control, IntConsumer step) {
        take(control, Menus::sideways, step);
    }

    /** The same for up (-1) and down (1). */
    public static void onUpright(HTMLElement control, IntConsumer step) {
        take(control, Menus::upright, step);
    }

    private static void take(HTMLElement control, IntFunction<String> type, IntConsumer step) {
        for (int by : new int[] {-1, 1}) {
            control.addEventListener(type.apply(by), event -> {
                event.preventDefault();
                step.accept(by);
            });
        }
    }

    public void letGo() {
        sliding = 0;
    }

    public void frame(float seconds) {
        for (untilRepeat -= seconds; sliding != 0 && untilRepeat < 0; untilRepeat += REPEAT_SECONDS) {
            stepSlider(sliding);
        }
    }

    public void confirm() {
        JSArrayReader<HTMLElement> buttons = buttons();
        if (buttons.getLength() > 0) {
            buttons.get(Math.max(0, chosen(buttons))).click();
        }
    }

    private JSArrayReader<HTMLElement> buttons() {
        String panel = screens.current().panel;
        return shown(panel == null ? ":not(*)" : panel + " :is(button, input):enabled:not([tabindex='-1'])");
    }

    @JSBody(
            params = "selector",
            script = "return Array.from(document.querySelectorAll(selector))"
                    + ".filter(function (element) { return element.getClientRects().length; });")
    private static native JSArrayReader<HTMLElement> shown(String selector);

    private static boolean offerSideways(int by) {
        return !tellChosen(sideways(by));
    }

    private static String upright(int by) {
        return by < 0 ? "menu-up" : "menu-down";
    }

    private static String sideways(int by) {
        return by < 0 ? "menu-left" : "menu-right";
    }

    @JSBody(
            params = "type",
            script = "return document.activeElement.dispatchEvent(new Event(type, {cancelable: true}));")
    private static native boolean tellChosen(String type);

    private static void onClick(String id, Runnable action) {
        Dom.byId(id).addEventListener("click", event -> action.run());
    }

    @JSBody(
            params = "by",
            script =
                    "var slider = document.activeElement;"
                            + " return slider.type === 'range' && (slider.stepUp(by), slider.dispatchEvent(new Event('input', {bubbles: true})));")
    private static native boolean stepSlider(int by);

    @JSBody(params = "buttons", script = "return buttons.indexOf(document.activeElement);")
    private static native int chosen(JSArrayReader<HTMLElement> buttons);
}
