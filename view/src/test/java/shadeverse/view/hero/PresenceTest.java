package shadeverse.view.hero;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.view.camera.Camera;
import shadeverse.view.scenery.Frustum;

class PresenceTest {
    private final Camera camera = new Camera();
    private final Frustum frustum = new Frustum();

    PresenceTest() {
        camera.eye.set(0, 2, 4.5f);
        camera.update(2);
        frustum.set(camera);
    }

    @Test
    void aPartnerAtHisSideIsSolidAndPosedOnEveryFrame() {
        Presence beside = partnerAt(1.5f, 0);
        assertThat(beside.opacity).isEqualTo(1);
        assertThat(beside.wait).isZero();
    }

    @Test
    void sheFadesBetweenTheLensAndHimButNotBeyondHim() {
        assertThat(partnerAt(0.2f, 1.8f).opacity).isBetween(0.1f, 0.3f);
        assertThat(partnerAt(0.2f, -1.8f).opacity).isEqualTo(1);
    }

    @Test
    void farOffSheIsPlainAndSeldomPosed() {
        Presence far = partnerAt(5, -40);
        assertThat(far.fine).isFalse();
        assertThat(far.wait).isGreaterThan(0.05f);
    }

    @Test
    void onlyThePlayedHeroShowsThroughWhatHidesHim() {
        Presence presence = partnerAt(1.5f, 0);
        assertThat(presence.hatched).isFalse();
        presence.ofPlayed(Vector3.Zero, camera, 1080);
        assertThat(presence.hatched).isTrue();
    }

    @Test
    void outOfViewSheIsNotDrawn() {
        assertThat(partnerAt(0, 12).opacity).isZero();
    }

    private Presence partnerAt(float x, float z) {
        Presence presence = new Presence();
        presence.ofPartner(new Vector3(x, 0, z), Vector3.Zero, camera, frustum::touches, 1080);
        return presence;
    }
}
