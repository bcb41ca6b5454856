package shadeverse.sim.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.json.Json;

class RosterTest {
    private static final String ROSTER = """
            { "attacks": [{ "name": "jab", "style": "punch", "from": 0, "to": 2, "windUp": 0.5, "active": 0.1,
                            "recover": 0.5, "damage": 5, "count": 1 }],
              "robots": [{ "name": "boxer", "body": "trooper", "moves": "ground", "build": "light", "radius": 1,
                           "height": 2, "health": 3, "speed": 4, "notices": 20, "standOff": 5, "rest": 1, "open": 0,
                           "returns": 9, "phases": [{ "altitude": 0, "openedBy": [], "attacks": ["jab"] }] }],
              "forces": [{ "district": "city", "robots": [["boxer", 2]] }] }""";

    private static Roster read(String text) {
        return Json.read("robots.json", text, Roster::read);
    }

    @Test
    void aForceHasAnEntryForEachRobotAndAttacksAreFoundByName() {
        List<RobotKind> force = read(ROSTER).forces().get(0).robots();
        assertThat(force).hasSize(2);
        assertThat(force.get(0).footprint()).isEqualTo(2);
        assertThat(force.get(0).phases().get(0).attacks().get(0).windUp()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ["jab"]      | ["hook"]       | must be one of jab
            "boxer", 2   | "boxer", 2.5   | must be a whole number
            "boxer", 2   | "boxer"        | a robot's name and then how many
            "ground"     | "tunnel"       | must be one of ground, water, air
            "name": "jab" | "name": ""    | must be a name
            """)
    void aFaultIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(ROSTER.replace(right, wrong)))
                .hasMessageContaining("robots.json")
                .hasMessageContaining(message);
    }
}
