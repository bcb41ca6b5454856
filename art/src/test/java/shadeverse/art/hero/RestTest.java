package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.art.hero.Actor.FRAME;
import static shadeverse.art.hero.Actor.floor;
import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.hero.motion.Move;
import shadeverse.art.hero.rig.Bone;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Solid;

class RestTest {
    private final Actor hero = new Actor();

    @Test
    void onOpenGroundHisHipsTiltAgainstHisShouldersAndHisFeetStayPut() {
        hero.standOn(floor(-9, -9, 9, 9)).play(FRAME);
        assertThat(hero.animator.move()).isEqualTo(Move.STRIDE);
        assertThat(rise(Bone.THIGH)).isLessThan(-0.02f);
        assertThat(rise(Bone.UPPER_ARM)).isGreaterThan(0.02f);
        Vector3 left = hero.joint(Bone.FOOT, LEFT);
        Vector3 right = hero.joint(Bone.FOOT, RIGHT);
        boolean shifted = false;
        for (int second = 0; second < 20; second++) {
            shifted |= hero.play(1).joint(Bone.PELVIS, 0).x > 0.1f;
            assertThat(hero.joint(Bone.FOOT, LEFT).dst(left)).isLessThan(0.02f);
            assertThat(hero.joint(Bone.FOOT, RIGHT).dst(right)).isLessThan(0.02f);
        }
        assertThat(shifted).as("his weight goes over to the other leg").isTrue();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 30, 60, 90, 200, 290})
    void theFirstFrameOnARailHasBothFeetOnItWhicheverWayHeFaces(float heading) {
        hero.state.facing.rotate(Vector3.Y, -heading);
        hero.standOn(floor(-9, 0.2f, 9, 0.4f)).play(FRAME);
        assertThat(hero.animator.move()).isEqualTo(Move.PERCH);
        assertThat(hero.joint(Bone.PELVIS, 0).y).isLessThan(0.6f);
        for (Vector3 touch : new Vector3[] {hero.joint(Bone.FOOT, LEFT), hero.joint(Bone.FOOT, RIGHT)}) {
            assertThat(touch.z).isCloseTo(0.3f, within(0.15f));
            assertThat(touch.y).isBetween(0f, 0.2f);
        }
    }

    @Test
    void acrossARailHePutsAHandDownOnIt() {
        Vector3 hand = hero.standOn(floor(-9, -0.1f, 9, 0.1f)).play(FRAME).joint(Bone.FINGERTIPS, LEFT);
        assertThat(hand.y).isCloseTo(0, within(0.08f));
        assertThat(hand.z).isCloseTo(0, within(0.12f));
    }

    @Test
    void hisStretchedFootFindsTheRailOrStaysOnThePost() {
        Solid lower = new Solid(Solid.Kind.PROP, 0.2f, -1, -0.1f, 9, -0.15f, 0.1f);
        Vector3 foot =
                hero.standOn(floor(-0.3f, -0.1f, 0.2f, 0.1f), lower).play(FRAME).joint(Bone.FOOT, RIGHT);
        assertThat(foot.x).isGreaterThan(0.7f);
        assertThat(foot.y).isCloseTo(Bone.FOOT.y - 0.15f, within(0.04f));
        Actor onPost = new Actor().standOn(floor(-0.2f, -0.15f, 0.2f, 0.15f)).play(FRAME);
        assertThat(onPost.joint(Bone.FOOT, LEFT).len()).isLessThan(0.28f);
        assertThat(onPost.joint(Bone.FOOT, RIGHT).len()).isLessThan(0.28f);
    }

    @Test
    void heKneelsFacingADropAndRisesToRun() {
        hero.standOn(floor(-9, -1, 9, 9)).play(FRAME);
        assertThat(hero.animator.move()).isEqualTo(Move.LOOKOUT);
        assertThat(hero.joint(Bone.SHIN, RIGHT).y).isBetween(0.02f, 0.12f);
        assertThat(hero.be(Stance.GROUND, 0, 0, 1).play(FRAME).animator.move()).isEqualTo(Move.STRIDE);
    }

    @Test
    void neitherADropBehindHimNorOneBeyondAWallMakesHimKneel() {
        assertThat(hero.standOn(floor(-9, -9, 9, 1)).play(1).animator.move()).isEqualTo(Move.STRIDE);
        Solid wall = Solid.standing(Solid.Kind.BUILDING, 0, 0, -0.7f, 9, 3, 0.5f);
        assertThat(new Actor()
                        .standOn(floor(-9, -1, 9, 9), wall)
                        .play(1)
                        .animator
                        .move())
                .isEqualTo(Move.STRIDE);
    }

    @Test
    void theWorldIsAskedAgainOnlyWhenHeHasMoved() {
        hero.standOn(floor(-9, -0.1f, 9, 0.1f)).play(1);
        assertThat(hero.standOn(floor(-9, -9, 9, 9)).play(1).animator.move()).isEqualTo(Move.PERCH);
        hero.state.position.x = 2;
        assertThat(hero.standOn(floor(-9, -9, 9, 9)).play(1).animator.move()).isEqualTo(Move.STRIDE);
    }

    private float rise(Bone pair) {
        return hero.joint(pair, RIGHT).y - hero.joint(pair, LEFT).y;
    }
}
