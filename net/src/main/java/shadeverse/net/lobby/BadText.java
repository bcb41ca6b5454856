package shadeverse.net.lobby;

/** A text message is refused. The message is one sentence, fit to show. */
public final class BadText extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final Farewell farewell;

    BadText(Farewell farewell, String sentence) {
        super(sentence);
        this.farewell = farewell;
    }
}
