package shadeverse.view.effects;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;
import shadeverse.view.goals.ThingLooks;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.scenery.Sight;

/** Turns a shot into records: first those that play out by themselves, then those that follow something. */
final class Effects {
    /** Ghost sheds this many sparkles a second at rest, and two more for each metre a second. */
    private static final float RESTING_SPARKLES = 4;

    final Layers layers = new Layers();

    private final Bursts bursts = new Bursts(layers);
    private final Threats threats = new Threats(layers);
    private final Webs webs = new Webs(layers);
    private final Webbing webbing = new Webbing(layers);
    private final Zones zones = new Zones(layers);
    private final ThingLooks things = new ThingLooks(layers);
    private final LockGlint strikeLock = new LockGlint(layers, Look.LOCK, 0.46f);
    private final LockGlint shotLock = new LockGlint(layers, Look.STAR, 0.24f);
    private final Vector3 point = new Vector3();
    private float sparklesOwed;

    /** The figures are the robots', by id, and have been posed for this frame. */
    void follow(Shot shot, Sight sight, RobotFigure[] figures) {
        layers.start(shot);
        if (shot.cut) {
            zones.forget();
            webs.forget();
        }
        Combat combat = shot.combat;
        if (combat != null) {
            // A paused frame may be drawn again, with the same events.
            if (layers.step > 0) {
                emit(shot, combat, figures);
                things.emit(shot);
            }
            things.show(shot);
            show(shot, combat, sight, figures);
        }
    }

    private void emit(Shot shot, Combat combat, RobotFigure[] figures) {
        for (int i = 0; i < shot.events.size(); i++) {
            bursts.on(shot.events.get(i), shot);
            threats.on(shot.events.get(i), figures, combat.bolts.all);
            webs.on(shot.events.get(i), shot, combat);
        }
        for (RobotFigure figure : figures) {
            Robot robot = figure.robot;
            if (robot.doing.engaged() && layers.near(robot.position)) {
                threats.emit(figure, shot.alpha);
            }
        }
        List<Missile> shots = combat.shots.all;
        for (int i = 0; i < shots.size(); i++) {
            if (shots.get(i).flying()) {
                webs.trail(shots.get(i), shot.alpha);
            }
        }
        for (int id = 0; id < shot.heroes.size(); id++) {
            if (layers.ofHero(id) == Tint.GHOST) {
                sparkle(shot.figure(id));
            }
        }
    }

    private void sparkle(HeroFigure ghost) {
        Vector3 velocity = ghost.velocity();
        layers.dice.setSeed((long) (layers.now * 1000));
        sparklesOwed += layers.near(ghost.feet()) ? layers.step * (RESTING_SPARKLES + 2 * velocity.len()) : 0;
        for (; sparklesOwed >= 1; sparklesOwed--) {
            point.set(ghost.sphere(HeroFigure.CHEST)).mulAdd(velocity, -layers.step * layers.dice.between(0, 1));
            point.add(layers.anyWay(0.45f)).y -= 0.2f;
            boolean star = layers.dice.between(0, 1) < 0.3f;
            layers.sharp
                    .emit(
                            star ? Look.SPARKLE : Look.MOTE,
                            Tint.GHOST,
                            point,
                            layers.dice.between(0.07f, 0.14f) * (star ? 1.1f : 0.7f),
                            layers.dice.between(0.6f, 1.1f))
                    .along(layers.anyWay(0.3f).mulAdd(velocity, -0.12f));
        }
    }

    private void show(Shot shot, Combat combat, Sight sight, RobotFigure[] figures) {
        for (RobotFigure figure : figures) {
            Robot robot = figure.robot;
            if (robot.present() && layers.near(robot.position)) {
                if (robot.kind.isBoss()) {
                    zones.show(robot, sight);
                }
                threats.show(figure, shot.alpha);
                webbing.show(figure);
                webs.showShock(robot, shot, combat);
            }
        }
        threats.show(combat.bolts.all, shot.alpha);
        List<Missile> shots = combat.shots.all;
        for (int i = 0; i < shots.size(); i++) {
            if (shots.get(i).flying()) {
                webs.show(shots.get(i), shot);
            }
        }
        webs.showYank(shot, combat);
        if (!shot.staged) {
            showLocks(combat.fray.heroes.get(shot.player), combat.fray.robots, shot.alpha);
        }
    }

    /** They are put away during a strike, so that they never cover its contact. */
    private void showLocks(HeroState hero, Robot[] robots, float alpha) {
        FightState fight = hero.fight;
        boolean free = hero.stance != Stance.ATTACK && hero.stance != Stance.DOWN;
        Tint tint = layers.ofHero(hero.id);
        strikeLock.show(robots, free ? fight.target : FightState.NOBODY, tint, alpha);
        shotLock.show(
                robots, free && fight.shotTarget != fight.target ? fight.shotTarget : FightState.NOBODY, tint, alpha);
    }
}
