package shadeverse.game.film.cuts;

import static shadeverse.art.score.Theme.TITLE;
import static shadeverse.art.score.Theme.VICTORY;
import static shadeverse.art.sound.Sfx.BOOM;
import static shadeverse.game.film.cuts.Compass.EAST;
import static shadeverse.game.film.cuts.Compass.WEST;
import static shadeverse.game.film.script.Subject.at;
import static shadeverse.game.film.script.Subject.between;

import shadeverse.game.film.script.Actor;
import shadeverse.game.film.script.Film;

/** What follows the Captain's last defeat: one night with the beacons lit, and the credits. */
final class Ending {
    private static final double BAR = TITLE.barSeconds();

    private Ending() {}

    static void write(Film film) {
        film.shot("All alight", 3 * VICTORY.barSeconds(), scene -> {
            scene.hours(18, 19.4).score(VICTORY).say(1.6, "ending-noted");
            scene.titles().fadeIn(1).card(2.5, "Eight of eight");
            scene.dolly(at(-48, 135, 38)).from(330, 150, 10).to(300, 170, -20).lens(20);
        });
        film.shot("Starring", 2 * BAR, scene -> {
            scene.hour(20.5).score(TITLE).titles().card(0.6, "Shadow, as himself");
            Actor shadow = scene.shadow(640, 62, 0, EAST).gliding(22);
            scene.orbit(shadow).from(60, 4, 4.5).to(30, 8, 5).lens(22).frame(-0.4, 0.1);
        });
        film.shot("Also starring", 2 * BAR, scene -> {
            scene.hour(22).titles().card(0.6, "Ghost, as the brains");
            Actor ghost = scene.ghost(960, 84, -60, EAST).gliding(22);
            scene.orbit(ghost).from(285, 8, 4.5).to(305, 10, 5).lens(22).frame(-0.4, 0.1);
        });
        film.shot("With", 2 * BAR, scene -> {
            scene.hour(5.9).titles().card(0.6, "The Captain, under protest");
            scene.dolly(scene.robot("Captain", -296, 0, -165, WEST))
                    .from(-304, 1.2, -156)
                    .to(-303, 1.6, -153)
                    .lens(20)
                    .frame(-0.4, 0);
        });
        film.shot("The voices", 2 * BAR, scene -> {
            scene.hour(6.6).leadIn(3).say(0.8, "film-tomorrow").say(2.6, "ending-late");
            scene.titles().card(0.6, "Voices: RHVoice, Flite");
            Actor shadow = scene.shadow(92.85, 79.5, -25.5, 280);
            Actor ghost = scene.ghost(92.85, 79.5, -26.9, 280);
            scene.orbit(between(shadow, ghost).raised(-0.5))
                    .from(80, 8, 3.4)
                    .to(100, 8, 4.6)
                    .lens(16)
                    .frame(-0.4, -0.4);
        });
        film.shot("Yours", 3 * BAR, scene -> {
            scene.hour(17.5).sound(0, BOOM);
            scene.titles()
                    .endCard(0, "Thank you for playing. The city is yours")
                    .fadeOut(1.2);
            Actor shadow = scene.shadow(230, 112, -160, WEST).gliding(20);
            scene.ghost(226, 114, -163.5, WEST).gliding(20);
            scene.orbit(shadow).from(100, 6, 6).to(94, 4, 11).lens(20).frame(0.45, -0.2);
        });
    }
}
