package shadeverse.game.screen;

import org.teavm.jso.browser.Performance;
import shadeverse.web.input.PadControl;
import shadeverse.web.input.PadListener;
import shadeverse.web.page.Dom;

/** Tells the player about gamepads, and words the steps of setting one up. */
public final class PadScreen implements PadListener {
    private static final String TOPIC = "gamepad";

    private final Screens screens;
    private final Notices notices;

    public PadScreen(Screens screens, Notices notices) {
        this.screens = screens;
        this.notices = notices;
    }

    @Override
    public void connected(boolean known) {
        Dom.byId("pad-setup").setHidden(false);
        if (!known) {
            notices.explain(TOPIC, "This gamepad’s layout is unknown. Pause and choose “Set up gamepad”.");
        }
    }

    @Override
    public void disconnected(boolean inUse) {
        Dom.byId("pad-setup").setHidden(true);
        notices.mention(TOPIC, "Gamepad disconnected");
        if (screens.current() == Screen.PAD_SETUP) {
            screens.close();
        } else if (inUse) {
            screens.pause(Performance.now());
        }
    }

    @Override
    public void setupAsks(PadControl control, int step, int steps) {
        Dom.byId("pad-step").setTextContent("Step " + step + " of " + steps);
        Dom.byId("pad-prompt").setTextContent(prompt(control));
    }

    @Override
    public void setupEnded(boolean saved) {
        notices.mention(TOPIC, saved ? "Gamepad layout saved" : "Gamepad set up, for this visit only");
        screens.close();
    }

    private static String prompt(PadControl control) {
        return switch (control) {
            case MOVE_FORWARD -> "Push the left stick up and let go";
            case MOVE_RIGHT -> "Push the left stick right and let go";
            case LOOK_UP -> "Push the right stick up and let go";
            case LOOK_RIGHT -> "Push the right stick right and let go";
            case JUMP -> "Press a button to jump with";
            case WEB -> "Press a trigger or button to swing with";
            case DODGE -> "Press a button to dodge and dive with";
            case PAUSE -> "Press a button to pause with";
            case MELEE -> "Press a button to strike with";
            case SHOT -> "Press a button to shoot webs with";
            case SWAP -> "Press a button to swap hero with";
            case SWAP_RIGHT, SWAP_UP, SWAP_DOWN, USE, MAP, MENU_UP, MENU_DOWN, MENU_LEFT, MENU_RIGHT ->
                throw new IllegalArgumentException("Set-up skips " + control);
        };
    }
}
