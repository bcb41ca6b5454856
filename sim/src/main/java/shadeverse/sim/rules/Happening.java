package shadeverse.sim.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event that waits its turn, or the rest of a rule that waits for its time. They are reused. */
final class Happening {
    List<Rulebook.Rule> rules = List.of();

    @Nullable
    Code code;

    Scope scope;

    @Nullable
    Entity it;

    @Nullable
    Entity other;

    double amount;
    int dueTick;

    Happening(Scope scope) {
        this.scope = scope;
    }
}
