package shadeverse.sim.combat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Tool;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** Web Shock: the nearest robots are webbed, pulled together in front of the hero, and shocked. */
public final class WebShock {
    /** In ticks of the strike: the webs fly, and the pull begins. */
    public static final int CAST = 8;

    public static final int PULL = 22;

    private static final float KNOT_AHEAD = 5;
    private static final float KNOT_UP = 1.4f;
    private static final float PULL_RATE = 7;
    private static final float FASTEST_PULL = 42;

    private final Fray fray;
    private final Blows blows;
    private final Blows.Blow blow = new Blows.Blow();

    /** For each robot, the hero whose web is on it. */
    private final int[] heldBy;

    private int holds;

    private final Vector3 chest = new Vector3();
    private final Vector3 knot = new Vector3();

    WebShock(Fray fray, Blows blows) {
        this.fray = fray;
        this.blows = blows;
        heldBy = new int[fray.robots.length];
        Arrays.fill(heldBy, FightState.NOBODY);
    }

    /** The hero whose web is on a robot, or {@link FightState#NOBODY}. */
    public int holder(Robot robot) {
        return heldBy[robot.id];
    }

    /** Also for a copy of the fight that is told who holds what. */
    public void hold(Robot robot, int hero) {
        holds += (hero == FightState.NOBODY ? 0 : 1) - (holder(robot) == FightState.NOBODY ? 0 : 1);
        heldBy[robot.id] = hero;
    }

    void step(HeroState hero) {
        FightState fight = hero.fight;
        boolean shocking = hero.stance == Stance.ATTACK && fight.strike == Strike.SHOCK;
        if (shocking && fight.strikeTicks == CAST) {
            cast(hero);
        }
        if (holds == 0) {
            return;
        }
        knot.set(hero.position).mulAdd(hero.facing, KNOT_AHEAD).y += KNOT_UP;
        int held = 0;
        for (Robot robot : fray.robots) {
            if (heldBy[robot.id] != hero.id) {
                continue;
            }
            if (!shocking || !Blows.canBeHit(robot)) {
                release(robot);
            } else if (fight.connecting) {
                release(robot);
                blows.land(
                        hero,
                        robot,
                        blow.set(Tool.SHOCK, fray.tuning.of(Strike.SHOCK)).from(knot, robot));
                fight.landed = true;
                fight.frozenTicks = blow.hitStop;
                fray.events.report(Event.Kind.SHOCK, hero.id, robot.middle(chest), robot.kind.height());
            } else if (robot.doing == Doing.SNARED && fight.strikeTicks > PULL) {
                pull(robot, held++);
            }
        }
    }

    private void cast(HeroState hero) {
        Fray.chest(hero, chest);
        for (int i = 0; i < fray.tuning.shock().targets(); i++) {
            Robot robot = nearestFree(hero);
            if (robot == null) {
                return;
            }
            hold(robot, hero.id);
            robot.webbedTicks = fray.tuning.of(Strike.SHOCK).contact();
            if (robot.kind.build() == RobotKind.Build.LIGHT) {
                robot.begin(Doing.SNARED);
            }
            fray.events.report(Event.Kind.SNARE, hero.id, robot.middle(knot), robot.kind.height());
        }
    }

    /** Lets go of all that a hero holds. */
    void drop(HeroState hero) {
        for (int i = 0; i < heldBy.length && holds > 0; i++) {
            if (heldBy[i] == hero.id) {
                release(fray.robots[i]);
            }
        }
    }

    private @Nullable Robot nearestFree(HeroState hero) {
        Robot nearest = null;
        float best = Float.POSITIVE_INFINITY;
        for (Robot robot : fray.robots) {
            float metres = robot.distanceTo(chest);
            float cost = robot.kind.isBoss() ? 0 : metres;
            if (heldBy[robot.id] == FightState.NOBODY
                    && Blows.canBeHit(robot)
                    && metres < fray.tuning.shock().range()
                    && cost < best
                    && fray.inSight(hero, robot)) {
                nearest = robot;
                best = cost;
            }
        }
        return nearest;
    }

    /** Each has a place of its own round the knot, so that they clash and do not merge. */
    private void pull(Robot robot, int place) {
        float turn = 2.4f * place;
        float spread = place == 0 ? 0 : 0.5f + robot.kind.radius();
        robot.wish.set(knot).add(spread * MathUtils.cos(turn), 0.3f * (place % 3), spread * MathUtils.sin(turn));
        robot.wish.sub(robot.position).scl(PULL_RATE).limit(FASTEST_PULL);
    }

    private void release(Robot robot) {
        hold(robot, FightState.NOBODY);
        if (robot.doing == Doing.SNARED) {
            robot.begin(Doing.TUMBLE);
            robot.grounded = false;
        }
    }
}
