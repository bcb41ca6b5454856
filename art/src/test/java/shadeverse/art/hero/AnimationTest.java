package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.Vector3;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.hero.motion.Move;
import shadeverse.art.hero.rig.Bone;
import shadeverse.sim.event.Event.Kind;
import shadeverse.sim.hero.Stance;

class AnimationTest {
    private final Actor hero = new Actor();

    @Test
    void aRisingReleaseIsInvertedAtAQuarterSecondAndUprightAt620Milliseconds() {
        hero.be(Stance.SWING, 0, 20, 30).hangFrom(0, 25, -15).play(1);
        hero.be(Stance.AIR, 0, 20, 30).hear(Kind.WEB_RELEASE, 20);
        assertThat(hero.play(0.15f).pitch(Bone.PELVIS))
                .as("going over backward")
                .isBetween(-150.0, -50.0);
        assertThat(Math.abs(hero.play(0.1f).pitch(Bone.PELVIS))).isCloseTo(180, within(5.0));
        assertThat(hero.play(0.27f).pitch(Bone.PELVIS)).isGreaterThan(15);
        assertThat(hero.animator.move()).isEqualTo(Move.BACKFLIP);
        assertThat(hero.play(0.1f).pitch(Bone.PELVIS)).isCloseTo(0, within(5.0));
        assertThat(hero.play(0.015f).animator.move()).isEqualTo(Move.LEAP);
    }

    @Test
    void aLowReleaseSkipsTheFlip() {
        hero.be(Stance.SWING, 0, 0, 40).hangFrom(0, 30, 0).play(1);
        hero.be(Stance.AIR, 0, 3, 40).hear(Kind.WEB_RELEASE, 3).play(0.25f);
        assertThat(hero.up(Bone.PELVIS).y).isGreaterThan(0.8f);
    }

    @Test
    void aSkydiverIsFeetFirstAgainForTheLast350Milliseconds() {
        assertThat(hero.be(Stance.AIR, 0, -50, 5).play(1).pitch(Bone.PELVIS)).isGreaterThan(70);
        for (hero.state.secondsToLand = 1; hero.state.secondsToLand > 0; hero.state.secondsToLand -= Actor.FRAME) {
            double pitch = hero.play(Actor.FRAME).pitch(Bone.PELVIS);
            if (hero.state.secondsToLand > 0.56f) {
                assertThat(pitch).isGreaterThan(70);
            } else if (hero.state.secondsToLand <= 0.35f) {
                assertThat(pitch).isCloseTo(0, within(2.0));
            }
        }
    }

    @Test
    void aSkydiverBanksIntoATurn() {
        hero.be(Stance.AIR, 0, -50, 30).play(1);
        for (int frame = 0; frame < 100; frame++) {
            hero.state.facing.rotate(Vector3.Y, -90 * Actor.FRAME);
            hero.play(Actor.FRAME);
        }
        assertThat(hero.joint(Bone.UPPER_ARM, RIGHT).y).isLessThan(hero.joint(Bone.UPPER_ARM, LEFT).y - 0.15f);
    }

    @Test
    void aHardLandingKeepsAKneeAndAHandDownFor200MillisecondsAndEndsAt550() {
        hero.be(Stance.AIR, 0, -55, 0).state.secondsToLand = 0.1f;
        hero.play(1).be(Stance.GROUND, 0, 0, 0).hear(Kind.HARD_LAND, 55);
        float down = 0;
        for (int frame = 0; frame < 109; frame++) {
            hero.play(Actor.FRAME);
            down += lowest(Bone.SHIN) < 0.08f && lowest(Bone.FINGERS) < 0.06f ? Actor.FRAME : 0;
        }
        assertThat(down).isBetween(0.2f, 0.26f);
        assertThat(hero.animator.move()).isEqualTo(Move.HARD_LANDING);
        assertThat(hero.joint(Bone.PELVIS, 0).y).isGreaterThan(0.98f);
        assertThat(hero.play(0.015f).animator.move()).isEqualTo(Move.STRIDE);
    }

    @Test
    void aLongerDropGivesADeeperCrouch() {
        assertThat(hipsAfterLanding(40)).isLessThan(hipsAfterLanding(15) - 0.2f);
        assertThat(hipsAfterLanding(15)).isLessThan(hipsAfterLanding(0) - 0.1f);
    }

    @Test
    void aSpringSnapsHeadFirstWithANinePercentStretchAndRollsIntoAFrontTuck() {
        float resting = backbone(hero.play(1));
        hero.be(Stance.SPRING, 0, 27, 27).hear(Kind.SPRING, 38).play(0.22f);
        assertThat(backbone(hero) / resting).isCloseTo(1.09f, within(0.002f));
        assertThat(hero.pitch(Bone.PELVIS)).isCloseTo(45, within(2.0));
        hero.play(0.3f).be(Stance.AIR, 0, 18, 27);
        assertThat(hero.play(0.15f).pitch(Bone.PELVIS)).isBetween(80.0, 170.0);
    }

