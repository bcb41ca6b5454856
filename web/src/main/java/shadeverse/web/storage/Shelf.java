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

    /** Stores the next revision. With {@code shift}, the text that it replaces becomes the previous one. */
    void write(String id, int expectedRevision, String text, boolean shift, Consumer<Outcome> then);

    void remove(String id, int expectedRevision, Consumer<Outcome> then);

    /** The id last given to {@link #use}, or an empty one. */
    String lastUsed();

    void use(String id);
}
