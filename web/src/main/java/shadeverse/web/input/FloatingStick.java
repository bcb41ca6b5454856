package shadeverse.web.input;

import org.teavm.jso.dom.html.HTMLElement;

/** The touch stick. It appears under the thumb, and trails a thumb that slides past its rim. */
final class FloatingStick {
    private static final float RADIUS_PIXELS = 52;

    private final InputMixer mixer;
    private final HTMLElement base;
    private final HTMLElement knob;
    private final Stick stick = new Stick(0.12f, 0.85f);
    private float centreX;
    private float centreY;

    FloatingStick(InputMixer mixer, HTMLElement base) {
        this.mixer = mixer;
        this.base = base;
        this.knob = base.querySelector("*");
    }

    void grab(float x, float y, double timeMs) {
        centreX = x;
        centreY = y;
        base.getClassList().add("held");
        drag(x, y, timeMs);
    }

    void drag(float x, float y, double timeMs) {
        float overshoot = Math.max(1, Stick.length(x - centreX, y - centreY) / RADIUS_PIXELS);
        float right = (x - centreX) / overshoot;
        float down = (y - centreY) / overshoot;
        centreX = x - right;
        centreY = y - down;
        place(base, centreX, centreY);
        place(knob, right, down);
        stick.set(right / RADIUS_PIXELS, -down / RADIUS_PIXELS);
        mixer.move(Device.TOUCH, stick.x, stick.y, timeMs);
    }

    void letGo(double timeMs) {
        base.getClassList().remove("held");
        base.getStyle().removeProperty("transform");
        knob.getStyle().removeProperty("transform");
        mixer.move(Device.TOUCH, 0, 0, timeMs);
    }

    private static void place(HTMLElement element, float x, float y) {
        element.getStyle().setProperty("transform", "translate(" + Math.round(x) + "px," + Math.round(y) + "px)");
    }
}
