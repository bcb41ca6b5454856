package shadeverse.view.effects;

/** How a record moves and is painted. {@code effects.glsl} knows each by its name. Size is a radius or a half width. */
public enum Look {
    /** A round light with a white heart. One that has a life dies away. */
    GLOW,
    /** The same with no heart: light in the air. */
    HAZE,
    STAR,
    /** The flash of a blow. */
    BURST,
    /** A flake of paving, thrown as a spark is. */
    CHIP,
    /** A star and a round speck, which drift along the vector and twinkle. */
    SPARKLE,
    MOTE,
    /** The mark on a target. */
    LOCK,
    SHIELD,
    /** A web that springs open. */
    WEB,
    /** A ragged front of pressure that faces the eye. */
    RIPPLE,
    /** A soft front that lies square to the vector, along which it drifts. */
    HALO,
    /** A crescent whose head lies along the vector. The seed is the turn about that, from the right upward, to its tail. */
    SWEEP,
    /** These three billow out by the vector. */
    FIRE,
    SMOKE,
    DUST,
    /** These four lie on the ground. A wave is the piece of a ring from the vector's x to its y, in turns. */
    WAVE,
    WARNING,
    /** Light that something throws. */
    POOL,
    /** Broken paving, which glows and cools. */
    CRACKS,
    /** It sets off at the vector's speed, slows and falls. */
    SPARK,
    /** A tongue of light that stands on the ground, and runs out by the vector. */
    FLARE,
    /** A speed line, which runs out along the vector. */
    STREAK,
    /** A fan of light that is thrown along the vector. */
    SPRAY,
    /** These four stretch along the vector. A comet's head is at the place. */
    COMET,
    RAY,
    /** A ray that fades toward its far end, and shows through any haze. */
    BEAM,
    SILK,
    /** Pieces of a dome, whose number is the vector's x: of its outline, and of a band between two heights. */
    RIM,
    HOOP,
    /** Pieces of a tube of light round the vector, whose length is the circle's radius. The seed says which. */
    ARC,
    LONG_ARC;

    /** A circle takes this many arcs, or half as many long ones. */
    public static final int ARC_PIECES = 36;
}
