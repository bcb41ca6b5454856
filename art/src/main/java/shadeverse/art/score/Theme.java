package shadeverse.art.score;

import java.util.List;

/** The parts of the score. All are in or near D minor, so that any can follow any on the bar. */
public enum Theme {
    TITLE(2.5f),
    EXPLORE(2),
    NIGHT(3),
    /** A boss is near, and has not yet been roused. */
    MENACE(3),
    FIGHT(2),
    BOSS(2),
    VICTORY(2),
    SILENCE(1);

    private final float barSeconds;

    Theme(float barSeconds) {
        this.barSeconds = barSeconds;
    }

    public float barSeconds() {
        return barSeconds;
    }

    /** Writes out its passages, which play in turn and then begin again. */
    public List<Passage> arrange() {
        return switch (this) {
            case TITLE -> Arrangements.title();
            case EXPLORE -> Arrangements.explore();
            case NIGHT -> Arrangements.night();
            case MENACE -> Arrangements.menace();
            case FIGHT -> Arrangements.fight();
            case BOSS -> Arrangements.boss();
            case VICTORY -> Arrangements.victory();
            case SILENCE -> List.of(new Passage(Tune.FANFARE));
        };
    }
}
