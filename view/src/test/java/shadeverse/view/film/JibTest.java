package shadeverse.view.film;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.World;
import shadeverse.view.camera.Camera;

class JibTest {
    private static final World WORLD = Realm.generate(Realm.SEED).world();
    private static final Vector3 ON_THE_AVENUE = new Vector3(165, 6, -160);

    private final Camera camera = new Camera();
    private final Jib jib = new Jib();

    @Test
    void itHoldsTheEyeAtItsBearingPitchAndDistance() {
        jib.bearing = 90;
        jib.pitch = 30;
        jib.distance = 10;
        jib.hold(camera, ON_THE_AVENUE, WORLD);

        assertThat(camera.eye.dst(165 + 8.66f, 11, -160)).isLessThan(0.01f);
    }

    @Test
    void itStopsShortOfTheGround() {
        jib.pitch = -80;
        jib.distance = 30;
        jib.hold(camera, ON_THE_AVENUE, WORLD);

        assertThat(camera.eye.y).isBetween(0.25f, 0.4f);
    }

    @Test
    void aLensPutsTheSubjectWhereItIsAskedTo() {
        Lens lens = new Lens();
        lens.right = 0.4f;
        lens.up = -0.3f;
        camera.eye.set(175, 6, -155);
        lens.aim(camera, ON_THE_AVENUE, 2);
        camera.update(2);
        Vector3 seen = ON_THE_AVENUE.cpy().prj(camera.viewProjection);

        assertThat(seen.x).isCloseTo(0.4f, within(0.01f));
        assertThat(seen.y).isCloseTo(-0.3f, within(0.01f));
    }
}
