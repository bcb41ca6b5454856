package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.BOSS;
import static shadeverse.art.score.Theme.FIGHT;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.score.Theme.TITLE;
import static shadeverse.art.score.Theme.VICTORY;
import static shadeverse.art.sound.Sfx.BOOM;
import static shadeverse.art.sound.Sfx.BRAAM;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.NORTH;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.event.Event.Kind.BLAST;
import static shadeverse.sim.event.Event.Kind.BOLT;
import static shadeverse.sim.event.Event.Kind.GUARD_BROKEN;
import static shadeverse.sim.event.Event.Kind.KNOCK_OUT;
import static shadeverse.sim.event.Event.Kind.SLAM;
import static shadeverse.sim.event.Event.Kind.STOMP;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.MELEE;
import static shadeverse.sim.hero.Button.SHOT;
import static shadeverse.sim.weather.Outlook.RAINBOW;
import static shadeverse.sim.weather.Outlook.STORM;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;

/** The long trailer's second act: the storm breaks, and the heroes fight their way down the avenue to the Captain. */
final class MidnightStorm {
    private static final double BAR = FIGHT.barSeconds();

    /** They are early for midnight. A storm at this hour is slate blue, against which violet, pink and red all stand out. */
    private static final double TEATIME = 15.6;

    private MidnightStorm() {}

    static void write(Film film) {
        descent(film);
        street(film);
        captain(film);
        morning(film);
        film.shot("Curtain", 1, scene -> scene.score(SILENCE).titles().black());
    }

