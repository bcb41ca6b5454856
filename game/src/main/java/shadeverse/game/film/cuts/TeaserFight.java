package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.BOSS;
import static shadeverse.art.score.Theme.FIGHT;
import static shadeverse.art.score.Theme.MENACE;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.score.Theme.TITLE;
import static shadeverse.art.sound.Sfx.BOOM;
import static shadeverse.art.sound.Sfx.BRAAM;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.NORTH;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.event.Event.Kind.SHOCK;
import static shadeverse.sim.event.Event.Kind.SLAM;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.MELEE;
import static shadeverse.sim.hero.Button.SHOT;
import static shadeverse.sim.weather.Outlook.STORM;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;

/** The teaser's second half: a brawl from sunset into the night, and then the Captain. */
final class TeaserFight {
    private static final double BAR = FIGHT.barSeconds();

    private TeaserFight() {}

    static void write(Film film) {
        threat(film);
        brawl(film);
        finish(film);
        film.shot("Last note", 1, scene -> scene.score(SILENCE).titles().black());
    }

    /** The one light of all the Captain's shots: the harbor's neon, with the northern lights behind him. */
    private static Scene quay(Scene scene) {
        return scene.hour(23.5);
    }

    private static void threat(Film film) {
        film.shot("Boots on the tramway", MENACE.barSeconds(), scene -> {
            scene.hour(17.9).score(MENACE).sound(0, BRAAM);
            scene.rank(160, 0, -160, EAST, "trooper", "trooper", "heavy", "trooper", "trooper");
            scene.rank(156, 0, -160, EAST, "trooper", "trooper", "trooper", "trooper");
            scene.rank(155, 0, -160, EAST, "drone", "drone", "drone");
            scene.dolly(at(160, 2, -160))
                    .from(168, 0.6, -161.5)
                    .to(171, 0.5, -159.5)
                    .lens(20);
        });
    }

    private static void brawl(Film film) {
        film.shot("Boots first", BAR, scene -> {
            scene.hour(18).score(FIGHT).sound(0, BOOM).leadIn(1).slow(0.075, 0, 0.3);
            scene.shadow(-296, 9, -145, NORTH).flung(30, 2).taps(MELEE, -0.3);
            scene.robot("trooper", -296, 0, -180, SOUTH);
            scene.dolly(at(-296, 1.95, -179.8))
                    .from(-292.9, 0.9, -178.4)
                    .to(-292.9, 0.8, -180)
                    .lens(20)
                    .roll(-9, 2);
        });
        film.shot("Jab, cross, hook", BAR, scene -> {
            scene.hour(18.2).slow(0.5, 0, 0.55).slow(0.15, 0.55, 1);
            Actor ghost = scene.ghost(164, 0, -159, NORTH).taps(MELEE, -0.1, 0.15, 0.4);
            Extra trooper = scene.robot("trooper", 164, 0, -160.6, SOUTH);
            scene.orbit(between(ghost, trooper).raised(0.25))
                    .from(104, -12, 2.6)
                    .to(80, -15, 2.8)
                    .lens(24)
                    .roll(7, -5);
        });
        film.shot("Up, and down", BAR, scene -> {
            scene.hour(18.5).leadIn(1.4).slow(0.45, 0.45, 0.9);
            Actor shadow = scene.shadow(-296, 0.15, -180, NORTH).taps(MELEE, -1, -0.75, -0.5, -0.05, 0.5);
            Extra trooper = scene.robot("trooper", -296, 0, -181.5, SOUTH);
            scene.orbit(between(shadow, trooper).raised(0.15))
                    .from(104, -8, 3.3)
                    .to(76, -6, 4.4)
                    .lens(18)
                    .roll(-6, 6);
        });
        film.shot("Slam", BAR, scene -> {
            scene.hour(18.8)
                    .weather(STORM)
                    .cloud(0.3)
                    .lightning(0.2, WEST)
                    .leadIn(1.1)
                    .slow(0.12, SLAM, 0.4);
            scene.shadow(162, 18, -160, EAST).flung(0, 8).stops(-1).holds(MELEE, -1.05, 1);
            scene.rank(160, 0, -160, EAST, "trooper", "trooper", "trooper");
            scene.dolly(at(164, 1.1, -160))
                    .from(167.1, 0.6, -159)
                    .to(168, 0.6, -160.4)
                    .lens(18);
        });
        film.shot("Web Shock", 2 * BAR, scene -> {
            scene.hour(21).slow(0.25, SHOCK, 0.6);
            Actor ghost = scene.ghost(-294, 0.15, -140, NORTH).holds(SHOT, 0, 1);
            scene.ring(-294, 0, -146, 2.5, "trooper", "drone", "trooper", "trooper", "drone");
            scene.orbit(ghost).from(150, -10, 2.2).to(135, -14, 2.8).lens(20).frame(-0.45, -0.25);
        });
    }

