package shadeverse.sim.dialogue;

import java.util.Locale;

/** Something that is so, or has just happened, which a scene can ask for. The rarer it is, the more it weighs. */
public enum Cue {
    CITY(Urge.WAITS, 1),
    AVENUE(Urge.WAITS, 2),
    ROOFTOP(Urge.WAITS, 3),
    PARK(Urge.WAITS, 3),
    LAKE(Urge.WAITS, 4),
    BEACH(Urge.WAITS, 5),
    SEA(Urge.WAITS, 3),
    AFLOAT(Urge.WAITS, 4),
    UNDERWATER(Urge.WAITS, 5),
    JUNGLE(Urge.WAITS, 4),
    BRIDGE(Urge.WAITS, 4),
    HARBOR(Urge.WAITS, 4),
    MARKET(Urge.WAITS, 4),
    DOCKS(Urge.WAITS, 4),
    HIGH(Urge.WAITS, 3),
    /** Within earshot of a pavement. */
    PEOPLE(Urge.WAITS, 0),

    WATERFALL(Urge.PROMPTS, 6),
    LIGHTHOUSE(Urge.PROMPTS, 6),
    WHEEL(Urge.PROMPTS, 6),
    PAGODA(Urge.PROMPTS, 6),
    FARM(Urge.PROMPTS, 6),
    SHIP(Urge.PROMPTS, 6),
    WHALE(Urge.PROMPTS, 6),

    CLEAR(Urge.WAITS, 0),
    RAIN(Urge.WAITS, 4),
    STORM(Urge.WAITS, 5),
    RAINBOW(Urge.WAITS, 6),
    DAWN(Urge.WAITS, 4),
    DAY(Urge.WAITS, 2),
    SUNSET(Urge.WAITS, 1),
    NIGHT(Urge.WAITS, 2),

    RUN(Urge.WAITS, 2),
    SWING(Urge.WAITS, 2),
    SPRING(Urge.WAITS, 3),
    DOUBLE_JUMP(Urge.WAITS, 3),
    GLIDE(Urge.WAITS, 3),
    FLY(Urge.WAITS, 3),
    WALL(Urge.WAITS, 3),
    DIVE(Urge.WAITS, 3),
    RIDE(Urge.WAITS, 5),
    IDLE(Urge.WAITS, 3),

    START(Urge.PROMPTS, 9),
    MISS(Urge.PROMPTS, 6),
    LONG_FALL(Urge.PROMPTS, 7),
    HARD_LANDING(Urge.PROMPTS, 7),
    SPLASH(Urge.PROMPTS, 7),
    SHOVED(Urge.PROMPTS, 7),
    EDGE(Urge.PROMPTS, 7),
    SWAP(Urge.PROMPTS, 7),
    SMASH(Urge.PROMPTS, 6),
    /** A landing among people. */
    STARTLED(Urge.PROMPTS, 3),
    /** A story that a fight broke off is being picked up. The hero is its teller. */
    RESUME(Urge.PROMPTS, 0),

    NOTICED(Urge.FIGHTS, 3),
    /** Roused robots are near, other than a boss. */
    ROBOTS(Urge.FIGHTS, 0),
    CAPTAIN(Urge.FIGHTS, 1),
    WARDEN(Urge.FIGHTS, 1),
    /** For these four, the boss's guard is up and that tool opens it. */
    NEEDS_SHOT(Urge.FIGHTS, 0),
    NEEDS_SHOCK(Urge.FIGHTS, 0),
    NEEDS_SWING(Urge.FIGHTS, 0),
    NEEDS_SLAM(Urge.FIGHTS, 0),
    SHOT(Urge.FIGHTS, 2),
    SHOCK(Urge.FIGHTS, 2),
    SLAM(Urge.FIGHTS, 2),
    SPIKE(Urge.FIGHTS, 2),
    DODGE(Urge.FIGHTS, 2),
    HURT(Urge.FIGHTS, 2),
    KNOCK_OUT(Urge.FIGHTS, 3),
    /** For these two, a blow met a boss's guard. */
    GLANCE(Urge.FIGHTS, 3),
    OPENED(Urge.FIGHTS, 3),

    LOW_HEALTH(Urge.PRESSES, 6),
    DOWN(Urge.PRESSES, 7),
    HELPED_UP(Urge.PRESSES, 8),
    WIN(Urge.PRESSES, 8),
    BOSS_MET(Urge.PRESSES, 9),
    PHASE(Urge.PRESSES, 9),
    BOSS_BEATEN(Urge.PRESSES, 10);

    /** How soon a scene with this cue may be spoken. Only the last two are spoken in a fight. */
    public enum Urge {
        /** At the next turn to talk. */
        WAITS,
        /** After a short quiet, without waiting for the turn. */
        PROMPTS,
        FIGHTS,
        /** As soon as nobody is speaking. */
        PRESSES
    }

    public final Urge urge;
    public final int weight;

    Cue(Urge urge, int weight) {
        this.urge = urge;
        this.weight = weight;
    }

    /** Its name in the content. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
