package shadeverse.sim.rules;

import java.util.TreeMap;
import java.util.function.Consumer;

/** The functions that rules can call, and the fields that every entity has. */
final class Vocabulary {
    /** Its code reads its arguments from the scope. */
    record Word(int arguments, Code code) {}

    interface Field {
        double of(Entity entity, Scope scope);
    }

    final TreeMap<String, Word> functions = new TreeMap<>();
    final TreeMap<String, Field> fields = new TreeMap<>();

    Vocabulary() {
        Questions.teach(this);
        Deeds.teach(this);
        Showing.teach(this);
        Orders.teach(this);
    }

    void function(String name, int arguments, Code code) {
        functions.put(name, new Word(arguments, code));
    }

    void action(String name, int arguments, Consumer<Scope> action) {
        function(name, arguments, scope -> {
            action.accept(scope);
            return 0;
        });
    }

    void field(String name, Field field) {
        fields.put(name, field);
    }
}
