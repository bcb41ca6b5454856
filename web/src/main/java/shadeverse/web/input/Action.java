package shadeverse.web.input;

/** What a button means, whichever device it is on. */
public enum Action {
    JUMP,
    WEB,
    SHOT,
    MELEE,
    DODGE,
    /** Whatever the rules have bound to it, such as starting a race. */
    USE,
    MAP,
    /** Plays the other hero. */
    SWAP,
    PAUSE,
    /** Enter. A pad confirms with its jump button. */
    CONFIRM,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT
}
