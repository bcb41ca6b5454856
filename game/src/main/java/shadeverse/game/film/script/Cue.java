package shadeverse.game.film.script;

import shadeverse.art.score.Theme;
import shadeverse.art.sound.Sfx;

/** Something to be heard, at a time in seconds from the film's start. */
public sealed interface Cue {
    double at();

    record Score(double at, Theme theme) implements Cue {}

    record Effect(double at, Sfx sfx) implements Cue {}

    /** A line of {@code dialogue.json}. */
    record Speech(double at, String line) implements Cue {}
}
