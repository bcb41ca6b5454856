package shadeverse.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.tools.browser.Frame;
import shadeverse.tools.browser.View;

class ReportTest {
    @Test
    void aRatioIsTakenWithinEachRoundSoThatDriftCancels() {
        List<Round> street = List.of(round(40, 30), round(120, 30), round(90, 30));
        List<Round> peer = List.of(round(100, 115), round(300, 115), round(150, 115));
        String table = Report.standing(Map.of("street", street), "peer", peer);
        assertThat(cells(table, "totalMs  ")).containsExactly("90.0", "150.0", "", "");
        assertThat(cells(table, "totalMs ÷")).containsExactly("0.40 (0.40–0.60)", "1", "0.5", "yes");
    }

    @Test
    void ofTwoRoundsTheWorseCounts() {
        String table = Report.standing(
                Map.of("street", List.of(round(40, 30), round(60, 30))),
                "peer",
                List.of(round(100, 115), round(100, 115)));
        assertThat(cells(table, "totalMs ÷")).containsExactly("0.60 (0.40–0.60)", "1", "0.5", "NO");
    }

    @Test
    void onePlaceOverBudgetFailsTheRow() {
        Map<String, List<Round>> places =
                new TreeMap<>(Map.of("a", List.of(round(60, 40)), "b", List.of(round(40, 41))));
        String table = Report.standing(places, "peer", List.of(round(100, 115)));
        assertThat(cells(table, "Draws")).containsExactly("40", "41", "115", "40", "NO");
        assertThat(cells(table, "totalMs ÷")).endsWith("NO");
        assertThat(cells(table, "Triangles")).endsWith("100,000", "yes");
    }

    @Test
    void theSwingShowsRareSlowFramesAndSkipsCollectedOnes() {
        List<Frame> frames = IntStream.rangeClosed(1, 100)
                .mapToObj(i -> new Frame(1, 1, 0, 1, i, i % 10 == 0 ? -9_000_000 : 2000))
                .toList();
        String table = Report.swinging(new Sample(frames), 3, 100);
        assertThat(cells(table, "totalMs")).containsExactly("50.5", "95.0", "100.0");
        assertThat(cells(table, "Allocation")).containsExactly("2.0", "2.0", "2.0");
    }

    @Test
    void theSurveyHasACellForEveryViewAndNamesTheSlowest() {
        List<Place> places = List.of(new Place("street", 0, 0, 0, 0, 0), new Place("sea", 0, 0, 9, 0, 0));
        Map<View, Sample> samples = new LinkedHashMap<>();
        for (View view : View.all(places, List.of("12:00", "23:00"), List.of(Outlook.CLEAR, Outlook.STORM))) {
            samples.put(view, round(samples.size() == 5 ? 130 : 90, 20).sample());
        }
        String table = new Survey(samples).table();
        assertThat(cells(table, "sea")).containsExactly("90 / 20 / 1", "130 / 20 / 1", "90 / 20 / 1", "90 / 20 / 1");
        assertThat(table).contains("The worst is sea 12:00 storm, at 130 ms.");
    }

    private static Round round(double totalMs, int draws) {
        return new Round(new Sample(List.of(new Frame(draws, 1000, 0, 1, totalMs, 500))), 0, 400_000, 20_000_000);
    }

    private static List<String> cells(String table, String name) {
        String row = table.lines()
                .filter(line -> line.startsWith("| " + name))
                .findFirst()
                .orElseThrow();
        List<String> cells = Stream.of(row.split("\\|", -1)).map(String::strip).toList();
        return cells.subList(2, cells.size() - 1);
    }
}
