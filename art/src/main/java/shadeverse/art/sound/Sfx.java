package shadeverse.art.sound;

import java.util.function.Consumer;

/** Every effect: how loud it is in decibels, how long, how many different takes there are of it, and its recipe. */
@SuppressWarnings("ImmutableEnumChecker") // The recipes hold no state.
public enum Sfx {
    WEB_SHOOT(-19, 0.3f, 3, MoveSounds::webShoot),
    WEB_STICK(-25, 0.14f, 2, MoveSounds::webStick),
    WEB_MISS(-26, 0.55f, 1, MoveSounds::webMiss),
    WEB_RELEASE(-24, 0.45f, 2, MoveSounds::webRelease),
    LINE_CREAK(-29, 0.55f, 2, MoveSounds::lineCreak),
    SPRING(-18, 0.7f, 1, MoveSounds::spring),
    JUMP(-26, 0.3f, 2, MoveSounds::jump),
    FLIP(-24, 0.55f, 1, MoveSounds::flip),
    LAND(-21, 0.25f, 2, MoveSounds::land),
    HARD_LAND(-13, 0.75f, 1, MoveSounds::hardLand),
    DIVE(-22, 0.85f, 1, MoveSounds::dive),
    CAPE_OPEN(-21, 0.6f, 1, MoveSounds::capeOpen),
    BOOST(-21, 1.1f, 1, MoveSounds::boost),
    GRAB(-25, 0.16f, 2, MoveSounds::grab),
    VAULT(-25, 0.4f, 1, MoveSounds::vault),
    SPLASH(-16, 1.2f, 2, MoveSounds::splash),
    BREACH(-20, 0.9f, 1, MoveSounds::breach),
    STROKE(-28, 0.5f, 3, MoveSounds::stroke),
    SHOVED(-16, 0.35f, 1, MoveSounds::shoved),
    STEP_STONE(-31, 0.12f, 4, MoveSounds::stepStone),
    STEP_GRAVEL(-31, 0.18f, 4, MoveSounds::stepGravel),
    STEP_GRASS(-33, 0.18f, 4, MoveSounds::stepGrass),
    STEP_SAND(-32, 0.22f, 4, MoveSounds::stepSand),
    STEP_WOOD(-28, 0.14f, 4, MoveSounds::stepWood),
    STEP_METAL(-28, 0.25f, 4, MoveSounds::stepMetal),
    STEP_WET(-30, 0.2f, 4, MoveSounds::stepWet),

    SWISH_FIST(-25, 0.2f, 2, tape -> Foley.whoosh(tape, 700, 2100, 900, 0.05f, 0.12f)),
    SWISH_LEG(-22, 0.4f, 2, tape -> Foley.whoosh(tape, 350, 1400, 450, 0.13f, 0.22f)),
    SWISH_UP(-22, 0.4f, 1, tape -> Foley.whoosh(tape, 300, 1500, 3000, 0.12f, 0.25f)),
    SWISH_DOWN(-21, 0.5f, 1, tape -> Foley.whoosh(tape, 2600, 1500, 260, 0.14f, 0.3f)),
    JAB(-16, 0.2f, 3, FightSounds::jab),
    CROSS(-15, 0.28f, 3, FightSounds::cross),
    HOOK(-13.5f, 0.42f, 2, FightSounds::hook),
    LAUNCHER(-12.5f, 0.6f, 2, FightSounds::launcher),
    SPIKE(-12, 0.5f, 1, FightSounds::spike),
    KICK(-11, 0.65f, 2, FightSounds::kick),
    DODGE(-22, 0.35f, 2, FightSounds::dodge),
    CLANK(-19, 0.6f, 2, FightSounds::clank),
    GUARD_BREAK(-15, 0.75f, 1, FightSounds::guardBreak),
    KNOCK_OUT(-11, 1.5f, 2, FightSounds::knockOut),
    CRASH(-12, 0.75f, 1, FightSounds::crash),
    SLAM(-10, 1.3f, 1, FightSounds::slam),
    SNARE(-19, 1, 1, FightSounds::snare),
    SHOCK(-12, 0.8f, 1, FightSounds::shock),
    YANK(-18, 0.42f, 1, FightSounds::yank),
    SHOT(-18, 0.3f, 2, FightSounds::shot),
    WEB_BLAST(-15, 0.45f, 2, FightSounds::webBlast),
    SMASH(-17, 0.8f, 2, FightSounds::smash),
    HURT(-14, 0.32f, 2, FightSounds::hurt),
    DOWNED(-16, 1.4f, 1, FightSounds::downed),
    GOT_UP(-21, 1, 1, FightSounds::gotUp),
    NOTICE(-24, 0.32f, 2, FightSounds::notice),
    WIND_UP(-21, 0.45f, 1, FightSounds::windUp),
    CHARGE(-21, 0.48f, 1, FightSounds::charge),
    BOLT(-18, 0.35f, 3, FightSounds::bolt),
    BOLT_POP(-24, 0.22f, 2, FightSounds::boltPop),
    STOMP(-11, 0.85f, 1, FightSounds::stomp),
    TREAD(-21, 0.3f, 3, FightSounds::tread),
    ROAR(-12, 1.8f, 1, FightSounds::roar),

