package shadeverse.art.props.park;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.ParkPath;

class LawnTest {
    /** meadow.glsl grows no blade below this. */
    private static final float BARE = 0.12f;

    @Test
    void grassCoversTheLawnButStaysOffPathsSandAndWater() {
        Scenery scenery = new Scenery();
        Lawn.lay(City.generate(City.SEED).props(), scenery);
        Meadow meadow = scenery.meadows.get(0);
        List<ParkPath> paths = ParkPath.all();
        Random random = new Random(7410);
        int grassy = 0;
        for (int i = 0; i < 10_000; i++) {
            Vector2 spot = new Vector2(random.nextFloat(-68, 68), random.nextFloat(-68, 68));
            if (filteredGrowth(meadow, spot) > BARE) {
                grassy++;
                assertThat(Lake.beyondSand(spot.x, spot.y)).as("%s", spot).isPositive();
                assertThat(paths).as("%s", spot).allMatch(path -> path.beyondEdge(spot) > 0);
            }
        }
        assertThat(grassy).isGreaterThan(5000);
    }

    /** As a bilinear lookup in the meadow's map gives it. */
    private static float filteredGrowth(Meadow meadow, Vector2 spot) {
        float cell = meadow.cell();
        float east = (spot.x - meadow.plot().minX()) / cell % 1;
        float south = (spot.y - meadow.plot().minZ()) / cell % 1;
        float sum = 0;
        for (int column = 0; column < 2; column++) {
            for (int row = 0; row < 2; row++) {
                float weight = (1 - Math.abs(column - east)) * (1 - Math.abs(row - south));
                sum += weight * meadow.growth().at(spot.x + (column - east) * cell, spot.y + (row - south) * cell);
            }
        }
        return sum;
    }
}
