package shadeverse.game.hud;

import com.badlogic.gdx.math.MathUtils;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Robot;

/** What the HUD should show of a hero's fight. Amounts are whole percentages, so that they seldom change. */
final class Readout {
    static final int HIDDEN = -1;

    private static final float FIGHT_METRES = 30;
    private static final float BOSS_METRES = 120;

    /** Health stays up this long after it has stopped mattering. */
    private static final float LINGER_SECONDS = 2;

    private static final int HURT_TICKS = 24;
    private static final int LOW_HEALTH = 30;

    /** A press shorter than this is a tap, which shows no ring. */
    private static final float TAP_SECONDS = 0.13f;

    int health = HIDDEN;
    int hurt = HIDDEN;
    int hold = HIDDEN;

    /** Whether the hold is for Web Shock, and not for Slam. */
    boolean shock;

    boolean fighting;

    @Nullable
    Robot boss;

    private final CombatTuning tuning;
    private final float shockHoldSeconds;
    private float patience = 1;
    private float lingering;
    private float shotHeldSeconds;

    Readout(CombatTuning tuning, float shockHoldSeconds) {
        this.tuning = tuning;
        this.shockHoldSeconds = shockHoldSeconds;
    }

    /** As the hold-time setting stretches the verdict of tap or hold. */
    void stretchHolds(float times) {
        patience = times;
    }

    void read(HeroState hero, Robot[] robots, float seconds) {
        boolean threatened = false;
        boss = null;
        for (Robot robot : robots) {
            if (robot.doing.engaged()) {
                float squared = robot.position.dst2(hero.position);
                threatened |= squared < FIGHT_METRES * FIGHT_METRES;
                boss = robot.kind.isBoss() && squared < BOSS_METRES * BOSS_METRES ? robot : boss;
            }
        }
        lingering = threatened || boss != null ? LINGER_SECONDS : Math.max(0, lingering - seconds);
        fighting = lingering > 0;
        int percent = percent(hero.fight.health / tuning.vitals().health());
        health = fighting || percent < 100 ? percent : HIDDEN;
        // In five steps, since each repaints a large part of the screen.
        int flash = 5 - 5 * Math.min(HURT_TICKS, hero.fight.unhurtTicks) / HURT_TICKS;
        int steps = Math.max(flash, percent <= LOW_HEALTH ? 2 : 0);
        hurt = steps > 0 ? 20 * steps : HIDDEN;
        readHold(hero, seconds);
    }

    int bossHealth() {
        return boss == null ? HIDDEN : percent(boss.health / boss.kind.health());
    }

    /** Names the tool that opens the boss's guard, or says that it is open. */
    static String opening(Robot boss) {
        if (!boss.guarded()) {
            return "open";
        }
        return switch (boss.currentPhase().openedBy().get(0)) {
            case FIST, LAUNCHER -> "melee";
            case SLAM -> "slam";
            case SHOT -> "shot";
            case SHOCK -> "shock";
            case SWING -> "swing";
        };
    }

    private void readHold(HeroState hero, float seconds) {
        FightState fight = hero.fight;
        float tapSeconds = TAP_SECONDS * patience;
        float holdSeconds = shockHoldSeconds * patience;
        shotHeldSeconds = fight.shockReady && fight.shockable ? shotHeldSeconds + seconds : 0;
        int contact = tuning.of(Strike.SHOCK).contact();
        boolean shocking = hero.stance == Stance.ATTACK && fight.strike == Strike.SHOCK && fight.strikeTicks < contact;
        shock = shocking || shotHeldSeconds > tapSeconds;
        if (shock) {
            // One ring runs from the press to the discharge.
            float spent =
                    shocking ? holdSeconds + fight.strikeTicks * Ticks.SECONDS : Math.min(shotHeldSeconds, holdSeconds);
            hold = percent(spent / (holdSeconds + contact * Ticks.SECONDS));
        } else if (fight.chargeTicks * Ticks.SECONDS > tapSeconds) {
            hold = percent((float) fight.chargeTicks / tuning.slam().holdTicks());
        } else {
            hold = HIDDEN;
        }
    }

    /** Rounded up, so that only nothing shows as nothing. */
    private static int percent(float share) {
        return (int) Math.ceil(100 * MathUtils.clamp(share, 0, 1));
    }
}
