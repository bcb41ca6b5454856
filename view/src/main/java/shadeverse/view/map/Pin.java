package shadeverse.view.map;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

/** A thing that the map shows. */
public record Pin(Thing thing, String icon, boolean travel) {
    /** Those that have an {@code icon}, are there for the player, and are either {@code known} or out of the fog. */
    public static List<Pin> of(Referee referee, Player player, Fog fog) {
        List<Pin> pins = new ArrayList<>();
        for (Thing thing : referee.things) {
            String icon = thing.present(player) ? referee.text(thing, "icon") : "";
            if (!icon.isEmpty()
                    && (referee.number(thing, "known") != 0 || !fog.covers(thing.position().x, thing.position().z))) {
                pins.add(new Pin(thing, icon, referee.number(thing, "travel") != 0));
            }
        }
        return pins;
    }

    public String title() {
        return thing.plan.title().isEmpty() ? thing.kind : thing.plan.title();
    }

    public float x() {
        return thing.position().x;
    }

    public float z() {
        return Atlas.leaned(thing.position().y, thing.position().z);
    }
}
