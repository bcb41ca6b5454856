package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.json.Json;

/** Compiles a rule's {@code do}: a list of lines, and of objects that choose, wait or repeat. */
final class Blocks {
    private static final double EVERYWHERE = 1e6;

    private Blocks() {}

    static Code steps(Rulebook book, Json list) {
        List<Code> steps = new ArrayList<>();
        for (Json step : list.list()) {
            steps.add(step.isText() ? Expressions.statement(book, step) : block(book, step));
        }
        Code[] all = steps.toArray(new Code[0]);
        return scope -> {
            for (Code step : all) {
                scope.referee.spend(1);
                step.run(scope);
            }
            return 0;
        };
    }

    /** Its {@code do}, under its {@code if} and with its {@code else}. */
    static Code guarded(Rulebook book, Json json) {
        Code yes = steps(book, json.field("do"));
        if (!json.has("if")) {
            return yes;
        }
        Code condition = Expressions.value(book, json.field("if"));
        Code no = json.has("else") ? steps(book, json.field("else")) : scope -> 0;
        return scope -> (condition.run(scope) != 0 ? yes : no).run(scope);
    }

    private static Code block(Rulebook book, Json json) {
        if (json.has("after")) {
            Code seconds = Expressions.value(
                    book, json.only("after", "if", "do", "else").field("after"));
            Code later = guarded(book, json);
            return scope -> scope.referee.later(Values.number(seconds.run(scope)), later, scope);
        }
        if (json.has("each")) {
            return each(book, json.only("each", "within", "of", "if", "do", "else"));
        }
        if (json.has("partsOf")) {
            return parts(book, json.only("partsOf", "if", "do", "else"));
        }
        return guarded(book, json.only("if", "do", "else"));
    }

    private static Code each(Rulebook book, Json json) {
        String kind = json.field("each").name();
        boolean area = json.has("within");
        Code reach = area ? Expressions.value(book, json.field("within")) : scope -> EVERYWHERE;
        Code centre = area ? Expressions.value(book, json.field("of")) : scope -> Values.of(scope.player);
        Code body = guarded(book, json);
        return scope -> {
            List<Entity> all = scope.referee.ofKind(kind);
            Vector3 middle = scope.referee.entity(centre.run(scope)).position();
            double metres = Values.number(reach.run(scope));
            for (int i = 0; i < all.size(); i++) {
                Entity entity = all.get(i);
                if (!area || (entity.present(scope.player) && entity.position().dst(middle) <= metres)) {
                    visit(scope, entity, body);
                }
            }
            return 0;
        };
    }

    private static Code parts(Rulebook book, Json json) {
        Code whole = Expressions.value(book, json.field("partsOf"));
        Code body = guarded(book, json);
        return scope -> {
            List<Thing> parts = Scope.thing(scope.referee.entity(whole.run(scope))).parts;
            scope.referee.spend(parts.size());
            for (int i = 0; i < parts.size(); i++) {
                visit(scope, parts.get(i), body);
            }
            return 0;
        };
    }

    private static void visit(Scope scope, Entity entity, Code body) {
        Entity outer = scope.other;
        scope.other = entity;
        body.run(scope);
        scope.other = outer;
    }
}
