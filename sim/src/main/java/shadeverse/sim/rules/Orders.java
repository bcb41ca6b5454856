package shadeverse.sim.rules;

import shadeverse.sim.robots.Robot;

/** The words that tell the companion and the robots where to go. */
final class Orders {
    private static final float FASTEST = 60;

    private Orders() {}

    static void teach(Vocabulary words) {
        words.action("lead", 1, s -> s.player.lead = s.value(0) == 0 ? null : s.entity(0));
        words.action("dismiss", 1, s -> robot(s).dismiss());
        words.action("send", 3, s -> robot(s).send(s.entity(1).position(), (float) Math.min(s.number(2), FASTEST)));
        words.action("toughen", 2, s -> robot(s).health += robot(s).health > 0 ? (float) Math.max(0, s.number(1)) : 0);
        words.function("bound", 1, Orders::bound);
    }

    private static Robot robot(Scope scope) {
        if (scope.entity(0) instanceof Foe foe) {
            return foe.robot;
        }
        throw new Fault("a robot was needed, not a " + scope.entity(0).kind);
    }

    /** The event that a button raises, so that one rule need not take it from another. */
    private static double bound(Scope scope) {
        for (int i = 0; i < scope.player.bindings.size(); i++) {
            Player.Binding binding = scope.player.bindings.get(i);
            if (binding.button().label().equals(scope.text(0))) {
                return scope.referee.book.text(binding.event());
            }
        }
        return 0;
    }
}
