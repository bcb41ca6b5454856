package shadeverse.sim.hero;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;
import shadeverse.sim.world.Anchor;

class HeroStateTest {
    @Test
    void aCopyLeavesOutNoField() throws IllegalAccessException {
        HeroState hero = new HeroState();
        changeEveryField(hero);
        HeroState copy = new HeroState();
        copy.set(hero);
        assertThat(copy).usingRecursiveComparison().isEqualTo(hero);
    }

    private static void changeEveryField(Object owner) throws IllegalAccessException {
        for (Field field : owner.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            Object value = field.get(owner);
            if (value instanceof Vector3 vector) {
                vector.add(1, 2, 3);
            } else if (value instanceof Anchor || value instanceof FightState) {
                changeEveryField(value);
            } else if (value instanceof Boolean flag) {
                field.set(owner, !flag);
            } else if (value instanceof Enum<?> constant) {
                Object[] constants = constant.getDeclaringClass().getEnumConstants();
                field.set(owner, constants[constants.length - 1]);
            } else {
                field.setInt(owner, 7);
            }
        }
    }
}
