package shadeverse.art.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class NoiseRowsTest {
    @Test
    void rowsHoldTheSameNoiseAsPoints() {
        NoiseRows rows = new NoiseRows(64, 5, 3);
        for (int row = 0; row < 64; row++) {
            float[] values = rows.row(row);
            for (int column = 0; column < 64; column++) {
                assertThat(values[column])
                        .isCloseTo(Noise.tiling(column * 5 / 64f, row * 3 / 64f, 5, 3), within(1e-5f));
            }
        }
    }
}
