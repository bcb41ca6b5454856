package shadeverse.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * A referee's state as one player may know it, for copying to a referee that runs no rules and has only that player.
 * Entities are numbered alike in both: the things, the robots, and last the player.
 */
public final class Replica {
    private final Referee referee;
    private final Player player;
    private final int last;

    public Replica(Referee referee, Player player) {
        this.referee = referee;
        this.player = player;
        last = referee.things.size() + referee.combat.fray.robots.length;
    }

    public int entities() {
        return last + 1;
    }

    public int variables() {
        return referee.book.variables.size();
    }

    public Entity entity(int number) {
        return number == last ? player : referee.entity(Values.ofEntity(number));
    }

    /** -1 for nothing, and for another player. */
    public int numberOf(@Nullable Entity entity) {
        return entity == null ? -1 : entity.id < last ? entity.id : entity.id == player.id ? last : -1;
    }

    /** Goes up whenever one of an entity's variables changes. */
    public int changes(Entity entity) {
        return entity.changes;
    }

    public double get(Entity entity, int variable) {
        double value = entity.get(variable);
        if (!Values.isEntity(value)) {
            return value;
        }
        int number = numberOf(referee.entity(value));
        return number < 0 ? 0 : Values.ofEntity(number);
    }

    public void set(Entity entity, int variable, double value) {
        entity.set(variable, value);
    }

    public void show(Thing thing, boolean shown) {
        if (shown != thing.present(player)) {
            player.shown.flip(thing.id);
        }
    }

    /** Sets the tick that the rules' {@code time} is read from. */
    public void setTick(int tick) {
        referee.tick = tick;
    }
}
