package shadeverse.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyLayoutTest {
    private final KeyLayout keys = new KeyLayout("");

    @Test
    void twoControlsThatWantOneKeyTradePlacesAndBothAreNamed() {
        assertThat(keys.bind(KeyControl.JUMP, "Mouse2").sentence("Jump", "Space"))
                .isEqualTo("Jump is now Right click. Swing had it, and is now Space.");
        KeyLayout stored = new KeyLayout(keys.toText());
        assertThat(stored.control("Mouse2")).isEqualTo(KeyControl.JUMP);
        assertThat(stored.control("Space")).isEqualTo(KeyControl.WEB);
        stored.reset();
        assertThat(stored.control("Space")).isEqualTo(KeyControl.JUMP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Escape", "Enter", "NumpadEnter", "ControlLeft", "F5", "Key", "Keya", "Equal=", ""})
    void theMenusAndTheBrowserKeepTheirKeys(String code) {
        assertThat(keys.bind(KeyControl.JUMP, code).sentence("Jump", "Space")).contains("is kept for", "still Space");
        assertThat(keys.control(code)).isNull();
    }

    @Test
    void aSpareKeyGivesWayToABindingAndGoesWhenItsControlMoves() {
        assertThat(keys.control("KeyM")).isEqualTo(KeyControl.MELEE);
        keys.bind(KeyControl.MAP, "KeyM");
        assertThat(keys.control("KeyM")).isEqualTo(KeyControl.MAP);
        keys.bind(KeyControl.MELEE, "KeyF");
        assertThat(keys.control("Period")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[JUMP Escape]", "[JUMP KeyW]", "[JUMP ]", "[JUMP KeyF", "][", "[USE KeyF][JUMP <b>]"})
    void aDamagedLayoutIsTheStandardOne(String text) {
        assertThat(new KeyLayout(text).toText()).isEqualTo(keys.toText());
    }
}
