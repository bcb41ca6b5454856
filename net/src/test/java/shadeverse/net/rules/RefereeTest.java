package shadeverse.net.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.net.Playground;
import shadeverse.net.script.Pilot;
import shadeverse.sim.hero.Button;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.world.World;

class RefereeTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final World WORLD = REALM.world();

    /** Twenty metres down the avenue from where the hero starts. */
    private static final String THINGS = """
            [{"name": "gate", "kind": "hoop", "at": [230, 1, -163], "radius": 3, "state": {"worth": 5, "hue": "red"},
              "parts": [{"kind": "post", "at": [230, 0, -166]}, {"kind": "post", "at": [230, 0, -160], "hidden": true}]}]""";

    private final Progress progress = new Progress();
    private final List<Notice> notices = new ArrayList<>();
    private final Pilot pilot =
            Pilot.inRealm(Playground.CONTENT, REALM, WORLD, REALM.places().get(0));
    private Player player;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1 + 2 * 3 - 4 / 2; 5
            -(1 + 2) * -2; 6
            -1 % 4; 3
            2 < 3 && !(2 >= 3) || 1 / 0; 1
            0 ? 1 : 0 ? 2 : 3; 3
            max(min(7, 4), abs(-2)) + floor(1.5); 5
            thing('gate').worth * thing('gate').parts; 10
            thing('gate').hue == 'red' && thing('gate').kind != 'post'; 1
            part(thing('gate'), 1).parent == thing('gate') && !part(thing('gate'), 2); 1
            count('post', thing('gate'), 4) + count('post', hero, 4); 1
            nearest('post', hero).index == 0 && hero.stance == 'ground'; 1
            floor(distance(hero, thing('gate'))); 20
            hero.neverSet + saved.neverSet + 1; 1
            """)
    void expressionsMeanWhatTheySay(String expression, double value) {
        play("{\"on\": \"join\", \"do\": [\"saved.answer = " + expression + "\"]}")
                .pass(1);
        assertThat(notices).isEmpty();
        assertThat(progress.number("answer")).isEqualTo(value);
    }

    @Test
    void runningThroughAThingEntersAndLeavesItOnce() {
        play("""
                {"on": "enter", "of": "hoop", "do": ["it.saved.entered += 1", "score('hoop', it.worth)", "counter('hoops', 1, 3)"]},
                {"on": "enter", "of": "post", "do": ["saved.wrong = 1"]},
                {"on": "leave", "if": "it.saved.entered", "do": ["saved.left += 1", "speak('hello')"]}""");
        pilot.move(0, 1);
        pass(120);
        assertThat(progress.numbers()).isEqualTo(Map.of("gate.entered", 1.0, "left", 1.0, "score", 5.0));
        assertThat(notices).extracting(Notice::kind).containsExactly(Notice.Kind.SCORE, Notice.Kind.SPEECH);
        assertThat(player.counters).singleElement().matches(counter -> counter.total == 3);
    }

    @Test
    void timersKeepTheirSubjectAndCheckTheirConditionWhenTheyRing() {
        play("""
                {"on": "join", "do": [{"partsOf": "thing('gate')", "do": [
                    {"after": "1 + other.index", "if": "saved.seconds < 2", "do": ["other.saved.rang = time"], "else": ["saved.late = 1"]}]}]},
                {"every": 0.5, "do": ["saved.seconds += 0.5"]}""").pass(180);
        assertThat(progress.number("gate-0.rang")).isCloseTo(1, within(0.02));
        assertThat(progress.numbers())
                .containsEntry("late", 1.0)
                .containsEntry("seconds", 3.0)
                .doesNotContainKey("gate-1.rang");
    }

    @Test
    void aBoundButtonRaisesItsEventAndARuleCanTeleportAndPush() {
        play("""
                {"on": "join", "do": ["bind('use', 'Go', 'go', thing('gate'))"]},
                {"on": "go", "do": ["unbind('use')", "teleport(hero, it.x, 40, it.z, 90)", "push(hero, 0, 30, 0)"]}""").pass(1);
        pilot.press(Button.USE);
        pass(1);
        assertThat(pilot.room().previous(0).position)
                .as("no blend across the jump")
                .isEqualTo(new Vector3(230, 40, -163));
        pass(10);
        assertThat(pilot.hero().position.y).isGreaterThan(43);
        assertThat(player.bindings).isEmpty();
    }

    @Test
    void aSpawnedRobotKeepsItsStateUntilItIsBeaten() {
        play("""
                {"on": "join", "do": ["world.foe = spawn('trooper', hero.x - 3, 1, hero.z)", "world.foe.prize = 7"]},
                {"on": "hit", "do": ["saved.hits += 1"]},
                {"on": "beaten", "of": "robot", "do": ["saved.won += it.prize", {"after": "0.1", "do": ["saved.won += it.prize"]}]}""");
        for (int blow = 0; blow < 12; blow++) {
            pilot.press(Button.MELEE);
            pass(2);
            pilot.release(Button.MELEE);
            pass(20);
        }
        assertThat(progress.number("hits")).isPositive();
        assertThat(progress.number("won")).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            raise('join', nothing, 0); more than 50000 steps
            saved.n = 1 / 0; divided by 0
            saved.n = hero; a number was needed
            hide(hero); a thing was needed
            it.n = 1; there is none
            teleport(hero, 0, 0, 99999, 0); outside the world
            count('hop', hero, 1); nothing is of the kind hop
            """)
    void aFailingRuleIsNamedOnceAndTheOthersPlayOn(String line, String cause) {
        play("{\"on\": \"join\", \"do\": [\"" + line + "\"]}, {\"every\": 1, \"do\": [\"saved.seconds += 1\"]}")
                .pass(120);
        assertThat(notices)
                .singleElement()
                .extracting(Notice::text)
                .asString()
                .startsWith("content/test.json, rules[0] was stopped")
                .contains(cause);
        assertThat(progress.number("seconds")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            hero.x = 1; can only be read
            hid(it); calls hid
            hide(it, 2); gives hide 2 values, and it takes 1
            banner('Hi); never closed
            orbs += 1; names orbs
            (1 + 2; ends where it needs )
            1 2; has 2 where it needs nothing more
            1.2.3; not a number
            ((((((((((((((((((((((((((1)))))))))))))))))))))))))); nested more than 24 deep
            """)
    void aMistakeInARuleIsRefusedWithItsPlace(String line, String cause) {
        assertThatThrownBy(() -> play("{\"on\": \"join\", \"do\": [\"" + line + "\"]}"))
                .isInstanceOf(JsonException.class)
                .hasMessageContainingAll("content/test.json", "rules[0].do[0]", cause);
    }

    private RefereeTest play(String rules) {
        Rulebook book = Rulebook.load(path -> path.equals(Rulebook.FILE)
                ? "{\"files\": [\"test.json\"]}"
                : "{\"things\": " + THINGS + ", \"rules\": [" + rules + "]}");
        player = pilot.room().playBy(book).join(pilot.hero(), progress);
        return this;
    }

    private void pass(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            pilot.step();
            notices.addAll(pilot.room().notices());
        }
    }
}
