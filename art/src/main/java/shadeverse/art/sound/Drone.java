package shadeverse.art.sound;

import static shadeverse.art.sound.Foley.bubbles;

import java.util.function.Consumer;

/** The sounds that go on and on, each as a loop: how loud it is in decibels at its fullest, how long, and its recipe. */
@SuppressWarnings("ImmutableEnumChecker") // The recipes hold no state.
public enum Drone {
    WIND(-21, 4, Drone::wind),
    CAPE(-29, 1.6f, Drone::cape),
    CITY(-33, 6, Drone::city),
    PARK(-37, 5.5f, Drone::park),
    SEA(-29, 8, Drone::sea),
    HARBOR(-33, 5, Drone::harbor),
    RAIN(-28, 3.5f, Drone::rain),
    NIGHT(-38, 4, Drone::night),
    DEEP(-26, 4, Drone::deep),
    FALLS(-23, 2.5f, Drone::falls),
    BEAM(-16, 1.2f, Drone::beam),
    JETS(-21, 1.4f, Drone::jets);

    public final float decibels;
    private final float seconds;
    private final Consumer<Tape> recipe;

    Drone(float decibels, float seconds, Consumer<Tape> recipe) {
        this.decibels = decibels;
        this.seconds = seconds;
        this.recipe = recipe;
    }

    public void record(Tape tape) {
        tape.blank(seconds, name().hashCode());
        recipe.accept(tape);
        tape.finishLoop();
        tape.level(decibels);
    }

    /** Buffeting, a rush and a thin whistle. Played faster, all three rise. */
    private static void wind(Tape tape) {
        tape.noise().low(190).flutter(6.3f, 0.45f).add(2.6f);
        tape.rush().band(620, 0.7f).flutter(0.86f, 0.3f).add(0.5f);
        tape.noise().band(1500, 9).flutter(0.57f, 0.8f).add(0.3f);
    }

    private static void cape(Tape tape) {
        for (float at = 0; at < tape.seconds(); at += tape.any(0.04f, 0.085f)) {
            Foley.flap(tape, at, tape.any(0.3f, 1));
        }
    }

    /** Far traffic, nearer tyres, and the vowels of a crowd too far off for words. */
    private static void city(Tape tape) {
        tape.noise().low(150).flutter(0.36f, 0.3f).add(3.2f);
        tape.rush().band(750, 0.6f).flutter(0.18f, 0.6f).add(0.3f);
        for (int i = 0; i < 46; i++) {
            float pitch = tape.any(105, 240);
            tape.saw(pitch)
                    .glide(pitch * tape.any(0.75f, 1.2f), 0.2f)
                    .band(tape.any(400, 1100), 4)
                    .at(tape.any(0, tape.seconds()))
                    .swell(0.07f, 0.25f)
                    .add(0.05f);
        }
    }

    private static void park(Tape tape) {
        tape.noise().band(3600, 0.7f).flutter(0.2f, 0.75f).add(0.6f);
        tape.noise().band(520, 0.8f).flutter(0.4f, 0.5f).add(0.9f);
        patter(tape, 160, 4800, 0.25f);
    }

    /** Each wave gathers, breaks, and hisses back. */
    private static void sea(Tape tape) {
        tape.noise().low(330).add(0.9f);
        for (float at : new float[] {0.2f, 3.9f}) {
            tape.noise().low(260).sweep(1700, 1.3f).at(at).swell(1.5f, 3).add(tape.any(1.1f, 1.5f));
            tape.noise()
                    .band(4200, 0.6f)
                    .sweep(2300, 2)
                    .at(at + 1.1f)
                    .swell(0.7f, 3.2f)
                    .add(0.3f);
        }
        bubbles(tape, 0, tape.seconds(), 40, 700, 0.025f);
    }

    /** The hum of signs, tuned to the score, and water slapping the quays. */
    private static void harbor(Tape tape) {
        tape.saw(73.42f).band(590, 1.5f).flutter(0.44f, 0.4f).add(0.14f);
        tape.noise().low(210).add(1.5f);
        for (float at = 0; at < tape.seconds(); at += tape.any(0.5f, 1)) {
            tape.noise()
                    .band(380, 2)
                    .sweep(1100, 0.2f)
                    .at(at)
                    .swell(0.12f, 0.45f)
                    .add(tape.any(0.4f, 0.9f));
            bubbles(tape, at + 0.1f, 0.25f, 4, 520, 0.07f);
        }
        Foley.sparks(tape, 1.7f, 0.3f, 6, 0.05f);
    }

    private static void rain(Tape tape) {
        tape.rush().band(3600, 0.45f).add(0.4f);
        tape.noise().low(520).add(0.7f);
        patter(tape, 520, 3400, 0.9f);
        bubbles(tape, 0, tape.seconds(), 40, 1900, 0.1f);
    }

    /** Three crickets, each with its own note and pace. */
    private static void night(Tape tape) {
        for (int cricket = 0; cricket < 3; cricket++) {
            float note = 3900 + 430 * cricket;
            float pace = (tape.seconds() - 0.5f) / (5 + 2 * cricket);
            for (float at = 0.5f + 0.13f * cricket; at < tape.seconds() + 0.3f; at += pace) {
                tape.sine(note)
                        .flutter(31 + 4 * cricket, 1)
                        .at(at - 0.5f)
                        .shape(0.02f, 0.09f, 0.04f)
                        .add(1f / (1 + cricket));
            }
        }
        tape.noise().band(6200, 9).flutter(47, 0.8f).add(0.16f);
        tape.noise().low(240).add(0.8f);
    }

    private static void deep(Tape tape) {
        tape.noise().low(130, 1.5f).flutter(0.57f, 0.5f).add(4);
        tape.noise().band(340, 3).flutter(0.29f, 0.7f).add(0.7f);
        bubbles(tape, 0, tape.seconds(), 16, 260, 0.08f);
    }

    private static void falls(Tape tape) {
        tape.noise().low(240).flutter(9, 0.25f).add(2.6f);
        tape.rush().band(1500, 0.4f).add(0.6f);
        bubbles(tape, 0, tape.seconds(), 90, 800, 0.06f);
    }

    private static void beam(Tape tape) {
        tape.saw(73.3f).low(1900, 3).flutter(20, 0.4f).add(0.6f);
        tape.sine(440).bent(1.51f, 0.5f, 100).vibrato(30, 0.02f).add(0.25f);
        tape.noise().band(3600, 1).flutter(40, 0.7f).add(0.6f);
    }

    private static void jets(Tape tape) {
        tape.noise().low(340).flutter(29, 0.4f).add(2.6f);
        tape.noise().band(1700, 0.8f).add(0.5f);
        tape.noise().band(3300, 25).add(0.3f);
    }

    private static void patter(Tape tape, int drops, float hertz, float gain) {
        for (int i = 0; i < drops; i++) {
            float near = tape.any(0, 1);
            Foley.crack(tape, tape.any(0, tape.seconds()), hertz * tape.any(0.4f, 1.8f), 0.012f, gain * near * near);
        }
    }
}
