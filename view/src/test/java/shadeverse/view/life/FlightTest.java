package shadeverse.view.life;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.life.Mover;
import shadeverse.sim.life.Spot;

class FlightTest {
    private static final Mover EASTWARD = (seconds, out) -> {
        out.put((float) (1.3 * seconds), 0, 0);
        out.face(1, 0);
        out.effort = 0;
    };

    private final Flight flight = new Flight(1);
    private final Startle startle = new Startle();
    private final Spot spot = new Spot();
    private int frames;

    private void watch(int seconds, @Nullable Vector3 fight) {
        for (int i = 0; i < 60 * seconds; i++) {
            float before = spot.x;
            flight.locate(EASTWARD, startle, ++frames / 60.0, fight, spot);
            assertThat(Math.abs(spot.x - before)).as("a frame's step").isLessThan(0.1f);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {-4, 4, 30})
    void aWalkerGetsClearOfAFightStaysClearAndWalksOnAfterIt(float east) {
        Vector3 fight = new Vector3(east, 0, 2);
        watch(4, fight);
        for (int second = 0; second < 30; second++) {
            watch(1, fight);
            assertThat(fight.dst(spot.x, 0, 0)).isGreaterThan(Flight.SAFE - 1);
        }

        float waited = spot.x;
        watch(3, null);

        assertThat(spot.x - waited).isBetween(3.5f, 4f);
        assertThat(spot.forwardX).isGreaterThan(0.99f);
        assertThat(spot.effort).isZero();
    }
}
