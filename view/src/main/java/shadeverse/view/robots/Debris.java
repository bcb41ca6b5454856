package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.robots.model.ScrapModel;
import shadeverse.art.robots.motion.Joint;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.art.robots.motion.Wreck;
import shadeverse.sim.Ramps;
import shadeverse.sim.combat.Breakables;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.robots.Breakable;
import shadeverse.sim.robots.Robot;
import shadeverse.view.life.Troupe;

/** Scatters what has been smashed or knocked out, as the model's own parts, and the armour that a boss sheds. */
final class Debris {
    private static final int MOST_WRECKS = 8;
    private static final float SEEN_WITHIN = 70;
    private static final float SMASH_SPEED = 6;
    private static final float BURST_SPEED = 8;
    private static final float COOLING_SECONDS = 0.4f;

    /** A robot may move this far in the tick in which it is knocked out, after the event has taken its place. */
    private static final float LAST_MOVE = 1.5f;

    /** Wreckage sinks this far into water. */
    private static final float SEABED = 6;

    private final Heap[] heaps = new Heap[MOST_WRECKS];
    private final Look look = new Look();
    private final Joint joint = new Joint();
    private final Vector3 source = new Vector3();
    private final Vector3 point = new Vector3();
    private int next;

    private static final class Heap {
        final Wreck wreck = new Wreck();

        @Nullable
        Mould mould;

        final Vector3 origin = new Vector3();
        boolean hot;
    }

    Debris() {
        for (int i = 0; i < MOST_WRECKS; i++) {
            heaps[i] = new Heap();
        }
    }

    void clear() {
        for (Heap heap : heaps) {
            heap.mould = null;
        }
    }

    /** Call it before the figures are posed for this frame, so that pieces start from where they were last seen. */
    void on(Event event, Vector3 eye, Breakables things, RobotFigure[] figures, Armoury armoury) {
        if (source.set(event.x(), event.y(), event.z()).dst(eye) > SEEN_WITHIN) {
            return;
        }
        if (event.kind() == Event.Kind.SMASH) {
            smash(things.all.get((int) event.amount()), armoury);
        } else if (event.kind() == Event.Kind.PHASE) {
            shed(figures[event.source()], armoury);
        } else if (event.kind() == Event.Kind.KNOCK_OUT) {
            for (RobotFigure figure : figures) {
                if (figure.posed()
                        && !figure.robot.present()
                        && figure.robot.middle(point).dst(source) < LAST_MOVE) {
                    burst(figure, armoury);
                    if (figure.robot.kind.isBoss()) {
                        shed(figure, armoury);
                    }
                    figure.hide();
                }
            }
        }
    }

    private void smash(Breakable thing, Armoury armoury) {
        Mould mould = armoury.broken(thing.kind());
        Wreck wreck = begin(mould, thing.y(), false);
        joint.stand(thing.x(), thing.y(), thing.z(), thing.heading());
        for (int part = 0; part < mould.boxes.length; part++) {
            wreck.fling(part, joint, mould.boxes[part], source, SMASH_SPEED);
        }
    }

    /** The two parts at its heart and every third of the rest are lost in the fire. */
    private void burst(RobotFigure figure, Armoury armoury) {
        Robot robot = figure.robot;
        Mould mould = armoury.far(robot.kind.body());
        Wreck wreck = begin(mould, robot.floor - (robot.floor < -0.5f ? SEABED : 0), true);
        // The Warden's face is its shell, which shatters.
        for (int part = robot.kind.body() == RobotKind.Body.WARDEN ? 3 : 2; part < mould.boxes.length; part++) {
            if (part % 3 != 1) {
                wreck.fling(part, figure.joints()[part], mould.boxes[part], source, BURST_SPEED);
            }
        }
    }

    /** Torn plates burst from all round a boss's trunk, as it loses a phase or the fight. */
    private void shed(RobotFigure figure, Armoury armoury) {
        if (figure.posed()) {
            Robot robot = figure.robot;
            Mould mould = armoury.scrap();
            Wreck wreck = begin(mould, robot.floor, true);
            for (int plate = 0; plate < ScrapModel.PLATES; plate++) {
                joint.stand(robot.position.x, robot.position.y, robot.position.z, 137.5f * plate)
                        .move(0, robot.kind.height() * (0.5f + 0.02f * plate), -robot.kind.radius());
                joint.size = 0.7f + 0.25f * (plate % 4);
                wreck.fling(plate, joint, mould.boxes[plate], source, BURST_SPEED);
            }
            joint.size = 1;
        }
    }

    /** The oldest wreck makes way. */
    private Wreck begin(Mould mould, float floor, boolean hot) {
        Heap heap = heaps[next];
        next = (next + 1) % MOST_WRECKS;
        heap.mould = mould;
        heap.hot = hot;
        heap.origin.set(source);
        heap.wreck.begin(floor);
        return heap.wreck;
    }

    void show(float seconds, Troupe troupe, Glare glare) {
        for (Heap heap : heaps) {
            Mould mould = heap.mould;
            if (mould != null && !heap.wreck.over()) {
                heap.wreck.step(seconds);
                float heat = heap.hot ? Ramps.smooth(COOLING_SECONDS, 0, heap.wreck.age()) : 0;
                look.heat = heat * heat;
                glare.shine(look, heap.origin, 0);
                mould.show(troupe, look, heap.wreck.joints);
            }
        }
    }
}
