package shadeverse.art.props;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.world.Solid;

class PropArtTest {
    private static final float LEEWAY = 0.15f;

    @ParameterizedTest
    @EnumSource(PropKind.class)
    void aModelStandsOnTheGroundAndCoversItsSolids(PropKind kind) {
        Prop prop = new Prop(kind, 0, 0, 0, 90, 1, 0);
        Scenery scenery = new Scenery();
        new Catalogue().modelOf(prop).place(prop, scenery);
        BoundingBox drawn = new BoundingBox().inf();
        for (Part part : scenery.parts) {
            drawn.ext(part.minX - LEEWAY, part.minY - LEEWAY, part.minZ - LEEWAY);
            drawn.ext(part.maxX + LEEWAY, part.maxY + LEEWAY, part.maxZ + LEEWAY);
        }
        List<Solid> solids = new ArrayList<>();
        prop.addSolids(solids);

        assertThat(drawn.contains(Vector3.Zero))
                .as("%s reaches its foot", drawn)
                .isTrue();
        assertThat(solids)
                .as("solids that stick out of %s", drawn)
                .filteredOn(solid -> !drawn.contains(new Vector3(solid.minX(), solid.minY(), solid.minZ()))
                        || !drawn.contains(new Vector3(solid.maxX(), solid.maxY(), solid.maxZ())))
                .isEmpty();
    }

    @Test
    void theGroundAndPropsKeepToTheirShareOfMemory() {
        Scenery scenery = new Scenery();
        PropArt.slices(City.generate(City.SEED), scenery).forEach(Runnable::run);

        assertThat(scenery.vertices.count()).isLessThan(350_000);
        assertThat(scenery.tiles).hasSizeLessThanOrEqualTo(42);
        assertThat(scenery.casters.indices.size / 3).isLessThan(15_500);
    }
}
