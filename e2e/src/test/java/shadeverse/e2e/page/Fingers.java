package shadeverse.e2e.page;

import com.microsoft.playwright.options.BoundingBox;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** Several fingers at once, sent through the browser's own touch pipeline. */
final class Fingers implements Hands {
    static final int STICK = 10;
    static final int CAMERA = 11;

    private final Tab tab;
    private final Map<Integer, Map<String, Number>> touching = new LinkedHashMap<>();

    Fingers(Tab tab) {
        this.tab = tab;
    }

    /** The finger that works a button. */
    static int on(Button button) {
        return 20 + List.of(Button.values()).indexOf(button);
    }

    void down(int finger, double x, double y) {
        place("touchStart", finger, x, y);
    }

    void slide(int finger, double x, double y) {
        place("touchMove", finger, x, y);
    }

    void lift(int finger) {
        send("touchEnd", List.of(touching.remove(finger)));
    }

    /** As when a call comes in or the system takes the gesture. */
    void cancel() {
        touching.clear();
        send("touchCancel", List.of());
    }

    @Override
    public void run() {
        down(STICK, 120, 240);
        slide(STICK, 120, 170);
    }

    @Override
    public void press(Button button) {
        BoundingBox box = tab.page().locator("[data-action=" + button + "]").boundingBox();
        down(on(button), box.x + box.width / 2, box.y + box.height / 2);
    }

    @Override
    public void release(Button button) {
        lift(on(button));
    }

    @Override
    public void lookRight(SteppedClock clock) {
        down(CAMERA, 330, 70);
        slide(CAMERA, 430, 70);
    }

    @Override
    public void pause() {
        tap("#pause-button");
    }

    @Override
    public void resume() {
        tap("#resume");
    }

    @Override
    public void letGoOfEverything() {
        if (!touching.isEmpty()) {
            cancel();
        }
    }

    void tap(String selector) {
        BoundingBox box = tab.page().locator(selector).boundingBox();
        tab.page().touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    private void place(String type, int finger, double x, double y) {
        touching.put(finger, Map.of("id", finger, "x", x, "y", y));
        send(type, List.copyOf(touching.values()));
    }

    private void send(String type, List<Map<String, Number>> points) {
        Visit.send(tab, "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
    }
}
