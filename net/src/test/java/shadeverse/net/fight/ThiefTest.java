package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.hero.Button;

class ThiefTest {
    private final Quester bot = Quester.roaming(Playground.place("street"));

    @Test
    void aDroneThatIsLeftAloneGetsAwayDownTheStreet() {
        Vector3 thief = flush();
        bot.bout.pilot.move(0, 0);
        bot.bout.play(4);
        assertThat(thief.x).isLessThan(120);
        bot.bout.until(() -> !bot.has("quarry"));
        assertThat(bot.progress.number("drones")).isZero();
    }

    @Test
    void oneThatIsChasedAndShotGivesUpItsLoot() {
        Vector3 thief = flush();
        bot.repeat("the chase", 30, () -> !bot.has("quarry"), () -> {
            bot.bout.face(thief);
            if (thief.dst(bot.hero.position) > 25) {
                bot.bout.tap(Button.WEB).play(0.4f);
            }
            bot.bout.face(thief);
            bot.bout.tap(Button.SHOT).play(0.2f);
        });
        assertThat(bot.progress.number("drones")).isEqualTo(1);
    }

    private Vector3 flush() {
        bot.bout.play(61).pilot.move(0, 1);
        bot.bout.until(() -> bot.has("quarry"));
        return bot.goal().position();
    }
}
