package shadeverse.sim.rules;

/** A referee's state, for copying to one that runs no rules. Each has one player, so their entities are numbered alike. */
public final class Replica {
    private final Referee referee;
    private final Player player;

    public Replica(Referee referee, Player player) {
        this.referee = referee;
        this.player = player;
    }

    public int entities() {
        return player.id + 1;
    }

    public int variables() {
        return referee.book.variables.size();
    }

    public Entity entity(int id) {
        return referee.entity(Values.ofEntity(id));
    }

    /** Goes up whenever one of an entity's variables changes. */
    public int changes(Entity entity) {
        return entity.changes;
    }

    public double get(Entity entity, int variable) {
        return entity.get(variable);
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
