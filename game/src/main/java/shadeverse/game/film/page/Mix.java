package shadeverse.game.film.page;

import java.util.List;
import shadeverse.art.score.Theme;
import shadeverse.game.film.script.Cue;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;
import shadeverse.game.talk.Talk;
import shadeverse.view.Shot;
import shadeverse.view.sound.Soundtrack;

/** Plays a film's sound, frame by frame: the same calls go to the device or into memory. */
final class Mix {
    /** Cues are handed over this early, as the score's notes are, so that a slow frame makes none late. */
    private static final double AHEAD_SECONDS = 0.3;

    private final List<Cue> cues;
    private final Soundtrack soundtrack;
    private final Talk talk;
    private int next;

    Mix(Film film, Soundtrack soundtrack, Talk talk) {
        cues = film.cues();
        this.soundtrack = soundtrack;
        this.talk = talk;
    }

    /** Joins the film at a time: what was said before then is dropped, and the theme in force starts over. */
    void join(double seconds, double origin) {
        Theme theme = Theme.SILENCE;
        for (next = 0; next < cues.size() && cues.get(next).at() < seconds; next++) {
            theme = cues.get(next) instanceof Cue.Score score ? score.theme() : theme;
        }
        soundtrack.direct(theme, origin + seconds);
    }

    /** {@code origin} is the audio clock's time at the start of the film. */
    void play(Scene scene, Shot shot, double origin) {
        for (; next < cues.size() && cues.get(next).at() < shot.seconds + AHEAD_SECONDS; next++) {
            Cue cue = cues.get(next);
            if (cue instanceof Cue.Score score) {
                soundtrack.direct(score.theme(), origin + cue.at());
            } else if (cue instanceof Cue.Effect effect) {
                soundtrack.play(effect.sfx(), origin + cue.at());
            } else if (cue instanceof Cue.Speech speech) {
                talk.say(speech.line(), origin + cue.at());
            }
        }
        if (scene.titles().darkness((float) (shot.seconds - scene.start)) == 1) {
            soundtrack.rest(origin + shot.seconds);
        } else {
            soundtrack.hear(shot, origin + shot.seconds);
        }
    }
}
