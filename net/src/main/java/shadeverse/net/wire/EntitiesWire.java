package shadeverse.net.wire;

import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Replica;
import shadeverse.sim.rules.Thing;

/** The variables of the rules' entities, and where its things are. Both ends start from what the content says. */
final class EntitiesWire {
    private static final float STEP = 1 / 16f;

    /** A thing's place, velocity and heading in steps, and whether it is shown. */
    private static final int POSE = 8;

    private final Coder coder;
    private final Replica replica;
    private final Player player;
    private final Entity[] entities;
    private final Odds gaps = new Odds();
    private final Odds slots = new Odds();
    private final Odds whole = new Odds();
    private final Odds size = new Odds();
    private final Odds[] ofPose = Odds.several(POSE);
    private final int[] pose = new int[POSE];

    /** By entity, as they were last sent. */
    private final int[][] poses;

    private final double[][] variables;
    private final int[] changes;

    EntitiesWire(Coder coder, Replica replica, Player player) {
        this.coder = coder;
        this.replica = replica;
        this.player = player;
        entities = new Entity[replica.entities()];
        poses = new int[entities.length][POSE];
        variables = new double[entities.length][0];
        changes = new int[entities.length];
        for (int i = 0; i < entities.length; i++) {
            entities[i] = replica.entity(i);
            changes[i] = -1;
            if (entities[i] instanceof Thing thing) {
                Thing.Plan plan = thing.plan;
                measure(new Vector3(plan.x(), plan.y(), plan.z()), Vector3.Zero, plan.heading(), !plan.hidden());
                poses[i] = pose.clone();
                for (int at = 0; at < plan.state().size(); at += 2) {
                    remember(i, plan.state().get(at).intValue(), plan.state().get(at + 1));
                }
            }
        }
    }

    /** For each entity that has changed, how many on it is from the last, and then 0. */
    void code() {
        for (int at = -1; ; ) {
            int next = coder.reading ? entities.length : nextChanged(at + 1);
            int gap = coder.index(gaps, next < entities.length ? next - at : 0, entities.length - at);
            if (gap == 0) {
                return;
            }
            at += gap;
            if (entities[at] instanceof Thing thing) {
                codePose(thing, poses[at]);
            }
            codeVariables(at);
        }
    }

    private int nextChanged(int from) {
        int at = from;
        while (at < entities.length && !moved(at) && nextVariable(at, 0) == replica.variables()) {
            at++;
        }
        return at;
    }

    /** A thing that is hidden from this player may go where it likes. */
    private boolean moved(int at) {
        if (!(entities[at] instanceof Thing thing) || (poses[at][POSE - 1] == 0 && !thing.present(player))) {
            return false;
        }
        measure(thing.position(), thing.velocity(), thing.heading, thing.present(player));
        return !Arrays.equals(pose, poses[at]);
    }

    private int nextVariable(int at, int from) {
        if (changes[at] == replica.changes(entities[at])) {
            return replica.variables();
        }
        double[] sent = variables[at];
        int slot = from;
        while (slot < replica.variables() && replica.get(entities[at], slot) == (slot < sent.length ? sent[slot] : 0)) {
            slot++;
        }
        changes[at] = slot == replica.variables() ? replica.changes(entities[at]) : changes[at];
        return slot;
    }

    private void codePose(Thing thing, int[] sent) {
        measure(thing.position(), thing.velocity(), thing.heading, thing.present(player));
        for (int i = 0; i < POSE; i++) {
            sent[i] += coder.number(ofPose[i], pose[i] - sent[i]);
        }
        if (coder.reading) {
            thing.position().set(sent[0], sent[1], sent[2]).scl(STEP);
            thing.velocity().set(sent[3], sent[4], sent[5]).scl(STEP);
            thing.heading = sent[6] * STEP;
            replica.show(thing, sent[POSE - 1] != 0);
        }
    }

    private void codeVariables(int at) {
        int count = replica.variables();
        for (int slot = -1; ; ) {
            int next = coder.reading ? count : nextVariable(at, slot + 1);
            int gap = coder.index(slots, next < count ? next - slot : 0, count - slot);
            if (gap == 0) {
                return;
            }
            slot += gap;
            double value = coder.real(whole, size, replica.get(entities[at], slot));
            remember(at, slot, value);
            if (coder.reading) {
                replica.set(entities[at], slot, value);
            }
        }
    }

    private void remember(int at, int slot, double value) {
        variables[at] = slot < variables[at].length ? variables[at] : Arrays.copyOf(variables[at], slot + 1);
        variables[at][slot] = value;
    }

    private void measure(Vector3 position, Vector3 velocity, float heading, boolean shown) {
        pose[0] = steps(position.x);
        pose[1] = steps(position.y);
        pose[2] = steps(position.z);
        pose[3] = steps(velocity.x);
        pose[4] = steps(velocity.y);
        pose[5] = steps(velocity.z);
        pose[6] = steps(heading);
        pose[POSE - 1] = shown ? 1 : 0;
    }

    private static int steps(float value) {
        return Row.steps(value, STEP);
    }
}
