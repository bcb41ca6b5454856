package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.SwingAssist;

class SwingAssistTest {
    /** Whether two seconds of swinging, aimed some degrees off a street's line, end on a facade. */
    private static boolean meetsTheWall(SwingAssist assist, float degreesOff) {
        Player player = Player.flying(Playground.canyon(), 40, 0, 0, 34);
        player.pilot.assist(assist);
        return player.turn(degreesOff)
                .forward()
                .press(Button.WEB)
                .play(2)
                .stances()
                .contains(Stance.WALL);
    }

    @Test
    void eachLevelForgivesAWorseAim() {
        assertThat(meetsTheWall(SwingAssist.OFF, 30)).isTrue();
        assertThat(meetsTheWall(SwingAssist.NORMAL, 30)).isFalse();
        assertThat(meetsTheWall(SwingAssist.NORMAL, 45)).isTrue();
        assertThat(meetsTheWall(SwingAssist.STRONG, 45)).isFalse();
    }
}
