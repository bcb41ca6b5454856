package shadeverse.game.settings;

import java.util.List;

/** A setting. Each is a whole number: a slider's value, or the place of a word in a list. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Option {
    SWING_ASSIST(
            "swing-assist",
            "controls",
            "Swing assist",
            "How firmly a swing is steered round buildings and along the street.",
            1,
            "Off",
            "Normal",
            "Strong"),
    HOLD_TIME(
            "hold-time",
            "controls",
            "Hold time",
            "A longer press is a hold. Raise it if your taps swing instead of springing.",
            220,
            new Range(150, 450, 10, " ms")),
    RUMBLE(
            "rumble",
            "controls",
            "Rumble",
            "Blows and landings shake gamepads and phones that have a motor.",
            1,
            "Off",
            "On"),
    TOUCH_SIZE(
            "touch-size",
            "controls",
            "Touch buttons",
            "Their size on a touch screen, as far as there is room.",
            100,
            new Range(70, 140, 5, "%")),
    TOUCH_SIDE(
            "touch-side",
            "controls",
            "Touch side",
            "Which thumb has the buttons and the camera. The other one runs.",
            1,
            "Left",
            "Right"),
    LOOK_SPEED(
            "look-speed",
            "camera",
            "Sensitivity",
            "How fast the mouse, the stick or a thumb turns the camera.",
            100,
            new Range(20, 300, 10, "%")),
    INVERT_UP(
            "look-invert",
            "camera",
            "Invert up and down",
            "Push forward to look down, as in an aeroplane.",
            0,
            "Off",
            "On"),
    INVERT_ACROSS("look-mirror", "camera", "Invert left and right", "Push left to look right.", 0, "Off", "On"),
    FIELD_OF_VIEW(
            "field-of-view",
            "camera",
            "Field of view",
            "From top to bottom, at a standstill. It widens with speed.",
            62,
            new Range(50, 86, 2, "°")),
    MUSIC("music", "sound", "Music", "The soundtrack, in play and in the trailers.", 100, new Range(0, 100, 5, "%")),
    EFFECTS(
            "effects",
            "sound",
            "Effects",
            "The heroes, the robots, the weather and the city.",
            100,
            new Range(0, 100, 5, "%")),
    VOICES(
            "voices",
            "sound",
            "Voices",
            "Captions show even when the voices are silent.",
            100,
            new Range(0, 100, 5, "%")),
    CAPTION_SIZE(
            "caption-size", "sound", "Caption size", "Captions will be this size.", 100, new Range(80, 180, 10, "%")),
    QUALITY(
            "quality",
            "display",
            "Quality",
            "Auto follows the frame rate. A higher tier takes a moment to build.",
            0,
            "Auto",
            "Low",
            "Medium",
            "High"),
    REDUCED_MOTION(
            "reduced-motion",
            "display",
            "Reduced motion",
            "No shake, roll or widening of the camera, and menus that hold still.",
            0,
            "System",
            "Off",
            "On"),
    REDUCED_FLASHES(
            "reduced-flashes",
            "display",
            "Reduced flashes",
            "Lightning only swells, and the flashes of a fight are faint.",
            0,
            "System",
            "Off",
            "On");

    /** Its name in storage, and its control's in the page. */
    final String id;

    final String tab;
    final String title;
    final String note;
    final int standard;
    final Range range;

    /** Empty for a slider. */
    final List<String> words;

    record Range(int least, int most, int step, String unit) {}

    Option(String id, String tab, String title, String note, int standard, String... words) {
        this(id, tab, title, note, standard, new Range(0, words.length - 1, 1, ""), words);
    }

    Option(String id, String tab, String title, String note, int standard, Range range, String... words) {
        this.id = id;
        this.tab = tab;
        this.title = title;
        this.note = note;
        this.standard = standard;
        this.range = range;
        this.words = List.of(words);
    }

    /** A value as it is shown and stored. */
    String text(int value) {
        return words.isEmpty() ? value + range.unit : words.get(value);
    }

    /** The value that has this text, or else the standard one. */
    int parse(String text) {
        for (int value = range.least; value <= range.most; value += range.step) {
            if (text(value).equals(text)) {
                return value;
            }
        }
        return standard;
    }
}
