package shadeverse.web.input;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;

/** The DOM's PointerEvent, which TeaVM does not bind. */
public interface PointerEvent extends Event {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    /** A pen counts as a finger. */
    default boolean isFinger() {
        return !getPointerType().equals("mouse");
    }
}
