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
import static shadeverse.sim.event.Event.Kind.HIT;
import static shadeverse.sim.event.Event.Kind.SLAM;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.MELEE;
import static shadeverse.sim.hero.Button.SHOT;
import static shadeverse.sim.weather.Outlook.RAINBOW;
import static shadeverse.sim.weather.Outlook.STORM;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;

/** The long trailer's second act: one night of storm, in the harbor's neon and then on the bridge with the Captain. */
final class MidnightStorm {
    private static final double BAR = FIGHT.barSeconds();

    private MidnightStorm() {}

    static void write(Film film) {
        descent(film);
        harbor(film);
        duel(film);
        morning(film);
        film.shot("Curtain", 1, scene -> scene.score(SILENCE).titles().black());
    }

    /** A plum sky with the last of the sunset in it. */
    private static Scene dusk(Scene scene) {
        return scene.hour(18.85).weather(STORM).cloud(0.3);
    }

    /** Dark enough for the neon to light the wet ground. */
    private static Scene night(Scene scene) {
        return scene.hour(19.2).weather(STORM).cloud(0.5);
    }

    /** Deep blue, for his reds to burn against. The clock puts the fight in a gap in the traffic. */
    private static Scene midnight(Scene scene) {
        return scene.hour(0).weather(STORM).clock(13);
    }

    /** Crimson, as the storm thins. */
    private static Scene firstLight(Scene scene) {
        return scene.hour(5.95).weather(STORM).cloud(0.15);
    }

