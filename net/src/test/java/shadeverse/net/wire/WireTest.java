package shadeverse.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static shadeverse.net.Playground.CONTENT;
import static shadeverse.net.Playground.REALM;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.place;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.SwingAssist;

class WireTest {
    @Test
    void anyNumbersComeBackAsTheyWere() {
        Random random = new Random(1);
        Coder writer = new Coder(false);
        Coder reader = new Coder(true);
        Odds[] written = Odds.several(3);
        Odds[] read = Odds.several(3);
        for (int message = 0; message < 5000; message++) {
            int[] numbers = random.ints(random.nextInt(30))
                    .map(any -> any % 50 == 0 ? Integer.MIN_VALUE : any % 3 == 0 ? any >> random.nextInt(32) : 0)
                    .toArray();
            double real = message % 2 == 0 ? random.nextGaussian() : message;
            for (int number : numbers) {
                writer.number(written[0], number);
            }
            writer.real(written[1], written[2], real);
            writer.text("Zoë \uD83D\uDC7B");

            reader.open(writer.finish());

            for (int number : numbers) {
                assertThat(reader.number(read[0], 0)).isEqualTo(number);
            }
            assertThat(reader.real(read[1], read[2], 0)).isEqualTo(real);
            assertThat(reader.text("")).isEqualTo("Zoë \uD83D\uDC7B");
        }
    }

    /** A field that is added to a hero and not to his row fails here. */
    @Test
    void anOwnerGetsEveryFieldOfHisHeroExactly() {
        Pilot pilot = Pilot.inRealm(CONTENT, REALM, WORLD, place("fight"));
        RandomPlay player = new RandomPlay(3);
        Bodies bodies = new Bodies(pilot.room().combat());
        HeroState copy = new HeroState();
        Row from = new Row(true, row -> bodies.hero(row, pilot.hero()));
        Row to = new Row(true, row -> bodies.hero(row, copy));
        for (int tick = 0; tick < 6000; tick++) {
            player.act(pilot);
            pilot.step();
            if (tick % 20 == 0) {
                from.pack();
                System.arraycopy(from.values, 0, to.values, 0, from.length);
                to.unpack();
                assertThat(copy).usingRecursiveComparison().isEqualTo(pilot.hero());
            }
        }
    }

    @Test
    void commandsComeBackAsTheyWere() {
        List<PlayerCommand> commands = List.of(
                new PlayerCommand(9, 9, -127, 127, 65_535, -16_384, 63, 1, 2, 4, SwingAssist.STRONG),
                new PlayerCommand(10, 10, 0, 0, 0, 0, 0, 0, 0, 0, SwingAssist.OFF));

        assertThat(Commands.read(Commands.write(commands))).isEqualTo(commands);
    }

    @Test
    void aMalformedCommandIsRefusedWithItsFault() {
        byte[] hardStick = Commands.write(List.of(new PlayerCommand(1, 1, -128, 0, 0, 0, 0, 0, 0, 0, SwingAssist.OFF)));

        assertThatThrownBy(() -> Commands.read(hardStick)).hasMessageContaining("stick");
        assertThatThrownBy(() -> Commands.read(new byte[14])).hasMessageContaining("14 bytes");
        assertThatThrownBy(() -> Commands.read(new byte[Commands.BYTES * (Commands.MOST + 1)]))
                .isInstanceOf(BadMessage.class);
    }
}
