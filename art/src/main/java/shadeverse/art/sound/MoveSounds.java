package shadeverse.art.sound;

import static shadeverse.art.sound.Foley.bubbles;
import static shadeverse.art.sound.Foley.crack;
import static shadeverse.art.sound.Foley.flap;
import static shadeverse.art.sound.Foley.grit;
import static shadeverse.art.sound.Foley.metal;
import static shadeverse.art.sound.Foley.thump;
import static shadeverse.art.sound.Foley.whoosh;
import static shadeverse.art.sound.Foley.wood;

/** Webs, air, water and feet. */
final class MoveSounds {
    private MoveSounds() {}

    /** A valve's spit, and a line that whips out through it. */
    static void webShoot(Tape tape) {
        crack(tape, 0, 5200, 0.025f, 0.9f);
        tape.noise()
                .band(1100, 5)
                .sweep(tape.any(5200, 6400), 0.035f)
                .swell(0.018f, 0.15f)
                .add(1.5f);
        tape.noise().high(4500).flutter(95, 0.7f).at(0.02f).swell(0.01f, 0.2f).add(0.3f);
        tape.sine(1500).glide(380, 0.018f).struck(0.07f).add(0.3f);
    }

    static void webStick(Tape tape) {
        tape.noise().band(2600, 2).sweep(700, 0.015f).struck(0.08f).add(1.4f);
        thump(tape, 0, 190, 0.06f, 0.5f);
    }

    static void webMiss(Tape tape) {
        tape.noise()
                .band(4800, 4)
                .sweep(900, 0.13f)
                .flutter(31, 0.7f)
                .swell(0.03f, 0.45f)
                .add(1);
    }

    static void webRelease(Tape tape) {
        tape.saw(210)
                .glide(120, 0.04f)
                .low(1800, 2)
                .sweep(300, 0.03f)
                .struck(0.12f)
                .add(0.25f);
        whoosh(tape, 500, 1700, 900, 0.07f, 0.3f);
    }

    /** Fibres slipping over each other as the line takes the weight. */
    static void lineCreak(Tape tape) {
        float slips = tape.any(34, 46);
        tape.saw(slips)
                .glide(2.3f * slips, 0.25f)
                .band(760, 7)
                .swell(0.14f, 0.35f)
                .add(1);
        tape.saw(slips)
                .glide(2.3f * slips, 0.25f)
                .band(1900, 8)
                .swell(0.14f, 0.3f)
                .add(0.9f);
    }

    static void spring(Tape tape) {
        tape.saw(95)
                .glide(330, 0.1f)
                .vibrato(27, 0.05f)
                .low(500, 3)
                .sweep(2200, 0.1f)
                .swell(0.01f, 0.35f)
                .add(0.22f);
        thump(tape, 0, 85, 0.14f, 0.4f);
        whoosh(tape, 350, 2400, 1200, 0.14f, 0.5f);
    }

    static void jump(Tape tape) {
        thump(tape, 0, 105, 0.07f, 0.22f);
        whoosh(tape, 380, 1100, 800, 0.05f, 0.2f);
    }

    static void flip(Tape tape) {
        flap(tape, 0, 0.8f);
        tape.noise()
                .band(600, 2)
                .sweep(1900, 0.15f)
                .flutter(11, 0.8f)
                .swell(0.07f, 0.45f)
                .add(1.2f);
    }

    static void land(Tape tape) {
        thump(tape, 0, 74, 0.13f, 0.8f);
        tape.noise().low(1100).struck(0.1f).add(1.5f);
        flap(tape, 0.05f, 0.4f);
        tape.drive(1.5f);
    }

    static void hardLand(Tape tape) {
        thump(tape, 0, 48, 0.5f, 1);
        tape.noise().low(2400).sweep(260, 0.05f).struck(0.5f).add(2);
        grit(tape, 0.03f, 0.55f, 34, 2400, 0.6f);
        tape.drive(3);
    }

    static void dive(Tape tape) {
        whoosh(tape, 1900, 1300, 350, 0.12f, 0.7f);
    }

