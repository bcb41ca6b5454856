package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;

/** The rank and file: they patrol, wait their turn where the player can see them apart, and give up a long chase. */
final class SquadMind extends Mind {
    private static final float PATROL_PACE = 0.4f;
    private static final float PATROL_RANGE = 18;
    private static final float CIRCLING_PACE = 0.45f;
    private static final float CLEARING_PACE = 0.8f;
    private static final float WALK_SECONDS = 1.5f;
    private static final float COMPANION_METRES = 2;
    private static final float DETOUR = 3;

    /** It gives up at so many times its own range. */
    private static final float GIVES_UP = 2.2f;

    private final Turns turns;
    private final Vector3 aim = new Vector3();

    SquadMind(Fray fray, Wayfinding ways, Elbows elbows, Turns turns) {
        super(fray, ways, elbows);
        this.turns = turns;
    }

    @Override
    void idle(Robot robot) {
        HeroState hero = fray.nearestHero(robot.position);
        if (hero.position.dst(robot.position) < robot.kind.notices() && fray.inSight(hero, robot)) {
            rouse(robot, hero.id);
        } else if (robot.restTicks > 0) {
            robot.wish.setZero();
        } else if (ways.head(robot, PATROL_PACE * robot.kind.speed())) {
            ways.pickNearby(robot, robot.position, PATROL_RANGE * (robot.kind.moves() == Layer.WATER ? 3 : 1));
            robot.restTicks = fray.random.nextInt(2 * Ticks.PER_SECOND);
        }
    }

    @Override
    void fight(Robot robot) {
        HeroState foe = chooseFoe(robot, COMPANION_METRES);
        if (robot.position.dst(foe.position) > GIVES_UP * robot.kind.notices()) {
            robot.begin(Doing.PATROL);
            robot.goal.set(robot.position);
        } else if (robot.doing == Doing.CLOSE_IN) {
            closeIn(robot, foe);
        } else if (turns.free(foe.id) && chooseAttack(robot, foe, WALK_SECONDS)) {
            turns.take(foe.id);
        } else {
            float pace = leavesCameraLine(robot, foe) ? CLEARING_PACE : CIRCLING_PACE;
            surround(robot, foe, robot.kind.standOff() * (1 + robot.id % 3 * 0.15f), pace, CIRCLING);
        }
    }

    /** Turns back one that has circled in front of a player or behind him, and returns whether it is there. */
    private boolean leavesCameraLine(Robot robot, HeroState foe) {
        fray.commands.get(foe.id).aim(aim);
        float aside = CameraLine.aside(foe, aim, robot.position);
        boolean inLine = robot.kind.moves() == Layer.GROUND && !foe.companion && Math.abs(aside) < CameraLine.CLEAR;
        boolean clockwise =
                (aside > 0) == (way.set(robot.position).sub(foe.position).dot(aim) > 0);
        if (inLine && clockwise != robot.clockwise) {
            robot.clockwise = clockwise;
            robot.planTicks = Math.min(robot.planTicks, 2 * THINK_TICKS);
        }
        return inLine;
    }

    /** It comes at a player from one side of his picture, and not from behind him or his target. */
    @Override
    Vector3 detour(Robot robot, HeroState foe) {
        fray.commands.get(foe.id).aim(aim);
        float metres = foe.companion ? 0 : Math.min(DETOUR, robot.position.dst(foe.position) / 2);
        return Level.right(aim, way).scl(CameraLine.aside(foe, aim, robot.position) < 0 ? -metres : metres);
    }

    @Override
    void fly(Robot robot) {
        if (dash.steer(robot)) {
            land(robot);
        }
    }

    /** The air map is of one height above the street. */
    @Override
    float datum(Robot robot) {
        return 0;
    }
}