    private static void descent(Film film) {
        film.shot("The storm breaks", BAR, scene -> {
            dusk(scene).lightning(0.25, 325).score(FIGHT).sound(0, BOOM).slow(0.3);
            Actor ghost = scene.ghost(150, 170, -160, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.shadow(148, 170, -163.5, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.orbit(ghost)
                    .from(110, -12, 3.4)
                    .to(98, 6, 3.2)
                    .lens(18)
                    .frame(-0.35, 0.25)
                    .roll(-12, 8);
        });
        film.shot("Through the rain", BAR, scene -> {
            dusk(scene).lightning(0.7, 280).slow(0.3).titles().card(0, "Two heroes");
            Actor shadow = scene.shadow(690, 46, 0, EAST).flung(32, -10).swings(-0.6, 1.4);
            scene.ghost(689.5, 46, 2.5, EAST).flung(32, -10).swings(-0.6, 1.4);
            scene.orbit(shadow)
                    .from(55, 2, 4.2)
                    .to(78, -2, 4.2)
                    .lens(20)
                    .frame(-0.2, -0.05)
                    .roll(8, -4);
        });
        film.shot("The wheel", BAR, scene -> {
            night(scene).lightning(0.7, 15).slow(0.3).titles().card(0, "One long night");
            Actor ghost = scene.ghost(965, 46, -2, EAST).flung(30, -10).swings(-0.6, 1.2);
            scene.orbit(ghost)
                    .from(205, -2, 4)
                    .to(195, -4, 3.8)
                    .lens(24)
                    .frame(-0.45, -0.25)
                    .roll(-8, 4);
        });
        film.shot("Into the neon", BAR, scene -> {
            night(scene).slow(0.35);
            Actor shadow = scene.shadow(1215, 24, 0, EAST).flung(30, -14).swings(-0.5, 1.2);
            scene.orbit(shadow)
                    .from(245, 14, 3.6)
                    .to(272, 6, 3.4)
                    .lens(20)
                    .frame(0, -0.15)
                    .roll(-12, 8);
        });
        film.shot("The welcome", BAR, scene -> {
            night(scene).lightning(0.2, 245);
            Extra leader = scene.robot("trooper", 1131, 0.15, 0, EAST).marches(1.7);
            scene.rank(1127.5, 0.15, 0, EAST, "trooper", "trooper", "trooper", "trooper");
            scene.orbit(leader.raised(0.5))
                    .from(45, -14, 2.6)
                    .to(72, -16, 2.2)
                    .lens(22)
                    .frame(-0.1, 0.1)
                    .roll(-8, 3);
        });
        film.shot("Dropping in", BAR, scene -> {
            night(scene).leadIn(1.1).slow(0.08, SLAM, 0.4);
            scene.shadow(1116, 18, -106, WEST).flung(0, 8).stops(-1).holds(MELEE, -1.05, 1);
            scene.rank(1118, 0.15, -106, WEST, "trooper", "trooper", "trooper");
            scene.dolly(at(1114, 1.1, -106))
                    .from(1110.9, 0.7, -105)
                    .to(1110.2, 0.7, -106.4)
                    .lens(18)
                    .roll(6, -2);
        });
        film.shot("Back to back", BAR, scene -> {
            night(scene).lightning(0.7, 255).leadIn(1.5);
            Actor shadow = scene.shadow(1116, 0.15, -106.6, NORTH);
            Actor ghost = scene.ghost(1116, 0.15, -105.4, SOUTH);
            scene.ring(1116, 0.15, -106, 4.2, "trooper", "heavy", "trooper", "trooper", "heavy", "trooper");
            scene.orbit(between(shadow, ghost).raised(0.25))
                    .from(92, -10, 3.4)
                    .to(128, -12, 3.2)
                    .lens(24)
                    .roll(-5, 5);
        });
    }

    private static void harbor(Film film) {
        film.shot("One, two", BAR, scene -> {
            night(scene).slow(0.28);
            Actor shadow = scene.shadow(1135, 0.15, 1, NORTH).taps(MELEE, -0.04, 0.25);
            Extra trooper = scene.robot("trooper", 1135, 0.15, -1, SOUTH);
            scene.orbit(between(shadow, trooper).raised(0.1))
                    .from(105, -10, 3.4)
                    .to(80, -8, 3.6)
                    .lens(24)
                    .roll(-6, 3);
        });
        film.shot("Her turn", BAR, scene -> {
            night(scene).leadIn(1).slow(0.16, 0.1, 0.55);
            Actor ghost = scene.ghost(1406, 0.15, 1, NORTH).taps(MELEE, -0.5, -0.25, 0);
            Extra trooper = scene.robot("trooper", 1406, 0.15, -0.8, SOUTH);
            scene.orbit(between(ghost, trooper).raised(0.3))
                    .from(100, -16, 3.2)
                    .to(82, -18, 3.4)
                    .lens(26)
                    .roll(5, -3);
        });
        film.shot("Boots in the rain", BAR, scene -> {
            night(scene).lightning(0.7, 305).slow(0.08, HIT, 0.25);
            Actor ghost = scene.ghost(1113, 9, -70, NORTH).flung(30, 2).taps(MELEE, -0.08);
            scene.robot("trooper", 1113, 0.15, -105, SOUTH);
            scene.orbit(ghost)
                    .from(115, 0, 3.8)
                    .to(90, -4, 4.2)
                    .lens(22)
                    .frame(-0.1, 0)
                    .roll(-8, 0);
        });
        film.shot("The Warden", BAR, scene -> {
            night(scene).lightning(0.7, 300).slow(0.15);
            Actor ghost = scene.ghost(1112, 0.15, -101, NORTH).taps(JUMP, 0.2);
            scene.robot("Warden", 1112, 0, -108, SOUTH).attacks(-0.74, "ring");
            scene.orbit(ghost)
                    .from(134, -14, 3)
                    .to(128, -6, 3.4)
                    .lens(18)
                    .frame(-0.5, -0.3)
                    .roll(-5, 5);
        });
        film.shot("Up in the air", BAR, scene -> {
            night(scene).leadIn(1.4).slow(0.13);
            Actor shadow = scene.shadow(1135, 0.15, 1, NORTH).taps(MELEE, -1.05, -0.8, -0.55, -0.1);
            Extra trooper = scene.robot("trooper", 1135, 0.15, -0.5, SOUTH);
            scene.orbit(between(shadow, trooper).raised(0.2))
                    .from(70, -14, 3.4)
                    .to(45, -20, 4)
                    .lens(22)
                    .roll(6, -4);
        });
        film.shot("The spike", BAR, scene -> {
            night(scene).leadIn(2.2).slow(0.22);
            scene.shadow(1406, 0.15, 2, NORTH).taps(MELEE, -1.95, -1.7, -1.45, -1, -0.4);
            scene.robot("trooper", 1406, 0.15, 0.5, SOUTH);
            scene.dolly(at(1405, 1.6, -1.5))
                    .from(1409.2, 0.9, 0.2)
                    .to(1408.6, 0.8, -1)
                    .lens(18)
                    .roll(-6, 3);
        });
        film.shot("Next street", BAR, scene -> {
            night(scene).slow(0.3);
            Actor ghost = scene.ghost(1370, 27, 0, WEST).flung(30, -14).swings(-0.5, 1.2);
            scene.orbit(ghost)
                    .from(250, -4, 3.2)
                    .to(275, -10, 3)
                    .lens(22)
                    .frame(-0.25, -0.15)
                    .roll(10, -6);
        });
        film.shot("Five at once", BAR, scene -> {
            night(scene).leadIn(1.2).slow(0.22).sound(2, RISER);
            Actor ghost = scene.ghost(1119, 0.15, -104, WEST).holds(SHOT, -0.62, 0.5);
            scene.ring(1114, 0.15, -104, 2, "trooper", "trooper", "trooper", "trooper", "trooper");
            scene.orbit(ghost.raised(0.1))
                    .from(15, -8, 2.8)
                    .to(40, -12, 3)
                    .lens(18)
                    .frame(-0.45, 0)
                    .roll(-6, 3);
        });
        film.shot("All five", BAR, scene -> {
            night(scene).leadIn(1.6).slow(0.13);
            scene.ghost(1119, 0.15, -104, WEST).holds(SHOT, -1.2, -0.1);
            scene.ring(1114, 0.15, -104, 2, "trooper", "trooper", "trooper", "trooper", "trooper");
            scene.dolly(at(1115.2, 2.4, -104))
                    .from(1117.4, 0.9, -109)
                    .to(1118.2, 0.8, -110)
                    .lens(18)
                    .roll(6, -3);
        });
    }

    private static void duel(Film film) {
        film.shot("Midnight", BAR, scene -> {
            midnight(scene).lightning(0.2, 40).score(BOSS).sound(0, BRAAM).say(0.4, "film-view");
            Extra captain = scene.robot("Captain", 938, 14, 0, WEST).marches(1.4);
            scene.orbit(captain.raised(1.4))
                    .from(240, -22, 8.5)
                    .to(262, -22, 6.5)
                    .lens(20)
                    .frame(0.2, 0.1)
                    .roll(-8, -2);
        });
        film.shot("No timetable", BAR, scene -> {
            midnight(scene).lightning(0.7, 300).titles().card(0, "No timetable");
            Actor shadow = scene.shadow(925, 14, 1.2, EAST).runs(-0.3);
            scene.ghost(925, 14, -1.2, EAST).runs(-0.3);
            scene.slow(0.3);
            scene.orbit(shadow)
                    .from(128, -8, 3.4)
                    .to(112, -10, 3.2)
                    .lens(20)
                    .frame(-0.55, 0)
                    .roll(5, -4);
        });
        film.shot("Quake", BAR, scene -> {
            midnight(scene).lightning(0.2, 45).slow(0.13);
            Actor ghost = scene.ghost(928.5, 14, 0, EAST).taps(JUMP, 0.08);
            scene.robot("Captain", 934, 14, 0, WEST).attacks(-0.62, "quake");
            scene.orbit(ghost)
                    .from(222, -18, 2.8)
                    .to(228, 12, 3)
                    .lens(16)
                    .frame(-0.5, -0.2)
                    .roll(-8, 4);
        });
        film.shot("A web in the works", BAR, scene -> {
            midnight(scene).slow(0.22);
            Actor shadow = scene.shadow(939, 14, 0, WEST).taps(SHOT, 0.12);
            scene.robot("Captain", 931, 14, 0, EAST);
            scene.orbit(shadow)
                    .from(140, -10, 2.6)
                    .to(116, -10, 3.2)
                    .lens(20)
                    .frame(0.45, -0.35)
                    .roll(6, -2);
        });
        film.shot("Both together", BAR, scene -> {
            midnight(scene).lightning(0.2, 60).leadIn(0.4).slow(0.11).say(0, "film-schedule");
            scene.shadow(926, 15, -3.4, 110).flung(5, 9).stops(-1).taps(SHOT, 0.06);
            scene.ghost(926, 15, 3.4, 70).flung(5, 9).stops(-1).taps(SHOT, 0.08);
            scene.robot("Captain", 934, 14, 0, WEST);
            scene.dolly(at(934, 17.4, 0))
                    .from(924.6, 17.4, 0.2)
                    .to(926, 16, -0.2)
                    .lens(17)
                    .roll(4, -4);
        });
        film.shot("The beam", 2 * BAR, scene -> {
            midnight(scene).lightning(1.4, 305).leadIn(1.2).slow(0.115).say(1, "film-still");
            Actor ghost = scene.ghost(939, 14, 0, WEST).taps(JUMP, 0.2);
            scene.robot("Captain", 931, 14, 0, EAST).worn(0.6).attacks(-1.15, "beam");
            scene.orbit(ghost)
                    .from(48, -12, 3)
                    .to(60, 4, 3.2)
                    .lens(18)
                    .frame(-0.45, -0.25)
                    .roll(-5, 6);
        });
        film.shot("He takes wing", BAR, scene -> {
            firstLight(scene).lightning(0.2, 60).slow(0.4);
            scene.shadow(815, 14, 0, EAST);
            Extra captain = scene.robot("Captain", 850, 14, 0, WEST).worn(0.3).attacks(-0.3, "volley");
            scene.orbit(captain.raised(0.6))
                    .from(300, -24, 9)
                    .to(268, -14, 6.5)
                    .lens(18)
                    .roll(8, -4);
        });
        film.shot("One long swing", BAR, scene -> {
            firstLight(scene).lightning(0.7, 135).sound(0, RISER).slow(0.33);
            Actor shadow = scene.shadow(740, 44, 0, EAST).flung(34, -14).swings(-0.6, 1.6);
            scene.orbit(shadow)
                    .from(305, -2, 3.8)
                    .to(280, -4, 3.8)
                    .lens(20)
                    .frame(0.2, -0.1)
                    .roll(10, -6);
        });
        film.shot("The last word", BAR, scene -> {
            firstLight(scene).lightning(0.7, 20).slow(0.13, 0.2, 0.6);
            Actor shadow = scene.shadow(813, 24, 0, EAST).flung(32, 8).taps(MELEE, 0.1);
            scene.robot("Captain", 850, 14, 0, WEST).worn(0.3);
            scene.orbit(shadow)
                    .from(225, -6, 3.6)
                    .to(190, -6, 4.8)
                    .lens(18)
                    .frame(-0.4, -0.1)
                    .roll(-8, -2);
        });
        film.shot("Off the schedule", BAR, scene -> {
            firstLight(scene).leadIn(2.1).slow(0.35);
            scene.shadow(813, 24, 0, EAST).flung(32, 8).taps(MELEE, -1.3);
            Extra captain = scene.robot("Captain", 850, 14, 0, WEST).worn(0.02);
            scene.orbit(captain).from(240, -8, 9).to(220, -6, 13).lens(20).roll(-6, 4);
        });
        film.shot("No looking back", BAR, scene -> {
            firstLight(scene).leadIn(2.2).slow(0.12).titles().fadeOut(0.3);
            Actor shadow = scene.shadow(840, 24, 0, WEST)
                    .flung(32, 8)
                    .taps(MELEE, -1.4)
                    .holds(JUMP, -0.7, 1);
            scene.robot("Captain", 803, 14, 0, EAST).worn(0.02);
            scene.orbit(shadow)
                    .from(235, 12, 6)
                    .to(246, 12, 6)
                    .lens(26)
                    .frame(-0.4, 0.05)
                    .roll(-8, -2);
        });
    }

    private static void morning(Film film) {
        film.shot("After the rain", 2 * BAR, scene -> {
            scene.hour(6.75).weather(RAINBOW).leadIn(3).score(VICTORY).titles().fadeIn(0.4);
            scene.say(0.7, "film-home").say(2.2, "film-long-way");
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            Actor ghost = scene.ghost(92.85, 79.5, -26.9, 280);
            scene.orbit(between(shadow, ghost).raised(-0.4))
                    .from(130, 0, 3)
                    .to(92, 0, 3.6)
                    .lens(17)
                    .frame(0, -0.4);
        });
        film.shot("Along the quay", 2 * BAR, scene -> {
            scene.hour(6.7).slow(0.2);
            Actor ghost = scene.ghost(-40, 26, 269, EAST).flung(30, -12).swings(-0.6, 1.2);
            scene.shadow(-39, 27.5, 272, EAST).flung(30, -12).swings(-0.6, 1.2);
            scene.orbit(ghost)
                    .from(300, 4, 4)
                    .to(278, 2, 4.2)
                    .lens(20)
                    .frame(-0.1, -0.05)
                    .roll(-8, 6);
        });
        film.shot("The long way", 3 * TITLE.barSeconds(), scene -> {
            scene.hour(6.6).score(TITLE).sound(0, BOOM);
            scene.titles().endCard(0, "Play it in your browser").fadeOut(0.8);
            Actor shadow = scene.shadow(330, 100, 80, EAST).gliding(20);
            scene.ghost(333, 101.5, 82.5, EAST).gliding(20);
            scene.orbit(shadow).from(270, 10, 4).to(284, 4, 8).lens(20).frame(0.35, -0.2);
        });
    }
}
