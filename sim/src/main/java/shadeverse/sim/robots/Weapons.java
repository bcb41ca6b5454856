package shadeverse.sim.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Attack;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.world.Blockers;

/** Plays a robot's attack: it tracks its foe while it winds up, commits shortly before it strikes, and recovers. */
final class Weapons {
    /** An attack stops tracking this long before it strikes, which is what makes a dodge work. */
    private static final int COMMITTED_TICKS = 8;

    /** A beam sweeps this far to each side of where the hero stood. */
    private static final float SWEEP_RADIANS = 0.55f;

    private static final float BEAM_RADIUS = 0.8f;
    private static final float PUNCH_STEP = 7;
    private static final float RAM_SPEED = 30;
    private static final float RING_SPEED_SHARE = 0.55f;

    /** A stomp passes under a hero who is this far up. */
    private static final float STOMP_HEIGHT = 1.2f;

    /** Bolts are aimed ahead by this share of the hero's travel. */
    private static final float LEAD = 0.6f;

    private final Fray fray;
    private final Wounds wounds;
    private final Bolts bolts;
    private final Vector3 muzzle = new Vector3();
    private final Vector3 way = new Vector3();
    private final Vector3 point = new Vector3();

    Weapons(Fray fray, Wounds wounds, Bolts bolts) {
        this.fray = fray;
        this.wounds = wounds;
        this.bolts = bolts;
    }

    /** Returns whether the attack is over. */
    boolean play(Robot robot, Attack attack) {
        int active = robot.ticks - attack.windUp();
        robot.wish.setZero();
        robot.beamLength = 0;
        if (active < -COMMITTED_TICKS
                || robot.ticks == 1
                || (attack.style() == Attack.Style.BOLTS && active < attack.active())) {
            track(robot, attack, active);
        }
        if (active >= 0 && active < attack.active()) {
            switch (attack.style()) {
                case PUNCH -> punch(robot, attack, active);
                case BOLTS -> shoot(robot, attack, active);
                case STOMP -> stomp(robot, attack, active);
                case BEAM -> sweep(robot, attack);
                case RING -> ring(robot, attack, active);
                case RAM -> ram(robot, attack, active);
            }
        }
        return active >= attack.active() + attack.recover();
    }

    private void track(Robot robot, Attack attack, int active) {
        HeroState foe = fray.heroes.get(robot.foe);
        Fray.chest(foe, point);
        if (attack.style() == Attack.Style.BOLTS) {
            point.mulAdd(way.set(foe.velocity.x, 0, foe.velocity.z), LEAD * Bolts.seconds(point.dst(robot.position)));
        }
        Level.direction(way.set(point).sub(robot.position), robot.facing, way);
        Legs.turnToward(robot, way, active < 0 ? 0.25f : 0.1f);
        Vector3 from = attack.style() == Attack.Style.RAM ? robot.middle(muzzle) : robot.muzzle(muzzle);
        robot.aim.set(point).sub(from).nor();
        if (attack.style() == Attack.Style.BEAM) {
            Level.rotate(Level.rotate(robot.aim, -SWEEP_RADIANS / 2), -SWEEP_RADIANS / 2);
        }
    }

    private void punch(Robot robot, Attack attack, int active) {
        robot.velocity.set(robot.facing.x * PUNCH_STEP, robot.velocity.y, robot.facing.z * PUNCH_STEP);
        if (active == attack.active() / 2) {
            point.set(robot.position).mulAdd(robot.facing, attack.to() / 2);
            hurtWithin(robot, attack, point, attack.to() / 2 + HeroState.RADIUS, robot.kind.height());
        }
    }

    private void shoot(Robot robot, Attack attack, int active) {
        if (active * attack.count() % attack.active() < attack.count()) {
            bolts.fire(robot.muzzle(muzzle), robot.aim, 1, attack.damage());
            fray.events.report(Event.Kind.BOLT, robot.id, muzzle, robot.kind.height());
        }
    }

    private void stomp(Robot robot, Attack attack, int active) {
        if (active == 0) {
            fray.events.report(Event.Kind.STOMP, robot.id, robot.position, attack.to());
            hurtWithin(robot, attack, robot.position, attack.to(), STOMP_HEIGHT);
        }
    }

    private void sweep(Robot robot, Attack attack) {
        Level.rotate(robot.aim, 2 * SWEEP_RADIANS / attack.active());
        Legs.turnToward(robot, robot.aim, 0.2f);
        fray.world.ray(robot.muzzle(muzzle), way.set(robot.aim).scl(attack.to()), Blockers.STRUCTURE, fray.hit);
        robot.beamLength = attack.to() * fray.hit.fraction;
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            float along = MathUtils.clamp(Fray.chest(hero, point).sub(muzzle).dot(robot.aim), 0, robot.beamLength);
            if (point.mulAdd(robot.aim, -along).len() < BEAM_RADIUS + HeroState.RADIUS) {
                wounds.hurt(hero, attack.damage(), muzzle);
            }
        }
    }

    private void ring(Robot robot, Attack attack, int active) {
        if (active == 0) {
            muzzle.set(robot.position).y = Math.max(robot.floor, fray.heroes.get(robot.foe).position.y) + 0.9f;
            Level.direction(robot.aim, robot.facing, way);
            for (int i = 0; i < attack.count(); i++) {
                float turn = MathUtils.PI2 * i / attack.count();
                point.set(way)
                        .scl(MathUtils.cos(turn))
                        .add(-way.z * MathUtils.sin(turn), 0, way.x * MathUtils.sin(turn));
                bolts.fire(muzzle, point, RING_SPEED_SHARE, attack.damage());
            }
            fray.events.report(Event.Kind.BOLT, robot.id, muzzle, robot.kind.height());
        }
    }

    private void ram(Robot robot, Attack attack, int active) {
        robot.wish.set(robot.velocity.set(robot.aim).scl(RAM_SPEED));
        hurtWithin(robot, attack, robot.position, robot.kind.radius() + 2 * HeroState.RADIUS, robot.kind.height());
        if (active == attack.active() - 1) {
            robot.openTicks = attack.recover();
        }
    }

    private void hurtWithin(Robot robot, Attack attack, Vector3 middle, float radius, float height) {
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            float rise = hero.position.y - middle.y;
            if (Vector2.dst(hero.position.x, hero.position.z, middle.x, middle.z) < radius
                    && rise < height
                    && rise > -HeroState.HEIGHT) {
                wounds.hurt(hero, attack.damage(), robot.position);
            }
        }
    }
}
