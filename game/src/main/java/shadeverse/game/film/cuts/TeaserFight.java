package shadeverse.game.film.cuts;

import static shadeverse.game.film.cuts.Compass.NORTH;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.SHOT;
import static shadeverse.sim.hero.Button.MELEE;
import static shadeverse.sim.weather.Outlook.STORM;
import static shadeverse.sim.event.Event.Kind.HIT;
import static shadeverse.sim.event.Event.Kind.SLAM;
import static shadeverse.sim.event.Event.Kind.SHOCK;
import static shadeverse.art.score.Theme.TITLE;
import static shadeverse.art.score.Theme.MENACE;
import static shadeverse.art.score.Theme.FIGHT;
import static shadeverse.art.score.Theme.BOSS;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.art.sound.Sfx.BRAAM;
import static shadeverse.art.sound.Sfx.BOOM;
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
            scene.rank(160, 0, -160, EAST, "trooper", "trooper", "trooper", "trooper");
            scene.rank(156, 0, -160, EAST, "heavy", "trooper", "heavy");
            scene.rank(153, 0, -160, EAST, "drone", "drone", "drone");
            scene.dolly(at(160, 1.8, -160)).from(167, 0.6, -160.3).to(168.6, 0.5, -160).lens(20);
        });
        film.shot("The Captain", MENACE.barSeconds(), scene -> {
            scene.hour(18).say(0, "film-view");
            Extra captain = scene.robot("Captain", -297, 0, -160, EAST).marches(0.6);
            scene.orbit(captain.raised(1)).from(70, -20, 9).to(100, -4, 5.5).lens(20).frame(0, 0.1);
        });
        film.shot("Looking up", MENACE.barSeconds(), scene -> {
            scene.hour(18).leadIn(2).say(0.7, "film-taller").sound(1, RISER);
            Actor shadow = scene.shadow(-296, 0.15, -152, NORTH);
            Actor ghost = scene.ghost(-294.8, 0.15, -152.2, NORTH);
            scene.orbit(between(shadow, ghost).raised(0.3)).from(335, 16, 3.4).to(342, 20, 3).lens(28);
        });
    }

    private static void brawl(Film film) {
        film.shot("Boots first", BAR, scene -> {
            scene.hour(17.6).score(FIGHT).sound(0, BOOM).slow(0.15, HIT, 0.25);
            Actor shadow = scene.shadow(198, 10, -160, WEST).flung(30, 2).taps(MELEE, 0);
            Extra trooper = scene.robot("trooper", 164, 0, -160, EAST);
            scene.robot("trooper", 160, 0, -163, EAST);
            scene.orbit(shadow).from(150, 0, 4.5).to(170, 0, 4.5).lens(20).frame(0.2, 0);
        });
        film.shot("Jab, cross, hook", BAR, scene -> {
            scene.hour(17.6).slow(0.3, 0.75, 1.05);
            Actor ghost = scene.ghost(165, 0, -160, WEST).taps(MELEE, 0.05, 0.3, 0.55);
            scene.ring(163, 0, -160, 2.6, "trooper", "trooper", "trooper");
            scene.orbit(ghost).from(130, 0, 4).to(80, -4, 4.4).lens(20).roll(5, -3);
        });
        film.shot("Up, and down", BAR, scene -> {
            scene.hour(17.6).leadIn(1.4).slow(0.4, 0.3, 0.9);
            Actor shadow = scene.shadow(165, 0, -160, NORTH).taps(MELEE, -1, -0.75, -0.5, -0.05, 0.55);
            Extra trooper = scene.robot("trooper", 165, 0, -161.5, SOUTH);
            scene.orbit(between(shadow, trooper)).from(100, -4, 6).to(80, -8, 6.5).lens(18);
        });
        film.shot("Web Shock", 2 * BAR, scene -> {
            scene.hour(21).slow(0.25, SHOCK, 0.5);
            Actor ghost = scene.ghost(1130, 0, -120, NORTH).holds(SHOT, 0, 1);
            scene.ring(1130, 0, -128, 5, "trooper", "drone", "trooper", "trooper", "drone");
            scene.orbit(ghost).from(215, 2, 4.5).to(150, -4, 5.5).lens(16).frame(0, -0.3);
        });
        film.shot("Slam", BAR, scene -> {
            scene.hour(19).weather(STORM).lightning(0.1, WEST).leadIn(1).slow(0.25, SLAM, 0.4);
            scene.shadow(165, 18, -160, WEST).flung(0, 8).stops(-1).holds(MELEE, -0.9, 1);
            scene.ring(165, 0, -160, 3.6, "trooper", "trooper", "trooper", "trooper", "trooper");
            scene.dolly(at(165, 2, -160)).from(174, 1, -158).to(175.5, 1.4, -159).lens(18);
        });
    }

    private static void finish(Film film) {
        film.shot("Under the beam", 2 * BAR, scene -> {
            scene.hour(18.1).score(BOSS).sound(0, BRAAM).say(1.4, "film-still").slow(0.3, 0.7, 1.3);
            scene.titles().card(0.25, "Any size");
            Actor shadow = scene.shadow(-296, 0.15, -150, NORTH).taps(JUMP, 0.75).taps(JUMP, 1.1);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.6).attacks(-0.6, "beam");
            scene.orbit(between(shadow, captain)).from(140, -4, 14).to(115, -3, 12).lens(20);
        });
        film.shot("The last kick", BAR, scene -> {
            scene.hour(18.1).slow(0.1, HIT, 0.3).sound(0, RISER);
            Actor shadow = scene.shadow(-296, 14, -128, NORTH).flung(32, 8).taps(MELEE, 0.1);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH).worn(0.3);
            scene.orbit(captain).from(120, -10, 10).to(100, -8, 8).lens(20).frame(0.2, 0);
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
