package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.CameraLine;
import shadeverse.sim.robots.Robot;

class GhostTest {
    private static HeroState ghost(Bout bout) {
        return bout.pilot.room().current(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "street",
                "rooftop",
                "park",
                "lake",
                "beach",
                "sea",
                "underwater",
                "island",
                "waterfall",
                "bridge",
                "harbor"
            })
    void sheStartsBesideHimAndStaysOutOfTheCamerasWay(String place) {
        Bout bout = Bout.at(place).play(5);
        Vector3 offset = ghost(bout).position.cpy().sub(bout.hero.position);
        assertThat(bout.all(Event.Kind.JUMP)).isEmpty();
        assertThat(offset.len()).isBetween(0.9f, 7f);
        assertThat(Math.abs(offset.dot(Level.right(bout.hero.facing, new Vector3()))))
                .isGreaterThan(0.8f);
    }

    @ParameterizedTest
    @CsvSource({"54, 40", "66, 48", "78, 56"})
    void sheSwingsDownTheAvenueWithHimOnHerOwnWebs(int period, int hold) {
        Bout bout = Bout.at("street");
        bout.pilot.move(0, 1);
        int inView = 0;
        while (bout.hero.position.x > -220) {
            int beat = bout.pilot.room().tick() % period;
            if (beat == 0) {
                bout.pilot.press(Button.WEB);
            } else if (beat == hold) {
                bout.pilot.release(Button.WEB);
            }
            Vector3 seen =
                    ghost(bout.tick()).position.cpy().sub(bout.hero.position).add(-5, 0, 0);
            float aside = Math.abs(seen.z) / -seen.x;
            inView += -seen.x > 5 && -seen.x < 25 && aside > 0.15f && aside < 0.9f && Math.abs(seen.y) < -0.7f * seen.x
                    ? 1
                    : 0;
        }

        assertThat(bout.all(Event.Kind.WEB_ATTACH))
                .filteredOn(attach -> attach.source() == 1)
                .hasSizeGreaterThan(5);
        assertThat(inView)
                .as("ticks ahead of him, in view")
                .isGreaterThan(bout.pilot.room().tick() * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fight", "boss"})
    void inAFightSheKeepsToHerOwnSideOfThePicture(String place) {
        Bout bout = Bout.at(place);
        Vector3 aim = Level.heading(bout.pilot.heading(), new Vector3());
        int overlapping = 0;
        for (int strike = 0; strike < 40; strike++) {
            bout.tap(Button.MELEE).play(0.2f);
            Vector3 her = ghost(bout).position;
            boolean level = Math.abs(her.y - bout.hero.position.y) < HeroState.HEIGHT;
            overlapping += level && Math.abs(CameraLine.aside(bout.hero, aim, her)) < 0.7f ? 1 : 0;
        }

        assertThat(overlapping).as("of 40 strikes").isLessThan(4);
    }

    @Test
    void thrownUnderWaterSheComesUpAndStaysUp() {
        Bout bout = Bout.at("sea").play(1);
        ghost(bout).position.y -= 6;
        ghost(bout).diving = true;

        bout.play(10);

        assertThat(bout.all(Event.Kind.BREACH)).hasSizeLessThan(2);
        assertThat(ghost(bout).depth).isLessThan(HeroState.HEIGHT);
    }

    @Test
    void sheJoinsAFightAndNeverFinishesARobotThatHeHasHit() {
        Bout bout = Bout.at("fight").tap(Button.MELEE).until(Event.Kind.HIT);
        Robot his = bout.robots[bout.hero.fight.target];
        his.health = 0.5f;
        bout.play(5.5f);
        assertThat(bout.all(Event.Kind.HIT))
                .filteredOn(hit -> hit.source() == 1)
                .hasSizeGreaterThan(2);
        assertThat(his.health).isPositive();
    }

    @Test
    void sheHelpsHimUp() {
        Bout bout = Bout.at("street").play(1);
        bout.hero.fight.health = 0;
        bout.hero.enter(Stance.DOWN);
        bout.until(Event.Kind.GOT_UP);
        assertThat(bout.pilot.room().tick()).isLessThan(Ticks.of(1 + 2.2f));
    }

    @Test
    void afterASwapShadowFollowsHer() {
        Bout bout = Bout.at("street");
        Room room = bout.pilot.room();
        assertThat(room.swap(0)).isEqualTo(1);
        Command west = new PlayerCommand(
                0, 0, -Command.FULL_STICK, 0, 3 * Command.TURN / 4, 0, 0, 0, 0, 0, SwingAssist.NORMAL);
        for (int tick = 0; tick < Ticks.of(3); tick++) {
            room.submit(1, west);
            room.step();
        }
        assertThat(room.current(1).position.x).isLessThan(200);
        assertThat(room.current(0).position.dst(room.current(1).position)).isLessThan(10);
    }
}
