package shadeverse.art.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.art.hero.Actor.TUNING;
import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.hero.rig.Bone;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

class FightTest {
    private static final float TICK = Ticks.SECONDS;

    /** The rules turn a hero to his target on the first tick, so each strike here starts with his back to it. */
    @ParameterizedTest
    @CsvSource({
        "JAB,FINGERS,-1",
        "CROSS,FINGERS,1",
        "HOOK,FOOT,1",
        "LAUNCHER,FINGERS,1",
        "SPIKE,FOOT,-1",
        "KICK,FOOT,-1"
    })
    void atContactTheLimbIsWhereTheRulesTestForIt(Strike strike, Bone limb, int side) {
        for (Costume costume : Costume.values()) {
            Actor hero = new Actor(costume).play(1);
            hero.state.facing.set(0.6f, 0, 0.8f);
            toContact(hero, strike);
            Vector3 tested =
                    hero.state.facing.cpy().scl(TUNING.of(strike).reach()).add(0, strike.height(), 0);
            assertThat(hero.joint(limb, side).dst(tested)).isLessThan(0.03f);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JAB", "CROSS", "HOOK", "LAUNCHER", "SHOCK"})
    void aBlowOnFootIsStruckFromTheFloor(Strike strike) {
        for (Costume costume : Costume.values()) {
            assertThat(toContact(new Actor(costume), strike).joint(Bone.FOOT, LEFT).y)
                    .isBetween(0.07f, 0.2f);
        }
    }

    @Test
    void aFootOnTheFloorDoesNotSlideInAStrikeThatTravels() {
        Actor hero = new Actor();
        hero.state.fight.target = 0;
        hero.play(1).strike(Strike.CROSS);
        hero.state.velocity.set(0, 0, -1.5f);
        float slid = 0;
        int planted = 0;
        for (int tick = 0; tick < TUNING.of(Strike.CROSS).end(); tick++) {
            Vector3 before = hero.joint(Bone.FOOT, LEFT);
            hero.step(TICK);
            Vector3 after = hero.joint(Bone.FOOT, LEFT).mulAdd(hero.state.velocity, TICK);
            if (Math.max(before.y, after.y) < 0.11f) {
                slid += Vector2.dst(before.x, before.z, after.x, after.z);
                planted++;
            }
        }
        assertThat(planted).isGreaterThan(4);
        assertThat(slid).isLessThan(0.02f);
    }

    @Test
    void theHookKickTurnsFullCircle() {
        Actor hero = new Actor();
        hero.state.fight.target = 0;
        hero.play(1).strike(Strike.HOOK);
        float turned = 0;
        for (int tick = 0; tick < TUNING.of(Strike.HOOK).end(); tick++) {
            Vector2 before = hipLine(hero);
            hero.step(TICK);
            turned += MathUtils.radiansToDegrees * hipLine(hero).angleRad(before);
        }
        assertThat(turned).isBetween(335f, 385f);
    }

    @Test
    void aSpikeRecoilsAndThenDivesChestFirst() {
        Actor hero = toContact(new Actor(), Strike.SPIKE);
        hero.state.clearance = 3;
        assertThat(hero.play(3 * TICK).joint(Bone.FOOT, LEFT).y).isGreaterThan(0.5f);
        assertThat(hero.play(4 * TICK).up(Bone.PELVIS).y).isLessThan(0.7f);
    }

    @Test
    void hitStopHoldsThePose() {
        Actor hero = toContact(new Actor(), Strike.HOOK);
        float[] held = hero.animator.skeleton().matrices().clone();
        hero.state.fight.frozenTicks = 4;
        assertThat(hero.play(0.1f).animator.skeleton().matrices()).containsExactly(held);
    }

    @Test
    void aKickThatLandsReboundsIntoAFlip() {
        Actor hero = toContact(new Actor(), Strike.KICK);
        hero.state.fight.landed = true;
        hero.play(0.2f).be(Stance.AIR, 0, 10, 10).play(0.05f);
        assertThat(hero.up(Bone.PELVIS).y).isLessThan(-0.7f);
    }

    @ParameterizedTest
    @EnumSource(names = {"GROUND", "AIR", "GLIDE"})
    void aWebShotSnapsAnArmAlongIt(Stance stance) {
        Actor hero = new Actor().be(stance, 0, 0, 12).play(1);
        Vector3 shot = hero.state.fight.shotDirection.set(2, 1, -3).nor();
        hero.hear(Event.Kind.SHOT, 0).play(0.12f);
        Vector3 arm = hero.joint(Bone.HAND, RIGHT).sub(hero.joint(Bone.UPPER_ARM, RIGHT));
        assertThat(arm.nor().dot(shot)).isGreaterThan(0.98f);
    }

    @ParameterizedTest
    @ValueSource(ints = {-24, 24})
    void aDodgeTurnsHeadOverHeelsAndStaysAboveTheFloor(int speed) {
        Actor hero = new Actor().play(1).be(Stance.DODGE, 0, 0, speed);
        float leastUp = 1;
        for (int tick = 0; tick < TUNING.dodge().ticks(); tick++) {
            hero.step(TICK);
            leastUp = Math.min(leastUp, hero.up(Bone.PELVIS).y);
            assertThat(hero.joint(Bone.HEAD, 0).y).isGreaterThan(0.1f);
        }
        assertThat(leastUp).isLessThan(-0.9f);
        assertThat(hero.joint(Bone.FOOT, LEFT).y).isLessThan(0.15f);
    }

    @Test
    void aWoundFromAheadThrowsTheHeadBack() {
        Actor hero = new Actor().play(1);
        float before = hero.joint(Bone.HEAD, 0).z;
        assertThat(hero.hear(Event.Kind.HURT, 12).play(0.1f).joint(Bone.HEAD, 0).z)
                .isGreaterThan(before + 0.2f);
        assertThat(hero.play(0.6f).joint(Bone.HEAD, 0).z).isLessThan(before + 0.03f);
    }

    @Test
    void aDownedHeroLiesFlatAndIsUpWhenTheRulesHandHimBack() {
        Actor hero = new Actor().play(1).be(Stance.DOWN, 0, 0, 0).play(1);
        assertThat(hero.joint(Bone.HEAD, 0).y).isBetween(0.08f, 0.3f);
        while (hero.state.stanceTicks++ < TUNING.vitals().downTicks()) {
            hero.step(TICK);
        }
        assertThat(hero.joint(Bone.HEAD, 0).y).isGreaterThan(1.3f);
    }

    @Test
    void aHeroKneelsFacingADownedPartner() {
        Actor hero = new Actor(Costume.GHOST).play(1);
        HeroState partner = new HeroState();
        partner.stance = Stance.DOWN;
        partner.position.set(-1.2f, 0, 0);
        hero.animator.watch(hero.state, partner);
        assertThat(hero.play(0.5f).joint(Bone.SHIN, LEFT).y).isLessThan(0.15f);
        assertThat(hero.joint(Bone.FINGERS, LEFT).x).isLessThan(-0.6f);
    }

    private static Actor toContact(Actor hero, Strike strike) {
        hero.strike(strike);
        for (int tick = 0; tick < TUNING.of(strike).contact(); tick++) {
            hero.step(TICK);
        }
        return hero;
    }

    private static Vector2 hipLine(Actor hero) {
        Vector3 back = hero.animator.skeleton().axis(Bone.PELVIS, 0, 2, new Vector3());
        return new Vector2(back.x, back.z);
    }
}
