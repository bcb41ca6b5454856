package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The picture passes over whoever cannot have come into sight, so nobody may outrun his kind. */
class TopSpeedTest {
    @Test
    void nobodyGoesFasterThanHisKindsTopSpeed() {
        Crowd crowd = new Crowd(Scene.REALM);
        crowd.slices().forEach(Runnable::run);
        List<Herd> herds = new ArrayList<>(crowd.herds());
        herds.addAll(Scene.REALM.fleet().herds());
        herds.addAll(new Wildlife(Scene.REALM.seed()).herds());
        Map<RoamerKind, Float> fastest = new HashMap<>();
        for (Herd herd : herds) {
            for (Roamer roamer : herd.members()) {
                for (double seconds = 0; seconds < 80; seconds += 0.7) {
                    Spot from = Scene.at(roamer, seconds);
                    Spot to = Scene.at(roamer, seconds + 0.25);
                    fastest.merge(roamer.kind(), 4 * Vector3.dst(from.x, from.y, from.z, to.x, to.y, to.z), Math::max);
                }
            }
        }
        assertThat(fastest)
                .hasSize(RoamerKind.values().length - 1)
                .allSatisfy((kind, speed) -> assertThat(speed).as("%s", kind).isLessThanOrEqualTo(kind.topSpeed()));
    }
}
