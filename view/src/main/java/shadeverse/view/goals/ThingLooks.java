package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Tint;

/** Gives each kind of thing its {@link Appearance}. A kind that has none is invisible. */
public final class ThingLooks {
    /** The things in reach are chosen afresh whenever the eye has gone this far. */
    private static final float MARGIN = 40;

    private final TreeMap<String, Appearance> byKind = new TreeMap<>();
    private final List<Dressed> all = new ArrayList<>();
    private final List<Dressed> near = new ArrayList<>();
    private final Vector3 sortedAt = new Vector3();
    private final Vector3 at = new Vector3();
    private final Layers layers;
    private @Nullable Referee known;

    private record Dressed(Thing thing, Appearance look) {}

    public ThingLooks(Layers layers) {
        this.layers = layers;
        byKind.put("race", new StartLook(layers));
        byKind.put("ring", new RingLook(layers));
        byKind.put("beacon", new BeaconLook(layers));
        byKind.put("orb", new OrbLook(layers));
        byKind.put("lair", new GoalLook(layers, Tint.DANGER));
        byKind.put("yard", new GoalLook(layers, Tint.GHOST));
        byKind.put("getaway", new LootLook(layers));
        byKind.put("courier", new LootLook(layers));
        byKind.put("hoop", new RingLook(layers));
        byKind.put("jammer", new TaskLook(layers, Tint.DANGER, 70));
        byKind.put("mine", new TaskLook(layers, Tint.DANGER, 0));
        byKind.put("load", new TaskLook(layers, Tint.GOLD, 70));
        byKind.put("stand", new StandLook(layers));
        byKind.put("runaway", new RunawayLook(layers));
        byKind.put("faller", new FallerLook(layers));
    }

    /** Starts the flourishes of this frame's cues, and what things shed. */
    public void emit(Shot shot) {
        Referee referee = shot.referee;
        Player viewer = shot.viewer;
        for (int i = 0; referee != null && viewer != null && referee.equals(known) && i < near.size(); i++) {
            if (place(near.get(i), viewer, shot)) {
                near.get(i).look().emit(near.get(i).thing(), at, referee);
            }
        }
        for (int i = 0; i < shot.notices.size(); i++) {
            Notice notice = shot.notices.get(i);
            Entity about = notice.kind() == Notice.Kind.CUE ? notice.about() : null;
            if (about != null && notice.text().equals("arrive")) {
                Arrival.emit(layers, about.position());
            } else if (about instanceof Thing thing) {
                Appearance look = byKind.get(thing.kind);
                if (look != null) {
                    layers.dice.setSeed(thing.id);
                    look.cue(notice.text(), thing, notice.amount());
                }
            }
        }
    }

    public void show(Shot shot) {
        Referee referee = shot.referee;
        Player viewer = shot.viewer;
        if (referee == null || viewer == null) {
            return;
        }
        // Things may be moved too, so the choice is also made once a second.
        if (meet(referee) || layers.due(1) > 0 || sortedAt.dst2(layers.eye) > MARGIN * MARGIN) {
            sort();
        }
        for (int i = 0; i < near.size(); i++) {
            if (place(near.get(i), viewer, shot)) {
                near.get(i).look().show(near.get(i).thing(), at, referee, viewer);
            }
        }
    }

    /** Returns whether it is to be shown, and if so finds where it is between ticks. */
    private boolean place(Dressed dressed, Player viewer, Shot shot) {
        Thing thing = dressed.thing();
        boolean shown = thing.present(viewer) && within(thing, dressed.look().reach());
        if (shown) {
            at.set(thing.position()).mulAdd(thing.velocity(), (shot.alpha - 1) * Ticks.SECONDS);
        }
        return shown;
    }

    /** Returns whether the referee is a new one. */
    private boolean meet(Referee referee) {
        if (referee.equals(known)) {
            return false;
        }
        known = referee;
        all.clear();
        for (Thing thing : referee.things) {
            Appearance look = byKind.get(thing.kind);
            if (look != null) {
                all.add(new Dressed(thing, look));
            }
        }
        return true;
    }

    private void sort() {
        sortedAt.set(layers.eye);
        near.clear();
        for (int i = 0; i < all.size(); i++) {
            if (within(all.get(i).thing(), all.get(i).look().reach() + MARGIN)) {
                near.add(all.get(i));
            }
        }
    }

    private boolean within(Thing thing, float metres) {
        return thing.position().dst2(layers.eye) < metres * metres;
    }
}