    private static void finish(Film film) {
        film.shot("The Captain", MENACE.barSeconds(), scene -> {
            quay(scene).leadIn(4.7).score(MENACE).sound(0, BRAAM).say(0, "film-view");
            scene.shadow(1111.6, 0.15, -99, 20);
            scene.ghost(1114.4, 0.15, -99, 340);
            Extra captain = scene.robot("Captain", 1113, 0.15, -108.8, SOUTH).marches(0.9);
            scene.dolly(captain.raised(-7.8).rising(1.2))
                    .from(1113.5, 0.5, -101)
                    .to(1113, 0.6, -96.5)
                    .lens(20)
                    .zoom(18)
                    .roll(5, -4);
        });
        film.shot("Looking down", MENACE.barSeconds(), scene -> {
            quay(scene).leadIn(1.5).say(0.9, "film-taller").sound(1, RISER);
            Actor shadow = scene.shadow(1115.6, 0.15, -98.6, 330);
            Actor ghost = scene.ghost(1116.9, 0.15, -99.2, 315);
            scene.robot("Captain", 1113, 0.15, -103, 165);
            scene.dolly(between(shadow, ghost))
                    .from(1116.7, 7.6, -105.4)
                    .to(1116.4, 7, -104.6)
                    .lens(19)
                    .frame(-0.45, 0.1);
        });
        film.shot("Under the beam", 2 * BAR, scene -> {
            quay(scene)
                    .score(BOSS)
                    .sound(0, BRAAM)
                    .say(1.4, "film-still")
                    .leadIn(1.2)
                    .slow(0.2, 0, 0.38)
                    .slow(0.035, 0.38, 1);
            scene.shadow(1111.4, 0.15, -98.6, 20).taps(JUMP, 0.35);
            scene.ghost(1115, 0.15, -98.6, 340).taps(JUMP, 0.38);
            Extra captain =
                    scene.robot("Captain", 1113, 0.15, -103, SOUTH).worn(0.6).attacks(-1.1, "beam");
            scene.dolly(captain.raised(0.4))
                    .from(1114, 0.6, -95.4)
                    .to(1112.4, 1, -95.8)
                    .lens(18)
                    .roll(-7, 6);
        });
        film.shot("The last kick", BAR, scene -> {
            quay(scene).leadIn(0.95).slow(0.07).sound(0, RISER).titles().card(0.9, "Any size");
            scene.shadow(1113, 10, -66, NORTH).flung(32, 8).taps(MELEE, -0.15);
            Extra captain = scene.robot("Captain", 1113, 0.15, -103, SOUTH).worn(0.3);
            scene.orbit(captain.raised(0.9))
                    .from(128, -14, 7)
                    .to(140, -10, 5.6)
                    .lens(18)
                    .frame(0.15, 0.1)
                    .roll(6, -6);
        });
        film.shot("Into the sun", 2 * TITLE.barSeconds(), scene -> {
            scene.hour(17.7).score(TITLE).sound(0, BOOM).say(2, "film-tomorrow");
            scene.titles().endCard(0, "Play it in your browser").fadeOut(0.8);
            Actor shadow = scene.shadow(260, 150, -160, WEST).gliding(20);
            scene.ghost(256, 152, -163.5, WEST).gliding(20);
            scene.orbit(shadow).from(96, 6, 6).to(100, 4, 12).lens(20).frame(0.45, -0.2);
        });
    }
}
