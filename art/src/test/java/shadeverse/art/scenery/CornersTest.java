package shadeverse.art.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.IntArray;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CornersTest {
    @Test
    void everyStepAndEveryLeapComesBackAsItWentIn() {
        Random random = new Random(7410);
        int vertices = VertexStore.MOST_WORDS / VertexStore.WORDS_PER_VERTEX;
        IntArray expected = IntArray.with(5);
        Corners corners = new Corners();
        int corner = 0;
        for (int i = 0; i < 20_000; i++) {
            corner = i % 50 == 49
                    ? random.nextInt(vertices)
                    : Math.floorMod(corner + random.nextInt(-130, 131), vertices);
            corners.add(corner);
            expected.add(corner);
        }
        IntArray list = IntArray.with(5);
        corners.appendTo(list);
        assertThat(list.toArray()).isEqualTo(expected.toArray());
    }
}