    private static void descent(Film film) {
        film.shot("The storm breaks", 2 * BAR, scene -> {
            scene.hour(TEATIME)
                    .weather(STORM)
                    .lightning(0, 262)
                    .score(FIGHT)
                    .sound(0, BOOM)
                    .slow(0.15, 0, 0.4);
            Actor shadow = scene.shadow(96, 84, -25, WEST).flung(14, 22).taps(DODGE, 0.6);
            scene.ghost(95, 85, -28, WEST).flung(14, 22).taps(DODGE, 0.6);
            scene.orbit(shadow).from(110, -14, 5).to(85, 35, 5).lens(18).frame(-0.15, 0);
        });
        film.shot("Through the rain", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.6);
            Actor ghost = scene.ghost(930, 46, 0, EAST).flung(32, -10).swings(-0.6, 0.9);
            scene.orbit(ghost)
                    .from(240, -10, 4)
                    .to(262, -8, 3.8)
                    .lens(18)
                    .frame(-0.3, 0.2)
                    .roll(-8, 6);
        });
        film.shot("The welcome", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).lightning(0.3, WEST);
            scene.rank(160, 0, -160, EAST, "trooper", "trooper", "heavy", "trooper", "trooper");
            scene.rank(156, 0, -160, EAST, "trooper", "trooper", "trooper", "trooper");
            scene.rank(154, 0, -160, EAST, "drone", "drone", "drone");
            scene.dolly(at(160, 2, -160))
                    .from(167, 0.6, -163)
                    .to(169, 0.7, -158)
                    .lens(20)
                    .roll(4, 0);
        });
        film.shot("Dropping in", 2 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).leadIn(1).slow(0.25, 0.25, 1).slow(0.1, SLAM, 0.3);
            Actor shadow =
                    scene.shadow(164, 22, -160, EAST).flung(0, 8).stops(-1).holds(MELEE, -0.75, 1);
            scene.ring(165, 0, -160, 3, "trooper", "trooper", "trooper", "trooper", "trooper", "trooper");
            scene.orbit(shadow).from(70, 55, 5).to(110, 4, 9).lens(16).frame(0, -0.15);
        });
    }

    private static void street(Film film) {
        film.shot("One, two", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.5);
            Actor shadow = scene.shadow(165, 0, -159, NORTH).taps(MELEE, 0, 0.3, 0.55);
            Extra trooper = scene.robot("trooper", 165, 0, -161, SOUTH);
            scene.orbit(between(shadow, trooper))
                    .from(110, -4, 3.6)
                    .to(85, 0, 4)
                    .lens(24)
                    .roll(-4, 2);
        });
        film.shot("Her turn", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).leadIn(1).slow(0.3, 0.1, 0.55);
            Actor ghost = scene.ghost(176, 0, -156, WEST).taps(MELEE, -0.5, -0.25, 0);
            Extra trooper = scene.robot("trooper", 174.2, 0, -156, EAST);
            scene.orbit(between(ghost, trooper))
                    .from(10, -3, 3.6)
                    .to(-12, -4, 4)
                    .lens(22);
        });
        film.shot("Too slow", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.25, BOLT, 0.45);
            Actor shadow = scene.shadow(168, 0, -160, WEST)
                    .looks(0.2, 200, 0)
                    .runs(0.3)
                    .taps(DODGE, 0.35);
            scene.robot("trooper", 158, 0, -162, EAST).attacks(-0.3, "bolt");
            scene.robot("drone", 159, 0, -158, EAST).attacks(-0.4, "drone bolt");
            scene.orbit(shadow).from(65, 2, 3.8).to(50, 2, 4.4).lens(20).frame(-0.3, -0.1);
        });
        film.shot("Clay pigeons", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.4, BLAST, 0.7);
            Actor ghost =
                    scene.ghost(1118, 0.15, -104, WEST).looks(-1, WEST, 25).taps(SHOT, 0.1, 0.35, 0.6);
            scene.ring(1110, 0, -104, 2.5, "drone", "drone", "drone").forEach(drone -> drone.worn(0.2));
            scene.orbit(ghost).from(62, -10, 3).to(72, -12, 3.4).lens(18).frame(-0.35, -0.5);
        });
        film.shot("The Warden", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.35, BOLT, 0.7);
            Actor ghost = scene.ghost(1112, 0.15, -101, NORTH).taps(JUMP, 0.35);
            Extra warden = scene.robot("Warden", 1112, 0, -107, SOUTH).attacks(-0.6, "ring");
            scene.orbit(between(ghost, warden)).from(110, 0, 8).to(80, 6, 9).lens(18);
        });
        film.shot("The spike", 2 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).lightning(1.2, WEST).leadIn(1.4).slow(0.3, 0.1, 1.1);
            Actor shadow = scene.shadow(165, 0, -158, NORTH).taps(MELEE, -1, -0.75, -0.5, -0.05, 0.55);
            Extra trooper = scene.robot("trooper", 165, 0, -159.5, SOUTH);
            scene.orbit(between(shadow, trooper))
                    .from(110, -6, 5)
                    .to(75, -10, 6.5)
                    .lens(18);
        });
        film.shot("Five at once", 2 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.25, 0.9, 1.6).sound(2, RISER);
            Actor shadow = scene.shadow(-292, 0.15, -140, NORTH).holds(SHOT, 0, 1);
            scene.ring(-294, 0, -149, 4.5, "trooper", "drone", "trooper", "trooper", "trooper");
            scene.orbit(shadow).from(205, 6, 4).to(160, 0, 4.6).lens(16).frame(0, -0.4);
        });
    }

    private static void captain(Film film) {
        film.shot("The end of the avenue", 2 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).lightning(0.2, 350).score(BOSS).sound(0, BRAAM);
            scene.shadow(-297, 0.15, -152, NORTH);
            scene.ghost(-295, 0.15, -152, NORTH);
            Extra captain = scene.robot("Captain", -296, 0, -169, SOUTH).marches(1.4);
            scene.dolly(captain)
                    .from(-296, 0.8, -147.5)
                    .to(-296, 0.7, -149)
                    .lens(20)
                    .frame(0, 0.15);
        });
        film.shot("Quake", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.3, STOMP, 0.5);
            scene.ghost(-296, 0.15, -160, NORTH).taps(JUMP, 0.3);
            scene.robot("Captain", -296, 0, -165, SOUTH).attacks(-0.3, "quake");
            scene.dolly(at(-296, 3.3, -164))
                    .from(-290.5, 0.5, -157)
                    .to(-290, 0.5, -157.8)
                    .lens(15);
        });
        film.shot("A web in the works", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.3, GUARD_BROKEN, 0.5);
            scene.shadow(-296, 0.15, -156, NORTH).taps(SHOT, 0.3);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH);
            scene.dolly(captain)
                    .from(-289.5, 0.6, -157.5)
                    .to(-290.3, 0.5, -158.3)
                    .lens(16)
                    .frame(0.35, 0.1);
        });
        film.shot("Both together", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).leadIn(1).slow(0.6).say(0.6, "film-schedule");
            scene.ghost(-291, 0.15, -164, WEST).taps(MELEE, -0.1, 0.2, 0.45, 0.8);
            scene.shadow(-301, 0.15, -164, EAST).taps(SHOT, -0.7).taps(MELEE, 0.05, 0.35, 0.6, 0.95);
            scene.robot("Captain", -296, 0, -165, SOUTH);
            scene.dolly(at(-296, 2.8, -165))
                    .from(-295, 0.7, -156)
                    .to(-297, 0.7, -156.5)
                    .lens(16);
        });
        film.shot("The beam", 2 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).slow(0.3, 0.7, 1.4);
            Actor shadow = scene.shadow(-296, 0.15, -150, NORTH).taps(JUMP, 0.9, 1.25);
            Extra captain =
                    scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.6).attacks(-0.6, "beam");
            scene.orbit(between(shadow, captain))
                    .from(165, -4, 13)
                    .to(140, -3, 13)
                    .lens(18);
        });
        film.shot("One long swing", BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).sound(0, RISER).slow(0.55);
            Actor shadow = scene.shadow(-190, 30, -160, WEST).flung(36, -16).swings(-0.4, 1.6);
            scene.robot("Captain", -296, 0, -160, EAST).worn(0.3);
            scene.orbit(shadow)
                    .from(80, 6, 6.5)
                    .to(96, 0, 5.5)
                    .lens(16)
                    .frame(0.25, -0.35)
                    .roll(8, -6);
        });
        film.shot("Off the schedule", 3 * BAR, scene -> {
            scene.hour(TEATIME).weather(STORM).lightning(1, 320).titles().fadeOut(0.8);
            scene.slow(0.17, 0.2, 0.55).slow(0.3, KNOCK_OUT, 1);
            scene.shadow(-296, 10, -128, NORTH).flung(32, 8).taps(MELEE, 0.1);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.02);
            scene.orbit(captain).from(150, -6, 12).to(135, -4, 13).lens(20).frame(0.1, -0.2);
        });
    }

    private static void morning(Film film) {
        film.shot("After the rain", 3 * BAR, scene -> {
            scene.hour(6.75).weather(RAINBOW).leadIn(3).score(VICTORY).titles().fadeIn(1);
            scene.say(1.6, "film-home").say(3.4, "film-long-way");
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            Actor ghost = scene.ghost(92.85, 79.5, -26.9, 280);
            scene.orbit(between(shadow, ghost).raised(-0.5))
                    .from(110, 8, 3.2)
                    .to(92, 6, 5)
                    .lens(16)
                    .frame(0, -0.55);
        });
        film.shot("The long way", 3 * TITLE.barSeconds(), scene -> {
            scene.hour(6.6).score(TITLE).sound(0, BOOM);
            scene.titles().endCard(0, "Play it in your browser").fadeOut(1.2);
            Actor shadow = scene.shadow(330, 100, 80, EAST).gliding(20);
            scene.ghost(334, 102, 83.5, EAST).gliding(20);
            scene.orbit(shadow).from(280, 6, 6).to(284, 4, 13).lens(20).frame(0.45, -0.2);
        });
    }
}
