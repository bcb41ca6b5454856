package shadeverse.net.save;

/** A save cannot be read or written. The message is one sentence, fit to show. */
public final class BadSave extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        DAMAGED,
        FOREIGN,
        OVERSIZED,
        NEWER
    }

    public final Reason reason;

    BadSave(Reason reason, String sentence) {
        super(sentence);
        this.reason = reason;
    }
}
