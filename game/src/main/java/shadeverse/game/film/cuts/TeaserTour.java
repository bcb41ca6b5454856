package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.EXPLORE;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.sound.Sfx.BOOM;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.art.sound.Sfx.WHOOSH;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.NORTH;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.sim.event.Event.Kind.BREACH;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;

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
            scene.shadow(92.85, 79.5, -25.5, 280).runs(3.6).taps(JUMP, 3.6);
            scene.ghost(92.85, 79.5, -27.6, 280).runs(0.9).holds(JUMP, 1, 2);
            scene.dolly(at(92.85, 81, -26))
                    .from(96.6, 80.7, -24)
                    .to(97.8, 81.4, -25.4)
                    .lens(18);
            scene.say(1.3, "film-race").say(3.1, "film-jumped");
        });
        film.shot("After her", BAR, scene -> {
            scene.hour(17.4).sound(0, WHOOSH).slow(0.6);
            Actor shadow = scene.shadow(150, 170, -160, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.ghost(149, 168.5, -163, WEST).flung(14, 0).taps(DODGE, -0.4);
            scene.orbit(shadow)
                    .from(125, 4, 4.4)
                    .to(105, 24, 3.8)
                    .lens(18)
                    .frame(-0.15, 0.15)
                    .roll(-10, 8);
        });
        film.shot("Down the avenue", 2 * BAR, scene -> {
            scene.hour(17.4).leadIn(1).slow(0.35, 0, 1.3);
            Actor shadow = scene.shadow(235, 34, -158, WEST).flung(30, -14).swings(-0.5, 0.9);
            scene.ghost(233, 34, -163, WEST).flung(30, -14).swings(-0.5, 0.9);
            scene.orbit(shadow)
                    .from(70, 8, 4)
                    .to(108, -2, 4)
                    .lens(18)
                    .frame(-0.2, 0)
                    .roll(7, -6);
        });
        film.shot("Up the wall", BAR, scene -> {
            scene.hour(17.4).leadIn(1.2).titles().card(0.25, "Any height");
            Actor shadow = scene.shadow(78, 38, -25, EAST).flung(20, 10);
            scene.orbit(shadow)
                    .from(335, -10, 3.6)
                    .to(345, 8, 3.8)
                    .lens(18)
                    .frame(-0.3, 0)
                    .roll(10, 4);
        });
        film.shot("Over the park", BAR, scene -> {
            scene.hour(17.2).clock(4).slow(0.45);
            Actor ghost = scene.ghost(91, 38, 50, NORTH).flung(30, -12).swings(-0.6, 1.3);
            scene.orbit(ghost)
                    .from(105, 6, 3.8)
                    .to(135, 10, 3.6)
                    .lens(20)
                    .frame(-0.2, -0.15)
                    .roll(8, -6);
        });
        film.shot("The bridge", BAR, scene -> {
            scene.hour(17.9).leadIn(1).slow(0.45);
            Actor ghost = scene.ghost(660, 42, 0, WEST).flung(32, -10).swings(-0.6, 1.1);
            scene.orbit(ghost).from(135, -2, 4).to(110, -8, 3.8).lens(18).frame(0.25, -0.2);
        });
        film.shot("The sea stacks", BAR, scene -> {
            scene.hour(17.8).slow(0.28);
            Actor shadow = scene.shadow(-290, 30, 380, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.ghost(-292, 30, 377.5, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.orbit(shadow)
                    .from(50, 2, 4)
                    .to(75, 0, 4)
                    .lens(20)
                    .frame(-0.15, 0)
                    .roll(8, -6);
        });
    }

    private static void sea(Film film) {
        film.shot("The galleon", BAR, scene -> {
            scene.hour(17.7).slow(0.7);
            Actor shadow = scene.shadow(-480, 9, 1108, WEST).gliding(26);
            scene.ghost(-484, 10.5, 1105, WEST).gliding(26);
            scene.orbit(shadow).from(88, 1, 7).to(100, -4, 7).lens(19).frame(-0.4, -0.25);
        });
        film.shot("The plunge", BAR, scene -> {
            scene.hour(16.8).slow(0.12, 0.12, 0.42);
            Actor shadow = scene.shadow(88, 30, 296, WEST).flung(4, -4).taps(DODGE, -0.6);
            scene.orbit(shadow).from(170, 4, 4.6).to(190, 12, 4.2).lens(18);
        });
        film.shot("The reef", BAR, scene -> {
            scene.hour(13).titles().card(0.25, "Any depth");
            Actor ghost = scene.ghost(34, -9.5, 299, WEST).runs();
            scene.shadow(36, -8.6, 297, WEST).runs();
            scene.orbit(ghost).from(150, -12, 4).to(125, -14, 4).lens(18).frame(-0.2, 0);
        });
        film.shot("The falls", BAR, scene -> {
            scene.hour(15.5).slow(0.22, BREACH, 0.6);
            Actor ghost = scene.ghost(-310, -3.4, 731, NORTH).runs().taps(JUMP, 0.05);
            scene.orbit(ghost).from(262, 10, 5).to(272, -8, 4.6).lens(18).frame(-0.25, 0);
        });
        film.shot("The lighthouse", BAR, scene -> {
            scene.hour(18.8).slow(0.7);
            Actor ghost = scene.ghost(-305, 46, 566, 262).gliding(22);
            scene.shadow(-304, 47, 570, 262).gliding(22);
            scene.orbit(ghost).from(52, 2, 6).to(30, 0, 6).lens(22).frame(0.35, -0.1);
        });
        film.shot("The Grand Canal", BAR, scene -> {
            scene.hour(21).slow(0.3).titles().card(0.25, "Any hour");
            Actor shadow = scene.shadow(1215, 25, 0, EAST).flung(30, -14).swings(-0.5, 1.2);
            scene.orbit(shadow)
                    .from(290, 12, 3.6)
                    .to(262, 4, 3.4)
                    .lens(20)
                    .frame(-0.2, -0.1)
                    .roll(10, -8);
        });
        film.shot("Northern lights", BAR, scene -> {
            scene.hour(23.5).sound(0, RISER).slow(0.6);
            Actor ghost = scene.ghost(1010, 30, -40, 30).gliding(18);
            scene.shadow(1015, 31.5, -42, 30).gliding(18);
            scene.orbit(ghost).from(215, 8, 5).to(205, 2, 8).lens(18).frame(-0.25, -0.5);
        });
    }
}
