package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.MENACE;
import static shadeverse.art.score.Theme.NIGHT;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.sound.Sfx.BRAAM;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.NORTH;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.event.Event.Kind.BREACH;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.weather.Outlook.RAIN;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;

/** The long trailer's first act: the heroes' ordinary day, from gold through green and blue to rose. */
final class MidnightCalm {
    private static final double BAR = NIGHT.barSeconds();

    private MidnightCalm() {}

    static void write(Film film) {
        day(film);
        evening(film);
    }

    private static void day(Film film) {
        film.shot("Dawn", 1.5 * BAR, scene -> {
            scene.hours(6, 6.6)
                    .leadIn(3)
                    .score(NIGHT)
                    .say(1, "film-morning")
                    .titles()
                    .fadeIn(0.4);
            Actor shadow = scene.shadow(267.25, 90, -17, EAST);
            Actor ghost = scene.ghost(267.25, 90, -18.3, EAST);
            scene.orbit(between(shadow, ghost).raised(-0.3))
                    .from(222, 0, 3.4)
                    .to(258, 10, 5.6)
                    .lens(24)
                    .frame(-0.4, -0.25);
        });
        film.shot("The morning rush", BAR, scene -> {
            scene.hour(7).clock(40).slow(0.25).say(0.5, "film-trees");
            Actor shadow = scene.shadow(-170, 24, -160, EAST).flung(28, -16).swings(-0.5, 2);
            scene.orbit(shadow)
                    .from(228, 16, 4.2)
                    .to(262, 6, 4)
                    .lens(20)
                    .frame(-0.3, -0.15)
                    .roll(-8, 4);
        });
        film.shot("Where they please", BAR / 2, scene -> {
            scene.hour(17.2).slow(0.28);
            Actor ghost = scene.ghost(65, 0.15, 25, 285).runs();
            scene.orbit(ghost).from(150, -6, 3.2).to(125, -6, 3.2).lens(22).frame(-0.3, -0.05);
        });
        film.shot("The swans", BAR / 2, scene -> {
            scene.hour(15.8).say(0.1, "film-swans");
            scene.dolly(at(10, -1.15, 6))
                    .from(17, -1.1, 10.2)
                    .to(16.8, -1.2, 8.6)
                    .lens(30);
        });
        film.shot("The culprits", BAR, scene -> {
            scene.hour(16.8).leadIn(3);
            Actor ghost = scene.ghost(25, -0.5, -6, 252);
            Actor shadow = scene.shadow(25.4, -0.5, -7.2, 240);
            scene.orbit(between(shadow, ghost).raised(0))
                    .from(125, -3, 3.6)
                    .to(75, -5, 4.2)
                    .lens(20)
                    .frame(0.35, -0.15);
        });
        film.shot("Every window", BAR / 2, scene -> {
            scene.hour(17.4).leadIn(1.2).slow(0.5).say(0.1, "film-counted");
            Actor ghost = scene.ghost(78, 38, -25, EAST).flung(20, 10);
            scene.orbit(ghost)
                    .from(345, -6, 3.4)
                    .to(335, 14, 3.2)
                    .lens(18)
                    .frame(-0.3, 0)
                    .roll(12, 2);
        });
        film.shot("Every wave", BAR, scene -> {
            scene.hour(17.5).slow(0.18);
            Actor shadow = scene.shadow(-290, 30, 380, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.orbit(shadow)
                    .from(50, 2, 4)
                    .to(75, 0, 4)
                    .lens(20)
                    .frame(-0.15, 0)
                    .roll(6, -4);
        });
        film.shot("Every fish", BAR, scene -> {
            scene.hour(13).slow(0.35).say(0.6, "film-fish");
            Actor ghost = scene.ghost(29, -7.6, 300, WEST).runs();
            scene.shadow(31, -8.4, 301.8, WEST).runs();
            scene.orbit(ghost).from(335, 6, 3).to(385, 10, 3.2).lens(20).frame(0.1, -0.1);
        });
        film.shot("The waterfall", BAR / 2, scene -> {
            scene.hour(15.5).slow(0.22, BREACH, 0.6).say(0.1, "film-wrong");
            Actor ghost = scene.ghost(-310, -3.4, 731, NORTH).runs().taps(JUMP, 0.05);
            scene.orbit(ghost).from(262, 8, 4.2).to(272, -8, 4).lens(18).frame(-0.3, -0.1);
        });
        film.shot("The farm", BAR, scene -> {
            scene.hour(8).slow(0.35);
            Actor shadow = scene.shadow(252, 14, 633, 75).gliding(20);
            scene.ghost(256, 14.6, 635.5, 75).gliding(20);
            scene.orbit(shadow)
                    .from(228, 6, 4.8)
                    .to(250, 6, 5.4)
                    .lens(22)
                    .frame(-0.45, -0.15)
                    .roll(-6, 3);
        });
    }

    private static void evening(Film film) {
        film.shot("The timetable", BAR, scene -> {
            scene.hour(18).score(MENACE).sound(0, BRAAM).say(0.3, "film-timetable");
            Extra leader = scene.robot("heavy", -292, 0, -160, EAST).marches(1.7);
            scene.rank(-294.5, 0, -160, EAST, "trooper", "trooper", "trooper", "trooper");
            scene.rank(-298, 0, -160, EAST, "trooper", "walker", "trooper", "walker", "trooper");
            scene.rank(-298, 0, -160, EAST, "drone", "drone", "drone");
            scene.orbit(leader.raised(0.4))
                    .from(125, -14, 4.6)
                    .to(98, -14, 4)
                    .lens(20)
                    .frame(0.15, 0.1)
                    .roll(5, 0);
        });
        film.shot("Sunset, on time", BAR, scene -> {
            scene.hours(18.1, 18.7).say(0.2, "film-sun");
            Extra captain = scene.robot("Captain", -299, 0, -160, 125);
            scene.orbit(captain.raised(1.2))
                    .from(128, -12, 9)
                    .to(112, -10, 7.5)
                    .lens(24)
                    .frame(0.4, -0.05);
        });
        film.shot("The tide", BAR / 2, scene -> {
            scene.hours(18.6, 18.85);
            scene.dolly(at(-560, 15, 1080))
                    .from(-482, 0.2, 1056)
                    .to(-490, 2, 1068)
                    .lens(21)
                    .frame(-0.3, -0.15);
        });
        film.shot("Little strings", BAR, scene -> {
            scene.hour(18.5).slow(0.35).say(0.3, "film-strings");
            Actor shadow = scene.shadow(690, 46, 0, WEST).flung(28, -8).swings(-0.5, 1.4);
            scene.ghost(690.5, 46.2, -3, WEST).flung(28, -8).swings(-0.5, 1.4);
            scene.orbit(shadow)
                    .from(140, 0, 4.4)
                    .to(105, -6, 4.4)
                    .lens(22)
                    .frame(-0.15, -0.2)
                    .roll(6, -4);
        });
        film.shot("Red eyes", BAR, scene -> {
            scene.hour(23).say(0.3, "film-midnight").sound(2.1, BRAAM).titles().fadeOut(0.3);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH).marches(0.8);
            scene.orbit(captain.raised(2))
                    .from(140, -22, 6.5)
                    .to(168, -10, 4.4)
                    .lens(24)
                    .zoom(28)
                    .roll(-8, 0);
        });
        film.shot("Two on a roof", 3, scene -> {
            scene.hour(18.7).weather(RAIN).cloud(0.3).leadIn(3).score(SILENCE).say(0.8, "film-booked");
            Actor shadow = scene.shadow(92.85, 79.5, -26.8, 100);
            Actor ghost = scene.ghost(92.85, 79.5, -25.6, 80);
            scene.orbit(between(shadow, ghost).raised(-0.35))
                    .from(125, 0, 3.4)
                    .to(92, 2, 2.9)
                    .lens(26)
                    .frame(0, -0.15);
        });
        film.shot("Early", 2, scene -> {
            scene.hour(18.7)
                    .weather(RAIN)
                    .cloud(0.3)
                    .slow(0.22)
                    .say(0.1, "film-early")
                    .sound(0, RISER);
            Actor shadow = scene.shadow(94, 86, -26, 280).flung(8, 8).taps(JUMP, -0.05);
            Actor ghost = scene.ghost(94, 86, -28.2, 280).flung(8, 8).taps(JUMP, -0.05);
            scene.orbit(between(shadow, ghost))
                    .from(70, -4, 3.8)
                    .to(105, 8, 3.6)
                    .lens(20)
                    .frame(0, -0.1)
                    .roll(6, -10);
        });
    }
}
