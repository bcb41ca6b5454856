package shadeverse.sim.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static double speed(String text) {
        return Json.read("f.json", text, json -> json.field("speed").number(-1000, 1000));
    }

    @Test
    void aFileEditedByHandOnWindowsIsRead() {
        assertThat(speed("\uFEFF// note\r\n{ /* another\r\n */ \"speed\": 22.5,\r\n}\r\n"))
                .isEqualTo(22.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-3", "0.1", "0.517", "1e2", "2.5E-3", "-12.75e+1"})
    void numbersAreReadExactly(String number) {
        assertThat(speed("{\"speed\": " + number + "}")).isEqualTo(Double.parseDouble(number));
    }

    @Test
    void escapesAreDecoded() {
        String option = "a\"\né";
        assertThat(Json.<String>read(
                        "f.json", "\"a\\\"\\n\\u00E9\"", json -> json.oneOf(List.of(option), text -> text)))
                .isEqualTo(option);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                        | expected a value but found the end of the file
            {"speed": [1 2]}          | expected a comma or ] but found "2"
            {"speed": tru}            | expected a value but found "tru"
            {"speed": NaN}            | expected a value but found "NaN"
            {"speed": 1.}             | expected a digit but found "}"
            {"speed": 01}             | expected a comma or } but found "1"
            {"speed": 1e999}          | a number is too large or has too many digits
            {speed: 1}                | expected a field name in double quotes but found "speed"
            {"speed": 1               | expected a comma or } but found the end of the file
            {"speed": "1              | expected a closing quote but found the end of the file
            {"speed": 1} x            | expected the end of the file but found "x"
            {"speed": 1} /*           | expected the end of the comment but found the end of the file
            {"speed": 1, "speed": 2}  | "speed" is given twice
            {"speed": 1, "sped": 2}   | "sped" is not a known field
            {"speed": 1, "a\\nb": 2}  | "a?b" is not a known field
            {"speed": null}           | "speed" must be a number, not null
            {"speed": 1001}           | "speed" must be from -1000 to 1000
            []                        | the file must be an object, not a list
            """)
    void aMistakeGetsOneSentenceThatNamesItsLine(String text, String problem) {
        assertThatThrownBy(() -> speed("\n/*\n*/" + text))
                .isInstanceOf(JsonException.class)
                .hasMessage("f.json, line 3: " + problem + ".");
    }

    @Test
    void deepNestingIsRefusedBeforeTheStackRunsOut() {
        assertThatThrownBy(() -> speed("[".repeat(500_000)))
                .hasMessage("f.json, line 1: the nesting is deeper than the limit of 16.");
    }

    @Test
    void aHugeFileIsRefusedUnread() {
        assertThatThrownBy(() -> speed(" ".repeat(Json.MAX_CHARS + 1)))
                .hasMessage("f.json is longer than the limit of 1000000 characters.");
    }
}
