package shadeverse.art.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.art.sound.Instrument;

class ScoreTest {
    @Test
    void chordsAreSpeltAndVoicedAsAMusicianWould() {
        assertThat(Chord.of("Bbmaj7").voicedFrom(55)).containsExactly(57, 58, 62, 65);
        assertThat(Chord.of("C/E").voicedFrom(55)).containsExactly(55, 60, 64);
        assertThat(Chord.of("C/E").bass()).isEqualTo(4);
        assertThat(Note.hertz(69)).isEqualTo(440);
    }

    @Test
    void aHeldChordIsStruckAgainWhereItChanges() {
        Passage passage = new Passage(new Tune("Dm,A", "r:16")).bass(0, "x---------------");
        assertThat(passage.bars().get(0))
                .extracting(note -> List.of(note.step(), note.steps(), note.key()))
                .containsExactly(List.of(0, 8, 38), List.of(8, 8, 33));
    }

    @Test
    void aMelodyThatMissesItsBarLinesIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Passage(new Tune("Dm", "D5:15")).melody(Instrument.HORN, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SILENCE")
    void noLongNoteClashesWithTheBassByASemitone(Theme theme) {
        List<List<Note>> bars = theme.arrange().stream()
                .flatMap(passage -> passage.bars().stream())
                .toList();
        for (List<Note> bar : bars) {
            Note bass = bar.stream()
                    .filter(note -> note.instrument() == Instrument.BASS)
                    .findFirst()
                    .orElseThrow();
            assertThat(bar)
                    .filteredOn(note -> note.step() == 0 && note.instrument().pitched())
                    .noneMatch(note -> Math.floorMod(note.key() - bass.key(), Note.OCTAVE) == 1);
        }
    }

    @Test
    void exploringRunsForOverTwoMinutesBeforeItRepeats() {
        List<Passage> passages = Theme.EXPLORE.arrange();
        assertThat(passages).extracting(Passage::bars).doesNotHaveDuplicates();
        assertThat(passages.stream().mapToInt(passage -> passage.bars().size()).sum() * Theme.EXPLORE.barSeconds())
                .isGreaterThan(120);
    }
}
