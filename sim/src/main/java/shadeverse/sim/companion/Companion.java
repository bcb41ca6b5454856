package shadeverse.sim.companion;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.move.Movement;
import shadeverse.sim.robots.CameraLine;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Wounds;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Hit;

/** Plays a hero who keeps beside another and clear of his camera, joins his fights, and helps him up. */
public final class Companion {
    /** Her place: this far to one side of him as the camera looks, and this far ahead. Both grow with his speed. */
    private static final float ASIDE = 3.2f;

    private static final float AHEAD = 1.5f;
    private static final float ABOVE = 1.5f;
    private static final float ASIDE_IN_A_FIGHT = 3.9f;
    private static final float AHEAD_IN_A_FIGHT = 3.4f;
    private static final float ASIDE_IN_THE_LEAD = 2.8f;
    private static final float LEADS_BY = 10;

    /** She catches up from this far, when the camera cannot see her, and arrives just outside its view. */
    private static final float LEFT_BEHIND = 21;

    private static final float TOO_FAR_TO_SEE = 70;
    private static final float ARRIVES_BEHIND = 6.5f;
    private static final float ARRIVES_ASIDE = 4.5f;
    private static final float DROPS_AHEAD = 7;
    private static final float DROPS_FROM = 17;

    /** In a fight she drops everything to get out from behind him, when she seems to be this near. */
    private static final float IN_LINE = 1.2f;

    /** She looks for room at her place once in this many ticks. */
    private static final int SURVEY_TICKS = 6;

    private final Fray fray;
    private final Hands hands;
    private final Travel travel;
    private final Sidekick sidekick;
    private final Vector3 aim = new Vector3();
    private final Vector3 goal = new Vector3();
    private final Vector3 way = new Vector3();

    /** From him to where she wants to be. */
    private final Vector3 place = new Vector3();

    /** 1 for his right, -1 for his left. */
    private int flank = 1;

    private @Nullable Vector3 destination;

    public Companion(Tuning tuning, Combat combat) {
        fray = combat.fray;
        hands = new Hands(tuning.input());
        travel = new Travel(hands);
        sidekick = new Sidekick(combat, hands);
    }

    /** Puts her beside a leader who has just arrived, on whichever side has the same footing. */
    public void join(HeroState hero, HeroState leader) {
        aim.set(leader.facing);
        int open = sidekick.openFlank(leader, aim, 1);
        for (float aside = ASIDE; aside > 0.5f; aside *= 0.7f) {
            for (int side = 1; side >= -1; side -= 2) {
                flank = side * open;
                if (placeBeside(hero, leader, offset(aside, aside == ASIDE ? AHEAD : 0), true)) {
                    return;
                }
            }
        }
        flank = 1;
        placeBeside(hero, leader, offset(0, -ARRIVES_BEHIND), false);
    }

    /** Her command for the next tick. She may first be moved, out of sight. */
    public Command command(HeroState hero, HeroState leader, Command leaders) {
        leaders.aim(aim);
        catchUp(hero, leader, leaders.pitchDegrees());
        float aside = CameraLine.aside(leader, aim, hero.position);
        // The side that she is on becomes hers, so only a boss makes her cross the picture.
        flank = Math.abs(aside) > (leader.onFoot() ? 0.2f : 1) ? (aside > 0 ? 1 : -1) : flank;
        flank = leader.onFoot() ? sidekick.openFlank(leader, aim, flank) : flank;
        if (leader.stance == Stance.DOWN || !sidekick.fight(hero, leader, aim, flank)) {
            follow(
                    hero,
                    leader,
                    Math.abs(aside) < CameraLine.CLEAR
                            || (leader.fight.shockable && Math.abs(aside) > CameraLine.EDGE / 1.4f));
        }
        if (leader.fight.shockable && leader.onFoot() && leader.stance != Stance.DOWN && Math.abs(aside) < IN_LINE) {
            Level.right(aim, hands.stick).scl(flank);
        }
        sidekick.faceBoss(hero);
        return hands.command();
    }

    /** Has her keep ahead of him on the way to a point, or with null beside him again. */
    public void leadTo(@Nullable Vector3 point) {
        destination = point;
    }

    private void follow(HeroState hero, HeroState leader, boolean misplaced) {
        if (leader.stance == Stance.DOWN) {
            Level.right(aim, place).scl(flank * Wounds.HELPING_REACH / 3);
        } else if (fray.tick % SURVEY_TICKS == 0) {
            findPlace(hero, leader);
        }
        travel.toward(hero, goal.set(leader.position).add(place), leader, misplaced);
    }