    THUNDER(-14, 4, 1, WorldSounds::thunder),
    BIRDSONG(-31, 1.35f, 4, WorldSounds::birdsong),
    GULL(-32, 1.3f, 2, WorldSounds::gull),
    OWL(-33, 1.6f, 1, WorldSounds::owl),
    CAR_HORN(-34, 0.55f, 2, WorldSounds::carHorn),
    PASSING(-31, 2.4f, 1, WorldSounds::passing),
    SHIP_HORN(-29, 2.3f, 1, WorldSounds::shipHorn),
    BUOY(-34, 2.2f, 1, WorldSounds::buoy),
    WIND_CHIMES(-33, 2, 1, WorldSounds::windChimes),
    WHALE(-26, 3.2f, 1, WorldSounds::whale),
    GURGLE(-28, 0.9f, 2, WorldSounds::gurgle),

    RING(-19, 0.55f, 1, GoalSounds::ring),
    COUNT(-22, 0.28f, 1, GoalSounds::count),
    GO(-20, 0.75f, 1, GoalSounds::go),
    FINISH(-18, 1.1f, 1, GoalSounds::finish),
    MEDAL(-16, 1.7f, 1, GoalSounds::medal),
    FAIL(-22, 0.65f, 1, GoalSounds::fail),
    ORB(-18, 1.2f, 1, GoalSounds::orb),
    BEACON(-15, 2.5f, 1, GoalSounds::beacon),
    UNLOCK(-18, 1.4f, 1, GoalSounds::unlock),
    ALERT(-22, 0.7f, 1, GoalSounds::alert),
    STYLE(-28, 0.3f, 1, GoalSounds::style),

    TICK(-30, 0.1f, 1, WorldSounds::tick),
    CONFIRM(-25, 0.4f, 1, WorldSounds::confirm),
    SHUTTER(-24, 0.16f, 1, WorldSounds::shutter),
    WHOOSH(-17, 1, 1, tape -> Foley.whoosh(tape, 200, 1800, 300, 0.35f, 0.6f)),
    RISER(-16, 2.45f, 1, WorldSounds::riser),
    BRAAM(-12, 3, 1, WorldSounds::braam),
    BOOM(-11, 2.6f, 1, WorldSounds::boom);

    public final float decibels;
    public final int takes;
    private final float seconds;
    private final Consumer<Tape> recipe;

    Sfx(float decibels, float seconds, int takes, Consumer<Tape> recipe) {
        this.decibels = decibels;
        this.seconds = seconds;
        this.takes = takes;
        this.recipe = recipe;
    }

    public void record(Tape tape, int take) {
        tape.blank(seconds, name().hashCode() + take);
        recipe.accept(tape);
        tape.finishOnce();
        tape.level(decibels);
    }

    /** Records what an ear, 0 or 1, hears of a click. */
    public static void recordRoom(Tape tape, int ear) {
        tape.blank(1.5f, ear);
        WorldSounds.room(tape);
        tape.finishOnce();
        tape.levelAsEcho();
    }
}
