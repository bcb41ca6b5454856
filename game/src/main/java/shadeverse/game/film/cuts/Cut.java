package shadeverse.game.film.cuts;

import shadeverse.game.film.script.Film;

/** The trailers that there are. */
public enum Cut {
    TEASER("teaser"),
    MIDNIGHT("midnight");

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
        } else {
            MidnightCalm.write(film);
            MidnightStorm.write(film);
        }
        return film;
    }

    @Override
    public String toString() {
        return label;
    }
}
