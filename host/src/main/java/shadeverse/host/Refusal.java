package shadeverse.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Something that the user can put right. Its message is one sentence, and is all that they are shown. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String sentence) {
        super(sentence);
    }

    /** Gives "Cannot {@code attempt}: the reason in plain words." */
    public Refusal(String attempt, IOException cause) {
        super("Cannot " + attempt + ": " + reason(cause) + ".", cause);
    }

    // The message of most file system exceptions is only the path.
    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is not a folder";
        }
        String reason = cause instanceof FileSystemException onDisk ? onDisk.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason.toLowerCase(Locale.ROOT);
    }
}
