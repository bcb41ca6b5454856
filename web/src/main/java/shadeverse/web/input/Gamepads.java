package shadeverse.web.input;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadEvent;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** Polls the browser's gamepads. The one whose button was pressed last is the one in use. */
public final class Gamepads {
    /** Pads have no events. Polling between frames too catches a tap that falls inside one slow frame. */
    private static final int POLL_MS = 8;

    private static final int NONE = -1;

    private final InputMixer mixer;
    private final PadListener listener;
    private final PadReading reading = new PadReading();
    private @Nullable Pad pad;
    private @Nullable PadSetup setup;
    private int index = NONE;
    private String settingName = "";
    private int timer = NONE;
    private double polledMs;

    /** One bit for each pad that had a button down at the last poll. */
    private int pressedBefore;

    Gamepads(InputMixer mixer, PadListener listener) {
        this.mixer = mixer;
        this.listener = listener;
        Window.current().addEventListener("gamepadconnected", event -> startPolling());
        Window.current().addEventListener("gamepaddisconnected", (GamepadEvent event) -> {
            if (event.getGamepad().getIndex() == index) {
                unplug(Dom.timeMs(event));
            }
        });
        startPolling(); // One may have connected while the game was loading.
    }

    /** Starts to learn the layout of the pad in use, which gives no actions meanwhile. */
    public void beginSetup() {
        if (pad != null) {
            pad.drop(Performance.now());
            setup = new PadSetup(reading);
            ask(setup);
        }
    }

    public void cancelSetup() {
        setup = null;
    }

    void frame(float seconds) {
        if (timer != NONE) {
            poll();
        }
        if (pad != null) {
            pad.turnCamera(seconds);
        }
    }

    private void startPolling() {
        if (timer == NONE) {
            timer = Window.setInterval(this::poll, POLL_MS);
        }
    }

    private void poll() {
        double nowMs = Performance.now();
        Gamepad source = choose(list());
        if (source == null) {
            unplug(nowMs);
            Window.clearInterval(timer);
            timer = NONE;
        } else if (source.getIndex() != index) {
            copy(source);
            adopt(source, nowMs).read(reading, nowMs);
        } else {
            copy(source);
            // The pad's own stamp says when it changed, however late this poll is.
            double changedMs = source.getTimestamp();
            deliver(changedMs >= polledMs && changedMs < nowMs ? changedMs : nowMs);
        }
        polledMs = nowMs;
    }

    /** Only a fresh press changes pads, so a device with a stuck button cannot keep the game. */
    private @Nullable Gamepad choose(JSArrayReader<Gamepad> pads) {
        int plugged = 0;
        int pressed = 0;
        for (int i = 0; i < pads.getLength(); i++) {
            if (present(pads, i)) {
                plugged |= 1 << i;
                pressed |= anyPressed(pads.get(i)) ? 1 << i : 0;
            }
        }
        int fresh = setup == null ? pressed & ~pressedBefore : 0;
        pressedBefore = pressed;
        int candidates = fresh != 0 ? fresh : plugged;
        if (candidates == 0) {
            return null;
        }
        boolean keep = index != NONE && (candidates & (1 << index)) != 0;
        return pads.get(keep ? index : Integer.numberOfTrailingZeros(candidates));
    }

    private void copy(Gamepad source) {
        for (int i = 0; i < PadReading.BUTTONS; i++) {
            reading.channels[PadReading.button(i)] = (float) button(source, i);
        }
        for (int i = 0; i < PadReading.AXES; i++) {
            reading.channels[PadReading.axis(i)] = (float) axis(source, i);
        }
    }

    private Pad adopt(Gamepad source, double nowMs) {
        if (pad != null) {
            pad.drop(nowMs);
        }
        index = source.getIndex();
        settingName = "pad." + source.getId();
        PadLayout stored = PadLayout.fromText(Settings.read(settingName));
        boolean learnt = PadSetup.isComplete(stored);
        boolean known = learnt || source.getMapping().equals("standard");
        Pad adopted = new Pad(mixer, learnt ? stored : PadLayout.standard(), !known);
        pad = adopted;
        listener.connected(known);
        return adopted;
    }

    private void deliver(double timeMs) {
        PadSetup learning = setup;
        if (learning == null) {
            if (pad != null) {
                pad.read(reading, timeMs);
            }
        } else if (learning.watch(reading)) {
            if (learning.done()) {
                setup = null;
                pad = new Pad(mixer, learning.layout(), false);
                listener.setupEnded(
                        Settings.write(settingName, learning.layout().toText()));
            } else {
                ask(learning);
            }
        }
    }

    private void ask(PadSetup learning) {
        listener.setupAsks(learning.wanted(), learning.step() + 1, PadSetup.STEPS.size());
    }

    private void unplug(double timeMs) {
        if (pad != null) {
            pad.drop(timeMs);
            pad = null;
            setup = null;
            index = NONE;
            listener.disconnected(mixer.device() == Device.GAMEPAD);
        }
    }

    // Missing outside a secure context in some browsers, and forbidden in some embedded pages.
    @JSBody(script = "try { return navigator.getGamepads(); } catch (unavailable) { return []; }")
    private static native JSArrayReader<Gamepad> list();

    @JSBody(
            params = {"pads", "i"},
            script = "return !!pads[i] && pads[i].connected;")
    private static native boolean present(JSArrayReader<Gamepad> pads, int i);

    @JSBody(params = "pad", script = "return pad.buttons.some(function (button) { return button.pressed; });")
    private static native boolean anyPressed(Gamepad pad);

    @JSBody(
            params = {"pad", "i"},
            script = "return i < pad.buttons.length ? pad.buttons[i].value : 0;")
    private static native double button(Gamepad pad, int i);

    @JSBody(
            params = {"pad", "i"},
            script = "return pad.axes[i] || 0;")
    private static native double axis(Gamepad pad, int i);
}
