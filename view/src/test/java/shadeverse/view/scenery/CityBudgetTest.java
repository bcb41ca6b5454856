package shadeverse.view.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import shadeverse.art.city.CityArt;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;

class CityBudgetTest {
    private static final Scenery SCENERY = new Scenery();

    static {
        CityArt.slices(City.generate(City.SEED), SCENERY).forEach(Runnable::run);
    }

    @Test
    void fromTheMiddleOfTheBridgeTheCityIsUnder32000Triangles() {
        assertThat(Survey.mostTriangles(SCENERY, 680, 720)).isBetween(10_000, 32_000);
    }

    @Test
    void standInsHaveAThirdOfTheTrianglesOfWhatTheyStandInFor() {
        int simple = 0;
        int detailed = 0;
        for (Part part : SCENERY.parts) {
            if (part.standsInFor != null) {
                simple += part.indexCount();
                detailed += part.standsInFor.indexCount();
            }
        }
        assertThat(simple).isBetween(1, detailed / 3);
    }
}
