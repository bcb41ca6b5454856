package shadeverse.game.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SightingTest {
    @Test
    void tagsThatWouldCoverEachOtherAreStackedAndTheRestStay() {
        List<Sighting> placed = new ArrayList<>();
        for (int[] at : new int[][] {{1000, 900}, {1000, 1000}, {1020, 990}, {1300, 1000}}) {
            Sighting tag = new Sighting();
            tag.x = at[0];
            tag.y = at[1];
            tag.standClearOf(placed, 170, 100);
            placed.add(tag);
        }

        assertThat(placed).map(tag -> tag.y).containsExactly(900, 1000, 800, 1000);
    }
}
