package shadeverse.web.input;

import org.jspecify.annotations.Nullable;

/** One thing that a gamepad does, and where the W3C's standard mapping puts it. */
public enum PadControl {
    MOVE_FORWARD(null, PadReading.axis(1), -1),
    MOVE_RIGHT(null, PadReading.axis(0), 1),
    LOOK_UP(null, PadReading.axis(3), -1),
    LOOK_RIGHT(null, PadReading.axis(2), 1),
    JUMP(Action.JUMP, PadReading.button(0), 1),
    WEB(Action.WEB, PadReading.button(6), 1),
    DODGE(Action.DODGE, PadReading.button(1), 1),
    PAUSE(Action.PAUSE, PadReading.button(9), 1),
    SHOT(Action.SHOT, PadReading.button(5), 1),
    MELEE(Action.MELEE, PadReading.button(2), 1),
    USE(Action.USE, PadReading.button(3), 1),
    MAP(Action.MAP, PadReading.button(8), 1),
    /** Any way on the D-pad swaps. These come first, so that a press that leaves the title does not swap as well. */
    SWAP(Action.SWAP, PadReading.button(14), 1),
    SWAP_RIGHT(Action.SWAP, PadReading.button(15), 1),
    SWAP_UP(Action.SWAP, PadReading.button(12), 1),
    SWAP_DOWN(Action.SWAP, PadReading.button(13), 1),
    MENU_UP(Action.MENU_UP, PadReading.button(12), 1),
    MENU_DOWN(Action.MENU_DOWN, PadReading.button(13), 1),
    MENU_LEFT(Action.MENU_LEFT, PadReading.button(14), 1),
    MENU_RIGHT(Action.MENU_RIGHT, PadReading.button(15), 1);

    /** Null for a stick's axis. */
    final @Nullable Action action;

    final int standardChannel;
    final int standardSign;

    public String title() {
        for (KeyControl key : KeyControl.values()) {
            if (action != null && key.action == action) {
                return key.title;
            }
        }
        return action == null ? "the sticks" : action == Action.PAUSE ? "Pause" : Rebound.MENUS;
    }

    PadControl(@Nullable Action action, int standardChannel, int standardSign) {
        this.action = action;
        this.standardChannel = standardChannel;
        this.standardSign = standardSign;
    }
}
