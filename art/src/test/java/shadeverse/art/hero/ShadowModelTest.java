package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.collision.BoundingBox;
import org.junit.jupiter.api.Test;
import shadeverse.art.kit.Mesh;

class ShadowModelTest {
    private final Mesh body = ShadowModel.body();

    @Test
    void keepsToItsTriangles() {
        assertThat(body.triangleCount()).isBetween(5000, 7000);
        assertThat(ShadowModel.plainBody().triangleCount()).isLessThan(2000);
        assertThat(ShadowModel.hull().triangleCount()).isLessThan(body.triangleCount() / 2);
    }

    @Test
    void standsOnTheFloorAndFitsOnItsPrint() {
        BoundingBox box = new BoundingBox().inf();
        body.each(v -> box.ext(v.position));
        assertThat(box.min.y).isZero();
        assertThat(box.max.y).isBetween(1.82f, 1.88f);
        assertThat(box.max.x + SuitPrint.MARGIN).isLessThan(SuitPrint.WIDTH / SuitPrint.PIXELS_PER_METRE);
    }
}
