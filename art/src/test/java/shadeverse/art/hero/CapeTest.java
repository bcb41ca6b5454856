package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.rig.Bone;
import shadeverse.sim.hero.Stance;

class CapeTest {
    private final Actor hero = new Actor();
    private final Cape cape = new Cape(Costume.SHADOW.cut());

    @Test
    void streamsToOneSideFromTheFirstFrameOfAStand() {
        play(1 / 60f, 60);
        assertThat(corner(RIGHT).x).isGreaterThan(1);
        assertThat(corner(LEFT).x).isGreaterThan(hero.joint(Bone.FOOT, LEFT).x + 0.2f);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 30, 60, 144})
    void trailsClearOfTheKneesInASprintAtAnyFrameRate(int rate) {
        hero.be(Stance.GROUND, 0, 0, 22);
        play(3, rate);
        assertThat(corner(LEFT).z).isGreaterThan(0.6f);
        for (Vector3 point : cape.points()) {
            assertThat(point.y).isGreaterThan(0.55f);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 30, 60, 144})
    void neverStretchesFarOrEntersTheTrunkOrHead(int rate) {
        Random random = new Random(rate);
        for (int frame = 0; frame < 3000; frame++) {
            if (random.nextFloat() < 3f / rate) {
                hero.doAnything(random);
            }
            play(1f / rate, rate);
            Vector3 hips = hero.joint(Bone.PELVIS, 0);
            Vector3 chest = hero.joint(Bone.CHEST, 0);
            Vector3 head = hero.joint(Bone.HEAD, 0).mulAdd(hero.up(Bone.HEAD), 0.1f);
            float nearest = 1;
            float furthest = 0;
            for (Vector3 p : cape.points()) {
                float along = p.cpy().sub(hips).dot(chest.cpy().sub(hips)) / hips.dst2(chest);
                Vector3 onSpine = hips.cpy().lerp(chest, MathUtils.clamp(along, 0, 1));
                nearest = Math.min(nearest, Math.min(p.dst(onSpine), p.dst(head)));
                furthest = Math.max(furthest, p.dst(chest));
            }
            assertThat(nearest).isGreaterThan(0.13f);
            assertThat(furthest).isLessThan(2.2f);
        }
    }

    @Test
    void sinksAndIsCaughtUpAgainAsTheBreezeComesAndGoes() {
        float least = 9;
        for (int second = 0; second < 8; second++) {
            play(1, 30);
            least = Math.min(least, corner(RIGHT).x);
        }
        assertThat(least).isLessThan(0.8f);
        float most = 0;
        for (int second = 0; second < 6; second++) {
            play(1, 30);
            most = Math.max(most, corner(RIGHT).x);
        }
        assertThat(most).isGreaterThan(1);
    }

    @Test
    void spreadsIntoWingsWiderThanTheArms() {
        hero.be(Stance.GLIDE, 0, -4, 32);
        play(1, 60);
        assertThat(corner(RIGHT).x).isGreaterThan(hero.joint(Bone.FINGERTIPS, RIGHT).x + 0.3f);
        assertThat(corner(LEFT).x).isLessThan(hero.joint(Bone.FINGERTIPS, LEFT).x - 0.3f);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 144})
    void neverClosesToAStringInASwing(int rate) {
        hero.be(Stance.SWING, 0, 0, 40).hangFrom(8, 30, 5);
        play(1, rate);
        for (int frame = 0; frame < 2 * rate; frame++) {
            play(1f / rate, rate);
            assertThat(corner(RIGHT).dst(corner(LEFT))).isGreaterThan(0.8f);
        }
    }

    @Test
    void ghostsScarfOpensIntoWingsWiderThanHerArms() {
        Actor ghost = new Actor(Costume.GHOST).be(Stance.GLIDE, 0, -4, 32).play(1);
        Cape scarf = new Cape(Costume.GHOST.cut());
        scarf.update(ghost.animator.skeleton(), ghost.state.velocity, 0, ghost.animator.wings(), -10, 1 / 60f);
        Vector3 tip = scarf.points()[scarf.points().length - 1];
        assertThat(tip.x).isGreaterThan(ghost.joint(Bone.FINGERTIPS, RIGHT).x + 0.5f);
    }

    private Vector3 corner(int side) {
        return cape.points()[cape.points().length - (side > 0 ? 1 : Costume.SHADOW.cut().columns)];
    }

    private void play(float seconds, int rate) {
        for (int frame = Math.round(seconds * rate); frame > 0; frame--) {
            hero.step(1f / rate);
            cape.fling(hero.animator.clothFling(hero.state.facing, new Vector3()));
            cape.update(
                    hero.animator.skeleton(),
                    hero.state.velocity,
                    hero.animator.capeAside(),
                    hero.animator.wings(),
                    -10,
                    1f / rate);
        }
    }
}
