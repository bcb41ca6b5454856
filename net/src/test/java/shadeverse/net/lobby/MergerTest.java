package shadeverse.net.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import shadeverse.net.save.Save;
import shadeverse.sim.progress.Progress;

class MergerTest {
    @Test
    void whatWasFoundApartIsCountedTogether() {
        Progress home = progress(Map.of("orb-a.found", 1, "orb-b.found", 1, "orbs", 2, "score", 900));
        Merger.into(
                home, progress(Map.of("orb-a.found", 1, "orb-c.found", 1, "orbs", 2, "score", 400, "mod.debt", -3)));
        assertThat(home.numbers())
                .containsOnly(
                        entry("orb-a.found", 1.0),
                        entry("orb-b.found", 1.0),
                        entry("orb-c.found", 1.0),
                        entry("orbs", 3.0),
                        entry("score", 900.0),
                        entry("mod.debt", -3.0));
    }

    @Test
    void theBetterTimeBringsItsSplitsAndItsReplayFromEitherSide() {
        for (boolean fastFirst : new boolean[] {true, false}) {
            Progress fast = progress(Map.of("race-park.best", 30, "race-park-0.split", 9));
            Progress slow = progress(Map.of("race-park.best", 35, "race-park-0.split", 8));
            fast.keep("replay.race-park", new byte[] {1});
            slow.keep("replay.race-park", new byte[] {2});
            Progress mine = fastFirst ? fast : slow;
            Merger.into(mine, fastFirst ? slow : fast);
            assertThat(mine.numbers()).containsOnly(entry("race-park.best", 30.0), entry("race-park-0.split", 9.0));
            assertThat(mine.record("replay.race-park")).containsExactly(1);
        }
    }

    @Test
    void aTimeOnACourseThatHasMovedGivesWayToASlowerOneOnTheNew() {
        Save old = new Save("a", 0, 0, 0, progress(Map.of("race-park.best", 20, "race-park-0.split", 5)));
        Save moved = new Save(
                "a", 0, 0, 0, progress(Map.of("race-park.best", 35, "race-park-0.split", 8, "race-park.edition", 1)));
        assertThat(List.of(Merger.merged(old, moved), Merger.merged(moved, old)))
                .allMatch(both ->
                        both.progress().numbers().equals(moved.progress().numbers()));
    }

    @Test
    void fogLiftedOnEitherSideStaysLiftedAndASecondMergeChangesNothing() {
        Progress mine = new Progress();
        Progress theirs = progress(Map.of("race-park.best", 30, "race-park.medal", 2));
        mine.keep("fog", new byte[] {1, 0});
        theirs.keep("fog", new byte[] {2, 4});
        Merger.into(mine, theirs);
        int changes = mine.changes();
        Merger.into(mine, theirs);
        assertThat(mine.record("fog")).containsExactly(3, 4);
        assertThat(mine.changes()).isEqualTo(changes);
    }

    @Test
    void aSuitIsChosenAtHomeUnlessHomeHasNone() {
        Progress theirs = progress(Map.of("suits", 1, "suit_shadow", 1));
        Progress undressed = progress(Map.of("suits", 1));
        Progress fresh = new Progress();
        Merger.into(undressed, theirs);
        Merger.into(fresh, theirs);
        assertThat(undressed.number("suit_shadow")).isZero();
        assertThat(fresh.number("suit_shadow")).isOne();
    }

    @Test
    void whatIsNotANumberIsLeftBehind() {
        Progress mine = new Progress();
        Merger.into(mine, progress(Map.of("score", Double.NaN, "race-park.best", Double.POSITIVE_INFINITY)));
        assertThat(mine.numbers()).isEmpty();
    }

    private static Progress progress(Map<String, Number> numbers) {
        Progress progress = new Progress();
        numbers.forEach((name, value) -> progress.set(name, value.doubleValue()));
        return progress;
    }
}
