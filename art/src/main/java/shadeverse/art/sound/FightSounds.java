package shadeverse.art.sound;

import static shadeverse.art.sound.Foley.blast;
import static shadeverse.art.sound.Foley.chime;
import static shadeverse.art.sound.Foley.crack;
import static shadeverse.art.sound.Foley.flap;
import static shadeverse.art.sound.Foley.grit;
import static shadeverse.art.sound.Foley.metal;
import static shadeverse.art.sound.Foley.scrap;
import static shadeverse.art.sound.Foley.sparks;
import static shadeverse.art.sound.Foley.thump;
import static shadeverse.art.sound.Foley.whoosh;
import static shadeverse.art.sound.Foley.wood;

/** The heroes' blows, and the robots'. Each hit of the chain is lower and longer than the one before. */
final class FightSounds {
    private FightSounds() {}

    static void jab(Tape tape) {
        punch(tape, 120, 0.12f);
    }

    static void cross(Tape tape) {
        punch(tape, 96, 0.18f);
    }

    static void hook(Tape tape) {
        punch(tape, 78, 0.26f);
        scrap(tape, 0.06f, 0.2f, 3, 0.06f);
    }

    static void launcher(Tape tape) {
        punch(tape, 64, 0.34f);
        tape.noise()
                .band(500, 3)
                .sweep(4200, 0.18f)
                .at(0.04f)
                .swell(0.08f, 0.45f)
                .add(0.5f);
    }

    static void spike(Tape tape) {
        punch(tape, 56, 0.36f);
        tape.noise()
                .band(3800, 3)
                .sweep(300, 0.09f)
                .at(0.03f)
                .swell(0.03f, 0.35f)
                .add(0.6f);
    }

    static void kick(Tape tape) {
        punch(tape, 50, 0.45f);
        scrap(tape, 0.08f, 0.35f, 6, 0.07f);
    }

    static void dodge(Tape tape) {
        whoosh(tape, 900, 2200, 500, 0.05f, 0.25f);
        flap(tape, 0.03f, 0.35f);
    }

    /** All ring and no body, so that the ear knows at once that it did no harm. */
    static void clank(Tape tape) {
        crack(tape, 0, 4200, 0.02f, 1);
        metal(tape, 0, tape.any(820, 980), 0.55f, 0.6f);
    }

    static void guardBreak(Tape tape) {
        thump(tape, 0, 80, 0.25f, 0.7f);
        tape.noise().high(3000).struck(0.35f).add(0.7f);
        tape.sine(1400).glide(160, 0.12f).bent(1.41f, 0.4f, 0.2f).struck(0.5f).add(0.3f);
        for (int i = 0; i < 18; i++) {
            chime(tape, tape.any(0, 0.4f), tape.any(2200, 5200), 0.25f, tape.any(0.05f, 0.16f));
        }
    }

    static void knockOut(Tape tape) {
        blast(tape, 46, 1.3f);
        metal(tape, 0, 210, 0.4f, 0.3f);
        tape.drive(3.5f);
        sparks(tape, 0.08f, 0.4f, 7, 0.1f);
        scrap(tape, 0.35f, 0.8f, 11, 0.05f);
    }

    static void crash(Tape tape) {
        blast(tape, 54, 0.55f);
        metal(tape, 0, 150, 0.45f, 0.7f);
        tape.drive(3);
        grit(tape, 0.05f, 0.5f, 26, 2000, 0.4f);
    }

    static void slam(Tape tape) {
        blast(tape, 38, 1.1f);
        tape.noise().band(2600, 1.5f).sweep(220, 0.16f).swell(0.02f, 0.8f).add(1.6f);
        tape.drive(4);
        grit(tape, 0.12f, 0.9f, 46, 1900, 0.3f);
    }

    static void snare(Tape tape) {
        tape.saw(70)
                .glide(420, 0.6f)
                .low(500, 4)
                .sweep(3200, 0.5f)
                .flutter(23, 0.6f)
                .swell(0.6f, 0.3f)
                .add(0.3f);
        tape.noise().band(1200, 5).sweep(6000, 0.05f).swell(0.02f, 0.2f).add(1.2f);
        sparks(tape, 0.2f, 0.6f, 10, 0.2f);
    }

    static void shock(Tape tape) {
        crack(tape, 0, 3600, 0.12f, 1.4f);
        thump(tape, 0, 58, 0.4f, 0.9f);
        tape.saw(118)
                .glide(50, 0.3f)
                .vibrato(43, 0.3f)
                .high(300)
                .shape(0.002f, 0.12f, 0.5f)
                .add(0.7f);
        sparks(tape, 0, 0.55f, 30, 0.7f);
        tape.drive(2.5f);
    }

    static void yank(Tape tape) {
        tape.saw(140).glide(520, 0.05f).band(1400, 2).swell(0.04f, 0.1f).add(0.5f);
        crack(tape, 0.06f, 3800, 0.04f, 1.6f);
        whoosh(tape, 2400, 1800, 350, 0.07f, 0.3f);
    }

    static void shot(Tape tape) {
        MoveSounds.webShoot(tape);
        tape.sine(880).glide(170, 0.035f).bent(2, 0.2f, 0.04f).struck(0.16f).add(0.55f);
    }

