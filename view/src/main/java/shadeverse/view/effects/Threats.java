package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.robots.motion.Joint;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.sim.Ramps;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Tool;
import shadeverse.sim.event.Event;
import shadeverse.sim.path.Layer;
import shadeverse.sim.robots.Bolts;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;

/** What robots give off: the warnings of their attacks, bolts, the beam, jets and shields. */
final class Threats {
    private static final float BOLT_TAIL_SECONDS = 0.11f;
    private static final float BEAM_HALF_WIDTH = 0.85f;
    private static final float OFFSET_LAG = 0.16f;
    private static final int MOTES = 7;

    /** In metres a second, and faster than any boss walks or hovers. */
    private static final float RUSHING = 10;

    private final Layers layers;
    private final Records soft;
    private final Records sharp;
    private final Vector3 feet = new Vector3();
    private final Vector3 muzzle = new Vector3();
    private final Vector3 point = new Vector3();
    private final Vector3 jet = new Vector3();
    private final Vector3 way = new Vector3();

    /** How far each bolt is still drawn from where the rules have it. */
    private final Vector3[] offsets = new Vector3[Bolts.MOST];

    Threats(Layers layers) {
        this.layers = layers;
        soft = layers.soft;
        sharp = layers.sharp;
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = new Vector3();
        }
    }

    /** A shot flashes at its gun. If that is not where the rules start the bolt, the bolt is drawn from there. */
    void on(Event event, RobotFigure[] figures, Missile[] bolts) {
        if (event.kind() != Event.Kind.BOLT
                || event.source() >= figures.length
                || !layers.near(point.set(event.x(), event.y(), event.z()))) {
            return;
        }
        RobotFigure figure = figures[event.source()];
        Attack attack = figure.robot.attack;
        muzzle.set(point);
        if (figure.twinGunned() && attack != null) {
            figure.gun(2 * (figure.robot.ticks - attack.windUp()) < attack.active() ? 0 : 1, muzzle);
            int fired = 0;
            for (int i = 1; i < bolts.length; i++) {
                fired = bolts[i].flying()
                                && (!bolts[fired].flying()
                                        || bolts[i].position.dst2(point) < bolts[fired].position.dst2(point))
                        ? i
                        : fired;
            }
            offsets[fired].set(muzzle).sub(point);
        }
        soft.emit(Look.GLOW, Tint.DANGER, muzzle, 0.5f + 0.1f * event.amount(), 0.14f);
        sharp.emit(Look.STAR, Tint.DANGER, muzzle, 0.4f + 0.1f * event.amount(), 0.1f);
    }

    /** What a robot leaves behind it in this frame: sparks where its beam ends, and the wake of a dash or a ram. */
    void emit(RobotFigure figure, float alpha) {
        Robot robot = figure.robot;
        if (robot.beamLength > 0) {
            locate(robot, alpha);
            layers.dice.setSeed((long) (layers.now * Ticks.PER_SECOND));
            point.set(muzzle).mulAdd(robot.aim, robot.beamLength - 0.3f);
            for (int i = layers.due(50); i > 0; i--) {
                sharp.emit(Look.SPARK, Tint.EMBER, point, 0.05f, 0.6f)
                        .along(layers.anyWay(9).add(0, 6, 0));
            }
            if (layers.due(14) > 0) {
                soft.emit(Look.FIRE, Tint.EMBER, point, 0.9f, 0.6f).along(layers.anyWay(0.6f));
            }
        } else if (robot.kind.isBoss() && robot.velocity.len2() > RUSHING * RUSHING) {
            locate(robot, alpha);
            wake(robot);
        }
    }

    /** Speed lines stream back from all over it, and its jets leave a rope of fire that cools to smoke. */
    private void wake(Robot robot) {
        float height = robot.kind.height();
        layers.dice.setSeed((long) (layers.now * 1000));
        for (int i = layers.due(45); i > 0; i--) {
            point.set(feet).add(layers.anyWay(0.45f * height)).y += height / 2;
            sharp.emit(Look.STREAK, Tint.SILK, point, layers.dice.between(0.08f, 0.18f), 0.3f)
                    .along(way.set(robot.velocity)
                            .setLength(height * layers.dice.between(0.8f, 1.4f))
                            .scl(-1));
        }
        if (layers.due(20) > 0) {
            soft.emit(Look.FIRE, Tint.EMBER, point.set(feet).add(0, 0.15f * height, 0), 0.2f * height, 0.7f)
                    .along(layers.anyWay(0.5f));
        }
    }

    void show(RobotFigure figure, float alpha) {
        Robot robot = figure.robot;
        locate(robot, alpha);
        Attack attack = robot.attack;
        if (robot.doing == Doing.ATTACK && attack != null) {
            float ticks = robot.ticks + (robot.frozenTicks > 0 ? 0 : alpha);
            if (ticks < attack.windUp()) {
                windUp(figure, attack, ticks / attack.windUp());
            } else if (robot.beamLength > 0) {
                beam(
                        robot,
                        Ramps.smooth(
                                0,
                                5,
                                Math.min(ticks - attack.windUp() + 2, attack.windUp() + attack.active() - ticks)));
            }
        }
        if (figure.posed() && flies(robot)) {
            jets(figure);
        }
        boolean charged = robot.kind.isBoss() && robot.currentPhase().openedBy().contains(Tool.SHOCK);
        if (charged && robot.guarded() && robot.doing.engaged()) {
            float height = robot.kind.height();
            soft.show(Look.SHIELD, Tint.SHIELD, point.set(feet).add(0, height / 2, 0), 0.68f * height)
                    .strength(0.7f + 0.12f * layers.pulse(0.8f));
        }
    }

    void show(Missile[] bolts, float alpha) {
        float kept = 1 - Ease.toward(OFFSET_LAG, layers.step);
        for (int i = 0; i < bolts.length; i++) {
            if (bolts[i].flying()) {
                show(bolts[i], offsets[i], alpha);
                offsets[i].scl(kept);
            }
        }
    }

    /** A white heart in red, with a tail. It is a ball too, since the one that matters comes head on. */
    private void show(Missile bolt, Vector3 offset, float alpha) {
        point.set(bolt.position).add(offset).mulAdd(bolt.velocity, (alpha - 1) * Ticks.SECONDS);
        // From afar it keeps some of its size in the picture.
        float size = Math.min(1, 0.42f + 0.018f * point.dst(layers.eye));
        soft.show(Look.COMET, Tint.DANGER, point, 0.55f * size)
                .along(way.set(bolt.velocity).scl(-BOLT_TAIL_SECONDS));
        soft.show(Look.GLOW, Tint.DANGER, point, size * (1.1f + 0.1f * layers.pulse(11)));
    }

    private void locate(Robot robot, float alpha) {
        feet.set(robot.before).lerp(robot.position, alpha);
        robot.muzzle(muzzle).add(feet).sub(robot.position);
    }

    private void windUp(RobotFigure figure, Attack attack, float share) {
        Robot robot = figure.robot;
        float bulk = 0.35f + 0.12f * robot.kind.height();
        switch (attack.style()) {
            case PUNCH ->
                sharp.show(Look.STAR, Tint.DANGER, muzzle, 0.55f * Ramps.smooth(0.2f, 0.8f, share))
                        .seed(share / 8);
            case BOLTS -> {
                for (int side = 0; figure.twinGunned() && side < 2; side++) {
                    figure.gun(side, muzzle);
                    charge(0.7f * bulk, share);
                }
                if (!figure.twinGunned()) {
                    charge(bulk, share);
                }
            }
            case STOMP -> warnGround(robot, attack.to(), share);
            case RING -> {
                muzzle.set(feet).y += robot.kind.height() / 2;
                charge(2 * bulk, share);
            }
            case BEAM -> {
                charge(2 * bulk, share);
                sightLine(robot, attack.to(), 0.12f, share);
            }
            case RAM -> {
                charge(bulk, share);
                sightLine(robot, attack.to(), 0.5f, share);
            }
        }
    }

    /** Light gathers: motes fall into a swelling glow. */
    private void charge(float size, float share) {
        soft.show(Look.GLOW, Tint.DANGER, muzzle, size * (0.45f + 0.85f * share + 0.06f * layers.pulse(14)))
                .strength(Ramps.smooth(-0.1f, 0.25f, share));
        sharp.show(Look.STAR, Tint.DANGER, muzzle, Math.min(1.2f, 1.3f * size) * Ramps.smooth(0.55f, 1, share));
        for (int i = 0; i < MOTES; i++) {
            float fallen = 2 * share + (float) i / MOTES;
            layers.dice.setSeed(31L * i + (int) fallen);
            fallen %= 1;
            Vector3 out = layers.anyWay(2.2f * size * (1 - fallen * fallen));
            sharp.show(Look.COMET, Tint.DANGER, point.set(muzzle).add(out), 0.06f * size)
                    .along(out.scl(0.5f))
                    .strength(Ramps.smooth(0, 0.4f, fallen));
        }
    }

    private void sightLine(Robot robot, float length, float halfWidth, float share) {
        soft.show(Look.COMET, Tint.DANGER, muzzle, halfWidth)
                .along(way.set(robot.aim).scl(length))
                .strength(0.7f * Ramps.smooth(0.2f, 0.8f, share));
    }

    /** Flares mark the reach, and a patch spreads to meet them as the blow lands. */
    private void warnGround(Robot robot, float radius, float share) {
        point.set(feet).y = robot.grounded ? feet.y : robot.floor;
        soft.show(Look.WARNING, Tint.DANGER, point, 1.05f * radius * (0.15f + 0.85f * share))
                .strength(0.8f * Ramps.smooth(0, 0.2f, share));
        int flares = 8 + (int) (3 * radius);
        for (int i = 0; i < flares; i++) {
            soft.show(Look.FLARE, Tint.DANGER, point, (0.2f + 0.025f * radius) * (0.4f + 0.6f * share))
                    .along(layers.level((float) i / flares, 0.95f * radius))
                    .seed(0.5f + 0.5f * MathUtils.sin(2.4f * i + MathUtils.PI2 * layers.cycle(3)))
                    .strength(Ramps.smooth(0, 0.4f, share));
        }
    }

    private void beam(Robot robot, float power) {
        float halfWidth = BEAM_HALF_WIDTH * power * (1 + 0.1f * layers.pulse(17));
        point.set(muzzle).mulAdd(robot.aim, robot.beamLength);
        soft.show(Look.RAY, Tint.DANGER, muzzle, halfWidth).to(point);
        soft.show(Look.GLOW, Tint.DANGER, point, 2.4f * halfWidth);
        soft.show(Look.GLOW, Tint.DANGER, muzzle, 2.2f * halfWidth);
        soft.show(Look.STAR, Tint.DANGER, muzzle, 3 * halfWidth).seed(layers.cycle(0.3f));
        for (int i = 0; i < MOTES; i++) {
            layers.dice.setSeed(i);
            float along = (layers.cycle(1.3f) + (float) i / MOTES) % 1 * robot.beamLength;
            point.set(muzzle).mulAdd(robot.aim, along).add(layers.anyWay(0.6f * halfWidth));
            soft.show(Look.COMET, Tint.EMBER, point, 0.14f * power)
                    .along(way.set(robot.aim).scl(-Math.min(along, 5)));
        }
    }

    private static boolean flies(Robot robot) {
        return switch (robot.doing) {
            case DASH -> true;
            case TUMBLE, FALLEN, SNARED, AWAY -> false;
            default ->
                !robot.grounded
                        && (robot.kind.moves() == Layer.AIR
                                || robot.currentPhase().altitude() > 0);
        };
    }

    private void jets(RobotFigure figure) {
        Robot robot = figure.robot;
        Joint trunk = figure.trunk();
        float radius = robot.kind.radius();
        Vector3 nozzle = nozzle(robot.kind.body());
        for (int side = -1; side <= (nozzle.x == 0 ? -1 : 1); side += 2) {
            trunk.shift(point.set(trunk.at), side * nozzle.x, nozzle.y, nozzle.z);
            // Long enough to show under the feet, from in front too.
            float length =
                    1.3f * Math.max(0, point.y - feet.y - 0.5f) + radius * (robot.doing == Doing.DASH ? 3 : 1.2f);
            way.set(0, -1, 0)
                    .mulAdd(robot.velocity, -0.04f)
                    .setLength(length * (1 + 0.14f * layers.pulse(13 + 2 * side)));
            soft.show(Look.COMET, Tint.EMBER, point, 0.32f * radius).along(way);
        }
        if (robot.kind.isBoss()) {
            wash(robot.floor, radius);
        }
    }

    /** Low over the ground, a giant's flame lights it and splashes out along it. */
    private void wash(float floor, float radius) {
        float low = Ramps.smooth(3.5f * radius, 0.5f * radius, feet.y - floor);
        if (low > 0) {
            point.set(feet).y = floor;
            soft.show(Look.POOL, Tint.EMBER, point, 1.6f * radius).strength(low * (0.9f + 0.1f * layers.pulse(9)));
            for (int i = 0; i < MOTES && low > 0.7f; i++) {
                float run = (layers.cycle(2.5f) + 0.43f * i) % 1;
                point.set(feet).add(layers.level((float) i / MOTES, 0.6f * radius * run)).y = floor + 0.35f;
                soft.show(Look.COMET, Tint.EMBER, point, 0.1f * radius)
                        .along(layers.level((float) i / MOTES, 0.8f * radius).add(0, 0.25f, 0))
                        .strength(Ramps.smooth(0.7f, 1, low) * 4 * run * (1 - run));
            }
        }
    }

    /** Where a model's right jet is on its trunk: metres to the right, up and behind. */
    private Vector3 nozzle(RobotKind.Body body) {
        return switch (body) {
            case TROOPER -> jet.set(0.1f, 0.15f, 0.24f);
            case WALKER -> jet.set(0, 0.1f, 0.7f);
            case HEAVY -> jet.set(0.3f, 0.25f, 0.55f);
            case DRONE -> jet.set(0.62f, -0.1f, 0);
            case CAPTAIN -> jet.set(0.68f, 0.1f, 1.05f);
            case WARDEN, BOAT -> jet.set(0, -1.9f, 0);
        };
    }
}
