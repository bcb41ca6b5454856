package shadeverse.sim.combat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Tool;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;

/** Web shots home on their target and burst. One at a launched robot yanks it down instead. */
public final class WebShots {
    private static final float HIT_RADIUS = 0.6f;
    private static final float BLAST_SHARE = 1 / 3f;
    private static final float YANK_SPEED = 40;
    private static final float YANK_PULL = -6;

    /** Each hero has a run of its own. */
    public final List<Missile> all = new ArrayList<>();

    private final Fray fray;
    private final CombatTuning.Shot tuning;
    private final Blows blows;
    private final Breakables breakables;
    private final Blows.Blow blow = new Blows.Blow();
    private final Vector3 way = new Vector3();

    WebShots(Fray fray, Blows blows, Breakables breakables) {
        this.fray = fray;
        this.blows = blows;
        this.breakables = breakables;
        tuning = fray.tuning.shot();
    }

    void arm() {
        all.addAll(List.of(Missile.pool(tuning.inFlight())));
    }

    void fire(HeroState hero, Command command) {
        for (int i = 0; i < tuning.inFlight(); i++) {
            Missile shot = all.get(hero.id * tuning.inFlight() + i);
            if (!shot.flying()) {
                launch(shot, hero, command);
                return;
            }
        }
    }

    private void launch(Missile shot, HeroState hero, Command command) {
        FightState fight = hero.fight;
        Fray.chest(hero, shot.position);
        shot.owner = hero.id;
        shot.target = fight.shotTarget;
        shot.ticksLeft = Ticks.of(1.2f * tuning.range() / tuning.speed());
        float pitch = command.pitchDegrees();
        command.aim(shot.velocity).scl(MathUtils.cosDeg(pitch)).y = MathUtils.sinDeg(pitch);
        shot.velocity.setLength(tuning.speed());
        home(shot);
        fight.shotTicks = 0;
        fight.shotDirection.set(shot.velocity).nor();
        if (hero.stance == Stance.GROUND && Level.length(hero.velocity) < 1) {
            Level.direction(shot.velocity, hero.facing, hero.facing);
        }
        fray.events.report(Event.Kind.SHOT, hero.id, shot.position, tuning.speed());
    }

    private void home(Missile shot) {
        if (shot.target != FightState.NOBODY && Blows.canBeHit(fray.robots[shot.target])) {
            shot.velocity
                    .set(fray.robots[shot.target].middle(way))
                    .sub(shot.position)
                    .setLength(tuning.speed());
        }
    }

    void step() {
        for (int i = 0; i < all.size(); i++) {
            Missile shot = all.get(i);
            if (shot.flying()) {
                home(shot);
                boolean stopped = shot.fly(fray, way);
                Robot struck = struckBy(shot);
                if (struck != null && struck.launched) {
                    yank(shot, struck);
                } else if (struck != null || stopped) {
                    burst(shot, struck);
                }
            }
        }
    }

    private @Nullable Robot struckBy(Missile shot) {
        for (Robot robot : fray.robots) {
            if (Blows.canBeHit(robot) && robot.distanceTo(shot.position) < HIT_RADIUS) {
                return robot;
            }
        }
        return null;
    }

    private void yank(Missile shot, Robot robot) {
        HeroState hero = fray.heroes.get(shot.owner);
        shot.ticksLeft = 0;
        prepare(tuning.damage(), YANK_PULL, -YANK_SPEED).from(hero.position, robot);
        blows.land(hero, robot, blow);
        fray.events.report(Event.Kind.YANK, hero.id, robot.middle(way), YANK_SPEED);
    }

    private void burst(Missile shot, @Nullable Robot struck) {
        HeroState hero = fray.heroes.get(shot.owner);
        shot.ticksLeft = 0;
        fray.events.report(Event.Kind.BLAST, hero.id, shot.position, tuning.blast());
        for (Robot robot : fray.robots) {
            float metres = robot.distanceTo(shot.position);
            if (Blows.canBeHit(robot) && metres < tuning.blast()) {
                boolean direct = robot.equals(struck);
                prepare(
                        tuning.damage() * (direct ? 1 : BLAST_SHARE),
                        tuning.push() * (1 - 0.7f * metres / tuning.blast()),
                        0);
                // Only a shot that strikes a robot webs it.
                blow.tool = direct ? Tool.SHOT : Tool.FIST;
                blows.land(hero, robot, blow.from(shot.position, robot));
            }
        }
        breakables.smashWithin(hero.id, shot.position, tuning.blast() / 2);
    }

    private Blows.Blow prepare(float damage, float push, float lift) {
        blow.tool = Tool.SHOT;
        blow.damage = damage;
        blow.push = push;
        blow.lift = lift;
        blow.hitStop = 0;
        return blow;
    }
}
