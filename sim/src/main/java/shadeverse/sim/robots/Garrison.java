package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;
import shadeverse.sim.world.Place;

/** Keeps each district's force up, by bringing robots back near the heroes where none of them is looking. */
final class Garrison {
    private static final float NEAREST = 50;
    private static final float FURTHEST = 110;

    /** One that is this far from every hero is wanted elsewhere. */
    private static final float STRAYED = 170;

    /** In front of a hero, one is out of sight only behind a building, or from this far. */
    private static final float UNSEEN_AHEAD = 220;

    private static final float SQUAD_SPREAD = 6;
    private static final int SQUAD = 3;
    private static final int LONGEST_WAIT = 10 * Ticks.PER_SECOND;
    private static final int ATTEMPTS_AT_START = 400;

    private final Fray fray;
    private final Vector3 spot = new Vector3();
    private final Vector3 rally = new Vector3();
    private final Vector3 way = new Vector3();
    private int squadLeft;
    private int turn;

    Garrison(Fray fray) {
        this.fray = fray;
    }

    /** Puts every robot in the world, once the first hero is there. */
    void muster() {
        List<Place> manned = new ArrayList<>();
        for (Robot robot : fray.robots) {
            for (Place post : robot.district.posts()) {
                if (post.name().equals(robot.kind.name()) && !manned.contains(post) && wanted(post)) {
                    manned.add(post);
                    enter(robot, post);
                    break;
                }
            }
            for (int attempt = 0; attempt < ATTEMPTS_AT_START && !robot.present(); attempt++) {
                bringBack(robot, attempt < ATTEMPTS_AT_START / 2);
            }
        }
    }

    /** Posts are for a game that opens right in front of them. */
    private boolean wanted(Place post) {
        return fray.heroes.get(0).position.dst(post.x(), post.y(), post.z()) < 20;
    }

    /** Sees to one robot a tick. */
    void step() {
        if (fray.robots.length == 0) {
            return;
        }
        Robot robot = fray.robots[turn];
        turn = (turn + 1) % fray.robots.length;
        if (robot.present() ? strayed(robot) : robot.ticks >= returnTicks(robot)) {
            // Where the heroes can see all round them, one that has waited too long comes back anywhere.
            boolean near = robot.present() || robot.ticks < robot.kind.returnTicks() + LONGEST_WAIT;
            boolean back = false;
            for (int attempt = 0; attempt < 4 && !back; attempt++) {
                back = bringBack(robot, near);
            }
        }
    }

    /** Brings the robot of a kind that its district can best spare to the floor under a point. Null if none is free. */
    @Nullable
    Robot summon(String kind, Vector3 point) {
        Robot spared = null;
        float furthest = -1;
        for (Robot robot : fray.robots) {
            boolean free = !robot.present() || (!robot.doing.engaged() && !robot.summoned);
            if (free && robot.kind.name().equals(kind) && robot.district.plot().contains(point.x, point.z)) {
                float metres = robot.present()
                        ? fray.nearestHero(robot.position).position.dst(robot.position)
                        : Float.MAX_VALUE;
                spared = metres > furthest ? robot : spared;
                furthest = Math.max(furthest, metres);
            }
        }
        if (spared != null) {
            spot.set(point).y = fray.floorUnder(point, spared.kind.radius());
            enter(spared, 360 * fray.random.nextFloat());
            spared.summoned = true;
        }
        return spared;
    }

    /** The more players there are, the sooner the rank and file are back. */
    private int returnTicks(Robot robot) {
        return robot.kind.returnTicks()
                / (robot.kind.isBoss() ? 1 : Math.max(1, fray.playersWithin(robot.position, Float.POSITIVE_INFINITY)));
    }

    private boolean strayed(Robot robot) {
        HeroState hero = fray.nearestHero(robot.position);
        return robot.doing == Doing.PATROL
                && !robot.summoned
                && robot.kind.moves() != Layer.WATER
                && hero.position.dst(robot.position) > STRAYED
                && robot.district.plot().contains(hero.position.x, hero.position.z)
                && unseen(robot.middle(spot));
    }

    private boolean bringBack(Robot robot, boolean near) {
        RobotKind kind = robot.kind;
        Place lair = robot.district.lair();
        if (kind.isBoss()) {
            boolean clear = fray.tick == 0 || unseen(spot.set(lair.x(), lair.y() + kind.height(), lair.z()));
            if (clear) {
                enter(robot, lair);
            }
            return clear;
        }
        chooseSpot(robot, near);
        boolean fits = robot.district.plot().contains(spot.x, spot.z)
                && fray.map.fits(kind.moves(), kind.footprint() + (kind.moves() == Layer.WATER ? 0 : 1), spot.x, spot.z)
                && fray.map.fits(kind.moves(), kind.footprint(), spot.x, spot.z)
                && unseen(spot);
        if (!fits) {
            squadLeft = 0;
            return false;
        }
        squadLeft = squadLeft > 0 ? squadLeft - 1 : SQUAD - 1;
        rally.set(spot);
        spot.y = fray.floorUnder(spot, kind.radius());
        enter(robot, 360 * fray.random.nextFloat());
        return true;
    }

    private void chooseSpot(Robot robot, boolean near) {
        Plot plot = robot.district.plot();
        HeroState hero = fray.heroes.get(fray.random.nextInt(fray.heroes.size()));
        for (int i = 0; i < fray.heroes.size() && !hero.present(); i++) {
            hero = fray.heroes.get(fray.random.nextInt(fray.heroes.size()));
        }
        if (squadLeft > 0) {
            spot.set(rally).add(SQUAD_SPREAD * fray.signed(), 0, SQUAD_SPREAD * fray.signed());
        } else if (near && plot.contains(hero.position.x, hero.position.z) && robot.kind.moves() != Layer.WATER) {
            spot.set(hero.position).add(FURTHEST * fray.signed(), 0, FURTHEST * fray.signed());
        } else {
            spot.set(
                    plot.centreX() + plot.width() / 2 * fray.signed(),
                    0,
                    plot.centreZ() + plot.depth() / 2 * fray.signed());
        }
        spot.y = Layer.GROUND_TOP;
    }

    private boolean unseen(Vector3 point) {
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            float metres = Vector2.dst(hero.position.x, hero.position.z, point.x, point.z);
            fray.commands.get(i).aim(way);
            boolean behind =
                    fray.tick > 0 && way.x * (point.x - hero.position.x) + way.z * (point.z - hero.position.z) < 0;
            if (metres < NEAREST || (!behind && metres < UNSEEN_AHEAD && fray.inSight(hero, point))) {
                return false;
            }
        }
        return true;
    }

    private void enter(Robot robot, Place place) {
        spot.set(place.x(), place.y(), place.z());
        enter(robot, place.heading());
    }

    private void enter(Robot robot, float heading) {
        robot.begin(robot.kind.isBoss() ? Doing.WAITING : Doing.PATROL);
        robot.health = robot.kind.health();
        robot.phase = 0;
        robot.summoned = false;
        robot.asleep = false;
        robot.floor = spot.y;
        robot.position.set(spot).y += robot.currentPhase().altitude() + 0.01f;
        robot.before.set(robot.position);
        robot.goal.set(robot.position);
        robot.velocity.setZero();
        Level.heading(heading, robot.facing);
        robot.grounded = robot.currentPhase().altitude() == 0;
        robot.frozenTicks = 0;
        robot.openTicks = 0;
        robot.wary = false;
        robot.webbedTicks = 0;
        robot.restTicks = 0;
        robot.hitBy = FightState.NOBODY;
        robot.unhitTicks = FightState.LONG_AGO;
    }
}
