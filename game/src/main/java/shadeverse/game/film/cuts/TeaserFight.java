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
import static shadeverse.sim.event.Event.Kind.HIT;
import static shadeverse.sim.event.Event.Kind.SHOCK;
import static shadeverse.sim.event.Event.Kind.SLAM;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.MELEE;
import static shadeverse.sim.hero.Button.SHOT;
import static shadeverse.sim.weather.Outlook.STORM;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;

/** The teaser's second half: the Captain, and a bar for each way to hit a robot. */
final class TeaserFight {
    private static final double BAR = FIGHT.barSeconds();

    private TeaserFight() {}

    static void write(Film film) {
        threat(film);
        brawl(film);
        finish(film);
        film.shot("Last note", 1, scene -> scene.score(SILENCE).titles().black());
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
        film.shot("The Captain", MENACE.barSeconds(), scene -> {
            scene.hour(18).say(0, "film-view");
            Extra captain = scene.robot("Captain", -299, 0, -160, EAST).marches(0.8);
            scene.orbit(captain.raised(1))
                    .from(62, -17, 10)
                    .to(100, -12, 7.5)
                    .lens(20)
                    .frame(0, 0);
        });
        film.shot("Looking up", MENACE.barSeconds(), scene -> {
            scene.hour(18).leadIn(2).say(0.9, "film-taller").sound(1, RISER);
            Actor shadow = scene.shadow(-295.3, 0.15, -151, 300);
            Actor ghost = scene.ghost(-294.7, 0.15, -152.2, 300);
            scene.orbit(between(shadow, ghost).raised(0.2))
                    .from(318, -9, 3.8)
                    .to(304, -7, 3.1)
                    .lens(28);
        });
    }

    private static void brawl(Film film) {
        film.shot("Boots first", BAR, scene -> {
            scene.hour(17.6).score(FIGHT).sound(0, BOOM).slow(0.12, HIT, 0.2);
            Actor shadow = scene.shadow(199, 9, -160, WEST).flung(30, 2).taps(MELEE, 0.05);
            scene.robot("trooper", 164, 0, -160, EAST);
            scene.robot("trooper", 158, 0, -162, EAST);
            scene.orbit(shadow).from(118, 2, 4.5).to(140, -2, 4.5).lens(20).frame(0.15, 0);
        });
        film.shot("Jab, cross, hook", BAR, scene -> {
            scene.hour(16.2).slow(0.3, 0.7, 1.05);
            Actor ghost = scene.ghost(28, -0.8, -5, NORTH).taps(MELEE, 0.05, 0.3, 0.55);
            scene.robot("trooper", 28, 0, -7, SOUTH);
            scene.robot("trooper", 26, 0, -9, 150);
            scene.orbit(ghost)
                    .from(105, 4, 4)
                    .to(70, 0, 4.2)
                    .lens(20)
                    .frame(-0.15, 0)
                    .roll(5, -3);
        });
        film.shot("Up, and down", BAR, scene -> {
            scene.hour(17.6).leadIn(1.4).slow(0.45, 0.45, 0.9);
            Actor shadow = scene.shadow(-296, 0.15, -180, NORTH).taps(MELEE, -1, -0.75, -0.5, -0.05, 0.5);
            Extra trooper = scene.robot("trooper", -296, 0, -181.5, SOUTH);
            scene.orbit(between(shadow, trooper))
                    .from(100, -2, 4.6)
                    .to(80, -6, 5.6)
                    .lens(18);
        });
        film.shot("Web Shock", 2 * BAR, scene -> {
            scene.hour(21).slow(0.25, SHOCK, 0.6);
            Actor ghost = scene.ghost(-294, 0.15, -140, NORTH).holds(SHOT, 0, 1);
            scene.ring(-294, 0, -146, 2.5, "trooper", "drone", "trooper", "trooper", "drone");
            scene.orbit(ghost).from(135, -10, 3).to(120, -12, 4.4).lens(17).frame(-0.45, -0.25);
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
    }

    private static void finish(Film film) {
        film.shot("Under the beam", 2 * BAR, scene -> {
            scene.hour(18.1).score(BOSS).sound(0, BRAAM).say(1.8, "film-still").slow(0.28, 0.7, 1.5);
            scene.shadow(-297, 0.15, -153, NORTH).taps(JUMP, 1);
            scene.ghost(-299.5, 0.15, -152.5, 15).taps(JUMP, 1.25);
            scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.6).attacks(-0.6, "beam");
            scene.dolly(at(-296, 3.2, -158))
                    .from(-294, 1, -146)
                    .to(-295.5, 0.8, -145)
                    .lens(18);
        });
        film.shot("The last kick", BAR, scene -> {
            scene.hour(18.1).slow(0.1, 0.27, 1).sound(0, RISER).titles().card(0.9, "Any size");
            scene.shadow(-296, 10, -128, NORTH).flung(32, 8).taps(MELEE, 0.1);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.3);
            scene.orbit(captain.raised(0.8))
                    .from(125, -6, 10)
                    .to(110, -4, 8.5)
                    .lens(18)
                    .frame(0, 0.05);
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
