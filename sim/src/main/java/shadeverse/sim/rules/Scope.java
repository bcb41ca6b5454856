package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;

/** What a running rule can see. */
final class Scope {
    private static final int MOST_ARGUMENTS = 256;

    final Referee referee;
    final Player player;

    @Nullable
    Entity it;

    @Nullable
    Entity other;

    double amount;

    /** The arguments of the calls under way, and where the innermost call's begin. */
    final double[] arguments = new double[MOST_ARGUMENTS];

    int top;
    int base;

    Scope(Referee referee, Player player) {
        this.referee = referee;
        this.player = player;
    }

    double value(int argument) {
        return arguments[base + argument];
    }

    double number(int argument) {
        return Values.number(value(argument));
    }

    String text(int argument) {
        return referee.book.texts.get(Values.textIndex(value(argument)));
    }

    Entity entity(int argument) {
        return referee.entity(value(argument));
    }

    Thing thing(int argument) {
        return thing(entity(argument));
    }

    static Thing thing(Entity entity) {
        if (entity instanceof Thing thing) {
            return thing;
        }
        throw new Fault("a thing was needed, not a " + entity.kind);
    }

    /** Three arguments in a row. */
    Vector3 vector(int first, Vector3 out) {
        return out.set((float) number(first), (float) number(first + 1), (float) number(first + 2));
    }

    double tell(Notice.Kind kind, String text, double figure, @Nullable Entity about) {
        referee.tell(new Notice(kind, player, text, figure, about));
        return 0;
    }
}
