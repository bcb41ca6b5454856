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
        film.shot("Over the lens", 1, scene -> {
            scene.hour(17.4).leadIn(0.2).slow(0.42).sound(0, BOOM).sound(0.2, WHOOSH);
            Actor ghost = scene.ghost(97, 79.9, -27.1, WEST).flung(9, 10).stops(-1);
            scene.shadow(92.85, 79.5, -29.5, 280);
            scene.dolly(ghost)
                    .from(95.4, 81.2, -25.3)
                    .to(93.5, 81.7, -25.9)
                    .lens(17)
                    .frame(0, 0.1)
                    .roll(-10, 6);
        });
        film.shot("The ledge", 2 * BAR, scene -> {
            scene.hour(17.4).leadIn(0.2).slow(0.3).score(EXPLORE).sound(0, WHOOSH);
            scene.say(0.2, "film-race").say(2, "film-jumped");
            Actor shadow = scene.shadow(94.5, 79.8, -25.5, WEST).flung(12, 8).taps(DODGE, 0.15);
            scene.ghost(93, 79.8, -27.4, WEST).flung(12, 8).taps(DODGE, 0.13);
            scene.orbit(shadow)
                    .from(108, -6, 2.9)
                    .to(88, 52, 3)
                    .lens(18)
                    .frame(-0.2, 0.15)
                    .roll(-10, 12);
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
            scene.hour(17.2).clock(4).slow(0.35, 0, 0.24).slow(0.12, 0.24, 0.34).slow(0.5, 0.34, 2);
            Actor ghost = scene.ghost(91, 38, 50, NORTH).flung(30, -12).swings(-0.6, 1.3);
            scene.dolly(ghost).from(91, 38.6, 11.6).lens(20).frame(0, -0.2).roll(10, -8);
        });
        film.shot("The bridge", BAR, scene -> {
            scene.hour(17.9).leadIn(1).slow(0.45);
            Actor ghost = scene.ghost(660, 42, 0, WEST).flung(32, -10).swings(-0.6, 1.1);
            scene.orbit(ghost)
                    .from(100, 62, 3.4)
                    .to(118, 24, 4.6)
                    .lens(18)
                    .frame(0.1, -0.1)
                    .roll(-14, 8);
        });
        film.shot("The sea stacks", BAR, scene -> {
            scene.hour(17.8).slow(0.45);
            scene.shadow(-290, 30, 380, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.ghost(-292, 30, 377.5, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.dolly(at(-288, 9, 420)).from(-275, 4, 414).lens(14);
        });
    }

    private static void sea(Film film) {
        film.shot("The galleon", BAR, scene -> {
            scene.hour(17.7).leadIn(0.4).slow(0.35);
            Actor shadow = scene.shadow(-508, 9, 1108, WEST).gliding(20);
            scene.ghost(-495, 4.2, 1110.5, WEST).flung(44, 15);
            scene.orbit(shadow)
                    .from(125, 3, 7)
                    .to(104, 0, 5.5)
                    .lens(19)
                    .frame(0.1, -0.2)
                    .roll(5, -5);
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
