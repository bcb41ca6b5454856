package shadeverse.game.film.cuts;

import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.art.score.Theme.EXPLORE;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.art.sound.Sfx.BOOM;
import static shadeverse.art.sound.Sfx.WHOOSH;
import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Film;
/** The teaser's first half: a race across the map, from golden hour into the night. Every cut falls on a bar. */
final class TeaserTour {
    private static final double BAR = EXPLORE.barSeconds();

    private TeaserTour() {}

    static void write(Film film) {
        film.shot("Leader", 0.5, scene -> scene.score(SILENCE).titles().black());
        city(film);
        sea(film);
    }

    private static void city(Film film) {
        film.shot("The ledge", 2 * BAR, scene -> {
            scene.hour(17.4).leadIn(3).score(EXPLORE).sound(0, BOOM);
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            scene.ghost(92.85, 79.5, -27.3, 280).runs(2.9).taps(JUMP, 2.9);
            scene.orbit(shadow).from(135, 4, 4.2).to(108, 14, 5.6).lens(20).frame(-0.3, -0.2);
            scene.say(0.9, "film-race").say(3.6, "film-jumped");
        });
        film.shot("After her", BAR, scene -> {
            scene.hour(17.4).sound(0, WHOOSH);
            Actor shadow = scene.shadow(150, 150, -160, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.ghost(147, 146, -162, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.orbit(shadow).from(100, 50, 4).to(80, 62, 4.6).lens(16).roll(-8, 10);
        });
        film.shot("Down the avenue", 2 * BAR, scene -> {
            scene.hour(17.4).leadIn(1).slow(0.25, 0.95, 1.35);
            Actor shadow = scene.shadow(215, 34, -160, WEST).flung(30, -14);
            shadow.swings(-0.7, 0.8).swings(1.7, 4);
            scene.ghost(210, 36, -163, WEST).flung(30, -14).swings(-0.7, 0.8).swings(1.6, 4);
            scene.orbit(shadow).from(70, 8, 4.6).to(118, -4, 4.4).lens(18).roll(7, -6);
        });
        film.shot("Up the wall", BAR, scene -> {
            scene.hour(17.4).leadIn(1.2).titles().card(0.25, "Any height");
            Actor shadow = scene.shadow(78, 30, -25, EAST).flung(20, 10);
            scene.orbit(shadow).from(345, 35, 4.2).to(335, 55, 3.8).lens(16).frame(-0.3, 0);
        });
        film.shot("The bridge", BAR, scene -> {
            scene.hour(17.9).leadIn(1);
            Actor ghost = scene.ghost(660, 42, 0, WEST).flung(32, -10).swings(-0.6, 1.1);
            scene.shadow(655, 44, -3, WEST).flung(32, -10).swings(-0.6, 1.2);
            scene.orbit(ghost).from(125, -6, 5).to(105, -14, 4.4).lens(18).frame(0.25, -0.1);
        });
    }

    private static void sea(Film film) {
        film.shot("The galleon", BAR, scene -> {
            scene.hour(17.7);
            Actor shadow = scene.shadow(-488, 14, 1062, 262).gliding(26);
            scene.ghost(-491, 15.5, 1058, 262).gliding(26);
            scene.orbit(shadow).from(52, 2, 6).to(34, -2, 6).lens(22).frame(0.3, -0.2);
        });
        film.shot("The plunge", BAR, scene -> {
            scene.hour(16.8).slow(0.2, 0.1, 0.6);
            Actor shadow = scene.shadow(52, 22, 296, WEST).flung(4, -4).taps(DODGE, -0.6);
            scene.dolly(at(48, -1.2, 295)).from(51, -1.7, 301).to(51, -2.5, 300).lens(16);
        });
        film.shot("The reef", BAR, scene -> {
            scene.hour(13).titles().card(0.25, "Any depth");
            Actor ghost = scene.ghost(34, -9.5, 299, WEST).runs();
            scene.shadow(36, -8.6, 297, WEST).runs();
            scene.orbit(ghost).from(150, -12, 4).to(125, -14, 4).lens(18).frame(-0.2, 0);
        });
        film.shot("The falls", BAR, scene -> {
            scene.hour(15.5).sound(0, WHOOSH);
            Actor shadow = scene.shadow(-362, 12, 738, 78).gliding(24);
            scene.ghost(-358, 13.5, 740, 78).gliding(24);
            scene.orbit(shadow).from(250, 4, 5).to(272, -6, 5.5).lens(18).frame(-0.3, -0.2);
        });
        film.shot("The lighthouse", BAR, scene -> {
            scene.hour(18.8);
            Actor ghost = scene.ghost(-318, 46, 572, 262).gliding(22);
            scene.shadow(-316, 47, 576, 262).gliding(22);
            scene.orbit(ghost).from(60, 2, 6).to(30, 0, 6).lens(22).frame(0.35, -0.1);
        });
        film.shot("The Grand Canal", 2 * BAR, scene -> {
            scene.hour(22).leadIn(1).titles().card(2.25, "Any hour");
            Actor shadow = scene.shadow(1150, 26, 0, EAST).flung(26, -6);
            shadow.swings(-0.6, 0.7).swings(1.2, 2.4).swings(2.9, 4);
            scene.ghost(1155, 27, 2, EAST).flung(26, -6).swings(-0.6, 0.7).swings(1.2, 2.4).swings(2.9, 4);
            scene.orbit(shadow).from(255, 8, 5).to(280, 4, 4.5).lens(16).roll(-6, 6);
        });
        film.shot("Northern lights", BAR, scene -> {
            scene.hour(23.5).sound(0, RISER);
            Actor shadow = scene.shadow(1040, 34, -40, 30).gliding(18);
            scene.ghost(1045, 35.5, -42, 30).gliding(18);
            scene.orbit(shadow).from(215, -10, 6).to(205, -14, 9).lens(18).frame(-0.2, -0.3);
        });
    }
}
