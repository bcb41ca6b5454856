package shadeverse.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.Simulation;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.SolidWorld;
import shadeverse.sim.world.World;
import shadeverse.view.ClassPath;

class ChaseCameraTest {
    private static final Content CONTENT = Content.load(ClassPath::text);
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final World WORLD = REALM.world();
    private static final float PHONE_ASPECT = 915f / 412;

    private final Camera camera = new Camera();
    private final HeroState hero = new HeroState();

    private static ChaseCamera opened(World world, Place place) {
        ChaseCamera chase = new ChaseCamera(CONTENT.tuning().camera(), world);
        chase.open(place);
        return chase;
    }

    private static ChaseCamera facingNorth(Solid... solids) {
        return opened(new SolidWorld(List.of(solids), REALM.bounds()), new Place("test", 0, 0, 0, 0, 0));
    }

    /** Carries the hero along his velocity and films him. */
    private void film(ChaseCamera chase, float seconds, int hertz) {
        for (int frame = 0; frame < Math.round(seconds * hertz); frame++) {
            hero.position.mulAdd(hero.velocity, 1f / hertz);
            chase.follow(hero, hero, 1, 1f / hertz, camera);
        }
        camera.update(PHONE_ASPECT);
    }

    /** Where a height on the hero shows, from -1 at the bottom of the picture to 1 at the top. */
    private float onScreen(float height) {
        return hero.position.cpy().add(0, height, 0).prj(camera.viewProjection).y;
    }

    static List<Place> places() {
        return REALM.places();
    }

    @ParameterizedTest
    @MethodSource("places")
    void everyPlaceOpensOnTheWholeHeroLargeAndALittleBelowCentre(Place place) {
        hero.position.set(place.x(), place.y(), place.z());
        film(opened(WORLD, place), 5, 60);
        assertThat(camera.heading).isCloseTo(place.heading(), within(0.1f));
        assertThat(camera.fov).isEqualTo(62);
        assertThat(onScreen(HeroState.HEIGHT) - onScreen(0)).isGreaterThan(0.55f);
        assertThat(onScreen(HeroState.HEIGHT / 2)).isBetween(-0.45f, -0.1f);
    }

    @Test
    void aSteadyCameraKeepsThePlayersLensAtAnySpeed() {
        ChaseCamera chase = facingNorth();
        chase.widen(10);
        hero.enter(Stance.AIR);
        hero.velocity.set(0, 0, -46);
        film(chase, 2, 60);
        assertThat(camera.fov).isCloseTo(CONTENT.tuning().camera().fastFov() + 10, within(0.1f));
        chase.steady(true);
        film(chase, 2, 60);
        assertThat(camera.fov).isCloseTo(CONTENT.tuning().camera().fov() + 10, within(0.1f));
        assertThat(chase.wind()).isLessThan(0.01f);
    }

    @Test
    void aFastSwingWidensTo76KeepsTheHeroLargeAndLeansTowardsTheLine() {
        hero.stance = Stance.SWING;
        hero.webbed = true;
        hero.anchorPoint.set(15, 30, 0);
        hero.velocity.set(0, 0, -46);
        ChaseCamera chase = facingNorth();
        film(chase, 4, 60);
        assertThat(camera.fov).isCloseTo(76, within(0.1f));
        assertThat((onScreen(HeroState.HEIGHT) - onScreen(0)) / 2).isBetween(0.27f, 0.33f);
        assertThat(camera.roll).isBetween(6f, 10f);
        assertThat(chase.wind()).isGreaterThan(0.95f);
    }

    @Test
    void leftAloneItEasesBehindTheTravelButNeverFightsThePlayer() {
        hero.stance = Stance.GLIDE;
        hero.velocity.set(30, 0, 0);
        ChaseCamera chase = facingNorth();
        chase.look(10, 0);
        film(chase, 0.6f, 60);
        assertThat(chase.heading()).isCloseTo(10, within(0.01f));
        film(chase, 5, 60);
        assertThat(chase.heading()).isCloseTo(90, within(1f));
    }