    private void findPlace(HeroState hero, HeroState leader) {
        float pace = Math.min(1, leader.velocity.len() / 40);
        boolean afoot = leader.stance == Stance.GROUND || leader.stance.isFighting();
        if (afoot && leader.fight.shockable) {
            offset(ASIDE_IN_A_FIGHT, AHEAD_IN_A_FIGHT);
        } else if (destination != null) {
            Level.direction(way.set(destination).sub(leader.position), aim, goal);
            offset(ASIDE_IN_THE_LEAD, 0).mulAdd(goal, LEADS_BY).y = afoot ? 0 : ABOVE * pace;
        } else {
            offset(ASIDE * (1 + 0.75f * pace), AHEAD * (1 + 6 * pace)).y = afoot ? 0 : ABOVE * pace;
        }
        reach(leader, way, goal);
        if (afoot) {
            keepToFooting(hero, leader);
        }
        place.set(goal).sub(leader.position);
    }

    /** With no footing at her place, she stays where she is if that is near, and otherwise makes for him. */
    private void keepToFooting(HeroState hero, HeroState leader) {
        goal.y = fray.floorUnder(goal, 0);
        if (goal.y < leader.position.y - leader.clearance - 2) {
            goal.set(hero.position.dst(leader.position) < 2 * ASIDE ? hero.position : leader.position);
        }
    }

    private void catchUp(HeroState hero, HeroState leader, float pitch) {
        float metres = way.set(hero.position).sub(leader.position).len();
        way.mulAdd(aim, CameraLine.BEHIND).y -= 1;
        float ahead = way.dot(aim);
        boolean outOfView =
                ahead < 0.4f * Level.length(way) || (Math.abs(pitch) < 20 && Math.abs(way.y) > 1.7f * ahead);
        boolean racing = leader.floating && Level.dot(leader.velocity, aim) > 24;
        if (hero.stance == Stance.DOWN || metres < LEFT_BEHIND) {
            return;
        }
        if (outOfView || metres > TOO_FAR_TO_SEE || !fray.inSight(leader, Fray.chest(hero, goal))) {
            boolean arrived = (racing && pitch < 10 && dropIn(hero, leader))
                    || placeBeside(
                            hero, leader, offset(ARRIVES_ASIDE, -ARRIVES_BEHIND), leader.stance == Stance.GROUND);
            flank = arrived ? flank : -flank;
        }
    }

    /** Nobody overtakes a hero at top speed from behind, so she dives in over the top of the picture. */
    private boolean dropIn(HeroState hero, HeroState leader) {
        offset(ASIDE, DROPS_AHEAD).y = DROPS_FROM;
        boolean dropped =
                leader.position.y + 2 * DROPS_FROM < fray.world.bounds().ceiling()
                        && placeBeside(hero, leader, way, false);
        if (dropped) {
            hero.velocity.y = Math.min(leader.velocity.y, 0) - DROPS_FROM;
        }
        return dropped;
    }

    private Vector3 offset(float aside, float ahead) {
        return Level.right(aim, way).scl(flank * aside).mulAdd(aim, ahead);
    }

    /** Returns whether there was room, and if it is asked for, the leader's footing. */
    private boolean placeBeside(HeroState hero, HeroState leader, Vector3 offset, boolean footing) {
        boolean clear = reach(leader, offset, goal);
        Bounds bounds = fray.world.bounds();
        boolean inside = Math.min(
                        Math.min(goal.x - bounds.minX(), bounds.maxX() - goal.x),
                        Math.min(goal.z - bounds.minZ(), bounds.maxZ() - goal.z))
                > 3;
        if (!inside || (!clear && goal.dst(leader.position) < 0.8f * offset.len())) {
            return false;
        }
        if (footing && leader.stance == Stance.GROUND) {
            if (!fray.world.sweep(goal, HeroState.RADIUS / 2, 0, way.set(0, -2.2f, 0), Blockers.BODY, fray.hit)) {
                return false;
            }
            fray.world.advance(goal, HeroState.RADIUS, HeroState.HEIGHT, way, fray.hit);
        }
        hero.position.set(goal);
        place.set(goal).sub(leader.position);
        hero.velocity.set(leader.velocity).scl(1.25f);
        hero.facing.set(leader.facing);
        hero.enter(footing && leader.stance == Stance.GROUND ? Stance.GROUND : Stance.AIR);
        hero.floating = leader.floating;
        hero.doubleJumpLeft = true;
        hero.carrier = Hit.NO_VEHICLE;
        Movement.arrive(hero, fray.world, fray.tick);
        return true;
    }

    /** Finds how far a body gets from just above the leader along an offset, and returns whether that is all the way. */
    private boolean reach(HeroState leader, Vector3 offset, Vector3 out) {
        out.set(leader.position);
        if (leader.stance == Stance.GROUND) {
            fray.world.advance(out, HeroState.RADIUS, HeroState.HEIGHT, Vector3.Y, fray.hit);
        }
        return !fray.world.advance(out, HeroState.RADIUS, HeroState.HEIGHT, offset, fray.hit);
    }
}
