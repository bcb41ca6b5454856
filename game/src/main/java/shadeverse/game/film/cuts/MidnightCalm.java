package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.MENACE;
import static shadeverse.art.score.Theme.NIGHT;
import static shadeverse.art.score.Theme.SILENCE;
import static shadeverse.art.sound.Sfx.BRAAM;
import static shadeverse.art.sound.Sfx.RISER;
import static shadeverse.game.film.cuts.Compass.SOUTH;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.weather.Outlook.RAIN;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;

/** The long trailer's first act: one ordinary day, as the Captain sees it. */
final class MidnightCalm {
    private static final double BAR = NIGHT.barSeconds();

    private MidnightCalm() {}

    static void write(Film film) {
        day(film);
        evening(film);
    }

    private static void day(Film film) {
        film.shot("Dawn", 2.5 * BAR, scene -> {
            scene.hours(6.2, 6.6).score(NIGHT).say(2.5, "film-morning").titles().fadeIn(2);
            scene.dolly(at(-100, 105, -160))
                    .from(-400, 84, -166)
                    .to(-350, 96, -160)
                    .lens(24);
        });
        film.shot("The morning rush", 1.5 * BAR, scene -> {
            scene.hour(7).clock(40).say(0.3, "film-trees");
            scene.dolly(at(30, 3, -160))
                    .from(-42, 5, -160)
                    .to(-34, 3.6, -160)
                    .lens(50)
                    .frame(0, -0.1);
        });
        film.shot("The lake", 1.5 * BAR, scene -> {
            scene.hour(16).say(0.5, "film-swans");
            scene.dolly(at(-5, 1, 0)).from(24, 0.4, -8).to(23, 1, 2).lens(22).frame(0, 0.1);
        });
        film.shot("The farm", BAR, scene -> {
            scene.hour(8).say(1, "film-counted");
            scene.dolly(at(330, 12, 610)).from(272, 6, 626).to(282, 8, 620).lens(24);
        });
        film.shot("Every wave", BAR, scene -> {
            scene.hour(16.6);
            scene.dolly(at(30, 2, 250)).from(58, -0.6, 296).to(55, -2.3, 295).lens(18);
        });
        film.shot("Every fish", BAR, scene -> {
            scene.hour(12).say(0.7, "film-fish");
            scene.dolly(at(0, -7.5, 299))
                    .from(27, -10.5, 298)
                    .to(21, -10, 299.5)
                    .lens(18);
        });
        film.shot("The waterfall", 1.5 * BAR, scene -> {
            scene.hour(15.5).say(0.6, "film-wrong");
            scene.dolly(at(-280, 17, 725)).from(-346, 2, 731).to(-372, 24, 722).lens(19);
        });
    }

    private static void evening(Film film) {
        film.shot("The timetable", 1.5 * BAR, scene -> {
            scene.hour(17.6).score(MENACE).sound(0, BRAAM).say(0.8, "film-timetable");
            scene.rank(-298, 0, -168, SOUTH, "trooper", "trooper", "trooper");
            scene.rank(-298, 0, -172, SOUTH, "trooper", "heavy", "trooper");
            scene.rank(-298, 0, -176, SOUTH, "trooper", "trooper", "trooper");
            scene.rank(-298, 0, -180, SOUTH, "trooper", "heavy", "trooper");
            scene.rank(-298, 0, -178, SOUTH, "drone", "drone", "drone");
            scene.dolly(at(-298, 1.8, -165))
                    .from(-291.5, 0.7, -160)
                    .to(-291, 0.9, -163)
                    .lens(20);
        });
        film.shot("Sunset, on time", 2 * BAR, scene -> {
            scene.hours(17.8, 18.8).say(0.3, "film-sun");
            scene.dolly(at(-560, 16, 1080))
                    .from(-452, 1, 1062)
                    .to(-462, 3, 1090)
                    .lens(24)
                    .frame(-0.3, 0);
        });
        film.shot("Little strings", BAR, scene -> {
            scene.hour(18.5).slow(0.5).say(0.2, "film-strings");
            Actor shadow = scene.shadow(690, 46, 0, WEST).flung(28, -8).swings(-0.5, 1.4);
            scene.ghost(682, 48, -2, WEST).flung(28, -8).swings(-0.5, 1.4);
            scene.orbit(shadow).from(140, 0, 26).to(125, -4, 20).lens(24).frame(0.2, -0.3);
        });
        film.shot("Red eyes", 1.5 * BAR, scene -> {
            scene.hour(23).say(0.8, "film-midnight").sound(2.8, BRAAM);
            Extra captain = scene.robot("Captain", -296, 0, -165, SOUTH);
            scene.orbit(captain.raised(1.8))
                    .from(165, -22, 7.5)
                    .to(178, -14, 4.8)
                    .lens(24);
        });
        film.shot("Silence", 4, scene -> {
            scene.hour(0.5).score(SILENCE).titles().fadeOut(1.2);
            scene.dolly(at(0, 150, -200)).from(10, 130, 230).to(0, 136, 205).lens(20);
        });
        film.shot("Two on a roof", 4, scene -> {
            scene.hour(15.6)
                    .weather(RAIN)
                    .leadIn(3)
                    .say(1.4, "film-booked")
                    .titles()
                    .fadeIn(0.8);
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            Actor ghost = scene.ghost(92.85, 79.5, -26.9, 280);
            scene.orbit(between(shadow, ghost).raised(-0.5))
                    .from(95, 12, 5.5)
                    .to(108, 10, 4)
                    .lens(22)
                    .frame(0.2, -0.3);
        });
        film.shot("Early", 3, scene -> {
            scene.hour(15.6).weather(RAIN).leadIn(3).say(0.5, "film-early").sound(1, RISER);
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            scene.ghost(92.85, 79.5, -26.9, 280);
            scene.orbit(shadow.raised(-0.5))
                    .from(240, -8, 3.4)
                    .to(255, -14, 2.6)
                    .lens(26)
                    .frame(0.25, -0.1);
        });
    }
}
