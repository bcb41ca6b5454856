package shadeverse.e2e.page;

import shadeverse.sim.hero.Button;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** A gamepad behind {@code navigator.getGamepads}, since no browser can be made to emulate one. */
final class FakePad implements Hands {
    static final int A = 0;
    static final int B = 1;
    static final int X = 2;
    static final int Y = 3;
    static final int SELECT = 8;
    static final int START = 9;
    static final int DPAD_UP = 12;
    static final int DPAD_DOWN = 13;
    static final int DPAD_RIGHT = 15;

    static final String SCRIPT = """
            window.fakePad = { pad: null, other: null, reads: 0 };
            navigator.getGamepads = () => (fakePad.reads++, [fakePad.other, fakePad.pad]);
            fakePad.announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
            fakePad.plugIn = (mapping, axes) => {
              const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
              fakePad.pad = { id: 'Test pad ' + mapping, index: 1, connected: true, timestamp: 0, mapping, axes, buttons };
              fakePad.announce('gamepadconnected', fakePad.pad);
            };
            """;

    private final Tab tab;

    FakePad(Tab tab) {
        this.tab = tab;
    }

    void plugIn(String mapping, String axesAtRest) {
        change("fakePad.plugIn('" + mapping + "', " + axesAtRest + ")");
    }

    void unplug() {
        tab.page()
                .evaluate(
                        "const gone = fakePad.pad; fakePad.pad = null; fakePad.announce('gamepaddisconnected', gone)");
    }

    void axis(int index, double value) {
        change("fakePad.pad.axes[" + index + "] = " + value);
    }

    void button(int index, boolean down) {
        change("fakePad.pad.buttons[" + index + "] = { pressed: " + down + ", value: Number(" + down + ") }");
    }

    void click(int index) {
        button(index, true);
        button(index, false);
    }

    @Override
    public void run() {
        axis(1, -1);
    }

    @Override
    public void press(Button button) {
        button(index(button), true);
    }

    @Override
    public void release(Button button) {
        button(index(button), false);
    }

    @Override
    public void lookRight(SteppedClock clock) {
        axis(2, 1);
        clock.step(2, 80);
        axis(2, 0);
    }

    @Override
    public void pause() {
        click(START);
    }

    @Override
    public void resume() {
        click(A);
    }

    @Override
    public void letGoOfEverything() {
        plugIn("standard", "[0, 0, 0, 0]");
    }

    private static int index(Button button) {
        return switch (button) {
            case JUMP -> A;
            case WEB -> 6;
            case DODGE -> B;
            case MELEE -> X;
            case SHOT -> 5;
            case SWAP -> DPAD_DOWN;
        };
    }

    /** Returns once the game has polled the changed pad. */
    private void change(String script) {
        tab.page().evaluate("() => { " + script + "; fakePad.pad.timestamp = performance.now(); fakePad.reads = 0; }");
        tab.await("fakePad.reads > 0");
    }
}
