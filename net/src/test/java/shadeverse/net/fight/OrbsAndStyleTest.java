package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Solid;

class OrbsAndStyleTest {
    @Test
    void sixtyOrbsHaveTheirOwnTitlesAndNoneTouchesASolid() {
        List<Thing> orbs = new Quester(Quester.OPENING, new Progress()).things("orb");
        assertThat(orbs).extracting(orb -> orb.plan.title()).hasSize(60).doesNotHaveDuplicates();
        for (Thing orb : orbs) {
            Vector3 at = orb.position();
            Solid ball = Solid.standing(Solid.Kind.PROP, at.x, at.y - 0.6f, at.z, 1.2f, 1.2f, 1.2f);
            assertThat(Playground.REALM.solids().stream().filter(ball::overlaps))
                    .as(orb.plan.name())
                    .isEmpty();
            assertThat(ball.minY()).isGreaterThan(Playground.REALM.terrain().height(at.x, at.z));
        }
    }

    @Test
    void aBotReachesEveryOrbInOneGameAndTheyStayFound() {
        Quester bot = Quester.roaming(Quester.OPENING);
        for (Thing orb : bot.things("orb")) {
            bot.goTo(orb, () -> !orb.present(bot.player));
        }
        assertThat(bot.progress.number("orbs")).isEqualTo(60);
        assertThat(bot.told(Notice.Kind.TELEPORT)).isEmpty();
        assertThat(bot.things("suit"))
                .filteredOn(suit -> bot.referee.number(suit, "orbs") > 0)
                .isNotEmpty()
                .allMatch(suit -> bot.progress.number(suit.plan.name() + ".owned") == 1);

        Quester later = new Quester(Quester.OPENING, bot.progress);
        later.bout.tick();
        assertThat(later.things("orb")).noneMatch(orb -> orb.present(later.player));
    }

    @Test
    void aChainOfVariedMovesShowsWhileItRunsAndIsBankedOnLanding() {
        Quester bot = chaining();
        assertThat(bot.counters()).containsExactly("style");
        assertThat(bot.progress.number("style")).isZero();
        bot.bout.pilot.move(0, 0);
        bot.bout.until(() -> bot.counters().isEmpty());
        assertThat(bot.progress.number("style")).isPositive();
    }

    @Test
    void aWoundLosesTheChain() {
        Quester bot = chaining();
        bot.referee.hear(Event.Kind.HURT, bot.hero.id, 8);
        bot.bout.tick();
        assertThat(bot.counters()).isEmpty();
        assertThat(bot.progress.number("style")).isZero();
    }

    @Test
    void oneMoveOverAndOverIsNoChain() {
        Quester bot = Quester.roaming(Playground.place("street"));
        for (int i = 0; i < 10; i++) {
            bot.bout.tap(Button.JUMP).play(0.3f).tap(Button.JUMP).play(1);
        }
        assertThat(bot.bout.play(3).all(Event.Kind.DOUBLE_JUMP)).hasSizeGreaterThan(5);
        assertThat(bot.progress.number("style")).isZero();
    }

    private static Quester chaining() {
        Quester bot = Quester.roaming(Quester.OPENING);
        bot.bout.pilot.move(0, 1);
        bot.bout.hold(Button.DODGE, 0.5f).tap(Button.WEB).play(0.6f).hold(Button.JUMP, 0.5f);
        bot.bout.tap(Button.JUMP).play(0.3f);
        return bot;
    }
}
