package shadeverse.web.input;

/** A pad's buttons (0 to 1) and axes (-1 to 1) as one row of channels, since odd pads report triggers as either. */
final class PadReading {
    static final int BUTTONS = 32;
    static final int AXES = 16;
    static final int CHANNELS = BUTTONS + AXES;

    final float[] channels = new float[CHANNELS];

    static int button(int index) {
        return index;
    }

    static int axis(int index) {
        return BUTTONS + index;
    }

    static boolean isAxis(int channel) {
        return channel >= BUTTONS;
    }
}
