package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.sim.progress.Progress;

class SuitTest {
    @Test
    void aSuitIsWornOnlyIfItIsKnownAndOwned() {
        Progress progress = new Progress();
        progress.set("suit_ghost", 1);
        progress.set("suit_shadow", 99);
        assertThat(Suit.worn(Costume.GHOST, progress).name()).isEmpty();
        progress.set("suit-lagoon.owned", 1);
        assertThat(Suit.worn(Costume.GHOST, progress).name()).isEqualTo("suit-lagoon");
        assertThat(Suit.worn(Costume.SHADOW, progress).name()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void eachSuitHasAPrintOfItsOwnAndRecoloursMostOfTheModel(Costume costume) {
        var vertices = costume.body(Detail.PLAIN).vertices();
        for (Suit suit : Suit.of(costume)) {
            long changed = vertices.stream()
                    .filter(vertex -> suit.dye(costume, vertex.rgb) != vertex.rgb)
                    .count();
            assertThat(suit.name().isEmpty() ? changed == 0 : changed > vertices.size() / 2)
                    .as(suit.name())
                    .isTrue();
        }
        assertThat(Suit.of(costume).stream().map(suit -> {
                    SuitPrint print = costume.print();
                    suit.motif().accept(print);
                    return Arrays.hashCode(print.pixels());
                }))
                .doesNotHaveDuplicates();
    }
}