    static void webBlast(Tape tape) {
        thump(tape, 0, 72, 0.25f, 0.8f);
        tape.noise().band(3200, 1.4f).sweep(500, 0.05f).struck(0.35f).add(2);
        grit(tape, 0.02f, 0.3f, 20, 4200, 0.4f);
        tape.drive(2);
    }

    static void smash(Tape tape) {
        thump(tape, 0, 90, 0.12f, 0.6f);
        crack(tape, 0, 1700, 0.14f, 1.5f);
        for (int i = 0; i < 12; i++) {
            float late = tape.any(0, 1);
            wood(tape, 0.6f * late * late, tape.any(200, 620), 0.5f * (1 - 0.7f * late));
        }
    }

    static void hurt(Tape tape) {
        thump(tape, 0, 66, 0.2f, 1);
        tape.noise().low(900).struck(0.14f).add(2);
        tape.square(190)
                .glide(90, 0.08f)
                .low(1200)
                .flutter(48, 0.8f)
                .struck(0.25f)
                .add(0.3f);
        tape.drive(3);
    }

    static void downed(Tape tape) {
        tape.saw(294)
                .glide(55, 0.35f)
                .low(2000, 2)
                .sweep(160, 0.3f)
                .swell(0.01f, 1.3f)
                .add(0.5f);
        thump(tape, 0.3f, 52, 0.4f, 0.9f);
    }

    /** The first notes of Shadow's theme. */
    static void gotUp(Tape tape) {
        chime(tape, 0, 587, 0.5f, 0.6f);
        chime(tape, 0.09f, 880, 0.5f, 0.6f);
        chime(tape, 0.18f, 1175, 0.8f, 0.7f);
    }

    static void notice(Tape tape) {
        float note = tape.any(480, 560);
        tape.square(note).low(2600).shape(0.003f, 0.05f, 0.03f).add(0.5f);
        tape.square(1.41f * note)
                .glide(1.6f * note, 0.1f)
                .low(3200)
                .flutter(60, 0.5f)
                .at(0.09f)
                .shape(0.003f, 0.09f, 0.1f)
                .add(0.5f);
    }

    /** A servo drawing a limb back. */
    static void windUp(Tape tape) {
        tape.saw(130)
                .glide(430, 0.2f)
                .band(1300, 2.5f)
                .flutter(70, 0.4f)
                .shape(0.06f, 0.2f, 0.1f)
                .add(1);
        metal(tape, 0.3f, 1250, 0.06f, 0.2f);
    }

    static void charge(Tape tape) {
        tape.sine(320)
                .glide(2300, 0.4f)
                .bent(0.5f, 0.25f, 2)
                .flutter(34, 0.5f)
                .swell(0.38f, 0.06f)
                .add(0.5f);
        tape.noise().band(1500, 4).sweep(6500, 0.3f).swell(0.38f, 0.05f).add(0.4f);
    }

    static void bolt(Tape tape) {
        float top = tape.any(1900, 2400);
        tape.saw(top)
                .glide(150, 0.045f)
                .low(5200, 2)
                .sweep(700, 0.08f)
                .struck(0.3f)
                .add(0.6f);
        tape.sine(top / 2)
                .glide(90, 0.05f)
                .bent(1.5f, 0.3f, 0.08f)
                .struck(0.25f)
                .add(0.6f);
        crack(tape, 0, 3000, 0.04f, 0.7f);
    }

    static void boltPop(Tape tape) {
        tape.sine(900).glide(260, 0.02f).struck(0.07f).add(0.5f);
        crack(tape, 0, 3300, 0.1f, 0.8f);
        sparks(tape, 0.01f, 0.12f, 5, 0.4f);
    }

    static void stomp(Tape tape) {
        blast(tape, 42, 0.7f);
        metal(tape, 0, 96, 0.5f, 0.7f);
        tape.drive(3.5f);
        tape.noise().high(3500).at(0.2f).swell(0.04f, 0.4f).add(0.07f);
    }

    static void tread(Tape tape) {
        thump(tape, 0, tape.any(62, 74), 0.18f, 0.9f);
        metal(tape, 0, tape.any(140, 190), 0.16f, 0.35f);
        tape.saw(260)
                .glide(380, 0.1f)
                .band(1500, 3)
                .at(0.08f)
                .swell(0.06f, 0.12f)
                .add(0.12f);
        tape.drive(2);
    }

    static void roar(Tape tape) {
        for (float pitch : new float[] {55, 58.3f, 82}) {
            tape.saw(0.8f * pitch)
                    .glide(pitch, 0.15f)
                    .vibrato(29, 0.1f)
                    .low(300, 4)
                    .sweep(1300, 0.3f)
                    .shape(0.12f, 0.7f, 0.9f)
                    .add(0.5f);
        }
        metal(tape, 0, 120, 1.2f, 0.5f);
        tape.drive(4);
        scrap(tape, 0.3f, 1, 8, 0.07f);
    }

    /** A gloved fist on a hollow machine. */
    private static void punch(Tape tape, float hertz, float seconds) {
        crack(tape, 0, tape.any(2200, 3000), 0.035f, 1.6f);
        tape.noise().band(7 * hertz, 0.9f).struck(0.6f * seconds).add(2.4f);
        thump(tape, 0, hertz, seconds, 1);
        metal(tape, 0.004f, hertz * tape.any(3.6f, 4.6f), 1.3f * seconds, 0.24f);
        tape.drive(3.5f);
    }
}
