package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SignalsTest {
    private static final double STEP = 0.1;
    private static final List<Roamer> LIGHTS =
            Scene.REALM.fleet().signals(Scene.REALM.city().props()).members();

    @Test
    void carsPassUnderALightOnlyWhileItIsNotRed() {
        int passes = 0;
        for (Roamer car : Scene.REALM.fleet().cars()) {
            for (double seconds = 0; seconds < 60; seconds += STEP) {
                Spot before = Scene.at(car, seconds);
                Spot after = Scene.at(car, seconds + STEP);
                for (Roamer light : LIGHTS) {
                    Spot lamp = Scene.at(light, seconds);
                    if (inLane(lamp, before) && past(lamp, before) < 0 && past(lamp, after) >= 0) {
                        passes++;
                        assertThat(lamp.phase)
                                .as("at %s, %s after %s s", lamp.x, lamp.z, seconds)
                                .isNotEqualTo(Signals.Aspect.RED.phase);
                    }
                }
            }
        }
        assertThat(passes).isGreaterThan(100);
    }

    @Test
    void aCarThatWaitsAtALightSeesItRed() {
        int waits = 0;
        for (Roamer car : Scene.REALM.fleet().cars()) {
            for (double seconds = 0.5; seconds < 60; seconds++) {
                Spot spot = Scene.at(car, seconds);

                Spot soon = Scene.at(car, seconds + 1);
                for (Roamer light : LIGHTS) {
                    Spot lamp = Scene.at(light, seconds);
                    boolean still = spot.x == soon.x && spot.z == soon.z;

                    if (still && inLane(lamp, spot) && Math.abs(past(lamp, spot) + 2.6f) < 1) {
                        waits++;
                        assertThat(lamp.phase).isEqualTo(Signals.Aspect.RED.phase);
                    }
                }
            }
        }
        assertThat(waits).isGreaterThan(50);
    }

    /** A light faces across its road, and its traffic drives to its right. */
    private static float past(Spot lamp, Spot car) {
        return (car.z - lamp.z) * lamp.forwardX - (car.x - lamp.x) * lamp.forwardZ;
    }

    private static boolean inLane(Spot lamp, Spot car) {
        return Math.abs((car.x - lamp.x) * lamp.forwardX + (car.z - lamp.z) * lamp.forwardZ) < 1.5f
                && car.forwardZ * lamp.forwardX - car.forwardX * lamp.forwardZ > 0.7f;
    }
}
