package shadeverse.view.sound;

import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.gfx.audio.Speakers.Channel;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shot;

/** The sounds that come of moving and not of an event: wind, cape, feet and line, and robots' treads, jets and beams. */
final class Bodies {
    private static final float CALM_SPEED = 8;
    private static final float GALE_SPEED = 55;
    private static final float RUN_SPEED = 22;

    /** The line creaks when its load rises past this many m/s². */
    private static final float STRAIN = 45;

    /** Only robots at least this tall are heard walking, once for each stride of this share of their height. */
    private static final float HEAVY_HEIGHT = 2.3f;

    private static final float STRIDE = 0.55f;
    private static final float LAG = 0.08f;

    private final Ears ears;
    private final Footing footing;
    private final Bed wind;
    private final Bed cape;
    private final Bed beam;
    private final Bed jets;
    private final IntArray footfalls = new IntArray();
    private final FloatArray walked = new FloatArray();
    private boolean creaked;

    Bodies(Ears ears, Footing footing, Bank bank, List<Channel> wide, List<Channel> centre) {
        this.ears = ears;
        this.footing = footing;
        wind = new Bed(bank, Drone.WIND, wide, 2 * LAG);
        cape = new Bed(bank, Drone.CAPE, centre, LAG);
        beam = new Bed(bank, Drone.BEAM, centre, LAG / 2);
        jets = new Bed(bank, Drone.JETS, centre, LAG);
    }

    void hear(Shot shot, Fray fray, boolean submerged, double at) {
        HeroState hero = fray.heroes.get(shot.player);
        float near = Ears.reaching(hero.position.dst(shot.camera.eye));
        float rush = submerged ? 0 : Ramps.straight(CALM_SPEED, GALE_SPEED, hero.velocity.len());
        wind.set(near * rush * (hero.stance == Stance.GROUND ? 0.5f : 1), 0.7f + 0.9f * rush, at);
        boolean spread = hero.stance == Stance.GLIDE || hero.stance == Stance.FLY;
        cape.set(spread ? near * (0.4f + rush) : 0, 0.8f + 0.6f * rush, at);

        if (hero.lineLoad > STRAIN && !creaked) {
            ears.hear(Sfx.LINE_CREAK, hero.position, 1);
        }
        creaked = hero.webbed && (creaked || hero.lineLoad > STRAIN);
        feet(shot, fray);
        robots(shot, fray.robots, at);
    }

    private void feet(Shot shot, Fray fray) {
        footfalls.setSize(shot.heroes.size());
        for (int id = 0; id < footfalls.size; id++) {
            int count = shot.figure(id).footfalls();
            if (count > footfalls.get(id)) {
                HeroState hero = fray.heroes.get(id);
                float effort = 0.45f + 0.55f * Ramps.straight(0, RUN_SPEED, hero.velocity.len());
                ears.hear(
                        footing.step(hero, shot.weather),
                        hero.position,
                        effort * (id == shot.player ? 1 : Cues.PARTNER));
            }
            footfalls.set(id, count);
        }
    }

    private void robots(Shot shot, Robot[] robots, double at) {
        walked.setSize(robots.length);
        float beaming = 0;
        float flying = 0;
        for (int id = 0; id < robots.length; id++) {
            Robot robot = robots[id];
            if (!robot.doing.engaged()) {
                continue;
            }
            float height = robot.kind.height();
            float near = Ears.reaching(robot.position.dst(shot.camera.eye) / height);
            beaming = Math.max(beaming, robot.beamLength > 0 ? near : 0);
            flying = Math.max(flying, robot.doing == Doing.DASH ? near : 0);
            if (robot.grounded && height >= HEAVY_HEIGHT) {
                walked.incr(id, robot.velocity.len() * shot.frameSeconds);
                if (walked.get(id) > STRIDE * height) {
                    walked.set(id, 0);
                    ears.hear(Sfx.TREAD, robot.position, height / 4, Cues.depth(height));
                }
            }
        }
        beam.set(beaming, 1, at);
        jets.set(flying, 1, at);
    }
}
