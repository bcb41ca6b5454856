package shadeverse.view.effects;

/** The pictures on the {@link Sheet}, in rows from the bottom left. */
enum Cell {
    GLOW,
    STAR,
    COMET,
    WAVE,
    /** The three puffs are in a run, so that a seed can choose. */
    PUFF,
    SECOND_PUFF,
    THIRD_PUFF,
    WARNING,
    SHIELD,
    LOCK,
    WEB,
    LATTICE,
    BURST,
    DART,
    FRONT,
    CHIP,
    CRESCENT,
    SPRAY,
    CRACKS,
    HALO
}
