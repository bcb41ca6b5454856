package shadeverse.art.hero.motion;

/** What the body is doing. Finer than a stance: the air alone has eight. */
public enum Move {
    STRIDE(0.11f, 0.14f),
    PERCH(0.45f, 0.45f),
    LOOKOUT(0.55f, 0.55f),
    HARD_LANDING(0.05f, 0.05f),
    LEAP(0.17f, 0.20f),
    TWIRL(0.09f, 0.15f),
    BACKFLIP(0.14f, 0.20f),
    FRONT_TUCK(0.16f, 0.20f),
    WALL_KICK(0.10f, 0.22f),
    SKYDIVE(0.35f, 0.45f),
    DIVE(0.20f, 0.28f),
    BRACE(0.20f, 0.20f),
    SWING(0.15f, 0.30f),
    SPRING(0.07f, 0.16f),
    GLIDE(0.24f, 0.36f),
    FLY(0.28f, 0.36f),
    WALL_RUN(0.14f, 0.16f),
    CRAWL(0.16f, 0.20f),
    CLING(0.22f, 0.25f),
    VAULT(0.13f, 0.14f),
    TREAD(0.35f, 0.45f),
    HOVER(0.45f, 0.60f),
    FRONT_CRAWL(0.25f, 0.35f),
    BREASTSTROKE(0.25f, 0.40f),
    GUARD(0.18f, 0.18f),
    GATHER(0.30f, 0.20f),
    /** Any strike but the next. Its blend is over before the quickest of them lands. */
    STRIKE(0.065f, 0.08f),
    SLAM(0.035f, 0.035f),
    ROLL(0.07f, 0.09f),
    HANDSPRING(0.06f, 0.09f),
    DOWN(0.09f, 0.14f),
    HELP(0.25f, 0.30f);

    /** Seconds that the limbs take to join this move from wherever they were. */
    final float limbBlend;

    /** Seconds that the whole body takes to turn into it. */
    final float turnBlend;

    /** Whether the rules turn the hero at once as it begins, so that only its blend may delay the body. */
    boolean turnsAtOnce() {
        return this == STRIKE || this == ROLL || this == HANDSPRING || this == DOWN;
    }

    /** Whether {@link Footwork} keeps its feet from sliding. */
    boolean gripsFloor() {
        return this == STRIKE || this == GUARD || this == GATHER || this == SLAM;
    }

    /** Whether the cloth is flung out of the way, so that the limbs can be seen from behind. */
    boolean flingsCloth() {
        return this == STRIKE
                || this == SLAM
                || this == GUARD
                || this == GATHER
                || this == HELP
                || this == ROLL
                || this == DOWN;
    }

    Move(float limbBlend, float turnBlend) {
        this.limbBlend = limbBlend;
        this.turnBlend = turnBlend;
    }
}
