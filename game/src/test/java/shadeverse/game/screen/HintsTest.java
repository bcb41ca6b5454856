package shadeverse.game.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

class HintsTest {
    private final List<String> shown = new ArrayList<>();
    private final HeroState hero = new HeroState();
    private String stored = "";
    private Hints hints = visit();

    @Test
    void aHintGoesOnceThePlayerDoesWhatItSays() {
        play(3);
        hero.velocity.set(22, 0, 0);
        play(3);
        assertThat(shown).containsExactly("move", "none", "swing");
    }

    @Test
    void aSwingAsksAtOnceForItsRelease() {
        hero.stance = Stance.SWING;
        hero.stanceTicks = 40;
        play(0.1f);
        assertThat(shown).containsExactly("release");
    }

    @Test
    void whatWasLearntIsNotTaughtOnTheNextVisit() {
        hero.velocity.set(22, 0, 0);
        play(0.1f);
        hero.velocity.setZero();
        hints = visit();
        play(3);
        assertThat(shown).containsExactly("swing");
    }

    @Test
    void ignoredHintsGiveUpButComeBackNextVisit() {
        play(90);
        assertThat(shown).containsExactly("move", "swing", "spring", "glide", "none");
        hints = visit();
        play(3);
        assertThat(shown).endsWith("move");
    }

    private Hints visit() {
        return new Hints(stored, learnt -> stored = learnt, shown::add);
    }

    private void play(float seconds) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            hints.update(hero, 1 / 60f);
        }
    }
}
