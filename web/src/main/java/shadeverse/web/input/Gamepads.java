package shadeverse.web.input;

import java.util.List;
import java.util.Objects;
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
    private final PadReading reading = new PadReading();
    private @Nullable PadListener listener;
    private @Nullable Pad pad;
    private @Nullable PadSetup setup;
    private @Nullable PadControl rebinding;
    private PadLayout layout = PadLayout.standard();
    private boolean standard = true;
    private int index = NONE;
    private String settingName = "";
    private int timer = NONE;
    private double polledMs;

    /** One bit for each pad that had a button down at the last poll. */
    private int pressedBefore;

    Gamepads(InputMixer mixer) {
        this.mixer = mixer;
    }

    /** Starts to watch for pads. */
    public void listen(PadListener listener) {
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
        rebinding = null;
        ask(learn(PadSetup.STEPS));
    }

    /** The same for one control. */
    public void beginRebinding(PadControl control) {
        rebinding = control;
        learn(List.of(control));
    }

    /** Forgets what has been learnt about the pad in use. */
    public void reset() {
        Settings.write(settingName, "");
        use(PadLayout.standard(), !standard).ignoreHeld(reading);
    }

    /** What a control is on, or would be on a standard pad if none has been plugged in. */
    public String name(PadControl control) {
        return layout.name(control, standard);
    }

    void rumble(float strength, int millis) {
        shake(list(), index, strength, millis);
    }

    private PadSetup learn(List<PadControl> steps) {
        if (pad != null) {
            pad.drop(Performance.now());
        }
        setup = new PadSetup(reading, steps);
        return setup;
    }

    private Pad use(PadLayout chosen, boolean guessed) {
        if (pad != null) {
            pad.drop(Performance.now());
        }
        layout = chosen;
        pad = new Pad(mixer, chosen, guessed);
        return pad;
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
            adopt(source).read(reading, nowMs);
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

    private Pad adopt(Gamepad source) {
        index = source.getIndex();
        settingName = "pad." + source.getId();
        PadLayout stored = PadLayout.fromText(Settings.read(settingName));
        boolean learnt = PadSetup.isComplete(stored);
        standard = source.getMapping().equals("standard");
        boolean known = learnt || standard;
        Pad adopted = use(learnt ? stored : PadLayout.standard(), !known);
        listener().connected(known);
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
                finish(learning.layout());
            } else {
                ask(learning);
            }
        }
    }

    private void finish(PadLayout learnt) {
        if (rebinding == null) {
            use(learnt, false);
            listener().setupEnded(Settings.write(settingName, learnt.toText()));
        } else {
            Rebound outcome = layout.adopt(rebinding, learnt, standard);
            use(layout, false);
            listener().rebound(outcome, Settings.write(settingName, layout.toText()));
        }
    }

    private PadListener listener() {
        return Objects.requireNonNull(listener);
    }

    private void ask(PadSetup learning) {
        listener().setupAsks(learning.wanted(), learning.step() + 1, PadSetup.STEPS.size());
    }

    private void unplug(double timeMs) {
        if (pad != null) {
            pad.drop(timeMs);
            pad = null;
            setup = null;
            index = NONE;
            listener().disconnected(mixer.device() == Device.GAMEPAD);
        }
    }

    // Firefox has no actuator, and a hidden page's effect is refused.
    @JSBody(
            params = {"pads", "i", "strength", "millis"},
            script = "var motors = pads[i] && pads[i].vibrationActuator; if (motors) motors.playEffect('dual-rumble',"
                    + " {duration: millis, strongMagnitude: strength * strength, weakMagnitude: strength})"
                    + ".catch(function () {});")
    private static native void shake(JSArrayReader<Gamepad> pads, int i, float strength, int millis);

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
