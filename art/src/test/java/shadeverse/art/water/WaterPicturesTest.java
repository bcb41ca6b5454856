package shadeverse.art.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.world.Solid;

class WaterPicturesTest {
    @Test
    void aCausticRayBendsBySnellsLaw() {
        double tilt = Math.toRadians(20);
        double slope = Math.tan(tilt);
        double turned = tilt - Math.asin(Math.sin(tilt) / 1.333);
        assertThat(RippleTile.bend((float) (slope * slope)) * slope).isCloseTo(Math.tan(turned), within(1e-5));
    }

    @Test
    void causticsGatherLightIntoBrightLinesAndMakeNone() {
        double[] light = Arrays.stream(RippleTile.paint())
                .mapToDouble(pixel -> (pixel >>> 24) / 255.0 / RippleTile.EVEN_LIGHT)
                .sorted()
                .toArray();
        // The very brightest lines overflow a byte.
        assertThat(Arrays.stream(light).average().orElseThrow()).isBetween(0.85, 1.005);
        assertThat(light[light.length / 2]).isLessThan(0.8);
        assertThat(light[light.length * 98 / 100]).isGreaterThan(3);
    }

    @Test
    void aTowerIsOneBlockAndEveryOtherCellKnowsHowFarItMayLeap() {
        int[] pixels = BlockGrid.paint(List.of(Solid.standing(Solid.Kind.BUILDING, 20, 0, 20, 20, 98, 20)), List.of());
        int towerColumn = (int) (-BlockGrid.MIN_X / BlockGrid.METRES);
        int towerRow = (int) (-BlockGrid.MIN_Z / BlockGrid.METRES);
        int tower = BlockGrid.TEXELS * (towerRow * BlockGrid.COLUMNS + towerColumn);
        assertThat(pixels[tower] & 0xFF).as("metres above the water").isEqualTo(100);
        assertThat(pixels[tower + 1]).as("the middle half of the cell").isEqualTo(0xBFBF4040);
        for (int row = 1; row < BlockGrid.ROWS - 1; row++) {
            for (int column = 0; column < BlockGrid.COLUMNS; column++) {
                int moves = Math.max(Math.abs(row - towerRow), Math.abs(column - towerColumn));
                int gap = pixels[BlockGrid.TEXELS * (row * BlockGrid.COLUMNS + column)] >> 16 & 0xFF;
                assertThat(gap).isBetween(Math.min(moves, 20), moves);
            }
        }
    }
}
