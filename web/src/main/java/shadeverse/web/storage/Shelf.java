package shadeverse.web.storage;

import java.util.List;
import java.util.function.Consumer;

/** Texts by id, each with the one before it. Every tab shares them. Answers come later, in the order asked. */
public interface Shelf {
    /** The revision of what is not stored. */
    int ABSENT = 0;

    enum Outcome {
        DONE,
        /** The stored revision is not the one expected, so nothing was changed. */
        OVERTAKEN,
        FULL,
        UNAVAILABLE
    }

    /** What is missing or is not text reads as empty. */
    interface Row {
        String id();

        int revision();

        String text();

        String previous();
    }

    void readAll(Consumer<List<Row>> then, Runnable unavailable);

    /** Gets ready for pieces of a text. Strings that were in the last call of this or {@link #write} cost least. */
    void expect(List<String> pieces);

    /** Stores the joined pieces as the next revision. With {@code shift}, the text that they replace becomes the previous one. */
    void write(String id, int expectedRevision, List<String> pieces, boolean shift, Consumer<Outcome> then);

    void remove(String id, int expectedRevision, Consumer<Outcome> then);

    /** The id last given to {@link #use}, or an empty one. */
    String lastUsed();

    void use(String id);
}
