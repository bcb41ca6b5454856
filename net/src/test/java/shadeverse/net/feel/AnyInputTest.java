package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.Playground.CONTENT;
import static shadeverse.net.Playground.REALM;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.place;
import static shadeverse.net.feel.Player.levelSpeed;

import com.badlogic.gdx.math.Vector3;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.Simulation;
import shadeverse.sim.Ticks;
import shadeverse.sim.companion.Companion;
import shadeverse.sim.event.Event;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Movement;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.VehiclePose;
import shadeverse.sim.world.Vehicles;

/** What holds whatever the player does, on the shipped realm. */
class AnyInputTest {
    private static final int TICKS = 3600;
    private static final float ROUNDING = 0.001f;

    @Property(tries = 60, seed = "7410", shrinking = ShrinkingMode.OFF)
    void noInputPutsTheHeroInASolidAVehicleOrTheLandOutsideTheWorldOverACapOrAtNaN(
            @ForAll long seed, @ForAll @IntRange(max = 99) int start) {
        Pilot pilot = new Pilot(
                CONTENT, WORLD, REALM.places().get(start % REALM.places().size()));
        RandomPlay player = new RandomPlay(seed);
        HeroState hero = pilot.hero();
        Bounds bounds = REALM.bounds();
        Solid[] solids = REALM.solids().stream()
                .filter(solid -> solid.kind() != Solid.Kind.FOLIAGE)
                .toArray(Solid[]::new);
        Vehicles vehicles = REALM.vehicles();
        VehiclePose pose = new VehiclePose();
        int[] near = {};
        for (int tick = 0; tick < TICKS; tick++) {
            player.act(pilot);
            pilot.step();
            if (tick % Ticks.PER_SECOND == 0) {
                near = withinASecond(hero, pilot.room().tick());
            }
            for (int vehicle : near) {
                vehicles.pose(vehicle, pilot.room().tick(), pose);
                if (overlaps(hero.position, pose)) {
                    throw new AssertionError(
                            "At tick " + tick + " the hero at " + hero.position + " is in vehicle " + vehicle);
                }
            }
            assertThat(hero.stance != Stance.GROUND || hero.depth < HeroState.HEIGHT)
                    .isTrue();
            // A NaN fails each of these ranges.
            assertThat(hero.position.x).isBetween(bounds.minX(), bounds.maxX());
            assertThat(hero.position.z).isBetween(bounds.minZ(), bounds.maxZ());
            assertThat(hero.position.y)
                    .isBetween(REALM.terrain().height(hero.position.x, hero.position.z) - ROUNDING, bounds.ceiling());
            assertThat(hero.velocity.len()).isBetween(0f, (hero.stance == Stance.SWING ? 46 : 60) + ROUNDING);
            assertThat(levelSpeed(hero)).isBetween(0f, 46 + ROUNDING);
            assertThat(hero.facing.len()).isBetween(1 - ROUNDING, 1 + ROUNDING);
            assertThat(hero.stance != Stance.SWING || hero.lineLength >= 12).isTrue();
            for (Solid solid : solids) {
                if (overlaps(hero.position, solid)) {
                    throw new AssertionError("At tick " + tick + " the hero at " + hero.position + " is in " + solid);
                }
            }
        }
    }

    @Test
    void randomPlayReachesEveryVerb() {
        Set<Stance> stances = EnumSet.noneOf(Stance.class);
        for (Place start : REALM.places()) {
            Player player = new Player(WORLD, start);
            RandomPlay masher = new RandomPlay(start.name().hashCode());
            for (int tick = 0; tick < 2 * TICKS; tick++) {
                masher.act(player.pilot);
                stances.add(player.tick().hero.stance);
            }
        }
        assertThat(stances).isEqualTo(EnumSet.complementOf(EnumSet.of(Stance.DOWN)));
    }

