package shadeverse.web.input;

/** Hears gamepads come and go, and the steps of setting one up. */
public interface PadListener {
    /** A pad is now the one in use. Unless its layout is {@code known}, it needs setting up. */
    void connected(boolean known);

    /** It was {@code inUse} if the player had touched no other device since. */
    void disconnected(boolean inUse);

    /** Set-up waits for this control; {@code step} counts from 1. */
    void setupAsks(PadControl control, int step, int steps);

    /** The button that was asked for has been pressed. */
    void rebound(Rebound outcome, boolean saved);

    /** Set-up is complete. The layout is in use, and lasts beyond this visit if {@code saved}. */
    void setupEnded(boolean saved);
}
