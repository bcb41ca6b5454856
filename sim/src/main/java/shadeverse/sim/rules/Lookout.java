package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Command;
import shadeverse.sim.json.Json;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** Watches the simulation, and raises the events that rules listen for. */
final class Lookout {
    /** Each player's nearby things are chosen this often, with a margin that nothing can cross meanwhile. */
    private static final int SORT_TICKS = 30;

    private static final float MARGIN = 90;

    private final Referee referee;
    private final List<Foe> foes;
    private final List<String> eventNames = new ArrayList<>();
    private final List<Robot> beaten;
    private final Vector3 chest = new Vector3();

    Lookout(Referee referee, List<Foe> foes) {
        this.referee = referee;
        this.foes = foes;
        beaten = referee.combat.fray.knockedOut;
        for (Event.Kind kind : Event.Kind.values()) {
            eventNames.add(Json.label(kind));
        }
    }

    @SuppressWarnings("EnumOrdinal") // A list beside the constants, made just above.
    void hear(Event.Kind kind, int source, float amount) {
        boolean ofHero = kind.ofHero();
        for (int i = 0; i < referee.players.size() && source >= 0; i++) {
            Player player = referee.players.get(i);
            if (!ofHero || player.hero.id == source) {
                referee.raise(eventNames.get(kind.ordinal()), player, ofHero ? null : foes.get(source), amount);
            }
        }
    }

    void watch() {
        for (int i = 0; i < referee.players.size(); i++) {
            watch(referee.players.get(i));
        }
    }

    /** Once the rules have heard of them. */
    void forgetTheBeaten() {
        for (int i = 0; i < beaten.size(); i++) {
            if (!beaten.get(i).present()) {
                referee.foe(beaten.get(i)).forget();
            }
        }
    }

    private void watch(Player player) {
        for (int i = 0; i < beaten.size(); i++) {
            referee.raise("beaten", player, referee.foe(beaten.get(i)), 0);
        }
        if (player.hero.stance != player.lastStance) {
            player.lastStance = player.hero.stance;
            referee.raise("stance", player, null, 0);
        }
        Command command = referee.combat.fray.commands.get(player.hero.id);
        for (int i = 0; i < player.bindings.size(); i++) {
            Player.Binding binding = player.bindings.get(i);
            if (command.wasPressed(binding.button())) {
                referee.raise(binding.event(), player, binding.about(), 0);
            }
        }
        cross(player);
    }

    private void cross(Player player) {
        Fray.chest(player.hero, chest);
        if (referee.tick >= player.sortedTick + SORT_TICKS) {
            player.sortedTick = referee.tick;
            player.near.clear();
            for (int i = 0; i < referee.things.size(); i++) {
                Thing thing = referee.things.get(i);
                if (player.inside.get(thing.id)
                        || (thing.present(player) && thing.plan.radius() > 0 && thing.gapTo(chest) < MARGIN)) {
                    player.near.add(thing);
                }
            }
        }
        for (int i = 0; i < player.near.size(); i++) {
            Thing thing = player.near.get(i);
            boolean inside = thing.present(player) && thing.gapTo(chest) < 0;
            if (inside != player.inside.get(thing.id)) {
                player.inside.flip(thing.id);
                referee.raise(inside ? "enter" : "leave", player, thing, 0);
            }
        }
    }
}
