package shadeverse.game.film.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlayheadTest {
    private final Playhead playhead = new Playhead(0);

    @Test
    void itMovesEvenlyOverAnAudioClockThatGoesInSteps() {
        playhead.advance(0, true, 100);
        for (int frame = 1; frame <= 600; frame++) {
            double before = playhead.seconds();
            playhead.advance(1 / 60.0, true, 100 + Math.floor(frame / 60.0 / 0.04) * 0.04);
            assertThat(playhead.seconds() - before).isCloseTo(1 / 60.0, within(0.004));
        }
    }

    @Test
    void itKeepsToTheAudioWhenFramesLoseTime() {
        playhead.advance(0, true, 100);
        for (int frame = 1; frame <= 20; frame++) {
            playhead.advance(0.25, true, 100 + 0.5 * frame);
        }

        assertThat(playhead.seconds()).isCloseTo(10, within(0.01));
    }

    @Test
    void withAudioBlockedFramesKeepTimeAndSoundJoinsWhereThePictureIs() {
        for (int frame = 0; frame < 30; frame++) {
            playhead.advance(0.1, false, 0);
        }
        playhead.advance(0.1, true, 0.02);

        assertThat(playhead.seconds()).isCloseTo(3.1, within(1e-6));
        assertThat(playhead.origin() + playhead.seconds()).isCloseTo(0.02, within(1e-6));
    }
}
