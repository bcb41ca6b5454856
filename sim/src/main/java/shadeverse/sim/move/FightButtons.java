package shadeverse.sim.move;

import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

/** Melee strikes on the press and slams if held. A hold of shot starts a Web Shock. On foot, dodge dodges. */
final class FightButtons {
    private final CombatTuning tuning;
    private final Strikes strikes;
    private final Dodge dodge;

    FightButtons(CombatTuning tuning, Strikes strikes, Dodge dodge) {
        this.tuning = tuning;
        this.strikes = strikes;
        this.dodge = dodge;
    }

    /** Notes the presses and holds of a tick. That goes on through hit-stop, so that none is lost. */
    void listen(Step step) {
        FightState fight = step.hero.fight;
        Command command = step.command;
        boolean pressed = command.wasPressed(Button.MELEE);
        fight.queued |= pressed;
        fight.chargeTicks =
                pressed ? 1 : fight.chargeTicks > 0 && command.isDown(Button.MELEE) ? fight.chargeTicks + 1 : 0;
        fight.shockReady = command.wasPressed(Button.SHOT) || (fight.shockReady && command.isDown(Button.SHOT));
    }

    void read(Step step) {
        HeroState hero = step.hero;
        FightState fight = hero.fight;
        fight.chainTicks = Math.max(0, fight.chainTicks - 1);
        fight.repelled &= !hero.stance.isAtRest() && !hero.webbed && !hero.onFoot();
        boolean footing = hero.stance != Stance.SWIM && hero.stance != Stance.WALL;
        if (step.command.wasPressed(Button.DODGE) && hero.onFoot() && (hero.stance != Stance.DODGE || free(hero))) {
            dodge.begin(step);
        } else if (fight.connecting || !free(hero)) {
            return;
        } else if (fight.chargeTicks > tuning.slam().holdTicks() && footing) {
            fight.chargeTicks = 0;
            strikes.begin(step, Strike.PLUNGE);
        } else if (fight.shockReady && step.command.isHeld(Button.SHOT) && fight.shockable && footing) {
            fight.shockReady = false;
            strikes.begin(step, Strike.SHOCK);
        } else if (fight.queued) {
            fight.queued = false;
            if (!fight.repelled && (footing || fight.target != FightState.NOBODY)) {
                strikes.begin(step, nextStrike(hero));
            }
        }
    }

    private boolean free(HeroState hero) {
        return hero.stance == Stance.ATTACK
                ? hero.fight.strikeTicks >= tuning.of(hero.fight.strike).cancel()
                : hero.stance != Stance.DODGE || dodge.spent(hero);
    }

    private static Strike nextStrike(HeroState hero) {
        FightState fight = hero.fight;
        boolean locked = fight.target != FightState.NOBODY;
        if (locked && fight.targetLaunched) {
            return Strike.SPIKE;
        }
        if (!hero.onFoot() || (locked && fight.targetAloft)) {
            return Strike.KICK;
        }
        return hero.stance == Stance.ATTACK || fight.chainTicks > 0 ? fight.strike.next() : Strike.JAB;
    }
}
