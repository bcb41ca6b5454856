package shadeverse.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * A rule's values are all doubles, so that running one allocates nothing. Texts and entities are numbered, in two ranges
 * far above any sum. 0 is false, and also nothing.
 */
final class Values {
    static final double LARGEST = 1e12;

    private static final double TEXTS = 2e12;
    private static final double ENTITIES = 3e12;

    private Values() {}

    static double of(boolean truth) {
        return truth ? 1 : 0;
    }

    static double ofText(int index) {
        return TEXTS + index;
    }

    static double of(@Nullable Entity entity) {
        return entity == null ? 0 : ofEntity(entity.id);
    }

    static double ofEntity(int id) {
        return ENTITIES + id;
    }

    static double number(double value) {
        // Written so that NaN fails too.
        if (!(Math.abs(value) <= LARGEST)) {
            throw new Fault("a number was needed, and this is text, an entity or too large");
        }
        return value;
    }

    static int textIndex(double value) {
        if (value < TEXTS || value >= ENTITIES) {
            throw new Fault("text was needed");
        }
        return (int) (value - TEXTS);
    }

    static int entityId(double value) {
        if (value < ENTITIES) {
            throw new Fault(value == 0 ? "an entity was needed, and there is none" : "an entity was needed");
        }
        return (int) (value - ENTITIES);
    }
}
