package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.REALM;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.building;
import static shadeverse.net.Playground.land;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

class VehicleTest {
    private static final float HEIGHT = 1.5f;

    /** One car, placed by a function of the time in seconds. */
    private static Vehicles car(BiConsumer<Float, VehiclePose> route) {
        return new Vehicles() {
            @Override
            public int count() {
                return 1;
            }

            @Override
            public void pose(int index, int tick, VehiclePose out) {
                out.halfLength = 2.5f;
                out.halfWidth = 1.1f;
                out.height = HEIGHT;
                route.accept(tick * Ticks.SECONDS, out);
            }
        };
    }

    private static Vehicles northbound(float height, float startZ, float speed) {
        return car((seconds, out) -> out.base.set(0, height, startZ - speed * seconds));
    }

    private static World over(Vehicles vehicles) {
        return land((x, z) -> 0, vehicles);
    }

    @Test
    void heRidesARoofThatClimbsSinksAndTurnsWithoutSlipping() {
        Vehicles circling = car((seconds, out) -> {
            float turn = seconds / 2;
            out.base.set(40 - 40 * MathUtils.cos(turn), 20 + 6 * MathUtils.sin(seconds), -40 * MathUtils.sin(turn));
            out.forward.set(MathUtils.sin(turn), 0, -MathUtils.cos(turn)).nor();
        });
        Player player = Player.at(over(circling), 20 + HEIGHT + 0.01f).play(30);
        VehiclePose pose = new VehiclePose();
        circling.pose(0, player.history.size(), pose);
        assertThat(player.stances()).containsExactly(Stance.GROUND);
        assertThat(pose.toLocal(player.hero.position.cpy()).dst(0, HEIGHT, 0)).isLessThan(0.45f);
    }

    @Test
    void theRealmsVehiclesCanBeRidden() {
        VehiclePose pose = new VehiclePose();
        for (int vehicle = 0; vehicle < REALM.vehicles().count(); vehicle += 7) {
            REALM.vehicles().pose(vehicle, 0, pose);
            Place roof = new Place("roof", pose.base.x, pose.base.y + pose.height + 0.01f, pose.base.z, 0, 0);
            assertThat(new Player(WORLD, roof).play(10).hero.carrier)
                    .as("vehicle " + vehicle)
                    .isNotNegative();
        }
    }

    @Test
    void aJumpFromAMovingRoofComesDownOnIt() {
        Player player = Player.at(over(northbound(20, 0, 18)), 20 + HEIGHT + 0.01f);
        player.play(1).tap(JUMP).play(2);
        assertThat(player.hero.carrier).isZero();
        assertThat(player.hero.position.z).isCloseTo(-18 * player.seconds(), within(1f));
    }

    @Test
    void aCarKnocksHimAsideAndDrivesOn() {
        Player player = Player.at(over(northbound(0, 20, 14)), 0.01f).play(4);
        assertThat(player.happenings()).contains(Event.Kind.SHOVED);
        assertThat(Math.abs(player.hero.position.x)).isGreaterThan(1.5f);
        assertThat(player.hero.position.z).isBetween(-20f, -1f);
    }

    @Test
    void aCarThatWouldCrushHimAgainstAWallSqueezesHimOut() {
        Vehicles creeping = northbound(0, 5, 2);
        Player player = Player.at(land((x, z) -> 0, creeping, building(-20, 20, -30, -2, 30)), 0.01f);
        VehiclePose pose = new VehiclePose();
        for (int tick = 1; tick < 300; tick++) {
            creeping.pose(0, tick, pose);
            assertThat(AnyInputTest.overlaps(player.tick().hero.position, pose)).isFalse();
            assertThat(player.hero.position.z).isGreaterThan(-2 + HeroState.RADIUS - 0.001f);
        }
    }

    @Test
    void heBumpsAnUnderside() {
        Player player = Player.at(over(northbound(4, 0, 1)), 0.01f).tap(JUMP).until(Stance.GROUND);
        assertThat(player.highest()).isCloseTo(4 - HeroState.HEIGHT, within(0.01));
    }

    @Test
    void aWebOnAFlyingCarMovesWithItAndTowsHim() {
        Player player =
                Player.at(over(northbound(35, -25, 20)), 0.01f).press(WEB).play(6);
        assertThat(player.stances()).containsExactly(Stance.SWING);
        assertThat(player.hero.anchorPoint.dst(new Vector3(0, 35, -25 - 20 * 6)))
                .isLessThan(0.01f);
        assertThat(player.hero.position.dst(player.hero.anchorPoint)).isLessThan(50);
    }

    @Test
    void aSwimmerWebsABoatThoughItIsLow() {
        Player player = Player.at(land((x, z) -> -20, northbound(-2.5f, -35, 5)), -3.4f);
        player.play(0.5f).forward().tap(WEB).play(0.5f);
        assertThat(player.stances()).contains(Stance.SPRING);
        assertThat(player.hero.position.z).isLessThan(-10);
    }
}
