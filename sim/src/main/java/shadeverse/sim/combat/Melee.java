package shadeverse.sim.combat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Tool;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** Lands a strike on whatever is where the limb is. */
final class Melee {
    /** How far round the fist or foot a strike counts. */
    private static final float LIMB_RADIUS = 0.75f;

    private static final float HOOK_RADIUS = 1.9f;

    /** A kick's push grows by this share of the speed brought to it. */
    private static final float KICK_PUSH = 0.45f;

    private final Fray fray;
    private final Blows blows;
    private final Breakables breakables;
    private final Blows.Blow blow = new Blows.Blow();
    private final Vector3 limb = new Vector3();
    private final Vector3 source = new Vector3();

    Melee(Fray fray, Blows blows, Breakables breakables) {
        this.fray = fray;
        this.blows = blows;
        this.breakables = breakables;
    }

    void connect(HeroState hero) {
        FightState fight = hero.fight;
        CombatTuning.Timing timing = fray.tuning.of(fight.strike);
        source.set(hero.position).y += fight.strike.height();
        boolean round = fight.strike == Strike.HOOK || fight.strike == Strike.SLAM;
        limb.set(source).mulAdd(hero.facing, round ? 0 : timing.reach());
        float radius = fight.strike == Strike.SLAM ? slamRadius(fight.force) : round ? HOOK_RADIUS : LIMB_RADIUS;
        if (fight.strike == Strike.SLAM) {
            fray.events.report(Event.Kind.SLAM, hero.id, hero.position, radius);
        }
        prepare(fight, timing);
        for (Robot robot : fray.robots) {
            if (Blows.canBeHit(robot) && robot.distanceTo(limb) < radius) {
                fight.repelled = !blows.land(hero, robot, blow.from(source, robot));
                fight.landed = true;
                fight.frozenTicks = timing.hitStop();
            }
        }
        breakables.smashWithin(hero.id, limb, radius);
    }

    private float slamRadius(float drop) {
        CombatTuning.Slam slam = fray.tuning.slam();
        // The hop that starts a slam on the ground does not count.
        return MathUtils.lerp(
                slam.leastRadius(), slam.mostRadius(), MathUtils.clamp(MathUtils.norm(3, slam.mostDrop(), drop), 0, 1));
    }

    private void prepare(FightState fight, CombatTuning.Timing timing) {
        CombatTuning.Kick kick = fray.tuning.kick();
        blow.set(
                switch (fight.strike) {
                    case LAUNCHER -> Tool.LAUNCHER;
                    case SLAM -> Tool.SLAM;
                    case KICK -> fight.swung && fight.force >= kick.swingSpeed() ? Tool.SWING : Tool.FIST;
                    default -> Tool.FIST;
                },
                timing);
        if (fight.strike == Strike.KICK) {
            blow.damage += fight.force / kick.speedForDamage();
            blow.push += KICK_PUSH * fight.force;
        }
    }
}
