package shadeverse.art.sound;

import static shadeverse.art.sound.Foley.blast;
import static shadeverse.art.sound.Foley.bubbles;
import static shadeverse.art.sound.Foley.chime;
import static shadeverse.art.sound.Foley.crack;
import static shadeverse.art.sound.Foley.metal;

/** What is heard now and then in each place, and the sounds of menus and trailers. */
final class WorldSounds {
    /** A pentatonic scale that fits the score. */
    private static final float[] CHIMES = {1175, 1397, 1568, 1760, 2093};

    private WorldSounds() {}

    /** Each bend of the channel arrives in its turn, and the further ones have lost their treble. */
    static void thunder(Tape tape) {
        tape.noise()
                .low(3800)
                .sweep(400, 0.14f)
                .flutter(27, 0.7f)
                .swell(0.012f, 0.9f)
                .add(1.2f);
        for (int i = 0; i < 9; i++) {
            float late = 0.27f * i + tape.any(0, 0.2f);
            tape.noise()
                    .low(420 / (1 + late))
                    .flutter(tape.any(7, 15), 0.6f)
                    .at(late)
                    .swell(0.07f, 1.3f)
                    .add(tape.any(2, 4.5f));
        }
        tape.drive(2.5f);
    }

    /** A finch: a few notes of its own, and a trill. */
    static void birdsong(Tape tape) {
        float at = 0;
        float note = tape.any(2600, 3900);
        for (int i = 0; i < 4; i++) {
            tape.sine(note * tape.any(0.8f, 1.3f))
                    .glide(note * tape.any(0.7f, 1.5f), 0.04f)
                    .at(at)
                    .shape(0.012f, tape.any(0.02f, 0.07f), 0.04f)
                    .add(tape.any(0.5f, 1));
            at += tape.any(0.11f, 0.19f);
        }
        float gap = tape.any(0.045f, 0.07f);
        for (int i = 0; i < 7; i++) {
            tape.sine(1.45f * note)
                    .glide(0.9f * note, 0.015f)
                    .at(at + gap * i)
                    .swell(0.008f, 0.045f)
                    .add(0.8f - 0.07f * i);
        }
    }

    static void gull(Tape tape) {
        float note = tape.any(950, 1200);
        for (int i = 0; i < 4; i++) {
            float at = i == 0 ? 0 : 0.22f + 0.24f * i;
            tape.saw(note * (1.2f - 0.04f * i))
                    .glide(0.72f * note, 0.22f)
                    .vibrato(55, 0.025f)
                    .band(2500, 2)
                    .at(at)
                    .shape(0.025f, i == 0 ? 0.24f : 0.07f, 0.1f)
                    .add(1 - 0.17f * i);
        }
    }

    static void owl(Tape tape) {
        tape.sine(430).glide(390, 0.2f).shape(0.06f, 0.2f, 0.2f).add(1);
        tape.sine(420)
                .glide(370, 0.4f)
                .flutter(13, 0.5f)
                .at(0.7f)
                .shape(0.08f, 0.35f, 0.3f)
                .add(0.8f);
    }

    /** Two short toots, a third apart. */
    static void carHorn(Tape tape) {
        float note = tape.any(340, 430);
        for (int i = 0; i < 4; i++) {
            tape.saw(i % 2 == 0 ? note : 1.26f * note)
                    .band(1500, 1.2f)
                    .at(i < 2 ? 0 : 0.19f)
                    .shape(0.01f, i < 2 ? 0.08f : 0.2f, 0.06f)
                    .add(1);
        }
    }

    static void passing(Tape tape) {
        Foley.whoosh(tape, 260, 900, 380, 0.9f, 1.5f);
        tape.saw(tape.any(95, 125)).glide(70, 1.6f).low(420).swell(0.9f, 1.4f).add(0.22f);
    }

    static void shipHorn(Tape tape) {
        tape.saw(73.4f).low(520, 2).shape(0.12f, 1.3f, 0.7f).add(1);
        tape.saw(110).low(620, 2).shape(0.16f, 1.25f, 0.7f).add(0.7f);
    }

    static void buoy(Tape tape) {
        metal(tape, 0, 587, 2, 1);
        metal(tape, 0.55f, 587, 1.6f, 0.5f);
    }

    static void windChimes(Tape tape) {
        for (int i = 0; i < 6; i++) {
            chime(tape, tape.any(0, 1), CHIMES[tape.dice.nextInt(CHIMES.length)], 1.1f, tape.any(0.3f, 1));
        }
    }

    static void whale(Tape tape) {
        tape.sine(150)
                .glide(410, 0.7f)
                .vibrato(5, 0.012f)
                .bent(1, 0.16f, 4)
                .shape(0.5f, 0.5f, 0.7f)
                .add(1);
        tape.sine(400)
                .glide(190, 0.6f)
                .bent(1, 0.2f, 4)
                .at(1.2f)
                .shape(0.25f, 0.4f, 0.9f)
                .add(0.8f);
        tape.echo(0.31f, 0.4f);
    }

    static void gurgle(Tape tape) {
        bubbles(tape, 0, 0.6f, 14, 380, 1);
    }

    static void tick(Tape tape) {
        chime(tape, 0, 1175, 0.08f, 1);
    }

    static void confirm(Tape tape) {
        chime(tape, 0, 880, 0.15f, 0.8f);
        chime(tape, 0.06f, 1175, 0.3f, 1);
    }

    static void shutter(Tape tape) {
        for (float at : new float[] {0, 0.085f}) {
            crack(tape, at, 3400, 0.03f, 1);
            metal(tape, at, 1500, 0.03f, 0.25f);
        }
    }

    /** It peaks after two seconds, which is one bar. */
    static void riser(Tape tape) {
        tape.noise().band(300, 2).sweep(9000, 2.4f).swell(2, 0.08f).add(1);
        for (float pitch : new float[] {146, 147.8f, 220}) {
            tape.saw(pitch)
                    .glide(4 * pitch, 3)
                    .low(500)
                    .sweep(6000, 2)
                    .flutter(16, 0.6f)
                    .swell(2, 0.08f)
                    .add(0.16f);
        }
    }

    static void braam(Tape tape) {
        for (float pitch : new float[] {36.7f, 73.1f, 73.8f, 110, 146.5f}) {
            tape.saw(pitch)
                    .low(1900, 1.6f)
                    .sweep(240, 0.8f)
                    .shape(0.06f, 0.7f, 2.2f)
                    .add(1);
        }
        tape.drive(3);
    }

    static void boom(Tape tape) {
        blast(tape, 36, 2.4f);
        tape.drive(2.5f);
    }

    /** One ear's share of the echo of a street: a few walls, then a tail that darkens. */
    static void room(Tape tape) {
        tape.noise().low(6500).sweep(900, 0.4f).at(0.02f).swell(0.02f, 1.25f).add(1);
        for (int i = 0; i < 7; i++) {
            crack(tape, tape.any(0.03f, 0.2f), 1800, 0.006f, 2.5f);
        }
    }
}
