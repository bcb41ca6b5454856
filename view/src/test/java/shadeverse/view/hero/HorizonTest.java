package shadeverse.view.hero;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Detail;
import shadeverse.art.kit.Mesh;

class HorizonTest {
    @ParameterizedTest
    @EnumSource
    void itPassesOnceThroughEveryTriangleThatTurnsFromTheEye(Costume costume) {
        Mesh hull = costume.body(Detail.HULL);
        int[] corners = hull.indices();
        Horizon horizon = new Horizon(corners);
        float[] facing = new float[hull.vertices().size()];
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            Vector3 way = new Vector3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
            for (int i = 0; i < facing.length; i++) {
                facing[i] = hull.vertices().get(i).normal.dot(way);
            }
            int turning = 0;
            for (int at = 0; at < corners.length; at += 3) {
                boolean first = facing[corners[at]] > 0;
                turning += first == (facing[corners[at + 1]] > 0) && first == (facing[corners[at + 2]] > 0) ? 0 : 1;
            }
            horizon.find(facing);
            long runs = Arrays.stream(horizon.crossed, 0, horizon.length)
                    .filter(edge -> edge == Horizon.END)
                    .count();
            assertThat(horizon.length - 2 * runs).isEqualTo(turning);
        }
    }
}
