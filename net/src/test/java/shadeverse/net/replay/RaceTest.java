package shadeverse.net.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.net.Playground;
import shadeverse.net.script.Navigator;
import shadeverse.net.script.Pilot;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

class RaceTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final World WORLD = REALM.world();
    private static final Rulebook RULES = Rulebook.load(Playground::resource);
    private static final int COUNTDOWN_TICKS = 108;

    private final Progress progress = new Progress();
    private final Pilot pilot =
            Pilot.inRealm(Playground.CONTENT, REALM, WORLD, REALM.places().get(0));
    private final Referee referee = pilot.room().playBy(RULES);
    private final Player player = referee.join(pilot.hero(), progress);
    private final Recorder recorder = new Recorder(pilot.room(), referee, player);
    private final List<Notice> notices = new ArrayList<>();
    private final Set<Stance> stances = EnumSet.noneOf(Stance.class);
    private final List<Vector3> path = new ArrayList<>();
    private int refusals;

    static List<String> races() {
        List<String> names = new RaceTest()
                .referee.things.stream()
                        .filter(thing -> thing.kind.equals("race"))
                        .map(thing -> thing.plan.name())
                        .toList();
        assertThat(names).hasSize(17);
        return names;
    }

    @AfterEach
    void noRuleFailed() {
        assertThat(notices)
                .filteredOn(notice -> notice.kind() == Notice.Kind.FAULT)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("races")
    void aBotWinsGoldWithLittleToSpare(String name) {
        Thing race = start(name);
        finish(race, 0);

        double seconds = progress.number(name + ".best");
        double gold = referee.number(race, "gold");
        assertThat(seconds).isBetween(gold / 1.35, gold);
        assertThat(gold).isBetween(25.0, 80.0).isLessThan(referee.number(race, "silver"));
        assertThat(referee.number(race, "bronze")).isGreaterThan(referee.number(race, "silver"));
        assertThat(progress.numbers()).containsEntry("medals", 1.0).containsEntry(name + ".medal", 3.0);
        assertThat(stances.contains(Stance.SWING) && referee.number(race, "web") == 0)
                .isFalse();
        assertThat(stances.contains(Stance.GLIDE) && referee.number(race, "glide") == 0)
                .isFalse();
        assertThat(stances.contains(Stance.FLY) && referee.number(race, "fly") == 0)
                .isFalse();
        assertThat(player.hero.barred).isZero();
    }

    @ParameterizedTest
    @MethodSource("races")
    void theStartIsClearAheadAndBehindAndEachRingShowsFromTheOneBefore(String name) {
        Thing race = referee.thing(name);
        Hit hit = new Hit();
        Vector3 ahead = new Vector3();
        Level.heading(race.heading, ahead);
        Vector3 from = new Vector3(race.position()).add(0, 1.7f, 0);
        assertThat(WORLD.sweep(
                        new Vector3(from).sub(0, 0.7f, 0), 0.5f, 1, new Vector3(ahead).scl(15), Blockers.BODY, hit))
                .as("the way off the line is blocked")
                .isFalse();
        assertThat(WORLD.ray(from, new Vector3(ahead).scl(-5).add(0, 0.8f, 0), Blockers.BODY, hit))
                .as("the camera's place is blocked")
                .isFalse();
        Vector3 first = new Vector3(race.parts.get(0).position()).sub(from);
        assertThat(Level.direction(first, ahead, first).dot(ahead)).isGreaterThan(0.95f);
        for (Thing ring : race.parts) {
            assertThat(WORLD.ray(from, new Vector3(ring.position()).sub(from), Blockers.SIGHT, hit)
                            && hit.vehicle == Hit.NO_VEHICLE)
                    .as("%s is hidden", ring.plan.name())
                    .isFalse();
            from.set(ring.position());
        }
    }

    /** If this fails, raise the edition of the course that was moved, and then bring its line up to date. */
    @Test
    void noCourseIsMovedWithoutANewEdition() {
        List<String> prints = new ArrayList<>();
        for (String name : races()) {
            Thing race = referee.thing(name);
            int print = race.position().hashCode();
            for (Thing ring : race.parts) {
                print = 31 * print + ring.position().hashCode() + Float.hashCode(ring.plan.radius());
            }
            prints.add(name + " " + (int) referee.number(race, "edition") + " " + Integer.toHexString(print));
        }
        assertThat(prints)
                .containsExactly(
                        "race-avenue 0 92d53f00",
                        "race-roofs 1 66af94f3",
                        "race-park 0 ce47469a",
                        "race-needle 0 47f9dd2d",
                        "race-drop 1 55b3f260",
                        "race-bridge 0 ec109cd2",
                        "race-harbor 1 9943bcd2",
                        "race-stacks 1 19669e6d",
                        "race-jungle 1 374fd40b",
                        "race-farm 1 e57aac82",
                        "race-reef 1 b13db83f",
                        "race-pirate 0 852dfdac",
                        "race-tour 0 dda997d2",
                        "race-commute 0 4031b7d2",
                        "race-summits 0 ffdb6072",
                        "race-triathlon 0 6a8afecd",
                        "race-lanterns 0 a90bde92");
    }

    @Test
    void aTimeFromAnotherEditionIsStruckOutWithItsSplitsAndReplayButItsMedalStays() {
        Replay old = new Replay();
        old.add(player.hero, null);
        old.add(player.hero, null);
        progress.keep("replay.race-drop", old.write());
        for (String name : List.of("race-drop", "race-park")) {
            progress.set(name + ".best", 9);
            progress.set(name + "-0.split", 1);
            progress.set(name + ".medal", 3);
        }
        Thing race = start("race-drop");
        assertThat(recorder.best()).isNull();
        assertThat(progress.numbers())
                .doesNotContainKeys("race-drop.best", "race-drop-0.split")
                .containsKeys("race-drop.medal", "race-park.best", "race-park-0.split");
        finish(race, 0);

        Referee later = pilot.room().playBy(RULES);
        later.join(pilot.hero(), progress);
        later.step();
        assertThat(progress.number("race-drop.best")).isGreaterThan(20);
    }

    @Test
    void onlyABetterRunReplacesTheBestItsSplitsAndItsReplay() {
        Thing race = start("race-drop");
        finish(race, 480);
        double slow = progress.number("race-drop.best");
        assertThat(progress.number("race-drop.medal")).isEqualTo(2);

        retry();
        assertThat(recorder.best().seconds()).isCloseTo((float) slow, within(0.1f));
        finish(race, 0);
        double fast = progress.number("race-drop.best");
        List<Vector3> fastPath = List.copyOf(path);
        assertThat(referee.number(player, "split"))
                .isCloseTo(fast - slow, within(1e-6))
                .isNegative();

        retry();
        finish(race, 480);
        assertThat(referee.number(player, "medal")).isEqualTo(2);
        assertThat(progress.numbers())
                .containsEntry("race-drop.best", fast)
                .containsEntry("race-drop.medal", 3.0)
                .containsEntry("medals", 1.0);
        Replay replay = Replay.read(progress.record("replay.race-drop"));
        HeroState shown = new HeroState();
        Set<Stance> acted = EnumSet.noneOf(Stance.class);
        for (int tick = 1; tick < fastPath.size() - Replay.TICKS_PER_POSE; tick++) {
            replay.show(tick / 60f, shown);
            acted.add(shown.stance);
            // A jump between two poses cuts the most off a corner.
            assertThat(shown.position.dst(fastPath.get(tick - 1))).isLessThan(1);
        }
        assertThat(acted).contains(Stance.GROUND, Stance.GLIDE).isSubsetOf(stances);
    }

    @Test
    void aReplayIsAtMost36KilobytesAndADamagedOneIsIgnored() {
        Replay replay = new Replay();
        for (int pose = 0; pose < 3000; pose++) {
            replay.add(player.hero, null);
        }
        byte[] bytes = replay.write();
        assertThat(bytes.length).isLessThanOrEqualTo(36_000);
        assertThat(Replay.read(bytes)).isNotNull();
        for (int at = 0; at < bytes.length; at += 1 + at / 8) {
            byte[] damaged = bytes.clone();
            damaged[at] ^= 4;
            assertThat(Replay.read(damaged)).isNull();
            assertThat(Replay.read(Arrays.copyOf(bytes, at))).isNull();
        }
    }

    @Test
    void theCountdownHoldsTheHeroAndBarredVerbsAreRefused() {
        Thing race = start("race-park");
        pilot.move(0, 1);
        tap(Button.USE);
        pass(COUNTDOWN_TICKS - 10);
        assertThat(player.hero.position.dst(race.position())).isLessThan(0.3f);
        pass(20);

        tap(Button.WEB);
        pilot.press(Button.JUMP);
        pass(60);
        assertThat(refusals).isEqualTo(2);
        assertThat(stances).containsOnly(Stance.GROUND, Stance.AIR);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void robotsHurtOnlyAHeroWhoIsNotSheltered(boolean sheltered) {
        Place fight = REALM.places().stream()
                .filter(place -> place.name().equals("fight"))
                .findFirst()
                .orElseThrow();
        Pilot alone = new Pilot(Playground.CONTENT, WORLD, REALM.battlefield(), fight);
        alone.hero().sheltered = sheltered;
        boolean hurt = false;
        for (int tick = 0; tick < 900; tick++) {
            alone.step();
            hurt |= alone.events().stream().anyMatch(event -> event.kind() == Event.Kind.HURT);
        }
        assertThat(hurt).isEqualTo(!sheltered);
    }

    @ParameterizedTest
    @ValueSource(strings = {"giving up", "straying", "swapping", "travelling"})
    void aRaceThatIsLeftLeavesNothingBehind(String way) {
        Thing race = start("race-park");
        tap(Button.MELEE);
        assertThat(referee.entity(player, "racing")).isEqualTo(race);
        assertThat(player.hero.sheltered).isTrue();
        switch (way) {
            case "giving up" -> tap(Button.MELEE);
            case "straying" -> player.hero.position.set(280, 0, 0);
            case "swapping" -> pilot.room().swap(player.hero.id);
            default -> referee.raise("travel", player, referee.thing("race-farm"), 0);
        }
        pass(31);

        assertThat(referee.entity(player, "racing")).isNull();
        assertThat(race.present(player)).isTrue();
        assertThat(race.parts).noneMatch(ring -> ring.present(player));
        assertThat(pilot.room().combat().fray.heroes).noneMatch(hero -> hero.barred != 0 || hero.sheltered);
        assertThat(player.bindings).noneMatch(binding -> binding.button() == Button.MELEE);
        assertThat(progress.record("replay.race-park")).isNull();
    }

    private Thing start(String name) {
        Thing race = referee.thing(name);
        pass(1);
        player.hero.position.set(race.position());
        pass(32);
        retry();
        return race;
    }

    private void retry() {
        tap(Button.USE);
        pass(COUNTDOWN_TICKS - 1);
        path.clear();
    }

    private void finish(Thing race, int idleTicks) {
        pass(idleTicks);
        List<Navigator.Point> route = race.parts.stream()
                .map(ring -> new Navigator.Point(ring.position(), ring.plan.radius()))
                .toList();
        for (Command command : new Navigator(Playground.CONTENT, WORLD)
                .plan(player.hero, pilot.room().tick(), route, 70)) {
            pilot.step(command);
            watch();
        }
        assertThat(referee.entity(player, "finished")).isEqualTo(race);
    }

    private void tap(Button button) {
        pilot.press(button);
        pass(1);
        pilot.release(button);
        pass(1);
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            pilot.step();
            watch();
        }
    }

    private void watch() {
        recorder.step();
        notices.addAll(pilot.room().notices());
        stances.add(player.hero.stance);
        path.add(player.hero.position.cpy());
        refusals += (int) pilot.events().stream()
                .filter(event -> event.kind() == Event.Kind.BARRED)
                .count();
    }
}
