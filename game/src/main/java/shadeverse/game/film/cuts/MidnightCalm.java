package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.MENACE;
import static shadeverse.art.score.Theme.NIGHT;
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
import static shadeverse.game.film.script.Subject.between;
import static shadeverse.sim.event.Event.Kind.BREACH;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.weather.Outlook.RAIN;
import static shadeverse.sim.weather.Outlook.RAINBOW;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Extra;
import shadeverse.game.film.script.Film;

/** The long trailer on either side of its storm: the heroes' ordinary day, and the morning after. */
final class MidnightCalm {
    private static final double BAR = NIGHT.barSeconds();

    private MidnightCalm() {}

    static void write(Film film) {
        day(film);
        evening(film);
    }

    private static void day(Film film) {
        film.shot("Dawn", BAR, scene -> {
            scene.hours(6.1, 6.6)
                    .leadIn(3)
                    .score(NIGHT)
                    .say(0.4, "film-morning")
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
            scene.hour(7).clock(40).slow(0.35).say(0.5, "film-trees");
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
        film.shot("The culprits", BAR, scene -> {
            scene.hour(16.8).leadIn(3).say(0.1, "film-swans");
            Actor ghost = scene.ghost(25, -0.5, -6, 252);
            Actor shadow = scene.shadow(25.4, -0.5, -7.2, 240);
            scene.orbit(between(shadow, ghost).raised(0))
                    .from(125, -3, 3.6)
                    .to(75, -5, 4.2)
                    .lens(20)
                    .frame(0.35, -0.15);
        });
        film.shot("Every window", BAR, scene -> {
            scene.hour(18.5).say(1.1, "film-counted");
            Extra captain = scene.robot("Captain", -235, 0, -160, EAST);
            scene.orbit(captain.raised(1.6))
                    .from(128, -26, 6.5)
                    .to(100, -24, 5.6)
                    .lens(22)
                    .frame(0.35, 0.02)
                    .roll(-6, 0);
        });
        film.shot("Every wave", BAR / 2, scene -> {
            scene.hour(17.5).slow(0.36);
            Actor shadow = scene.shadow(-290, 30, 380, SOUTH).flung(30, -12).swings(-0.6, 1.3);
            scene.orbit(shadow)
                    .from(50, 2, 4)
                    .to(75, 0, 4)
                    .lens(20)
                    .frame(-0.15, 0)
                    .roll(6, -4);
        });
        film.shot("Every fish", BAR / 2, scene -> {
            scene.hour(13).slow(0.45).say(0, "film-fish");
            Actor ghost = scene.ghost(26, -8.2, 299, WEST).runs();
            scene.shadow(28, -8.8, 300.8, WEST).runs();
            scene.orbit(ghost).from(350, 0, 3).to(380, 4, 3.2).lens(20).frame(0.1, -0.1);
        });
        film.shot("The waterfall", BAR / 2, scene -> {
            scene.hour(15.5).slow(0.22, BREACH, 0.6).say(0.1, "film-wrong");
            Actor ghost = scene.ghost(-310, -3.4, 731, NORTH).runs().taps(JUMP, 0.05);
            scene.orbit(ghost).from(262, 8, 4.2).to(272, -8, 4).lens(18).frame(-0.3, -0.1);
        });
        film.shot("The farm", BAR / 2, scene -> {
            scene.hour(8).slow(0.5);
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
        film.shot("Sunset, on time", 1.5 * BAR, scene -> {
            scene.hours(18, 18.6).say(0.2, "film-sun");
            Extra captain = scene.robot("Captain", -299, 0, -160, 125);
            scene.orbit(captain.raised(0.4))
                    .from(104, -8, 17)
                    .to(112, -11, 11)
                    .lens(26)
                    .frame(0.3, 0.1);
        });
        film.shot("Little strings", BAR, scene -> {
            scene.hour(18.6).slow(0.35).say(0.3, "film-strings");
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
            scene.hour(18.8)
                    .weather(RAIN)
                    .cloud(0.3)
                    .say(0.3, "film-midnight")
                    .sound(2.1, BRAAM)
                    .titles()
                    .fadeOut(0.3);
            Extra captain = scene.robot("Captain", -299, 0, -160, EAST).marches(0.8);
            scene.orbit(captain.raised(2))
                    .from(50, -22, 6.5)
                    .to(78, -10, 4.4)
                    .lens(24)
                    .zoom(28)
                    .roll(-8, 0);
        });
        film.shot("Two on a roof", 3, scene -> {
            scene.hour(18.8).weather(RAIN).cloud(0.3).leadIn(3).score(SILENCE).say(0.8, "film-booked");
            Actor shadow = scene.shadow(92.85, 79.5, -26.8, 100);
            Actor ghost = scene.ghost(92.85, 79.5, -25.6, 80);
            scene.orbit(between(shadow, ghost).raised(-0.35))
                    .from(125, 0, 3.4)
                    .to(92, 2, 2.9)
                    .lens(26)
                    .frame(0, -0.15);
        });
        film.shot("Early", 2, scene -> {
            scene.hour(18.8)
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

    static void morning(Film film) {
        film.shot("After the rain", 2 * VICTORY.barSeconds(), scene -> {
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
        film.shot("Along the quay", 2 * VICTORY.barSeconds(), scene -> {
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
        film.shot("Curtain", 1, scene -> scene.score(SILENCE).titles().black());
    }
}
