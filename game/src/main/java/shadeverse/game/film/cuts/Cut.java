package shadeverse.game.film.cuts;

import shadeverse.game.film.script.Film;

/** The films that there are. */
public enum Cut {
    TEASER("teaser"),
    MIDNIGHT("midnight"),
    /** It is not on the title: the rules call for it. */
    ENDING("ending");

    /** Its name in a URL and on the command line. */
    public final String label;

    Cut(String label) {
        this.label = label;
    }

    public Film film() {
        Film film = new Film();
        if (this == TEASER) {
            TeaserTour.write(film);
            TeaserFight.write(film);
        } else if (this == ENDING) {
            Ending.write(film);
        } else {
            MidnightCalm.write(film);
            MidnightStorm.write(film);
            MidnightCalm.morning(film);
        }
        return film;
    }

    @Override
    public String toString() {
        return label;
    }
}
