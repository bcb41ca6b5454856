package shadeverse.sim.combat;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.robots.Bolts;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;
import shadeverse.sim.robots.Wounds;
import shadeverse.sim.world.World;

/** All the fighting in a simulation. Each hero moves between {@link #aim} and {@link #resolve}. */
public final class Combat {
    /** The fastest that a robot's bulk moves a hero out of it, in metres a tick. */
    private static final float SHOULDERING = 0.25f;

    public final Fray fray;
    public final Bolts bolts;
    public final WebShots shots;
    public final WebShock shock;
    public final Breakables breakables;
    private final Robots robots;
    private final Wounds wounds;
    private final Blows blows;
    private final Targeting targeting;
    private final Melee melee;
    private final Vector3 point = new Vector3();

    public Combat(Content content, World world, Battlefield field, Events events) {
        fray = new Fray(content, world, field, events);
        wounds = new Wounds(fray);
        robots = new Robots(fray, wounds);
        bolts = robots.bolts;
        blows = new Blows(fray);
        breakables = new Breakables(fray, field.breakables());
        targeting = new Targeting(fray);
        melee = new Melee(fray, blows, breakables);
        shots = new WebShots(fray, blows, breakables);
        shock = new WebShock(fray, blows);
    }

    public void add(HeroState hero) {
        fray.heroes.add(hero);
        fray.commands.add(PlayerCommand.IDLE);
        shots.arm();
        if (fray.heroes.size() == 1) {
            muster();
        }
    }

    /** Puts the robots in the world, round the first hero. */
    public void muster() {
        robots.muster();
    }

    /** Whether a player has been hitting a robot, so that a companion should leave it to him. */
    public boolean claimed(Robot robot) {
        return blows.claimed(robot);
    }

    /** Brings a robot of the named kind to the floor under a point. Null if that district has none to spare. */
    public @Nullable Robot summon(String kind, Vector3 point) {
        return robots.summon(kind, point);
    }

    public void begin(int tick) {
        fray.tick = tick;
        fray.world.moveTo(tick);
        robots.callRoll();
    }

    /** Before a hero's step. */
    public void aim(HeroState hero, Command command) {
        fray.commands.set(hero.id, command);
        targeting.lock(hero, command);
    }

    /** Once every hero has been played, moves all that is not a hero. */
    public void end() {
        shots.step();
        robots.step();
        breakables.step();
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (robot.doing == Doing.TUMBLE || (robot.kind.isBoss() && robot.doing.engaged())) {
                breakables.smashWithin(robot.hitBy, point.set(robot.position).add(0, 0.5f, 0), robot.kind.radius());
            }
        }
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            hero.dropNegativeZeros();
            if (!hero.present()) {
                shock.drop(hero);
            }
        }
    }

    /** After a hero's step, lands what he has done. */
    public void resolve(HeroState hero, Command command) {
        FightState fight = hero.fight;
        fight.shotTicks = Math.min(fight.shotTicks + 1, FightState.LONG_AGO);
        wounds.mend(hero);
        if (command.wasPressed(Button.SHOT) && hero.stance != Stance.DOWN) {
            shots.fire(hero, command);
        }
        if (fight.connecting && hero.stance == Stance.ATTACK && fight.strike != Strike.SHOCK) {
            melee.connect(hero);
        }
        shock.step(hero);
        breakables.smashWithin(hero.id, point.set(hero.position).add(0, 0.5f, 0), HeroState.RADIUS);
        if (hero.stance == Stance.GROUND && !hero.sheltered) {
            keepOutOfRobots(hero);
        }
        hero.dropNegativeZeros();
    }

    private void keepOutOfRobots(HeroState hero) {
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            float room = 0.8f * robot.kind.radius() + HeroState.RADIUS;
            if (robot.grounded && robot.position.dst2(hero.position) < room * room && robot.present()) {
                float overlap = room - Level.length(point.set(hero.position).sub(robot.position));
                Level.direction(point, robot.facing, point).scl(Math.min(overlap, SHOULDERING));
                fray.world.advance(hero.position, HeroState.RADIUS, HeroState.HEIGHT, point, fray.hit);
            }
        }
    }
}
