package shadeverse.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.District;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.SolidWorld;
import shadeverse.view.hero.Figures;

class FightCameraTest {
    private static final Place ORIGIN = new Place("test", 0, 0, 0, 0, 0);
    private static final float FRAME = 1 / 60f;

    private ChaseCamera chase = among();
    private final Camera camera = new Camera();
    private final Vector3 eyeStep = new Vector3();
    private HeroState hero = new HeroState();
    private Robot[] robots = {};

    /** The most that the eye's velocity has changed from one frame to the next. */
    private float jerk;

    private static ChaseCamera among(Solid... solids) {
        return new ChaseCamera(
                Figures.CONTENT.tuning().camera(),
                new SolidWorld(List.of(solids), new Bounds(-500, -500, 500, 500, 500)));
    }

    private Robot against(String name, float east, float up, float north) {
        RobotKind kind = Figures.CONTENT.roster().kinds().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
        Robot robot = new Robot(0, kind, new District("test", Plot.around(0, 0, 99, 99), ORIGIN, List.of()));
        robot.begin(Doing.SURROUND);
        robot.health = kind.health();
        robot.position.set(east, up, -north);
        robots = new Robot[] {robot};
        chase.open(ORIGIN);
        film(4);
        jerk = 0;
        return robot;
    }

    private void film(float seconds) {
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            Vector3 before = camera.eye.cpy();
            hero.position.mulAdd(hero.velocity, FRAME);
            chase.watch(robots, hero);
            chase.follow(hero, hero, 1, FRAME, camera);
            Vector3 step = camera.eye.cpy().sub(before);
            jerk = Math.max(jerk, step.dst(eyeStep) / FRAME);
            eyeStep.set(step);
        }
        camera.update(16f / 9);
    }

    private Vector3 onScreen(Vector3 feet, float height) {
        return feet.cpy().add(0, height, 0).prj(camera.viewProjection);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.3", "0.5, 1.2", "0.1, -1.3"})
    void theRobotThatIsBeingHitComesToStandBesideTheHero(float east, float north) {
        Robot trooper = against("trooper", east, 0, north);
        hero.enter(Stance.ATTACK);
        hero.fight.target = 0;
        film(1.2f);

        float metresApart = (onScreen(hero.position, 1).x - onScreen(trooper.position, 1).x) * camera.halfWidth * 5.3f;
        assertThat(Math.abs(metresApart)).isGreaterThan(0.7f);
    }

    @Test
    void aPlayerWhoSteersTheCameraOrRunsByItIsLeftAlone() {
        against("trooper", 0, 0, 1.3f);
        hero.enter(Stance.ATTACK);
        hero.fight.target = 0;
        for (int nudge = 0; nudge < 6; nudge++) {
            chase.look(0.5f, 0);
            film(0.4f);
        }
        assertThat(chase.heading()).isCloseTo(3, within(0.01f));

        chase.look(-3, 0);
        hero.enter(Stance.GROUND);
        hero.velocity.set(0, 0, -12);
        film(1.5f);
        assertThat(Easing.turn(0, chase.heading())).isCloseTo(0, within(0.5f));
    }

    @Test
    void itLooksRoundForAnEnemyThatIsOutOfThePicture() {
        Robot boat = against("patrol boat", 15, 0, -10);

        assertThat(onScreen(boat.position, 1).x).isBetween(0f, 0.8f);
    }

    @Test
    void theCaptainIsSeenFromBelowAndFillsHalfThePicture() {
        Robot captain = against("Captain", 0, 0, 6);

        assertThat(camera.eye.y).isBetween(0.4f, 1f);
        assertThat(onScreen(captain.position, captain.kind.height()).y - onScreen(captain.position, 0).y)
                .isGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 2.5", "9, 0, -3", "0, 9, 6"})
    void theCaptainAndTheHeroBothFit(float east, float up, float north) {
        Robot captain = against("Captain", east, up, north);
        for (Vector3 point :
                List.of(onScreen(captain.position, captain.kind.height()), onScreen(hero.position, 0.5f))) {
            assertThat(point.x).isBetween(-0.7f, 0.7f);
            assertThat(point.y).isBetween(-1f, 1f);
        }
    }

    @Test
    void aLungeThatStartsAndStopsDeadNeitherJerksNorTurnsNorZoomsTheCamera() {
        against("trooper", 3.5f, 0, 9);
        float fov = camera.fov;
        hero.enter(Stance.ATTACK);
        hero.velocity.set(40, 0, 0);
        film(0.17f);
        assertThat(camera.fov).isCloseTo(fov, within(0.1f));
        hero.velocity.setZero();
        film(1);
        assertThat(jerk).isLessThan(40 / 3f);
        assertThat(Easing.turn(0, camera.heading)).isCloseTo(0, within(0.5f));
    }

    @Test
    void withHisBackToARailingItLooksOverItAndKeepsItsDistance() {
        chase = among(Solid.standing(Solid.Kind.PROP, 0, 0, 0.7f, 40, 1.1f, 0.4f));
        Robot captain = against("Captain", 0, 0, 5);

        assertThat(camera.eye.dst(hero.position)).isGreaterThan(4);
        assertThat(onScreen(captain.position, captain.kind.height()).y).isLessThan(1);
    }

    @Test
    void itComesOutFromBehindATrunk() {
        chase = among(Solid.standing(Solid.Kind.POLE, -0.2f, 0, 3, 0.8f, 5, 0.8f));
        against("trooper", 0, 0, 5);

        assertThat(Math.abs(camera.eye.x * 3 / camera.eye.z + 0.2f)).isGreaterThan(0.4f);
    }

    @Test
    void aSwapGlidesToTheOtherHero() {
        against("trooper", 0, 0, 5);
        Vector3 framed = onScreen(hero.position, 1);
        hero = new HeroState();
        hero.id = 1;
        hero.position.set(6, 0, -4);
        film(1.5f);
        assertThat(jerk).isLessThan(3);
        assertThat(onScreen(hero.position, 1).dst(framed)).isLessThan(0.01f);
    }

    @Test
    void aSlamShakesMoreThanAHitAndThePartnersHitNotAtAll() {
        assertThat(jolt(Event.Kind.HIT, 0)).isBetween(0.2f, 0.6f);
        assertThat(jolt(Event.Kind.SLAM, 0)).isGreaterThan(1.2f);
        assertThat(jolt(Event.Kind.HIT, 1)).isZero();
    }

    private static float jolt(Event.Kind kind, int source) {
        Shake shake = new Shake();
        Camera first = new Camera();
        shake.on(new Event(kind, 0, source, 0, 0, -5, 0.5f), 0, first.eye);
        shake.apply(first, 1);
        Camera later = new Camera();
        shake.apply(later, FRAME);
        assertThat(later.pitch).as("a second later").isZero();
        return Math.abs(first.pitch);
    }
}
