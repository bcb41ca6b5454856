package shadeverse.game.talk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.game.talk.Outing.DIALOGUE;
import static shadeverse.game.talk.Outing.place;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.hero.Costume;
import shadeverse.game.talk.Audience.Heard;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.dialogue.Scene;
import shadeverse.sim.hero.Button;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.weather.Outlook;
import shadeverse.view.hero.HeroFigure;

class DirectorTest {
    /** Swings up and down the avenue. */
    private static void travel(float minutes, Audience... audiences) {
        Outing outing = Outing.peaceful(place("street"), List.of(audiences)).forward(1);
        for (int lap = 0; audiences[0].seconds() < 60 * minutes; lap++) {
            for (int swing = 0; swing < 6; swing++) {
                outing.hold(Button.WEB, 1).play(0.4f);
            }
            outing.moveTo(place("street")).sky(17.5f + lap / 40f % 6, Outlook.CLEAR);
        }
    }

    @Test
    void inAHostsRoomTheHeroesHaveNoLinesButTheRobotsDo() {
        Audience audience = Audience.ofEverything(1);
        Outing outing = Outing.amongRobots(place("boss"), List.of(audience));
        for (int seat = 0; seat < 16; seat++) {
            outing.shot.heroes.add(new HeroFigure(Costume.SHADOW, Outing.CONTENT.combat()));
        }
        outing.play(40);
        assertThat(audience.heard)
                .isNotEmpty()
                .allSatisfy(heard -> assertThat(heard.scene().lines())
                        .noneMatch(line -> Scene.HEROES.contains(line.speaker().id())));
    }

    @Test
    void aSceneThatARuleAsksForFollowsTheLineUnderWay() {
        Audience audience = Audience.ofEverything(1);
        Outing outing = Outing.peaceful(place("street"), List.of(audience)).play(3.5f);
        assertThat(audience.heard).hasSize(1);

        Player player =
                outing.room.playBy(Rulebook.load(path -> "{\"files\": []}")).join(outing.hero(), new Progress());
        outing.shot.notices.add(new Notice(Notice.Kind.SPEECH, player, "beacon-first", 0, null));
        audience.watch(outing.shot);
        outing.shot.notices.clear();
        outing.play(8);
        assertThat(audience.heard.get(1).scene().id()).isEqualTo("beacon-first");
        assertThat(audience.scenes()).containsOnlyOnce("beacon-first");
        assertNoOverlap(audience);
    }

    private static void assertNoOverlap(Audience audience) {
        for (int i = 1; i < audience.heard.size(); i++) {
            Heard before = audience.heard.get(i - 1);
            assertThat(audience.heard.get(i).at() - before.at())
                    .isGreaterThan(before.line().seconds());
        }
    }

    @Test
    void anExchangeComesEvery20To30SecondsOfTravelAndNoneRepeatsUntilTheRestAreUsed() {
        List<Scene> regular = DIALOGUE.scenes().stream()
                .filter(scene -> scene.urge() == Cue.Urge.WAITS)
                .toList();
        Audience audience = new Audience(regular, 3);
        travel(25, audience);
        List<Heard> talk = audience.talk();
        for (int i = 1; i < talk.size(); i++) {
            boolean afterStory = talk.get(i - 1).scene().form() == Scene.Form.STORY;
            assertThat(talk.get(i).at() - talk.get(i - 1).at()).isBetween(20.0, afterStory ? 36.0 : 30.0);
        }
        List<Scene> order = talk.stream().map(Heard::scene).toList();
        int firstRepeat = 0;
        while (order.indexOf(order.get(firstRepeat)) == firstRepeat) {
            firstRepeat++;
        }
        assertThat(order.subList(0, firstRepeat))
                .containsAll(regular.stream()
                        .filter(scene -> scene.form().cued() && scene.when().isEmpty() && scene.after() == null)
                        .toList());
        assertNoOverlap(audience);
    }

    @Test
    void theSameSeedSaysTheSameAndAPayOffFollowsItsSetUp() {
        Audience first = Audience.ofEverything(1);
        Audience again = Audience.ofEverything(1);
        Audience other = Audience.ofEverything(2);
        travel(12, first, again, other);
        assertThat(first.heard).isEqualTo(again.heard).isNotEqualTo(other.heard);
        assertThat(first.scenes()).startsWith("front-door");
        assertThat(first.talk())
                .filteredOn(heard -> heard.scene().after() != null)
                .isNotEmpty()
                .allSatisfy(payOff -> assertThat(first.scenes())
                        .containsSubsequence(
                                payOff.scene().after(), payOff.scene().id()));
        assertThat(first.talk().subList(0, 8)).anyMatch(heard -> heard.scene().form() == Scene.Form.STORY);
        assertNoOverlap(first);
    }

