package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.World;

/** Advances a hero by one tick. No step depends on an earlier one: all memory is in the {@link HeroState}. */
public final class Movement {
    /** In radians a tick. */
    private static final float BODY_TURN = 0.3f;

    private final Tuning tuning;
    private final Step step;
    private final Body body;
    private final WorldEdge edge;
    private final CornerNudge nudge;
    private final AnchorPreview preview;
    private final Run run;
    private final Fall fall;
    private final Swing swing;
    private final Spring spring;
    private final Glide glide;
    private final Fly fly;
    private final WallRun wall;
    private final Vault vault;
    private final Swim swim;
    private final Riding riding = new Riding();
    private final Landing landing;
    private final WebButton webButton;
    private final JumpButton jumpButton;
    private final Strikes strikes;
    private final Dodge dodge;
    private final FightButtons fightButtons;

    public Movement(Tuning tuning, CombatTuning combat, Events events) {
        this.tuning = tuning;
        step = new Step(events);
        body = new Body(tuning);
        edge = new WorldEdge(tuning);
        nudge = new CornerNudge(tuning);
        OpenLane lane = new OpenLane(tuning);
        AnchorChoice anchors = new AnchorChoice(tuning, lane, step);
        preview = new AnchorPreview(anchors);
        run = new Run(tuning);
        fall = new Fall(tuning, lane);
        swing = new Swing(tuning, lane);
        spring = new Spring(tuning, fall);
        glide = new Glide(tuning);
        fly = new Fly(tuning);
        swim = new Swim(tuning);
        landing = new Landing(tuning);
        vault = new Vault(tuning);
        wall = new WallRun(tuning, vault);
        webButton = new WebButton(anchors, swing, spring);
        jumpButton = new JumpButton(tuning, new Jump(tuning), spring, glide, fly);
        strikes = new Strikes(tuning, combat);
        dodge = new Dodge(tuning, combat.dodge());
        fightButtons = new FightButtons(combat, strikes, dodge);
    }

    /** Suits a new hero's stance to where he has been put. */
    public static void arrive(HeroState hero, World world, int tick) {
        Swim.arrive(hero, world.waterHeight(hero.position.x, hero.position.z, tick));
    }

    public void step(HeroState hero, Command command, World world, int tick) {
        step.begin(
                hero, hero.stance == Stance.DOWN || !hero.may(Verb.MOVE) ? PlayerCommand.IDLE : command, world, tick);
        hero.fight.connecting = false;
        fightButtons.listen(step);
        if (heldByHitStop(hero, command)) {
            return;
        }
        edge.bendStick(step);
        hero.stanceTicks++;
        riding.keepUp(step);
        if (hero.webbed) {
            followAnchor(hero);
        }

        steer(hero);
        edge.turnBack(step);
        capSpeed(hero.velocity);
        if (!hero.stance.isFighting() && !nudge.slipPast(step)) {
            vault.anticipate(step);
        }
        body.move(step);
        meetSurfaces(hero);

        // Buttons come after the move, so that a press in the tick of a landing already finds the ground.
        webButton.read(step);
        // A web that is held through a countdown is thrown as it ends.
        hero.seekingAnchor |= !hero.may(Verb.MOVE) && hero.may(Verb.WEB);
        jumpButton.read(step);
        fightButtons.read(step);
        Dive.read(step);
        riding.board(step);

        capSpeed(hero.velocity);
        face(hero);
        measureDrop(hero);
        hero.dropNegativeZeros();
    }

    /** Where a press of web would stick now, or null if it would miss. The vector is reused. */
    public @Nullable Vector3 nextAnchor(HeroState hero, Command command, World world, int tick) {
        step.begin(hero, command, world, tick);
        edge.bendStick(step);
        return hero.may(Verb.WEB) ? preview.find(step) : null;
    }

    /** Only an escape cuts hit-stop short, so that it never costs a press. */
    private static boolean heldByHitStop(HeroState hero, Command command) {
        boolean escaping =
                command.wasPressed(Button.JUMP) || command.wasPressed(Button.WEB) || command.wasPressed(Button.DODGE);
        boolean held = hero.fight.frozenTicks > 0 && hero.stance == Stance.ATTACK && !escaping;
        hero.fight.frozenTicks = held ? hero.fight.frozenTicks - 1 : 0;
        return held;
    }

    /** A hero who is knocked back goes on facing what hit him, and is stopped by a railing. */
    private boolean reeling(HeroState hero) {
        return step.push == 0 && hero.fight.unhurtTicks < Ticks.PER_SECOND;
    }

    private void followAnchor(HeroState hero) {
        hero.pivot.sub(hero.anchorPoint);
        hero.pivot.add(step.world.locate(hero.anchor, step.tick, hero.anchorPoint));
    }

    private void steer(HeroState hero) {
        switch (hero.stance) {
            case GROUND -> run.steer(step);
            case AIR -> fall.steer(step);
            case SWING -> swing.steer(step);
            case SPRING -> spring.steer(step);
            case GLIDE -> glide.steer(step);
            case FLY -> fly.steer(step);
            case WALL -> wall.steer(step);
            case VAULT -> vault.steer(step);
            case SWIM -> swim.steer(step);
            case ATTACK -> strikes.steer(step);
            case DODGE -> dodge.steer(step);
            case DOWN -> fall.limp(hero);
        }
    }

    private void meetSurfaces(HeroState hero) {
        swim.meetWater(step, body.metFloor);
        if (hero.stance == Stance.GROUND) {
            run.keepFooting(step);
        } else if (hero.stance == Stance.ATTACK) {
            strikes.follow(step, body.metFloor);
        } else if (body.metFloor && !hero.stance.isFighting() && hero.stance != Stance.SWIM && !swing.skims(hero)) {
            landing.land(step, -body.arrival.y);
        }
        if (hero.stance == Stance.WALL) {
            wall.keepGrip(step, body);
        } else if (body.metWall && !reeling(hero)) {
            wall.meet(step, body);
        }
    }

    private void capSpeed(Vector3 velocity) {
        if (Level.length(velocity) > tuning.swing().maxSpeed()) {
            Level.setLength(velocity, tuning.swing().maxSpeed());
        }
        velocity.limit(
                step.hero.stance == Stance.SWING
                        ? tuning.swing().maxSpeed()
                        : tuning.air().maxSpeed());
    }

    private void face(HeroState hero) {
        if (hero.stance == Stance.WALL) {
            hero.facing.setZero().sub(hero.wallNormal);
        } else if (Level.length(hero.velocity) > 1 && !hero.stance.isFighting() && !reeling(hero)) {
            Level.rotate(hero.facing, MathUtils.clamp(Level.angle(hero.facing, hero.velocity), -BODY_TURN, BODY_TURN))
                    .nor();
        }
    }

    private void measureDrop(HeroState hero) {
        if (hero.stance == Stance.GROUND) {
            hero.overWater = false;
            hero.clearance = 0;
            hero.secondsToLand = 0;
            return;
        }
        float floor = step.floorUnder(hero.position, Blockers.SIGHT);
        hero.overWater = floor == step.world.waterHeight(hero.position.x, hero.position.z, step.tick);
        hero.clearance = Math.max(0, hero.position.y - floor);
        hero.secondsToLand = fall.secondsToFall(hero, hero.clearance);
    }
}
