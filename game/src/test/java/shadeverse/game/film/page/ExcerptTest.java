package shadeverse.game.film.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.game.film.cuts.Cut;
import shadeverse.game.film.script.Scene;

class ExcerptTest {
    @ParameterizedTest
    @EnumSource
    void thePagesFilesHoldEachShotsWholeSourceOnce(Cut cut) throws IOException {
        Path site = Path.of("src/main/site");
        StringBuilder shipped = new StringBuilder();
        Matcher files = Pattern.compile("\\{\\{(cuts/.*?)}}").matcher(Files.readString(site.resolve("index.html")));
        while (files.find()) {
            shipped.append(Files.readString(site.resolve(files.group(1))));
        }

        for (Scene scene : cut.film().scenes()) {
            String code = Excerpt.of(shipped.toString(), scene.title);
            assertThat(shipped).containsOnlyOnce("film.shot(\"" + scene.title + '"');
            assertThat(code).containsOnlyOnce("film.shot(").endsWith(");").doesNotContain("static void");
            assertThat(code.chars().filter(letter -> letter == '(').count())
                    .isEqualTo(code.chars().filter(letter -> letter == ')').count());
            assertThat(String.join(
                            "",
                            Excerpt.pieces(code).stream()
                                    .map(Excerpt.Piece::text)
                                    .toList()))
                    .isEqualTo(code);
        }
    }

    @Test
    void callsNumbersNamesAndStringsAreToldApart() {
        assertThat(Excerpt.pieces("scene.say(1.5, \"a(1)\", WEST);"))
                .filteredOn(piece -> !piece.style().isEmpty())
                .extracting(piece -> piece.style() + " " + piece.text())
                .containsExactly("verb say", "number 1.5", "words \"a(1)\"", "name WEST");
    }
}
