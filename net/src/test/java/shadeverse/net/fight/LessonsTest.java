package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.progress.Progress;

class LessonsTest {
    @Test
    void aPlayerWhoDoesAsEachPromptSaysIsDoneInTwoMinutesAndIsNotAskedAgain() {
        Quester bot = new Quester(Quester.OPENING, new Progress());
        bot.takeLessons();
        assertThat(bot.hints).containsSubsequence("move", "swing", "spring", "glide", "strike");
        assertThat(bot.bout.all(Event.Kind.KNOCK_OUT)).hasSizeGreaterThanOrEqualTo(2);
        assertThat(bot.player.bindings).noneMatch(binding -> binding.event().equals("skip"));

        assertNoLessons(new Quester(Quester.OPENING, bot.progress));
    }

    @Test
    void theOpeningDropIsLeftToBeWatchedAndAPromptThenWaitsForItsMove() {
        Quester bot = new Quester(Quester.OPENING, new Progress());
        bot.bout.play(2);
        assertThat(bot.hints).isEmpty();
        bot.bout.play(20);
        assertThat(bot.hints).containsExactly("move");
    }

    @Test
    void ghostGoesAheadTowardTheGoalUntilTheLessonsAreSkipped() {
        Quester bot = new Quester(Playground.place("street"), new Progress());
        HeroState ghost = bot.bout.pilot.room().current(1);
        bot.bout.play(3);
        assertThat(bot.hero.position.x - ghost.position.x).isBetween(7f, 13f);

        bot.bout.tap(Button.USE).play(3);
        assertThat(ghost.position.dst(bot.hero.position)).isLessThan(6);
        assertThat(bot.hint()).isEmpty();
        assertNoLessons(new Quester(Quester.OPENING, bot.progress));
    }

    @Test
    void aTipSuitsItsMomentAndGoesIfItIsIgnored() {
        Quester bot = new Quester(Playground.place("waterline"), new Progress());
        bot.bout.play(25);
        assertThat(bot.hints).containsExactly("leap", "dive", "move");
    }

    @Test
    void aGameThatOpensAtAPlaceHasNoLessonsAndEverythingElse() {
        Quester bot = new Quester(Playground.place("park"), new Progress());
        bot.referee.raise("pinned", bot.player, null, 0);
        bot.bout.play(0.1f);
        for (String kind : new String[] {"beacon", "orb", "race"}) {
            assertThat(bot.things(kind)).isNotEmpty().allMatch(thing -> thing.present(bot.player));
        }
        bot.goTo(bot.thing("beacon-park"));
        bot.bout.play(1.5f);
        assertNoLessons(bot);
        assertThat(bot.counters()).contains("robots");
    }

    private static void assertNoLessons(Quester bot) {
        bot.bout.play(5);
        assertThat(bot.hints).isEmpty();
        assertThat(bot.player.lead).isNull();
        assertThat(bot.player.bindings).isEmpty();
    }
}
