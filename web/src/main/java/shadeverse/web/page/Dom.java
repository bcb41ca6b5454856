package shadeverse.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of the DOM that TeaVM's bindings lack or leave awkward. */
public final class Dom {
    private Dom() {}

    public static HTMLElement byId(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    /** Sets {@code <body data-NAME>}, from which the style sheet decides what shows. */
    public static void setBodyData(String name, String value) {
        HTMLDocument.current().getBody().setAttribute("data-" + name, value);
    }

    /** When the event happened, on the clock of {@code performance.now()}. */
    @JSBody(params = "event", script = "return event.timeStamp;")
    public static native double timeMs(Event event);

    /** Whether a key press is meant for the browser or the system. */
    public static boolean isShortcut(KeyboardEvent event) {
        return event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
    }

    @JSBody(params = "event", script = "return !!event.target.closest('button');")
    public static native boolean onButton(Event event);

    /** Sets a custom property for the style sheets. */
    public static void setBodyStyle(String name, String value) {
        HTMLDocument.current().getBody().getStyle().setProperty("--" + name, value);
    }

    /** Adds an element at the end of another. Its text is never read as HTML. */
    public static HTMLElement append(HTMLElement parent, String tag, String text) {
        HTMLElement child = HTMLDocument.current().createElement(tag);
        child.setTextContent(text);
        parent.appendChild(child);
        return child;
    }

    /** Adds a copy of one child of a {@code <template>} at the end of an element. */
    @JSBody(
            params = {"parent", "template", "child"},
            script =
                    "return parent.appendChild(document.getElementById(template).content.children[child].cloneNode(true));")
    public static native HTMLElement stamp(HTMLElement parent, String template, int child);

    /** Tells the style sheet how far along a slider is. */
    @JSBody(
            params = "slider",
            script =
                    "slider.style.setProperty('--filled', 100 * (slider.value - slider.min) / (slider.max - slider.min) + '%');")
    public static native void fill(HTMLElement slider);

    /** Cancels the browser's own response to every event of a type. */
    public static void suppress(EventTarget target, String type) {
        listenActively(target, type, Event::preventDefault);
    }

    @JSBody(script = "return document.hidden;")
    public static native boolean tabHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matches(String query);

    /** Calls the listener whenever a media query starts or stops matching. */
    @JSBody(
            params = {"query", "listener"},
            script = "matchMedia(query).addEventListener('change', listener);")
    public static native void watch(String query, EventListener<Event> listener);

    /** The value of a URL parameter, or null without one. */
    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
    public static native @Nullable String urlParameter(String name);

    // Touch and wheel listeners are passive by default, and a passive listener cannot cancel.
    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener, {passive: false});")
    private static native void listenActively(EventTarget target, String type, EventListener<Event> listener);
}
