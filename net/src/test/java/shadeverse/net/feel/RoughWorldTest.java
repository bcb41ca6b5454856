package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.Playground.CONTENT;

import com.badlogic.gdx.math.MathUtils;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.RealmWorld;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

/** Random play in a pen that is far more crowded with crags, inlets and traffic than any part of the realm. */
class RoughWorldTest {
    private static final int TICKS = 7200;
    private static final float ROUNDING = 0.001f;
    private static final Terrain CRAGS =
            new Terrain(List.of(new HeightPatch(Plot.around(0, 0, 160, 160), 2, RoughWorldTest::crag)));

    /** Rings of five, in both directions, from the waterline up. They drive through the crags. */
    private static final Vehicles TRAFFIC = new Vehicles() {
        @Override
        public int count() {
            return 50;
        }

        @Override
        public void pose(int index, int tick, VehiclePose out) {
            int ring = index / 5;
            float radius = 14 + 5 * ring;
            float way = ring % 2 == 0 ? 1 : -1;
            float turn = index * MathUtils.PI2 / 5 + way * tick * Ticks.SECONDS * (6 + 3 * ring) / radius;
            float height = -2.5f + ring % 4 * 5 + MathUtils.sin(3 * turn);
            out.base.set(radius * MathUtils.sin(turn), height, radius * MathUtils.cos(turn));
            out.forward
                    .set(way * MathUtils.cos(turn), 0, -way * MathUtils.sin(turn))
                    .nor();
            out.halfLength = 3;
            out.halfWidth = 1.2f;
            out.height = 1.5f + ring % 3;
        }
    };

    private static final World WORLD = new RealmWorld(List.of(), CRAGS, TRAFFIC, new Bounds(-70, -70, 70, 70, 45));

    private static float crag(float x, float z) {
        float swell = MathUtils.sin(x / 13 + 1) * MathUtils.cos(z / 11) + 0.3f * MathUtils.sin(x / 3 + z / 4);
        return 7 * swell + MathUtils.clamp(90 * (swell - 0.5f), 0, 14);
    }

    private final Set<Stance> stances = EnumSet.noneOf(Stance.class);
    private int ticksCarried;
    private long shoves;

    @Test
    void noInputPutsTheHeroInTheLandOrAVehicleOrLeavesHimWedged() {
        for (int seed = 1; seed <= 20; seed++) {
            play(seed);
        }
        assertThat(stances).isEqualTo(EnumSet.complementOf(EnumSet.of(Stance.DOWN)));
        assertThat(ticksCarried).isGreaterThan(100);
        assertThat(shoves).isGreaterThan(10);
    }

    private void play(long seed) {
        Pilot pilot = new Pilot(CONTENT, WORLD, new Place("above", 0, 35, 0, 0, 0));
        RandomPlay player = new RandomPlay(seed);
        HeroState hero = pilot.hero();
        VehiclePose pose = new VehiclePose();
        for (int tick = 1; tick <= TICKS; tick++) {
            player.act(pilot);
            pilot.step();
            stances.add(hero.stance);
            ticksCarried += hero.carrier == Hit.NO_VEHICLE ? 0 : 1;
            shoves += pilot.events().stream()
                    .filter(event -> event.kind() == Event.Kind.SHOVED)
                    .count();
            assertThat(hero.position.y - CRAGS.height(hero.position.x, hero.position.z))
                    .isBetween(-ROUNDING, 60f);
            assertThat(hero.velocity.len()).isBetween(0f, 60 + ROUNDING);
            assertThat(hero.stance != Stance.AIR || hero.stanceSeconds() < 8)
                    .as("wedged at %s", hero.position)
                    .isTrue();
            for (int vehicle = 0; vehicle < TRAFFIC.count(); vehicle++) {
                TRAFFIC.pose(vehicle, tick, pose);
                if (AnyInputTest.overlaps(hero.position, pose)) {
                    throw new AssertionError("At tick " + tick + " the hero at " + hero.position + " is in " + vehicle);
                }
            }
        }
    }
}