    @Test
    void theSameSeedEndsInTheSameStateAndAnotherDoesNot() {
        String first = RandomPlay.run(Pilot.inRealm(CONTENT, REALM, WORLD, place("fight")), 5, TICKS);
        assertThat(RandomPlay.run(Pilot.inRealm(CONTENT, REALM, WORLD, place("fight")), 5, TICKS))
                .isEqualTo(first);
        assertThat(RandomPlay.run(Pilot.inRealm(CONTENT, REALM, WORLD, place("fight")), 6, TICKS))
                .isNotEqualTo(first);
    }

    /** Prediction needs this: a rule that kept something outside the hero's state would drift. */
    @Property(tries = 12, seed = "7410", shrinking = ShrinkingMode.OFF)
    void aCopyOfTheHeroStepsTheSameUnderFreshRules(@ForAll long seed) {
        Pilot pilot = new Pilot(
                CONTENT,
                WORLD,
                REALM.places().get(Math.floorMod(seed, REALM.places().size())));
        RandomPlay player = new RandomPlay(seed);
        for (int tick = 1; tick <= TICKS; tick++) {
            HeroState copy = new HeroState();
            copy.set(pilot.hero());
            player.act(pilot);
            Command command = pilot.step();
            List<Event.Kind> events = new ArrayList<>();
            new Movement(CONTENT.tuning(), CONTENT.combat(), (kind, source, place, amount) -> events.add(kind))
                    .step(copy, command, WORLD, tick);
            assertThat(List.of(copy.position, copy.velocity, copy.stance))
                    .isEqualTo(List.of(pilot.hero().position, pilot.hero().velocity, pilot.hero().stance));
            assertThat(pilot.events().stream().map(Event::kind).limit(events.size()))
                    .isEqualTo(events);
        }
    }

    @Test
    void aTickWithRobotsAndGhostAllocatesNothing() {
        Pilot pilot = new Pilot(CONTENT, WORLD, place("street"));
        RandomPlay player = new RandomPlay(1);
        Command[] commands = new Command[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            player.act(pilot);
            commands[tick] = pilot.step();
        }
        bytesToPlay(commands); // Loads the classes.
        // One object a tick would be 16 bytes a tick at the least.
        assertThat(bytesToPlay(commands)).isLessThan(TICKS);
    }

    private static long bytesToPlay(Command[] commands) {
        Simulation simulation = new Simulation(CONTENT, WORLD, REALM.battlefield(), Events.UNHEARD);
        simulation.add(place("fight"));
        simulation.add(place("fight")).companion = true;
        Companion ghost = new Companion(CONTENT.tuning(), simulation.combat());
        List<Command> each = new ArrayList<>(List.of(PlayerCommand.IDLE, PlayerCommand.IDLE));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < TICKS; tick++) {
            each.set(0, commands[tick]);
            each.set(1, ghost.command(simulation.hero(1), simulation.hero(0), commands[tick]));
            simulation.step(each);
        }
        return thread.getCurrentThreadAllocatedBytes() - before;
    }

    /** The vehicles that the hero could meet in the next second. */
    private static int[] withinASecond(HeroState hero, int tick) {
        VehiclePose pose = new VehiclePose();
        return IntStream.range(0, REALM.vehicles().count())
                .filter(vehicle -> {
                    REALM.vehicles().pose(vehicle, tick, pose);
                    return pose.base.dst(hero.position) < 60 + Vehicles.TOP_SPEED + 2 * pose.halfLength + pose.height;
                })
                .toArray();
    }

    static boolean overlaps(Vector3 feet, VehiclePose pose) {
        return feet.dst(pose.base) < 2 * pose.halfLength + pose.height + HeroState.HEIGHT
                && overlaps(
                        pose.toLocal(feet.cpy()),
                        Solid.standing(Solid.Kind.PROP, 0, 0, 0, 2 * pose.halfWidth, pose.height, 2 * pose.halfLength));
    }

    private static boolean overlaps(Vector3 feet, Solid solid) {
        float reach = HeroState.RADIUS - ROUNDING;
        return feet.x + reach > solid.minX()
                && feet.x - reach < solid.maxX()
                && feet.z + reach > solid.minZ()
                && feet.z - reach < solid.maxZ()
                && feet.y + HeroState.HEIGHT - ROUNDING > solid.minY()
                && feet.y + ROUNDING < solid.maxY();
    }
}