    @ParameterizedTest
    @CsvSource({
        "beach, CLEAR, tan",
        "waterfall, CLEAR, pressure",
        "street, STORM, tallest",
        "underwater, RAIN, good-radios"
    })
    void theMostParticularSceneComesFirst(String place, Outlook outlook, String scene) {
        Audience audience = Audience.ofEverything(1);
        Outing.peaceful(place(place), List.of(audience)).sky(12, outlook).play(65);
        assertThat(audience.talk().get(1).scene().id()).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource({"signal, resume-shadow", "vacuum, resume-ghost"})
    void aStoryGivesWayToAFightAndItsTellerTakesItUpAgain(String id, String apology) {
        List<Scene> scenes = DIALOGUE.scenes().stream()
                .filter(scene -> scene.id().equals(id) || scene.when().contains(Cue.RESUME))
                .toList();
        Audience audience = new Audience(scenes, 1);
        Outing calm = Outing.peaceful(place("street"), List.of(audience));
        calm.until(() -> audience.heard.size() == 2, calm::frame);

        Outing.amongRobots(place("fight"), List.of(audience)).tap(Button.MELEE).play(30);
        assertThat(audience.heard).hasSizeLessThan(4);

        Outing.peaceful(place("street"), List.of(audience)).play(40);
        assertThat(audience.scenes()).contains(apology);
        assertThat(audience.lines()).containsAll(scenes.get(0).lines());
        assertNoOverlap(audience);
    }

    @ParameterizedTest
    @CsvSource({"Captain, appointment no-questions above-you ahead-of-time", "Warden,  this-flat remain-calm four-stars"
    })
    void aBossFightHasItsTurningPointsAndOnlyFightingTalk(String boss, String turningPoints) {
        Audience audience = Audience.ofEverything(1);
        Battles.beat(boss, List.of(audience));
        List<String> points = List.of(turningPoints.split(" "));
        List<String> scenes = audience.scenes();
        assertThat(scenes).containsSubsequence(points);
        List<Heard> opening = audience.heard.stream().filter(Heard::opens).toList();
        assertThat(opening.subList(scenes.indexOf(points.get(0)), scenes.indexOf(points.get(points.size() - 1))))
                .allMatch(heard -> heard.scene().urge().compareTo(Cue.Urge.FIGHTS) >= 0);
        assertNoOverlap(audience);
    }

    @ParameterizedTest
    @ValueSource(strings = {"street", "fight"})
    void barksAreSpacedOutAndDoNotRepeatSoon(String place) {
        Audience audience = Audience.ofEverything(1);
        Outing outing = place.equals("fight")
                ? Outing.amongRobots(place(place), List.of(audience))
                : Outing.peaceful(place(place), List.of(audience));
        outing.play(140);
        List<Heard> barks = audience.heard.stream()
                .filter(heard -> heard.isBark() && heard.scene().urge() != Cue.Urge.PRESSES)
                .toList();
        assertThat(barks).hasSizeGreaterThan(1).extracting(Heard::line).doesNotHaveDuplicates();
        for (int i = 1; i < barks.size(); i++) {
            assertThat(barks.get(i).at() - barks.get(i - 1).at()).isGreaterThan(place.equals("fight") ? 6.9 : 25);
        }
    }

    @Test
    void eachLineIsAskedForDuringTheOneBeforeAndAClipThatNeverComesHoldsItUpOnlyBriefly() {
        Audience prompt = Audience.ofEverything(1);
        Audience stalled = Audience.ofEverything(1);
        stalled.stalled = true;
        Outing outing = Outing.peaceful(place("rooftop"), List.of(prompt, stalled));
        outing.until(() -> !prompt.heard.isEmpty(), outing::frame);
        assertThat(prompt.prepared)
                .isEqualTo(prompt.heard.get(0).scene().lines().subList(0, 2));

        outing.play(15);
        assertThat(stalled.lines()).hasSize(4).isEqualTo(prompt.lines());
        assertThat(stalled.heard.get(3).at() - prompt.heard.get(3).at()).isCloseTo(4 * 0.6, within(0.3));
        assertThat(Stream.of(prompt, stalled)).allMatch(audience -> audience.director.line() == null);
    }
}
