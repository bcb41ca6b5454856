package shadeverse.art.props.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Vertex;
import shadeverse.art.puppet.Limb;

class LikenessTest {
    private static final Likeness CUBE = new Likeness(Shapes.box(2, 2, 2, 0));

    @Test
    void aVertexHeadsForTheNearestFaceEdgeOrCorner() {
        assertThat(settled(0.3f, 2, -0.2f).dst(0.3f, 1, -0.2f)).isLessThan(0.1f);
        assertThat(settled(1.5f, 1.5f, 0.4f).dst(1, 1, 0.4f)).isLessThan(0.1f);
        assertThat(settled(-1.5f, -1.5f, 1.5f).dst(-1, -1, 1)).isLessThan(0.1f);
        assertThat(settled(0, 0.1f, 0.6f).dst(0, 0.1f, 1)).isLessThan(0.1f);
    }

    @Test
    void anArmDoesNotSettleOntoATrunk() {
        Vertex hand = Limb.ARM.of(Forms.bead(0.1f).move(2, 0, 0)).vertices().get(0);

        assertThat(CUBE.wayFrom(hand).len()).isZero();
    }

    private static Vector3 settled(float x, float y, float z) {
        Mesh point = new Mesh();
        point.vertex(new Vector3(x, y, z));
        return CUBE.wayFrom(point.vertices().get(0)).add(x, y, z);
    }
}
