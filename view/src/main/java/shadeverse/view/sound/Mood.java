package shadeverse.view.sound;

import shadeverse.art.score.Theme;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;

/** Which theme the play calls for. It is slow to leave a fight, so that a pause for breath does not change the music. */
final class Mood {
    private static final float FIGHT_METRES = 30;
    private static final float BOSS_METRES = 160;
    private static final float MENACE_METRES = 60;
    private static final float LINGER_SECONDS = 3;

    /** A patrol that is swung past is no fight: robots must stay near for this long, unless a blow lands. */
    private static final float COMMIT_SECONDS = 1.5f;

    private static final float VICTORY_SECONDS = 8;
    private static final float MOVING_SPEED = 9;
    private static final float RESTING_SECONDS = 3.5f;

    private double bossUntil;
    private double fightUntil;
    private double victoryUntil;
    private double livelyUntil;
    private double aloneAt;
    private Theme theme = Theme.TITLE;
    private boolean lively;

    Theme theme() {
        return theme;
    }

    /** Whether the hero has lately been on the move. */
    boolean lively() {
        return lively;
    }

    void watch(Shot shot, Fray fray, double at) {
        HeroState hero = fray.heroes.get(shot.player);
        boolean pressed = false;
        boolean menaced = false;
        for (Robot robot : fray.robots) {
            if (robot.kind.isBoss()) {
                float distance = robot.position.dst(hero.position);
                menaced |= robot.doing == Doing.WAITING && distance < MENACE_METRES;
                if (robot.doing.engaged() && distance < BOSS_METRES) {
                    bossUntil = at + LINGER_SECONDS;
                } else if (!robot.present() && at < bossUntil && distance < BOSS_METRES) {
                    bossUntil = 0;
                    victoryUntil = at + VICTORY_SECONDS;
                }
            } else if (robot.doing.engaged() && robot.position.dst2(hero.position) < FIGHT_METRES * FIGHT_METRES) {
                pressed = true;
            }
        }
        if (!pressed) {
            aloneAt = at;
        } else if (at > aloneAt + COMMIT_SECONDS || hero.stance.isFighting()) {
            fightUntil = at + LINGER_SECONDS;
        }
        if (hero.velocity.len2() > MOVING_SPEED * MOVING_SPEED) {
            livelyUntil = at + RESTING_SECONDS;
        }
        lively = at < livelyUntil;
        if (at < bossUntil) {
            theme = Theme.BOSS;
        } else if (at < victoryUntil) {
            theme = Theme.VICTORY;
        } else if (at < fightUntil) {
            theme = Theme.FIGHT;
        } else if (menaced) {
            theme = Theme.MENACE;
        } else {
            theme = Ambience.night(shot.hour) > 0.5f ? Theme.NIGHT : Theme.EXPLORE;
        }
    }
}
