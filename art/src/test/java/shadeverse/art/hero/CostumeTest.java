package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.collision.BoundingBox;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CostumeTest {
    @ParameterizedTest
    @EnumSource
    void keepsToItsTriangles(Costume costume) {
        int fine = costume.body(Detail.FINE).triangleCount();
        assertThat(fine).isBetween(5000, 7000);
        assertThat(costume.body(Detail.PLAIN).triangleCount()).isLessThan(2000);
        assertThat(costume.body(Detail.HULL).triangleCount()).isLessThan(fine / 2);
    }

    @ParameterizedTest
    @EnumSource
    void standsOnTheFloorAndFitsOnItsPrint(Costume costume) {
        BoundingBox box = new BoundingBox().inf();
        costume.body(Detail.FINE).each(v -> box.ext(v.position));
        assertThat(box.min.y).isZero();
        assertThat(box.max.y * costume.skeleton().size()).isBetween(1.8f, 1.88f);
        assertThat(box.max.x + SuitPrint.MARGIN).isLessThan(SuitPrint.CAPE_SPINE);
    }
}
