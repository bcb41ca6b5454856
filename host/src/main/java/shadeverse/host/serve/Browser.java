package shadeverse.host.serve;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Opens the game: in a tab of the user's own browser, or in a window that shows nothing else. */
final class Browser {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final List<String> MAC_APPS =
            List.of("Google Chrome", "Microsoft Edge", "Brave Browser", "Chromium");
    private static final List<String> WINDOWS_FOLDERS = List.of("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA");
    private static final List<String> WINDOWS_PROGRAMS = List.of(
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
            "BraveSoftware/Brave-Browser/Application/brave.exe");
    private static final List<String> ON_THE_PATH =
            List.of("google-chrome", "chromium", "chromium-browser", "microsoft-edge", "brave-browser");

    private Browser() {}

    /** java.awt.Desktop would do, but headless JDKs lack it, and on Linux it needs GNOME's libraries. */
    static boolean openTab(String link) {
        // Windows' explorer takes a link with an equals sign for a path.
        return start(
                        SYSTEM.startsWith("Windows")
                                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                                : List.of(SYSTEM.startsWith("Mac") ? "open" : "xdg-open", link))
                .isPresent();
    }

    /**
     * Starts the first browser of Chromium's family that there is. With a profile of its own, its process lasts exactly
     * as long as the window.
     */
    static Optional<Process> openWindow(String link, Path profile) {
        return chromiums()
                .map(program -> start(List.of(
                        program,
                        "--app=" + link,
                        "--user-data-dir=" + profile.toAbsolutePath(),
                        "--no-first-run",
                        "--no-default-browser-check",
                        "--window-size=1280,760")))
                .filter(Optional::isPresent)
                .findFirst()
                .orElseGet(Optional::empty);
    }

    private static Stream<String> chromiums() {
        if (SYSTEM.startsWith("Mac")) {
            return MAC_APPS.stream().map(app -> "/Applications/" + app + ".app/Contents/MacOS/" + app);
        }
        if (SYSTEM.startsWith("Windows")) {
            List<String> folders = WINDOWS_FOLDERS.stream()
                    .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                    .toList();
            return WINDOWS_PROGRAMS.stream()
                    .flatMap(program -> folders.stream().map(folder -> folder + "/" + program))
                    .toList()
                    .stream();
        }
        return ON_THE_PATH.stream();
    }

    private static Optional<Process> start(List<String> command) {
        try {
            return Optional.of(new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start());
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
