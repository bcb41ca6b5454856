package shadeverse.sim.rules;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.sim.hero.HeroState;

/** The words that ask and change nothing. */
final class Questions {
    private Questions() {}

    static void teach(Vocabulary words) {
        words.function("min", 2, s -> Math.min(s.number(0), s.number(1)));
        words.function("max", 2, s -> Math.max(s.number(0), s.number(1)));
        words.function("abs", 1, s -> Math.abs(s.number(0)));
        words.function("floor", 1, s -> Math.floor(s.number(0)));
        words.function("sin", 1, s -> MathUtils.sinDeg((float) (s.number(0) % 360)));
        words.function("cos", 1, s -> MathUtils.cosDeg((float) (s.number(0) % 360)));
        words.function("random", 2, s -> s.number(0) + (s.number(1) - s.number(0)) * s.referee.dice.nextFloat());
        words.function("thing", 1, s -> Values.of(s.referee.thing(s.text(0))));
        words.function("part", 2, s -> part(s.thing(0), s.number(1)));
        words.function(
                "distance", 2, s -> s.entity(0).position().dst(s.entity(1).position()));
        words.function("inside", 1, s -> Values.of(s.thing(0).gapTo(s.player.position()) < 0));
        words.function(
                "ground", 1, s -> s.referee.combat.fray.floorUnder(s.entity(0).position(), 0));
        words.function("count", 3, Questions::count);
        words.function("nearest", 2, Questions::nearest);

        words.field("x", (entity, s) -> entity.position().x);
        words.field("y", (entity, s) -> entity.position().y);
        words.field("z", (entity, s) -> entity.position().z);
        words.field("vx", (entity, s) -> entity.velocity().x);
        words.field("vy", (entity, s) -> entity.velocity().y);
        words.field("vz", (entity, s) -> entity.velocity().z);
        words.field("speed", (entity, s) -> entity.velocity().len());
        words.field("present", (entity, s) -> Values.of(entity.present(s.player)));
        words.field("kind", (entity, s) -> s.referee.book.text(entity.kind));
        words.field(
                "name",
                (entity, s) -> s.referee.book.text(Scope.thing(entity).plan.name()));
        words.field(
                "title",
                (entity, s) -> s.referee.book.text(Scope.thing(entity).plan.title()));
        words.field("heading", (entity, s) -> Scope.thing(entity).heading);
        words.field("radius", (entity, s) -> Scope.thing(entity).plan.radius());
        words.field("parent", (entity, s) -> Values.of(Scope.thing(entity).parent));
        words.field("index", (entity, s) -> Scope.thing(entity).index);
        words.field("parts", (entity, s) -> Scope.thing(entity).parts.size());
        words.field("health", (entity, s) -> entity instanceof Foe foe ? foe.robot.health : hero(entity).fight.health);
        words.field(
                "stance", (entity, s) -> s.referee.book.text(hero(entity).stance.label()));
        words.field("clearance", (entity, s) -> hero(entity).clearance);
    }

    /** Whether an entity is of a kind, where "robot" stands for every robot's. */
    static boolean isA(Entity entity, String kind) {
        return entity.kind.equals(kind) || (entity instanceof Foe && kind.equals("robot"));
    }

    private static HeroState hero(Entity entity) {
        if (entity instanceof Player player) {
            return player.hero;
        }
        throw new Fault("a hero was needed, not a " + entity.kind);
    }

    private static double part(Thing thing, double index) {
        return index >= 0 && index < thing.parts.size() ? Values.of(thing.parts.get((int) index)) : 0;
    }

    private static double count(Scope scope) {
        List<Entity> all = scope.referee.ofKind(scope.text(0));
        Vector3 centre = scope.entity(1).position();
        int count = 0;
        for (int i = 0; i < all.size(); i++) {
            Entity entity = all.get(i);
            count += entity.present(scope.player) && entity.position().dst(centre) <= scope.number(2) ? 1 : 0;
        }
        return count;
    }

    private static double nearest(Scope scope) {
        List<Entity> all = scope.referee.ofKind(scope.text(0));
        Vector3 centre = scope.entity(1).position();
        Entity nearest = null;
        for (int i = 0; i < all.size(); i++) {
            Entity entity = all.get(i);
            if (entity.present(scope.player)
                    && (nearest == null
                            || entity.position().dst2(centre)
                                    < nearest.position().dst2(centre))) {
                nearest = entity;
            }
        }
        return Values.of(nearest);
    }
}
