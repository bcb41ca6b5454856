package shadeverse.view.sound;

import java.util.List;
import shadeverse.art.score.Note;
import shadeverse.art.score.Passage;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Instrument;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Bus;
import shadeverse.gfx.audio.Speakers.Channel;

/** Hands the score's notes to the speakers a little ahead of their time, and changes theme only where a bar begins. */
@SuppressWarnings("EnumOrdinal") // Tables with a place for each instrument and theme.
final class Conductor {
    /** Longer than the longest frame that the game keeps pace with, so that no note is late. */
    static final float AHEAD_SECONDS = 0.3f;

    /** A chord's notes are spread this far to each side of their instrument's seat. */
    private static final float SPREAD = 0.55f;

    /** A beat's notes go together, since a frame's first call to the speakers costs far more than its next. */
    private static final int STEPS_IN_BEAT = 4;

    private static final int MOST_SHIFT = Note.OCTAVE / 2;

    private final Bank bank;
    private final Channel[][] seats = new Channel[Instrument.values().length][];
    private final float[] rates = new float[Note.OCTAVE];

    /** For each theme, the passage that it plays next. One that is come back to goes on, and does not start over. */
    private final int[] nextPassage = new int[Theme.values().length];

    private Theme theme = Theme.SILENCE;
    private List<List<Note>> bars = List.of();
    private int bar;
    private int note;
    private double barStart = Double.NEGATIVE_INFINITY;
    private boolean lively;

    Conductor(Speakers speakers, Bank bank) {
        this.bank = bank;
        for (Instrument instrument : Instrument.values()) {
            boolean section = instrument == Instrument.STRINGS || instrument == Instrument.CHOIR;
            Channel[] seat = new Channel[section ? 2 : 1];
            for (int i = 0; i < seat.length; i++) {
                float pan = instrument.pan + (section ? SPREAD * (2 * i - 1) : 0);
                seat[i] = speakers.channel(Bus.MUSIC, pan, Speakers.HERTZ, instrument.echo);
            }
            seats[instrument.ordinal()] = seat;
        }
        for (int i = 0; i < rates.length; i++) {
            rates[i] = Note.hertz(i - MOST_SHIFT) / Note.hertz(0);
        }
    }

    Theme theme() {
        return theme;
    }

    /** Stops what is playing, and starts a theme from its beginning. */
    void cutTo(Theme next, double at) {
        for (Channel[] seat : seats) {
            for (Channel channel : seat) {
                channel.cut(at);
            }
        }
        nextPassage[next.ordinal()] = 0;
        open(next);
        barStart = at;
        lively = true;
    }

    void play(Theme wanted, boolean onTheMove, double now) {
        if (now > barStart + 2 * theme.barSeconds()) {
            // After a long gap the music picks up from now, and does not rush through what it missed.
            nextBar(wanted, onTheMove);
            barStart = now;
        }
        while (true) {
            List<Note> notes = bars.get(bar);
            float stepSeconds = theme.barSeconds() / Note.STEPS_IN_BAR;
            int step = note < notes.size() ? notes.get(note).step() : Note.STEPS_IN_BAR;
            double at = barStart + stepSeconds * step;
            if (at - stepSeconds * (step % STEPS_IN_BEAT) > now + AHEAD_SECONDS) {
                return;
            }
            if (note == notes.size()) {
                barStart = at;
                nextBar(wanted, onTheMove);
            } else {
                Note next = notes.get(note++);
                if (at > now - stepSeconds / 2 && (lively || !next.lively())) {
                    sound(next, at, stepSeconds);
                }
            }
        }
    }

    private void nextBar(Theme wanted, boolean onTheMove) {
        lively = onTheMove;
        note = 0;
        if (wanted != theme || ++bar >= bars.size()) {
            open(wanted);
        }
    }

    private void open(Theme next) {
        List<Passage> passages = bank.of(next);
        theme = next;
        bars = passages.get(nextPassage[next.ordinal()]++ % passages.size()).bars();
        bar = 0;
        note = 0;
    }

    private void sound(Note played, double at, float stepSeconds) {
        Instrument instrument = played.instrument();
        Channel[] seat = seats[instrument.ordinal()];
        Channel channel = seat[note % seat.length];
        if (instrument.pitched()) {
            float rate = rates[Bank.shift(played) + MOST_SHIFT];
            channel.play(bank.of(played), at, played.gain(), rate, played.steps() * stepSeconds, instrument.release);
        } else {
            channel.play(bank.of(played), at, played.gain(), 1);
        }
    }
}
