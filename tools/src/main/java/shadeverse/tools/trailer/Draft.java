package shadeverse.tools.trailer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.FileUtils;
import shadeverse.tools.Tool;

/**
 * A hidden folder beside the output, in which it is made. The finished file is moved into place whole, and the folder goes
 * however the work ends, even at Ctrl+C.
 */
final class Draft implements AutoCloseable {
    private final Path out;
    private final Path folder;
    private final Thread onInterrupt = new Thread(this::abandon);

    Draft(Path out) throws IOException {
        this.out = out;
        folder = Files.createTempDirectory(out.toAbsolutePath().resolveSibling(""), ".trailer-");
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Where to write the output. */
    Path file() {
        return scratch("draft");
    }

    Path scratch(String name) {
        return folder.resolve(name);
    }

    void publish(boolean force) throws IOException {
        // Rendering takes minutes, in which a file of that name may have appeared.
        Tool.checkDestination(out, force);
        Files.move(file(), out, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }

    private void abandon() {
        if (Files.exists(folder)) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
            close();
        }
    }
}
