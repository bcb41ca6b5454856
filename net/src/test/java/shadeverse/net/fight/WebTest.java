package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Missile;

class WebTest {
    @Test
    void aShotFliesAt55AndThreeAreInFlightAtMost() {
        Bout bout = Bout.against();
        for (int i = 0; i < 5; i++) {
            bout.tap(Button.SHOT);
        }
        assertThat(bout.combat.shots.all).hasSize(3).allMatch(Missile::flying);
        assertThat(bout.all(Event.Kind.SHOT)).hasSize(3);
        Vector3 before = bout.combat.shots.all.get(0).position.cpy();
        assertThat(bout.play(0.2f).combat.shots.all.get(0).position.dst(before)).isCloseTo(55 * 0.2f, within(0.01f));
    }

    @Test
    void aShotFindsARobotOffToTheSideAndItsBlastReaches8Metres() {
        Bout bout = Bout.against(
                new Bout.Post("trooper", 15, 30),
                new Bout.Post("trooper", 22, 30),
                new Bout.Post("trooper", 25.5f, 30));
        bout.tap(Button.SHOT).until(Event.Kind.BLAST);
        assertThat(bout.robots[0].doing).isEqualTo(Doing.TUMBLE);
        assertThat(bout.robots[1].health).isLessThan(3);
        assertThat(bout.robots[1].velocity.x).isPositive();
        assertThat(bout.robots[2].health).isEqualTo(3);
    }

    @Test
    void aShotYanksALaunchedRobotDown() {
        Bout bout = Bout.against(new Bout.Post("heavy", 0, 4));
        for (int strike = 0; strike < 4; strike++) {
            bout.tap(Button.MELEE).until(() -> bout.hero.fight.connecting);
        }
        bout.play(0.4f).tap(Button.SHOT).until(Event.Kind.CRASH);
        assertThat(bout.all(Event.Kind.CRASH).get(0).tick()
                        - bout.all(Event.Kind.YANK).get(0).tick())
                .isLessThan(10);
    }

    @Test
    void webShockPullsTheFiveNearestWithin24MetresTogetherIn165Seconds() {
        Bout bout = Bout.against(
                new Bout.Post("trooper", -9, -6),
                new Bout.Post("trooper", 12, -8),
                new Bout.Post("heavy", -14, -2),
                new Bout.Post("drone", 0, -15),
                new Bout.Post("trooper", 21, 0),
                new Bout.Post("trooper", -23.5f, 0));
        bout.pilot.press(Button.SHOT);
        bout.until(() -> bout.hero.stance == Stance.ATTACK);
        int began = bout.pilot.room().tick();
        assertThat(began).isCloseTo(Ticks.of(0.22f), within(1));
        bout.until(Event.Kind.SHOCK);
        assertThat(bout.all(Event.Kind.SHOCK))
                .hasSize(5)
                .allMatch(shock -> Vector2.dst(shock.x(), shock.z(), 0, -5) < 2);
        assertThat(bout.hero.fight.frozenTicks).isEqualTo(Ticks.of(0.1f));
        assertThat(bout.robots[5].health).isEqualTo(3);
        bout.until(() -> bout.hero.stance != Stance.ATTACK);
        assertThat(bout.pilot.room().tick() - began).isEqualTo(Ticks.of(1.65f));
    }

    @Test
    void withNothingWithin24MetresAHoldDoesNotRootTheHero() {
        Bout bout = Bout.against(new Bout.Post("trooper", 0, -26)).hold(Button.SHOT, 0.5f);
        assertThat(bout.all(Event.Kind.SWISH)).isEmpty();
    }

    @Test
    void webShockPopsABoltThatIsOnItsWay() {
        Bout bout = Bout.against(new Bout.Post("trooper", 0, -21)).until(Event.Kind.BOLT);
        bout.hold(Button.SHOT, 0.3f).until(Event.Kind.BOLT_POP);
        assertThat(bout.all(Event.Kind.HURT)).isEmpty();
        assertThat(bout.all(Event.Kind.BOLT_POP).get(0).z()).isGreaterThan(3);
    }
}
