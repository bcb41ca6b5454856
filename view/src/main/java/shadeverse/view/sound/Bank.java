package shadeverse.view.sound;

import com.badlogic.gdx.utils.IntMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.score.Note;
import shadeverse.art.score.Passage;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.art.sound.Tape;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Sample;

/** Every recording, and the score written out. It is made a piece at a time while the game loads. */
@SuppressWarnings("EnumOrdinal") // Tables with a place for each constant.
final class Bank {
    /** Pitched instruments are recorded on each G, which keeps D minor's commonest notes near a recording. */
    private static final int RECORDED_NOTE = 7;

    private static final int KEYS = 128;

    private final Speakers speakers;
    private final ArrayDeque<Runnable> work = new ArrayDeque<>();
    private final Sample[][] effects = new Sample[Sfx.values().length][];
    private final Sample[] drones = new Sample[Drone.values().length];
    private final IntMap<Sample> notes = new IntMap<>();
    private final List<List<Passage>> themes = new ArrayList<>();

    Bank(Speakers speakers) {
        this.speakers = speakers;
        // Only the work holds the tape, so it is freed with the last of it.
        Tape tape = new Tape(Speakers.HERTZ);
        work.add(() -> speakers.room(room(tape, 0), room(tape, 1)));
        for (Sfx sfx : Sfx.values()) {
            work.add(() -> record(tape, sfx));
        }
        for (Drone drone : Drone.values()) {
            work.add(() -> {
                drone.record(tape);
                drones[drone.ordinal()] = keep(tape);
            });
        }
        for (Theme theme : Theme.values()) {
            work.add(() -> record(tape, theme));
        }
    }

    /** Makes the next piece, and says whether all are made. */
    boolean load() {
        Runnable piece = work.poll();
        if (piece != null) {
            piece.run();
        }
        return work.isEmpty();
    }

    Sample take(Sfx sfx, int take) {
        return effects[sfx.ordinal()][take];
    }

    Sample of(Drone drone) {
        return drones[drone.ordinal()];
    }

    List<Passage> of(Theme theme) {
        return themes.get(theme.ordinal());
    }

    Sample of(Note note) {
        return notes.get(shelf(note));
    }

    /** How many semitones a note lies above its recording. */
    static int shift(Note note) {
        int half = Note.OCTAVE / 2;
        return note.instrument().pitched() ? Math.floorMod(note.key() - RECORDED_NOTE + half, Note.OCTAVE) - half : 0;
    }

    private static int shelf(Note note) {
        return note.instrument().ordinal() * KEYS + note.key() - shift(note);
    }

    private void record(Tape tape, Sfx sfx) {
        Sample[] takes = new Sample[sfx.takes];
        for (int take = 0; take < takes.length; take++) {
            sfx.record(tape, take);
            takes[take] = keep(tape);
        }
        effects[sfx.ordinal()] = takes;
    }

    private void record(Tape tape, Theme theme) {
        themes.add(theme.arrange());
        for (Passage passage : of(theme)) {
            for (List<Note> bar : passage.bars()) {
                for (Note note : bar) {
                    if (!notes.containsKey(shelf(note))) {
                        note.instrument().record(tape, Note.hertz(note.key() - shift(note)));
                        notes.put(shelf(note), keep(tape));
                    }
                }
            }
        }
    }

    private Sample room(Tape tape, int ear) {
        Sfx.recordRoom(tape, ear);
        return keep(tape);
    }

    private Sample keep(Tape tape) {
        return speakers.load(tape.samples, tape.length());
    }
}