    @Test
    void itLooksDownADiveAndUpAWallAndKeepsTheHeroInThePicture() {
        ChaseCamera chase = facingNorth();
        hero.stance = Stance.AIR;
        hero.diving = true;
        hero.velocity.set(0, -60, 0);
        film(chase, 1.5f, 60);
        assertThat(camera.pitch).isLessThan(-40);
        assertThat(onScreen(1)).isBetween(-0.6f, 0f);

        hero.enter(Stance.WALL);
        hero.velocity.set(0, 16, 0);
        film(chase, 2, 60);
        assertThat(camera.pitch).isGreaterThan(25);
        assertThat(onScreen(1)).isBetween(-0.6f, 0f);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 144})
    void theFrameRateDoesNotChangeThePath(int hertz) {
        assertThat(eyeAfterASwerve(hertz).dst(eyeAfterASwerve(60))).isLessThan(0.05f);
    }

    private Vector3 eyeAfterASwerve(int hertz) {
        ChaseCamera chase = facingNorth();
        hero.stance = Stance.GLIDE;
        hero.position.setZero();
        hero.velocity.setZero();
        film(chase, 0.5f, hertz);
        hero.velocity.set(30, 10, -20);
        film(chase, 0.5f, hertz);
        return camera.eye.cpy();
    }

    @Test
    void aWallBehindTheHeroPushesTheEyeInAndItRecoversSmoothly() {
        ChaseCamera chase = facingNorth(new Solid(Solid.Kind.BUILDING, -3, -10, 2, 3, 50, 20));
        film(chase, 1, 60);
        assertThat(camera.eye.z).isLessThan(1.3f);

        hero.velocity.set(5, 0, 0);
        for (int frame = 0; frame < 180; frame++) {
            Vector3 before = camera.eye.cpy();
            film(chase, Ticks.SECONDS, 60);
            assertThat(camera.eye.dst(before)).isLessThan(0.5f);
        }
        assertThat(camera.eye.dst(hero.position)).isGreaterThan(4.6f);
    }

    @Property(tries = 30, seed = "7410", shrinking = ShrinkingMode.OFF)
    void whateverThePlayerDoesTheEyeIsNeverInAWallOrTheLand(@ForAll long seed) {
        RandomXS128 random = new RandomXS128(seed);
        Place place = REALM.places().get(random.nextInt(REALM.places().size()));
        Simulation simulation = new Simulation(CONTENT, WORLD, Battlefield.peaceful(), Events.UNHEARD);
        HeroState current = simulation.add(place);
        ChaseCamera chase = opened(WORLD, place);
        Solid[] walls = REALM.solids().stream()
                .filter(solid -> solid.kind() != Solid.Kind.FOLIAGE && solid.kind() != Solid.Kind.POLE)
                .toArray(Solid[]::new);
        Command command = PlayerCommand.IDLE;
        for (int tick = 0; tick < 3600; tick++) {
            command = random.nextInt(30) == 0 ? mash(random, command.down()) : command.continued();
            hero.set(current);
            simulation.step(List.of(command));
            if (random.nextInt(40) == 0) {
                chase.look(random.nextInt(360) - 180, random.nextInt(120) - 60);
            }
            chase.follow(hero, current, random.nextFloat(), Ticks.SECONDS, camera);
            assertThat(camera.eye.len() + camera.heading + camera.pitch + camera.roll)
                    .isFinite();
            assertThat(camera.eye.y).isGreaterThan(REALM.terrain().height(camera.eye.x, camera.eye.z));
            for (Solid wall : walls) {
                if (contains(wall, camera.eye)) {
                    throw new AssertionError("At tick " + tick + " the eye at " + camera.eye + " is in " + wall);
                }
            }
        }
    }

    @Test
    void leftAloneTheEyeStaysOnTheWavesAtWaterlineUnderThemAtUnderwaterAndOverThemAtSea() {
        assertThat(heightsOverTheWaves("waterline")).allMatch(height -> height > 0.035f && height < 0.055f);
        assertThat(heightsOverTheWaves("underwater")).allMatch(height -> height < -3);
        assertThat(heightsOverTheWaves("sea")).allMatch(height -> height > 0.3f);
    }

    private List<Float> heightsOverTheWaves(String name) {
        Place place = REALM.places().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        Simulation simulation = new Simulation(CONTENT, WORLD, Battlefield.peaceful(), Events.UNHEARD);
        HeroState current = simulation.add(place);
        ChaseCamera chase = opened(WORLD, place);
        List<Float> heights = new ArrayList<>();
        for (int tick = 0; tick < 3600; tick++) {
            chase.follow(current, current, 1, Ticks.SECONDS, camera);
            heights.add(camera.eye.y - WORLD.waterHeight(camera.eye.x, camera.eye.z, tick));
            simulation.step(List.of(PlayerCommand.IDLE));
        }
        return heights;
    }

    private static Command mash(RandomXS128 random, int wasDown) {
        int down = random.nextInt(32);
        int x = random.nextInt(255) - Command.FULL_STICK;
        int z = random.nextInt(255) - Command.FULL_STICK;
        return new PlayerCommand(
                0,
                0,
                x,
                z,
                random.nextInt(Command.TURN),
                0,
                down,
                down & ~wasDown,
                wasDown & ~down,
                wasDown,
                SwingAssist.NORMAL);
    }

    private static boolean contains(Solid solid, Vector3 point) {
        return Math.abs(point.x - solid.centreX()) < solid.width() / 2
                && Math.abs(point.z - solid.centreZ()) < solid.depth() / 2
                && point.y > solid.minY()
                && point.y < solid.maxY();
    }
}
