package shadeverse.web.input;

/** The three ways to play. Keyboard and mouse count as one. */
public enum Device {
    KEYBOARD,
    GAMEPAD,
    TOUCH
}
