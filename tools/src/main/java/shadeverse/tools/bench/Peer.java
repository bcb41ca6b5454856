package shadeverse.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import shadeverse.host.Refusal;
import shadeverse.host.simulate.BaseGame;

/** The page that the game is measured against. npm fetches its three.js, so the project holds no copy. */
final class Peer {
    private Peer() {}

    /** Makes the folder ready to serve, and returns it. */
    static Path install(Path folder) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        for (String name : List.of("three.html", "package.json")) {
            Files.writeString(folder.resolve(name), BaseGame.resource("peer/" + name));
        }
        Process npm;
        try {
            npm = new ProcessBuilder(
                            "npm",
                            "install",
                            "--prefer-offline",
                            "--ignore-scripts",
                            "--no-audit",
                            "--no-fund",
                            "--loglevel=error")
                    .directory(folder.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException noNpm) {
            throw new Refusal("The bench fetches three.js with npm, and there is no npm in the PATH.");
        }
        if (npm.waitFor() != 0) {
            throw new Refusal("npm could not fetch three.js; its reason is above.");
        }
        return folder;
    }
}
