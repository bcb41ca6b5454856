package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.dialogue.Scene;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;

class OutbreakTest {
    private static final Place LAWN = new Place("lawn", -48, 0.2f, 47, 0, 0);

    @Test
    void aBotPlaysFromTheFirstPromptToTheEndingAndRoamsOn() {
        Quester bot = new Quester(Quester.OPENING, new Progress());
        bot.takeLessons();
        for (int lit = 0; lit < 8; lit++) {
            bot.bout.play(2.1f).until(() -> bot.has("goal") && bot.goal().kind.equals("beacon"));
            assertThat(bot.thing("lair").present(bot.player)).isFalse();
            Thing beacon = (Thing) bot.goal();
            bot.clear(beacon);
        }
        bot.bout.play(7);
        assertThat(bot.goal()).isSameAs(bot.thing("lair"));
        bot.goTo(bot.goal());
        bot.beatTheCaptain();
        bot.bout.play(10);

        assertThat(bot.told(Notice.Kind.CUE)).containsOnlyOnce("ending");
        assertThat(bot.told(Notice.Kind.TELEPORT)).isEmpty();
        assertThat(bot.progress.numbers()).containsEntry("districts", 8.0).containsEntry("ended", 1.0);
        assertThat(bot.has("goal")).isFalse();
        assertThat(bot.told(Notice.Kind.SPEECH))
                .contains("lesson-follow", "lesson-done", "beacon-first", "beacon-half", "beacon-last")
                .isSubsetOf(Playground.CONTENT.dialogue().scenes().stream()
                        .map(Scene::id)
                        .toList());
        bot.goTo(bot.thing("beacon-park"));
    }

    @Test
    void leavingCallsTheRobotsOffAndWhatWasDoneIsStillDoneInTheNextGame() {
        Quester first = Quester.roaming(LAWN);
        Thing beacon = first.thing("beacon-park");
        first.repeat("a first win", 60, () -> first.counter("robots") > 0, () -> first.brawl(beacon));
        first.goTo(first.thing("yard-east"));
        assertThat(first.counters()).doesNotContain("robots", "stages");
        assertThat(first.things("post")).allMatch(post -> first.referee.number(post, "foe") == 0);
        first.goTo(beacon, () -> first.counters().contains("robots"));
        assertThat(first.counter("robots")).isPositive();
        first.repeat("a jammer", 120, () -> first.counter("jammers") == 1, () -> first.work(beacon));

        Quester bot = new Quester(LAWN, first.progress);
        bot.bout.play(1.1f);
        assertThat(bot.counter("stages")).isEqualTo(2);
        assertThat(bot.counter("jammers")).isEqualTo(1);
        assertThat(bot.things("jammer"))
                .filteredOn(jammer -> jammer.present(bot.player))
                .hasSize(2);
        bot.clear(bot.thing("beacon-park"));
        assertThat(bot.progress.numbers().keySet()).noneMatch(key -> key.endsWith(".done") || key.endsWith(".stage"));
    }

    @Test
    void beingDownedLosesNothing() {
        Quester bot = Quester.roaming(LAWN);
        bot.hero.fight.health = 1;
        bot.bout.until(() -> bot.hero.stance == Stance.DOWN).until(() -> bot.hero.stance != Stance.DOWN);
        bot.clear(bot.thing("beacon-park"));
    }

    @Test
    void robotsThatFallInTheSeaCountAndOneThatStraysIsCalledBack() {
        Quester bot = Quester.roaming(LAWN);
        Thing beacon = bot.thing("beacon-park");
        List<Thing> posts = beacon.parts.get(0).parts;
        bot.bout.play(1);
        Vector3 stray = bot.referee.entity(posts.get(0), "foe").position().set(150, 0, -160);
        bot.bout.play(1);
        assertThat(stray.dst(beacon.position())).isLessThan(20);

        bot.repeat("drowning them", 20, () -> bot.progress.number("beacon-park.stage") == 1, () -> {
            for (Thing post : posts) {
                if (bot.referee.number(post, "foe") != 0 && bot.referee.number(post, "done") == 0) {
                    bot.referee.entity(post, "foe").position().set(0, -5, 330);
                }
            }
            bot.bout.play(0.2f);
        });
        assertThat(bot.bout.all(Event.Kind.KNOCK_OUT)).hasSizeGreaterThanOrEqualTo(posts.size());
    }

    @Test
    void aRobotThatCannotBeHadIsNotOwed() {
        Quester bot = new Quester(LAWN, new Progress());
        bot.referee.raise("pinned", bot.player, null, 0);
        bot.repeat("waiting", 20, () -> bot.progress.number("beacon-park.stage") == 1, () -> {
            // Every robot is busy, far away.
            for (Robot robot : bot.bout.robots) {
                robot.begin(Doing.STAGGER);
                robot.position.set(250, 0, -160);
            }
            bot.bout.tick();
        });
        assertThat(bot.bout.all(Event.Kind.KNOCK_OUT)).isEmpty();
    }

    @Test
    void onlyALitBeaconCanBeTravelledToAndItIsStillLitInTheNextGame() {
        Quester first = Quester.roaming(LAWN);
        first.clear(first.thing("beacon-park"));

        Quester bot = new Quester(Quester.OPENING, first.progress);
        bot.bout.tick();
        bot.referee.raise("travel", bot.player, bot.thing("beacon-docks"), 0);
        assertThat(bot.bout.tick().hero.position.x).isEqualTo(Quester.OPENING.x());
        bot.referee.raise("travel", bot.player, bot.thing("beacon-park"), 0);
        bot.bout.play(2);
        assertThat(bot.hero.position.dst(bot.thing("beacon-park").position())).isCloseTo(3, within(0.1f));
        assertThat(bot.counters()).isEmpty();
    }

    @Test
    void beatingTheCaptainEarlyEndsNothing() {
        Quester bot = new Quester(Playground.place("boss"), new Progress());
        bot.referee.raise("pinned", bot.player, null, 0);
        bot.beatTheCaptain();
        bot.bout.play(10);
        assertThat(bot.told(Notice.Kind.CUE)).doesNotContain("ending");
        assertThat(bot.progress.number("ended")).isZero();
    }

    @Test
    void theLastBeaconBringsBackACaptainWhoWasJustBeaten() {
        Progress progress = new Progress();
        Quester bot = new Quester(Quester.OPENING, progress);
        bot.things("beacon").forEach(beacon -> progress.set(beacon.plan.name() + ".lit", 1));
        progress.set("districts", 8);
        progress.set("lesson-fight.learnt", 1);
        bot.bout.robot("Captain").begin(Doing.AWAY);
        assertThat(bot.bout.play(4).robot("Captain").present()).isTrue();
    }

    @Test
    void everyBeaconStandsOnASolidMastThatNoVehicleMeets() {
        Hit hit = new Hit();
        for (Thing beacon : new Quester(LAWN, new Progress()).things("beacon")) {
            Vector3 beside = new Vector3(beacon.position()).add(-3, 4, 0);
            Playground.WORLD.ray(beside, new Vector3(3, 0, 0), Blockers.BODY, hit);
            assertThat(hit.fraction).as(beacon.plan.name()).isBetween(0.8f, 0.85f);
            for (int tick = 0; tick < 3600; tick += 10) {
                Playground.WORLD.moveTo(tick);
                assertThat(Playground.WORLD.expel(new Vector3(beacon.position()).add(0, 0.1f, 0), 2, 1, hit))
                        .as(beacon.plan.name())
                        .isFalse();
            }
        }
    }
}
