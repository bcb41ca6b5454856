package shadeverse.view.sound;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Bus;
import shadeverse.sim.Simulation;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;
import shadeverse.view.ClassPath;
import shadeverse.view.Shot;
import shadeverse.view.sound.Desk.Played;

class SoundtrackTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Content CONTENT = Content.load(ClassPath::text);
    private static final World WORLD = REALM.world();
    private static final float FRAME = 0.05f;

    private final Desk desk = new Desk();
    private final Soundtrack soundtrack = new Soundtrack(desk, REALM);
    private final Simulation simulation = new Simulation(CONTENT, WORLD, REALM.battlefield(), Events.UNHEARD);
    private final HeroState hero = simulation.add(REALM.places().get(0));
    private final Shot shot = new Shot();
    private double now;

    @BeforeEach
    void load() {
        boolean loaded = false;
        while (!loaded) {
            loaded = soundtrack.load();
        }
        shot.combat = simulation.combat();
        shot.hour = 17.5f;
        go("street");
    }

    @Test
    void everyEventHasASound() {
        hero.enter(Stance.ATTACK);
        for (Event.Kind kind : Event.Kind.values()) {
            pass(0.1);
            desk.played.clear();
            happen(kind, 0, 0);
            assertThat(desk.played)
                    .as(kind.name())
                    .anyMatch(each -> each.name() instanceof Sfx && each.at() == now - FRAME);
        }
    }

    @Test
    void aRulesCuePlaysTheEffectOfItsName() {
        Referee referee = new Referee(Rulebook.load(ClassPath::text), simulation.combat(), 1, notice -> {}, List.of());
        for (String name : List.of("orb", "nothing so named")) {
            shot.notices.add(new Notice(Notice.Kind.CUE, referee.join(hero, new Progress()), name, 0, null));
        }
        pass(FRAME);
        assertThat(desk.played)
                .filteredOn(each -> each.bus() == Bus.SCREEN)
                .extracting(each -> each.name().name())
                .containsExactly("ORB");
    }

    @Test
    void eachStrikeOfTheChainLandsWithItsOwnSound() {
        hero.enter(Stance.ATTACK);
        for (Strike strike :
                List.of(Strike.JAB, Strike.CROSS, Strike.HOOK, Strike.LAUNCHER, Strike.SPIKE, Strike.KICK)) {
            hero.fight.strike = strike;
            happen(Event.Kind.HIT, 0, 0);
            assertThat(desk.of(Sfx.valueOf(strike.name()))).hasSize(1);
        }
    }

    @Test
    void aSoundComesFromItsSideAndIsFainterAndDullerFarOff() {
        shot.camera.heading = 90;
        happen(Event.Kind.BLAST, 0, 6);
        happen(Event.Kind.BLAST, 0, -6);
        happen(Event.Kind.BLAST, 40, 0);
        happen(Event.Kind.BLAST, 400, 0);
        List<Played> blasts = desk.of(Sfx.WEB_BLAST);
        assertThat(blasts).extracting(each -> Math.signum(each.pan())).containsExactly(1f, -1f, 0f);
        assertThat(blasts.get(2).gain()).isLessThan(blasts.get(0).gain() / 3);
        assertThat(blasts.get(2).topHertz()).isLessThan(blasts.get(0).topHertz());
    }

    @Test
    void noTwoPlaysAreAlikeAndACrowdOfOneSoundPlaysOnce() {
        for (int i = 0; i < 10; i++) {
            shot.events.add(event(Event.Kind.BOLT_POP, 0, 0));
            happen(Event.Kind.BOLT_POP, 1, 0);
        }
        assertThat(desk.of(Sfx.BOLT_POP)).hasSize(10).extracting(Played::rate).doesNotHaveDuplicates();
    }

    @Test
    void theWindRisesWithSpeedAndStopsAtRest() {
        hero.enter(Stance.AIR);
        List<Float> gains = new ArrayList<>();
        for (int speed : new int[] {15, 30, 46}) {
            hero.velocity.set(speed, 0, 0);
            pass(FRAME);
            gains.add(desk.drones.get(Drone.WIND));
        }
        assertThat(gains).isSorted().doesNotHaveDuplicates();
        hero.velocity.setZero();
        pass(FRAME);
        assertThat(desk.drones).doesNotContainKey(Drone.WIND);
    }

    @ParameterizedTest
    @CsvSource({
        "street, 17, 0, CITY",
        "lake, 17, 0, PARK",
        "sea, 17, 0, SEA",
        "harbor, 17, 0, HARBOR",
        "underwater, 17, 1, DEEP",
        "street, 17, 1, RAIN",
        "lake, 23, 0, NIGHT",
        "waterfall, 17, 0, FALLS"
    })
    void eachPlaceHasItsAmbience(String place, float hour, float rain, Drone heard) {
        pass(1);
        go(place);
        shot.hour = hour;
        shot.weather.rain = rain;
        pass(1);
        assertThat(desk.drones.get(heard)).isGreaterThan(0.25f);
        assertThat(desk.drones.containsKey(Drone.HARBOR)).isEqualTo(heard == Drone.HARBOR);
        assertThat(desk.drones.containsKey(Drone.RAIN)).isEqualTo(heard == Drone.RAIN);
        assertThat(desk.topHertz < 1000).as("muffled").isEqualTo(heard == Drone.DEEP);
    }

    @ParameterizedTest
    @CsvSource({
        "250, 0, -160, STEP_STONE",
        "250, 60, -120, STEP_GRAVEL",
        "-70, 0.15, 40, STEP_GRASS",
        "28, -1, 0, STEP_SAND",
        "-560, 2, 1080, STEP_WOOD",
        "505, 138, 14, STEP_METAL"
    })
    void stepsSoundOfWhatIsUnderfoot(float x, float y, float z, Sfx step) {
        hero.position.set(x, y, z);
        assertThat(new Footing(REALM.terrain()).step(hero, shot.weather)).isEqualTo(step);
    }

    @Test
    void theScoreGoesToTheFightAndTheBossAndBackOnTheBar() {
        Robot trooper = robot(false);
        Robot boss = robot(true);
        assertThat(changeOfTheme(() -> {})).isEqualTo(Theme.EXPLORE);
        assertThat(changeOfTheme(() -> engage(trooper))).isEqualTo(Theme.FIGHT);
        assertThat(changeOfTheme(() -> engage(boss))).isEqualTo(Theme.BOSS);
        trooper.begin(Doing.AWAY);
        assertThat(changeOfTheme(() -> boss.begin(Doing.AWAY))).isEqualTo(Theme.VICTORY);
        assertThat(changeOfTheme(() -> {})).isEqualTo(Theme.EXPLORE);
        assertThat(desk.notes()).allMatch(note -> note.at() % 0.125 == 0, "on one unbroken grid of sixteenths");
    }

    @Test
    void swingingPastAPatrolDoesNotChangeTheMusic() {
        pass(3);
        engage(robot(false));
        pass(1);
        robot(false).position.add(200, 0, 0);
        for (int i = 0; i < 100; i++) {
            pass(FRAME);
            assertThat(soundtrack.theme()).isEqualTo(Theme.EXPLORE);
        }
    }

    @Test
    void theDrumsJoinWhenTheHeroMoves() {
        pass(7.5);
        int atRest = desk.notes().size();
        desk.played.clear();
        hero.velocity.set(30, 0, 0);
        pass(8);
        assertThat(desk.notes().size()).isGreaterThan(atRest + 40);
    }

    @Test
    void fourFramesASecondMissNoNoteAndAMinutesGapPilesNoneUp() {
        soundtrack.direct(Theme.FIGHT, 0);
        for (now = 0; now < 16; now += 0.25) {
            soundtrack.rest(now);
        }
        assertThat(desk.notes())
                .filteredOn(note -> note.at() < 16)
                .hasSize(Theme.FIGHT.arrange().get(0).bars().stream()
                        .mapToInt(List::size)
                        .sum());
        desk.played.clear();
        soundtrack.rest(80);
        assertThat(desk.notes()).isNotEmpty().hasSizeLessThan(20).allMatch(note -> note.at() >= 80);
    }

    @Test
    void aLineDucksTheMusicAndAMenuSilencesTheWorld() {
        soundtrack.duck(0, 2);
        pass(2);
        assertThat(desk.levels.get(Bus.MUSIC)).isLessThan(0.5f);
        pass(1);
        soundtrack.rest(now);
        assertThat(desk.levels).containsEntry(Bus.MUSIC, 1f).containsEntry(Bus.WORLD, 0f);
    }

    @Test
    void aStillSceneWithTheMusicOffTouchesNoLevelAndTheRecordingsStayUnder32Megabytes() {
        soundtrack.volumes(0, 1, 0);
        pass(1);
        desk.calls = 0;
        pass(5);
        assertThat(desk.calls).isZero();
        assertThat(desk.notes()).isEmpty();
        assertThat(desk.loadedSeconds * Speakers.HERTZ * Float.BYTES).isLessThan(32e6f);
    }

    /** Does something mid-bar, and waits for the theme to change, which must be where a bar begins. */
    private Theme changeOfTheme(Runnable cause) {
        Theme was = soundtrack.theme();
        pass(was == Theme.SILENCE ? 0 : 0.7);
        cause.run();
        double deadline = now + 12;
        while (soundtrack.theme() == was && now < deadline) {
            pass(FRAME);
        }
        double opening = desk.notes().get(desk.notes().size() - 1).at();
        assertThat(opening % Theme.FIGHT.barSeconds()).isLessThan(Theme.FIGHT.barSeconds() / 4);
        return soundtrack.theme();
    }

    private Robot robot(boolean boss) {
        return Arrays.stream(simulation.combat().fray.robots)
                .filter(each -> each.kind.isBoss() == boss)
                .findFirst()
                .orElseThrow();
    }

    private void engage(Robot robot) {
        robot.position.set(hero.position).add(5, 0, 0);
        robot.begin(Doing.SURROUND);
    }

    private void go(String name) {
        Place place = REALM.places().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        hero.position.set(place.x(), place.y(), place.z());
        shot.camera.eye.set(hero.position).add(0, 2, 0);
    }

    private Event event(Event.Kind kind, float east, float south) {
        Vector3 eye = shot.camera.eye;
        return new Event(kind, 0, kind == Event.Kind.BOLT_POP ? -1 : 0, eye.x + east, eye.y, eye.z + south, 2);
    }

    private void happen(Event.Kind kind, float east, float south) {
        shot.events.add(event(kind, east, south));
        pass(FRAME);
    }

    private void pass(double seconds) {
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            soundtrack.hear(shot, now);
            shot.events.clear();
            now += FRAME;
        }
    }
}