    @Test
    void aSprintLeansSeventeenDegreesWithTheHeadLevel() {
        hero.be(Stance.GROUND, 0, 0, 22).play(1);
        double lean = 0;
        int frames = 1000;
        for (int frame = 0; frame < frames; frame++) {
            lean += hero.play(Actor.FRAME).pitch(Bone.CHEST) / frames;
            assertThat(hero.pitch(Bone.HEAD)).isCloseTo(0, within(3.0));
        }
        assertThat(lean).isCloseTo(17, within(0.5));
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 8, 22})
    void aFootOnTheGroundDoesNotSlide(float speed) {
        hero.be(Stance.GROUND, 0, 0, speed).play(1);
        int contacts = 0;
        Vector3 before = ballOfFoot();
        for (int frame = 0; frame < 600; frame++) {
            hero.play(Actor.FRAME);
            Vector3 now = ballOfFoot();
            if (Math.abs(before.y) < 1e-4f && Math.abs(now.y) < 1e-4f) {
                assertThat((now.z - before.z) / Actor.FRAME).isCloseTo(speed, within(0.03f * speed));
                contacts++;
            }
            before = now;
        }
        assertThat(contacts).isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(ints = {LEFT, RIGHT})
    void theLineHandPointsAtTheAnchor(int side) {
        hero.state.lineHand = side;
        hero.be(Stance.SWING, 0, -10, 35).hangFrom(8 * side, 25, 15).play(1);
        Vector3 arm = hero.joint(Bone.HAND, side)
                .sub(hero.joint(Bone.UPPER_ARM, side))
                .nor();
        Vector3 line =
                hero.state.anchorPoint.cpy().sub(hero.joint(Bone.HAND, side)).nor();
        assertThat(arm.dot(line)).isGreaterThan(0.995f);
    }

    @Test
    void theBodyLagsBehindTheLineAndSwingsPastIt() {
        hero.be(Stance.SWING, 0, 0, 0).hangFrom(0, 30, 0).play(3);
        double hanging = hero.pitch(Bone.PELVIS);
        hero.hangFrom(0, 26, 15);
        assertThat(hero.play(0.05f).pitch(Bone.PELVIS) - hanging).isBetween(0.0, 8.0);
        double furthest = hero.play(0.38f).pitch(Bone.PELVIS);
        assertThat(furthest).isGreaterThan(hero.play(2).pitch(Bone.PELVIS) + 2);
    }

    @Test
    void evenASwingThatOnlyRisesReachesThenTucksThenKicks() {
        hero.state.lineHand = RIGHT;
        hero.be(Stance.SWING, 0, 15, 25).hangFrom(0, 30, 5).play(0.25f);
        assertThat(legLength(LEFT)).isGreaterThan(0.75f);
        assertThat(legLength(RIGHT)).isGreaterThan(0.75f);
        hero.play(0.35f);
        assertThat(legLength(LEFT)).isLessThan(0.5f);
        assertThat(legLength(RIGHT)).isLessThan(0.5f);
        hero.play(0.4f);
        assertThat(hero.joint(Bone.FOOT, RIGHT).x - hero.joint(Bone.FOOT, LEFT).x)
                .isGreaterThan(0.9f);
    }

    private float legLength(int side) {
        return hero.joint(Bone.THIGH, side).dst(hero.joint(Bone.FOOT, side));
    }

    /** In so short a step the fastest honest movement is a few centimetres, while a pop is as large as ever. */
    @Test
    void noChangeOfMovePops() {
        Random random = new Random(7);
        Set<Move> seen = EnumSet.noneOf(Move.class);
        Bone[] ends = {Bone.HEAD, Bone.FOREARM, Bone.FINGERTIPS, Bone.SHIN, Bone.FOOT};
        Vector3[] last = new Vector3[2 * ends.length];
        for (int change = 0; change < 1200; change++) {
            hero.doAnything(random);

            for (int step = random.nextInt(random.nextInt(4) == 0 ? 3000 : 600); step >= 0; step--) {
                hero.step(0.00025f);
                seen.add(hero.animator.move());
                for (int i = 0; i < last.length; i++) {
                    Vector3 now = hero.joint(ends[i / 2], i % 2 * 2 - 1);
                    if (last[i] != null && !(now.dst(last[i]) < 0.06f)) {
                        throw new AssertionError(
                                ends[i / 2] + " jumped " + now.dst(last[i]) + " m in " + hero.animator.move());
                    }
                    last[i] = now;
                }
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Move.values());
    }

    private Vector3 ballOfFoot() {
        return hero.animator.skeleton().point(Bone.FOOT, RIGHT, 0, -Bone.FOOT.y, -0.14f, new Vector3());
    }

    private float lowest(Bone bone) {
        return Math.min(hero.joint(bone, LEFT).y, hero.joint(bone, RIGHT).y);
    }

    private static float backbone(Actor actor) {
        return actor.joint(Bone.PELVIS, 0).dst(actor.joint(Bone.WAIST, 0));
    }

    private static float hipsAfterLanding(float fallSpeed) {
        Actor actor = new Actor().be(Stance.AIR, 0, -1, 0).play(0.5f);
        return actor.be(Stance.GROUND, 0, 0, 0)
                .hear(Kind.LAND, fallSpeed)
                .play(0.1f)
                .joint(Bone.PELVIS, 0)
                .y;
    }
}
