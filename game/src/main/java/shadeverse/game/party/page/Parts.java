package shadeverse.game.party.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.game.party.Palette;
import shadeverse.game.suits.Bust;
import shadeverse.net.lobby.Looks;
import shadeverse.web.page.Dom;

/** What these menus are put together from. All that it writes is text. */
final class Parts {
    private Parts() {}

    static void onClick(String id, Runnable action) {
        Dom.byId(id).addEventListener("click", event -> action.run());
    }

    /** Enter reaches a text box as a click that no pointer made. */
    static HTMLInputElement textBox(String id, Runnable onEnter) {
        HTMLElement box = Dom.byId(id);
        box.addEventListener("click", event -> {
            if (!trusted(event)) {
                onEnter.run();
            }
        });
        spareComposition(box);
        return (HTMLInputElement) box;
    }

    static HTMLElement add(HTMLElement parent, String tag, String className, String text) {
        HTMLElement child = Dom.append(parent, tag, text);
        child.setClassName(className);
        return child;
    }

    static void tint(HTMLElement element, int colour) {
        element.getStyle().setProperty("--tint", Palette.css(colour));
    }

    static void portray(HTMLElement parent, Looks looks) {
        tint(parent, looks.colour());
        Bust.add(parent, Palette.costume(looks), Palette.suit(looks));
    }

    /** A button of a list. Its id lets the choice stay on it when the list is made afresh. */
    static HTMLElement button(HTMLElement parent, String id, String label, Runnable action) {
        HTMLElement button = add(parent, "button", "slab", label);
        button.setAttribute("id", id);
        button.addEventListener("click", event -> action.run());
        return button;
    }

    /** One that must be pressed twice. */
    static void graveButton(HTMLElement parent, String id, String label, Runnable action) {
        HTMLElement button = button(parent, id, label, () -> {});
        button.setClassName("slab grave");
        button.addEventListener("blur", event -> button.setTextContent(label));
        button.addEventListener("click", event -> {
            button.focus();
            if (button.getTextContent().equals(label)) {
                button.setTextContent("Sure?");
            } else {
                action.run();
            }
        });
    }

    /** Makes the arrows and the pad choose the nearest control that way. Only sideways reaches a tab that is not open. */
    @JSBody(
            params = "panel",
            script = "[['left', -1, 0], ['right', 1, 0], ['up', 0, -1], ['down', 0, 1]].forEach(function (way) {"
                    + " panel.addEventListener('menu-' + way[0], function (event) {"
                    + "  var from = event.target.getBoundingClientRect(), best, least = 1e9;"
                    + "  panel.querySelectorAll('button, input').forEach(function (other) {"
                    + "   var to = other.getBoundingClientRect(),"
                    + "    dx = to.left + to.right - from.left - from.right, dy = to.top + to.bottom - from.top - from.bottom,"
                    + "    wide = to.width + from.width, tall = to.height + from.height,"
                    + "    ahead = way[1] ? way[1] * dx - wide : way[2] * dy - tall,"
                    + "    aside = Math.abs(way[1] ? dy : dx), apart = Math.max(0, aside - (way[1] ? tall : wide)),"
                    + "    cost = ahead + apart * (way[1] ? 8 : 0.1) + aside / 100 + (way[2] && other.matches('.grave') ? 20 : 0);"
                    + "   if (to.width && ahead > -24 && cost < least"
                    + "    && (other.tabIndex >= 0 || way[1] && event.target.parentNode === other.parentNode))"
                    + "    { best = other; least = cost; }"
                    + "  });"
                    + "  event.preventDefault();"
                    + "  if (best) best.focus();"
                    + " }, true);"
                    + "});")
    static native void steerByPlace(HTMLElement panel);

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    static native boolean handled(Event event);

    @JSBody(params = "event", script = "return event.isTrusted;")
    private static native boolean trusted(Event event);

    /** While an input method is open, Enter, Esc and the arrows are its own. */
    @JSBody(
            params = "box",
            script = "box.addEventListener('keydown', function (event) {"
                    + " if (event.isComposing) event.stopPropagation(); });")
    private static native void spareComposition(HTMLElement box);
}