    static void capeOpen(Tape tape) {
        flap(tape, 0, 0.4f);
        flap(tape, 0.06f, 1);
        thump(tape, 0.06f, 80, 0.12f, 0.25f);
        tape.noise()
                .band(700, 1)
                .flutter(19, 0.8f)
                .at(0.08f)
                .swell(0.03f, 0.45f)
                .add(0.6f);
    }

    static void boost(Tape tape) {
        whoosh(tape, 180, 1300, 2000, 0.25f, 0.8f);
        tape.sine(110).glide(220, 0.25f).bent(2, 0.15f, 0.5f).swell(0.15f, 0.7f).add(0.1f);
    }

    static void grab(Tape tape) {
        thump(tape, 0, 130, 0.06f, 0.35f);
        crack(tape, 0, 1300, 0.05f, 1);
        crack(tape, 0.055f, 1000, 0.06f, 0.8f);
    }

    static void vault(Tape tape) {
        crack(tape, 0, 1200, 0.04f, 1);
        whoosh(tape, 450, 1400, 600, 0.11f, 0.25f);
    }

    /** The slap, the hole that closes after it, and the spray that falls back. */
    static void splash(Tape tape) {
        tape.noise().band(1900, 0.6f).swell(0.006f, 0.22f).add(1.4f);
        tape.sine(110).glide(290, 0.09f).at(0.08f).swell(0.015f, 0.22f).add(0.45f);
        tape.noise()
                .band(4200, 0.7f)
                .sweep(2200, 0.4f)
                .at(0.1f)
                .swell(0.12f, 0.9f)
                .add(0.5f);
        bubbles(tape, 0.1f, 0.8f, 34, 950, 0.13f);
    }

    static void breach(Tape tape) {
        tape.noise().band(500, 1).sweep(4200, 0.12f).swell(0.09f, 0.5f).add(1);
        bubbles(tape, 0.15f, 0.6f, 22, 1500, 0.09f);
    }

    static void stroke(Tape tape) {
        tape.noise().band(700, 1.2f).sweep(1900, 0.15f).swell(0.09f, 0.35f).add(1);
        bubbles(tape, 0.04f, 0.3f, 9, 750, 0.13f);
    }

    static void shoved(Tape tape) {
        thump(tape, 0, 70, 0.2f, 1);
        metal(tape, 0, 170, 0.22f, 0.45f);
        crack(tape, 0, 900, 0.08f, 1.2f);
        tape.drive(2);
    }

    static void stepStone(Tape tape) {
        sole(tape, 0.35f);
        crack(tape, 0, tape.any(1300, 1900), 0.04f, 1);
        crack(tape, tape.any(0.025f, 0.04f), 3200, 0.05f, 0.3f);
    }

    static void stepGravel(Tape tape) {
        sole(tape, 0.25f);
        grit(tape, 0, 0.12f, 26, 2600, 0.6f);
    }

    static void stepGrass(Tape tape) {
        sole(tape, 0.2f);
        tape.noise().high(2800).swell(0.02f, 0.12f).add(0.14f);
        grit(tape, 0.01f, 0.09f, 9, 5200, 0.15f);
    }

    static void stepSand(Tape tape) {
        sole(tape, 0.12f);
        tape.noise()
                .band(1500, 0.8f)
                .sweep(600, 0.06f)
                .flutter(tape.any(70, 100), 0.6f)
                .swell(0.025f, 0.16f)
                .add(1);
    }

    static void stepWood(Tape tape) {
        sole(tape, 0.4f);
        wood(tape, 0, tape.any(170, 230), 0.7f);
    }

    static void stepMetal(Tape tape) {
        sole(tape, 0.4f);
        crack(tape, 0, 2400, 0.025f, 0.6f);
        metal(tape, 0, tape.any(240, 330), 0.2f, 0.25f);
    }

    static void stepWet(Tape tape) {
        sole(tape, 0.25f);
        tape.noise().band(2400, 0.9f).sweep(5000, 0.05f).swell(0.006f, 0.13f).add(0.6f);
        bubbles(tape, 0.02f, 0.1f, 4, 1900, 0.1f);
    }

    private static void sole(Tape tape, float gain) {
        thump(tape, 0, tape.any(85, 110), 0.05f, gain);
    }
}
