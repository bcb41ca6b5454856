package shadeverse.game.screen;

import java.util.List;

/** How the player likes the camera to turn: two rows of the pause menu, kept between visits. */
public final class LookSettings {
    private static final float[] SPEEDS = {1, 1.5f, 0.6f};

    private final Choice speed = new Choice("look-speed", List.of("Normal", "Fast", "Slow"));
    private final Choice invert = new Choice("look-invert", List.of("Off", "On"));

    public float rightGain() {
        return SPEEDS[speed.index()];
    }

    public float upGain() {
        return invert.index() == 0 ? rightGain() : -rightGain();
    }
}
