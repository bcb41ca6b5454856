package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.BOSS;
import static shadeverse.art.score.Theme.FIGHT;
import static shadeverse.art.score.Theme.SILENCE;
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
    }

    /** A plum sky with the last of the sunset in it. */
    private static Scene dusk(Scene scene) {
        return scene.hour(18.9).weather(STORM).cloud(0.4);
    }

    /** Dark enough for the neon to light the wet ground. */
    private static Scene night(Scene scene) {
        return scene.hour(19.2).weather(STORM).cloud(0.5);
    }

    /** Deep blue, for his reds to burn against. The clock puts the fight in a gap in the traffic. */
    private static Scene midnight(Scene scene) {
        return scene.hour(0).weather(STORM).clock(13);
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
        film.shot("The wet avenue", 3 * BAR, scene -> {
            dusk(scene).lightning(2.2, EAST).slow(0.7);
            Actor shadow = scene.shadow(-60, 36, -160, EAST)
                    .flung(26, -12)
                    .swings(-0.1, 1.25)
                    .swings(2.9, 5);
            scene.orbit(shadow)
                    .from(250, 14, 4.4)
                    .to(285, 2, 3.2)
                    .lens(17)
                    .frame(0, -0.15)
                    .roll(-12, 10);
        });
        film.shot("Through the rain", BAR, scene -> {
            night(scene).lightning(0.7, 280).slow(0.3).titles().card(0, "Two heroes");
            Actor shadow = scene.shadow(690, 46, 0, EAST).flung(32, -10).swings(-0.6, 1.4);
            scene.ghost(689.5, 46, 2.5, EAST).flung(32, -10).swings(-0.6, 1.4);
            scene.orbit(shadow)
                    .from(55, 2, 4.2)
                    .to(78, -2, 4.2)
                    .lens(20)
                    .frame(-0.2, -0.05)
                    .roll(8, -4);
        });
        film.shot("One long night", BAR, scene -> {
            night(scene).lightning(0.2, 70).titles().card(0, "One long night");
            scene.dolly(at(1160, 62, -60))
                    .from(930, 8, -150)
                    .to(965, 14, -140)
                    .lens(22)
                    .frame(-0.1, 0.25);
        });
        film.shot("The wheel", BAR, scene -> {
            night(scene).lightning(0.7, 15).slow(0.3);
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
                    .from(45, -14, 3.1)
                    .to(72, -16, 2.8)
                    .lens(22)
                    .frame(-0.1, 0.1)
                    .roll(-8, 3);
        });
        film.shot("Dropping in", BAR, scene -> {
            night(scene).leadIn(1.1).slow(0.08, SLAM, 0.4);
            scene.shadow(1132, 18, 0, EAST).flung(0, 8).stops(-1).holds(MELEE, -1.05, 1);
            scene.rank(1130, 0.15, 0, EAST, "trooper", "trooper", "trooper");
            scene.dolly(at(1134, 1.1, 0))
                    .from(1137.1, 0.6, -1)
                    .to(1137.8, 0.6, 0.4)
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
            scene.orbit(between(shadow, trooper).raised(0.15))
                    .from(95, -8, 2.9)
                    .to(72, -8, 2.8)
                    .lens(28)
                    .roll(-8, 4);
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
        film.shot("No timetable", BAR, scene -> {
            midnight(scene)
                    .lightning(0.2, 75)
                    .score(BOSS)
                    .sound(0, BRAAM)
                    .titles()
                    .card(0, "No timetable");
            scene.dolly(at(905, 70, 0))
                    .from(770, 6, 70)
                    .to(795, 12, 62)
                    .lens(18)
                    .frame(-0.35, 0.2);
        });
        film.shot("Midnight", 2 * BAR, scene -> {
            midnight(scene).lightning(0.4, 55).say(0.4, "film-view");
            scene.shadow(929.5, 14, -3, 70);
            scene.ghost(929.5, 14, 3, 110);
            Extra captain = scene.robot("Captain", 936, 14, 0, WEST).marches(0.7);
            scene.dolly(captain.raised(0.3))
                    .from(923.5, 14.5, 0.6)
                    .to(924.6, 14.4, -0.2)
                    .lens(18)
                    .frame(0, 0.05)
                    .roll(-4, 2);
        });
        film.shot("His answer", BAR, scene -> {
            midnight(scene).lightning(0.7, 295).leadIn(1.5);
            Actor shadow = scene.shadow(935, 14, 0, EAST);
            scene.orbit(shadow.raised(0.45))
                    .from(135, -17, 1.8)
                    .to(100, -20, 1.3)
                    .lens(35)
                    .frame(-0.3, 0.1);
        });
        film.shot("And hers", BAR, scene -> {
            midnight(scene).leadIn(1.5);
            Actor ghost = scene.ghost(935, 14, 0, WEST);
            scene.orbit(ghost.raised(0.4))
                    .from(235, -12, 1.8)
                    .to(275, -14, 1.3)
                    .lens(35)
                    .frame(0.3, 0.1);
        });
        film.shot("Quake", BAR, scene -> {
            midnight(scene).lightning(0.2, 300).slow(0.125);
            scene.shadow(934.4, 14, -2.6, 240).taps(JUMP, 0.1);
            Extra captain = scene.robot("Captain", 931, 14, 0, EAST).attacks(-0.62, "quake");
            scene.dolly(captain)
                    .from(938.4, 14.4, 0.5)
                    .to(938.6, 14.4, -0.5)
                    .lens(16)
                    .frame(-0.1, -0.15)
                    .roll(-10, 2);
        });
        film.shot("Both together", BAR, scene -> {
            midnight(scene).lightning(0.2, 60).leadIn(0.4).slow(0.11).say(0, "film-schedule");
            scene.shadow(927.6, 15, -4.4, 110).flung(5, 9).stops(-1).taps(SHOT, 0.06);
            scene.ghost(927.6, 15, 4.4, 70).flung(5, 9).stops(-1).taps(SHOT, 0.08);
            scene.robot("Captain", 934, 14, 0, WEST);
            scene.dolly(at(934, 17.2, 0))
                    .from(924, 15.4, 0.2)
                    .to(925.4, 14.8, -0.2)
                    .lens(20)
                    .roll(4, -4);
        });
        film.shot("The beam", 2 * BAR, scene -> {
            midnight(scene).lightning(1.4, 305).leadIn(1.2).slow(0.13).say(1, "film-still");
            Actor ghost = scene.ghost(937, 14, 0.5, EAST).runs(0).taps(JUMP, 0.28);
            scene.robot("Captain", 930, 14, 0, EAST).worn(0.6).attacks(-1.1, "beam");
            scene.orbit(ghost)
                    .from(66, -8, 4.6)
                    .to(76, 6, 5)
                    .lens(27)
                    .frame(-0.45, -0.15)
                    .roll(-6, 6);
        });
        film.shot("He takes wing", BAR, scene -> {
            midnight(scene).lightning(0.2, 60).slow(0.6);
            scene.shadow(815, 14, 0, EAST);
            Extra captain = scene.robot("Captain", 850, 14, 0, WEST).worn(0.3).attacks(-0.3, "volley");
            scene.orbit(captain.raised(0.6))
                    .from(310, -35, 9)
                    .to(255, -18, 6.5)
                    .lens(18)
                    .roll(8, -4);
        });
        film.shot("One long swing", BAR, scene -> {
            midnight(scene).lightning(0.2, 255).sound(0, RISER).slow(0.33);
            Actor ghost = scene.ghost(740, 44, 0, EAST).flung(34, -14).swings(-0.6, 1.6);
            scene.orbit(ghost)
                    .from(55, 0, 3.6)
                    .to(80, -4, 3.6)
                    .lens(20)
                    .frame(-0.2, -0.2)
                    .roll(10, -6);
        });
        film.shot("The last word", 2 * BAR, scene -> {
            midnight(scene).lightning(1.45, 60).slow(0.09, 0.1, 1).slow(0.03, HIT, 1);
            scene.shadow(855, 24, -37, SOUTH).flung(32, 8).taps(MELEE, 0.1);
            scene.ghost(855, 24, 37, NORTH).flung(32, 8).taps(MELEE, 0.1);
            Extra captain = scene.robot("Captain", 855, 14, 0, WEST).worn(0.3);
            scene.orbit(captain.raised(1.1))
                    .from(258, -8, 8.5)
                    .to(274, -6, 4.8)
                    .lens(18)
                    .roll(6, -6);
        });
        film.shot("Lights out", BAR, scene -> {
            scene.score(SILENCE).sound(0, BOOM);
            scene.titles().black();
        });
    }
}
