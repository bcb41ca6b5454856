package shadeverse.view.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.robots.motion.Joint;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.sim.Ramps;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.life.Spot;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;
import shadeverse.view.life.Stains;
import shadeverse.view.life.Troupe;
import shadeverse.view.scenery.Sight;
import shadeverse.view.sky.Daylight;

/** The robots of one room. Each frame it poses those in sight and puts them on stage, with their shadows. */
final class Squad {
    /** In multiples of a robot's height and radius together: where the far model takes over, and where it has gone. */
    private static final float NEAR_SIZES = 5;

    private static final float REACH_SIZES = 70;

    /** It dwindles over this last share of its reach, when it is two or three pixels tall. */
    private static final float DWINDLING = 0.12f;

    /** By this share of its reach it has dwindled to less than a pixel. */
    private static final float VANISHED = 0.97f;

    /** One model dissolves into the other over this long. */
    private static final float SWAP_SECONDS = 0.5f;

    private static final float SHADOW_REACH = 70;

    /** A robot's shadows are this much darker than a passer-by's. */
    private static final float FIRM = 1.5f;

    /** A robot hides the hero if it comes this near to the line from the eye to him. */
    private static final float IN_THE_WAY = 0.2f;

    /** The share of its pixels that it then loses. It loses them all as it comes up to the lens, over these metres. */
    private static final float THINNED = 0.66f;

    private static final float CLEAR_OF_LENS = 1.9f;
    private static final float AT_LENS = 0.5f;

    final Fray fray;
    final RobotFigure[] figures;

    private final float[] veils;

    /** For each robot, the share of its pixels that the near model draws. */
    private final float[] nearness;

    private final Glare glare;
    private final Look look = new Look();
    private final Spot spot = new Spot();
    private final Vector3 point = new Vector3();

    Squad(Fray fray, Glare glare) {
        this.glare = glare;
        this.fray = fray;
        figures = new RobotFigure[fray.robots.length];
        veils = new float[figures.length];
        nearness = new float[figures.length];
        for (int i = 0; i < figures.length; i++) {
            figures[i] = new RobotFigure(fray.robots[i]);
        }
    }

    void show(Shot shot, Sight sight, Armoury armoury, Troupe troupe, Stains stains, Daylight light) {
        for (RobotFigure figure : figures) {
            Robot robot = figure.robot;
            float size = robot.kind.height() + robot.kind.radius();
            float sizes = robot.position.dst(shot.camera.eye) / size;
            if (!robot.present() || sizes > VANISHED * REACH_SIZES || !shows(sight, robot)) {
                figure.hide();
                veils[robot.id] = 0;
                continue;
            }
            boolean appearing = !figure.posed();
            if (robot.hitBy >= 0 && robot.hitBy < fray.heroes.size()) {
                HeroState striker = fray.heroes.get(robot.hitBy);
                figure.expect(striker.stance == Stance.ATTACK ? striker.fight.strike : Strike.SLAM);
            }
            figure.update(shot.alpha, shot.frameSeconds);
            dwindle(figure.joints(), (1 - sizes / REACH_SIZES) / DWINDLING);
            boolean inTheWay = !shot.staged
                    && shot.player < fray.heroes.size()
                    && hides(robot, shot.camera.eye, Fray.chest(fray.heroes.get(shot.player), point));
            veils[robot.id] += ((inTheWay ? 1 : 0) - veils[robot.id]) * Ease.toward(0.07f, shot.frameSeconds);
            float atLens = Ramps.smooth(CLEAR_OF_LENS, AT_LENS, robot.distanceTo(shot.camera.eye));
            look.of(figure).veil = Math.max(THINNED * veils[robot.id], atLens);
            glare.shine(look, robot.middle(point), size);
            float wanted = sizes < NEAR_SIZES * shot.quality.reach ? 1 : 0;
            float most = appearing ? 1 : shot.frameSeconds / SWAP_SECONDS;
            nearness[robot.id] += MathUtils.clamp(wanted - nearness[robot.id], -most, most);
            enter(figure, armoury, troupe);
            shade(figure, Math.min(1, 3 * (1 - sizes * size / SHADOW_REACH)), stains, light);
        }
    }

    private void enter(RobotFigure figure, Armoury armoury, Troupe troupe) {
        int id = figure.robot.id;
        RobotKind.Body body = figure.robot.kind.body();
        if (nearness[id] > 0 && !armoury.near(body).show(troupe, look.share(0, nearness[id]), figure.joints())) {
            nearness[id] = 0;
        }
        if (nearness[id] < 1) {
            armoury.far(body).show(troupe, look.share(nearness[id], 1), figure.joints());
        }
    }

    /** The box allows for a robot that lies flat, lifts its fists or spreads its wings. */
    private static boolean shows(Sight sight, Robot robot) {
        Vector3 at = robot.position;
        float height = robot.kind.height();
        float wide = 0.7f * height + robot.kind.radius();
        return sight.shows(
                at.x - wide, at.y - 0.3f * height, at.z - wide, at.x + wide, at.y + 1.4f * height, at.z + wide);
    }

    private static void dwindle(Joint[] joints, float share) {
        for (int i = 0; share < 1 && i < joints.length; i++) {
            joints[i].size *= share;
        }
    }

    /** Whether a robot stands between the eye and a point, which is overwritten. One beside the point does not. */
    static boolean hides(Robot robot, Vector3 eye, Vector3 point) {
        Vector3 way = point.sub(eye);
        float metres = way.len();
        way.nor();
        Vector3 at = robot.position;
        float level = Math.max(0.01f, way.x * way.x + way.z * way.z);
        float along = ((at.x - eye.x) * way.x + (at.z - eye.z) * way.z) / level;
        return along < metres - 0.3f
                && robot.distanceTo(way.scl(Math.max(0, along)).add(eye)) < IN_THE_WAY;
    }

    /** The contact shadow stays on the floor under a robot in the air, and tells how high it is. */
    private void shade(RobotFigure figure, float shade, Stains stains, Daylight light) {
        Robot robot = figure.robot;
        RobotKind kind = robot.kind;
        if (shade > 0 && kind.body() != RobotKind.Body.BOAT) {
            Vector3 hips = figure.joints()[0].at;
            float altitude = Math.max(0, robot.position.y - robot.floor);
            float radius = 1.15f * kind.radius() + 0.04f * altitude;
            spot.put(hips.x, robot.floor, hips.z);
            stains.contact(spot, radius, radius, 1.15f * shade / (1 + 0.2f * altitude));
            if (altitude < 1) {
                float height = MathUtils.clamp(1.5f * (hips.y - robot.floor), 0, kind.height());
                stains.sunShadow(
                        spot, 1.5f * kind.radius(), 1.5f * kind.radius(), height, FIRM * shade * (1 - altitude), light);
            }
            for (int foot = 0; nearness[robot.id] > 0 && foot < figure.feet(); foot++) {
                Vector3 ankle = figure.ankle(foot);
                float down = Ramps.smooth(0.25f, 0.1f, (ankle.y - robot.floor) / kind.height());
                float sole = 0.55f * kind.radius();
                spot.put(ankle.x, robot.floor, ankle.z);
                stains.contact(spot, sole, sole, FIRM * down * nearness[robot.id]);
            }
        }
    }
}
