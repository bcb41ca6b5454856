package shadeverse.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.world.Place;
import shadeverse.view.camera.Camera;

class TitleShotTest {
    private static final Place START = TitleShot.above(new Place("street", 250, 0, -160, 270, 6));
    private static final Vector3 FEET = new Vector3(START.x(), START.y(), START.z());
    private static final Vector3 CHASE_EYE = new Vector3(FEET).add(5, 2, 0);

    @Test
    void theCameraGlidesIntoTheChaseWithNoJump() {
        TitleShot title = new TitleShot(START, false);
        Camera last = frame(title, true);
        assertThat(last.heading).isLessThan(265);
        for (int i = 0; i < 90; i++) {
            Camera next = frame(title, false);
            assertThat(next.eye.dst(last.eye)).isLessThan(0.05f);
            assertThat(Math.abs(next.heading - last.heading)).isLessThan(0.5f);
            last = next;
        }
        assertThat(last.eye).isEqualTo(CHASE_EYE);
        assertThat(last.heading).isEqualTo(270);
    }

    @Test
    void theTitleDriftsUnlessMotionIsReduced() {
        TitleShot drifting = new TitleShot(START, false);
        assertThat(frame(drifting, true).eye).isNotEqualTo(frame(drifting, true).eye);
        TitleShot still = new TitleShot(START, true);
        assertThat(frame(still, true).eye).isEqualTo(frame(still, true).eye);
        assertThat(frame(still, false).eye).isEqualTo(CHASE_EYE);
    }

    private static Camera frame(TitleShot title, boolean onTitle) {
        Camera camera = new Camera();
        camera.eye.set(CHASE_EYE);
        camera.heading = 270;
        title.blend(camera, FEET, onTitle, 1 / 60f);
        return camera;
    }
}
