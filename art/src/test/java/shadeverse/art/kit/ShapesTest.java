package shadeverse.art.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;

class ShapesTest {
    /** Positive only if the surface is closed round its inside and faces outward. */
    private static float volume(Mesh mesh) {
        int[] indices = mesh.indices();
        float sum = 0;
        for (int i = 0; i < indices.length; i += 3) {
            Vector3 a = mesh.vertices().get(indices[i]).position;
            Vector3 b = mesh.vertices().get(indices[i + 1]).position;
            Vector3 c = mesh.vertices().get(indices[i + 2]).position;
            sum += a.dot(b.cpy().crs(c)) / 6;
        }
        return sum;
    }

    @Test
    void aBoxHasSixFlatFacesOfFourVertices() {
        Mesh box = Shapes.box(1, 2, 3, 0);
        assertThat(volume(box)).isCloseTo(6, within(1e-4f));
        assertThat(box.triangleCount()).isEqualTo(12);
        assertThat(box.vertices()).hasSize(24).allMatch(v -> v.normal.dot(v.position) > 0);
    }

    @Test
    void aBevelTakesOnlyTheEdgesOff() {
        assertThat(volume(Shapes.box(1, 1, 1, 0.1f))).isBetween(0.95f, 0.97f);
    }

    @Test
    void aConcaveOutlineKeepsItsNotch() {
        assertThat(volume(Shapes.extrude(1, 0, 0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2)))
                .isCloseTo(3, within(1e-4f));
    }

    @Test
    void aLathedCylinderIsClosedAtBothPoles() {
        assertThat(volume(Shapes.lathe(64, 0, 0, 1, 0, 1, 2, 0, 2).move(3, 3, 3)))
                .isCloseTo(6.28f, within(0.02f));
    }

    @Test
    void aLoftFacesOutwardWhicheverWayItRuns() {
        for (Vector3 way : new Vector3[] {Vector3.X, Vector3.Y, Vector3.Z, new Vector3(0, -1, 0)}) {
            Mesh spindle = Shapes.loft(
                    4, Ring.tip(-way.x, -way.y, -way.z), Ring.round(0, 0, 0, 1), Ring.tip(way.x, way.y, way.z));
            assertThat(volume(spindle)).isCloseTo(4 / 3f, within(1e-4f));
            assertThat(spindle.vertices()).hasSize(6);
        }
    }

    @Test
    void aMirrorImageStillFacesOutward() {
        assertThat(volume(Shapes.box(1, 1, 1, 0).move(2, 0, 0).mirror())).isCloseTo(2, within(1e-4f));
    }
}
