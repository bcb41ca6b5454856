package shadeverse.net.wire;

/** The other end sent something that no honest peer would. The message is a sentence that may be shown to it. */
public final class BadMessage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadMessage(String sentence) {
        super(sentence);
    }
}
