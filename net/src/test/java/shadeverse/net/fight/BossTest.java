package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.net.Playground;
import shadeverse.net.script.Pilot;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

/** Bots with a player's controls, against the shipped bosses in the shipped realm. */
class BossTest {
    private static final int LONGEST_FIGHT = 240 * Ticks.PER_SECOND;

    private static Bout facing(String boss) {
        Place lair = Bout.at("street").robot(boss).district.lair();
        Place start = boss.equals("Captain")
                ? Playground.place("boss")
                : new Place("fair", lair.x(), lair.y(), lair.z() + 12, 0, 0);
        return new Bout(Pilot.inRealm(Playground.CONTENT, Playground.REALM, Playground.WORLD, start));
    }

    @Test
    void theCaptainIsThreeTimesTheHerosSizeAndFiresVolleysOfThree() {
        Bout bout = facing("Captain");
        Robot captain = bout.robot("Captain");
        assertThat(captain.kind.height()).isCloseTo(3 * HeroState.HEIGHT, within(0.01f));
        bout.until(() -> captain.doing == Doing.ATTACK && captain.attack.name().equals("volley"))
                .until(() -> captain.doing != Doing.ATTACK);
        assertThat(bout.all(Event.Kind.BOLT))
                .filteredOn(bolt -> bolt.source() == captain.id)
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rooftop", "street", "beach", "lake"})
    void onceRousedHeFollowsAnywhere(String place) {
        Bout bout = facing("Captain").until(Event.Kind.NOTICE);
        Robot captain = bout.robot("Captain");
        Place there = Playground.place(place);
        bout.hero.position.set(there.x(), there.y(), there.z());
        bout.until(() -> captain.doing == Doing.ATTACK && captain.position.dst(bout.hero.position) < 30);
    }

    @Test
    void heComesOverTheEdgeForAHeroWhoHidesUnderTheQuay() {
        Bout bout = facing("Captain").until(Event.Kind.NOTICE);
        Robot captain = bout.robot("Captain");
        bout.hero.position.set(StreetGrid.ISLAND.minX() - 1, -3, captain.position.z);

        bout.play(1).until(Event.Kind.HURT);

        assertThat(bout.hero.stance).isEqualTo(Stance.SWIM);
    }

    @Test
    void aBeatenBossShuddersBeforeItBursts() {
        Bout bout = facing("Captain").until(Event.Kind.NOTICE);
        Robot captain = bout.robot("Captain");
        captain.phase = 2;
        captain.openTicks = 99;
        captain.health = 0.1f;

        bout.tap(Button.SHOT).until(() -> captain.health == 0).play(1);
        assertThat(captain.doing).isEqualTo(Doing.STUNNED);

        assertThat(bout.play(0.2f).all(Event.Kind.KNOCK_OUT)).hasSize(1);
    }

    @Test
    void aBotThatOnlyMashesMeleeIsDownedByTheCaptain() {
        Bout bout = facing("Captain");
        Robot captain = bout.robot("Captain");
        while (bout.all(Event.Kind.DOWNED).stream().noneMatch(downed -> downed.source() == bout.hero.id)) {
            assertThat(bout.pilot.room().tick()).isLessThan(Ticks.of(60));
            bout.face(captain.position);
            bout.pilot.move(0, 1);
            bout.tap(Button.MELEE).play(0.1f);
        }
        assertThat(captain.health).isEqualTo(captain.kind.health());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Captain", "Warden"})
    void aBotThatUsesEveryToolWins(String name) {
        Bout bout = facing(name);
        Robot boss = bout.robot(name);
        while (boss.present()) {
            assertThat(bout.pilot.room().tick())
                    .as("ticks, with %s health left and the hero at %s", boss.health, bout.hero.position)
                    .isLessThan(LONGEST_FIGHT);
            act(bout, boss);
        }
        assertThat(boss.health).isZero();
        assertThat(bout.all(Event.Kind.PHASE)).hasSize(boss.kind.phases().size() - 1);
    }

    static void act(Bout bout, Robot boss) {
        float metres = boss.distanceTo(bout.hero.position);
        bout.face(boss.position);
        bout.pilot.move(0, metres > 4 ? 1 : 0.3f);
        if (bout.hero.stance == Stance.SWIM) {
            // There is nothing to swing from at sea.
            Place lair = boss.district.lair();
            bout.face(new Vector3(lair.x(), 0, lair.z()));
            bout.pilot.move(0, 1);
            bout.tap(Button.JUMP).play(0.8f);
        } else if (!boss.guarded()) {
            bout.tap(metres < 7 ? Button.MELEE : Button.SHOT).play(0.1f);
        } else if (boss.doing == Doing.ATTACK
                && boss.attack.windUp() - boss.ticks < 10
                && boss.ticks < boss.attack.windUp()) {
            bout.pilot.move(1, 0);
            bout.tap(Button.DODGE).play(0.3f);
        } else {
            open(bout, boss, metres);
        }
    }

    private static void open(Bout bout, Robot boss, float metres) {
        switch (boss.currentPhase().openedBy().get(0)) {
            case SHOT -> bout.tap(Button.SHOT).play(0.2f);
            case SHOCK -> bout.hold(Button.SHOT, metres < 20 ? 1.5f : 0.05f);
            case SLAM -> bout.hold(Button.MELEE, metres < 5 ? 1.2f : 0.05f);
            default -> swingAt(bout, boss);
        }
    }

    /** Backs off, springs from a web, and kicks as the boss comes in reach. */
    private static void swingAt(Bout bout, Robot boss) {
        bout.pilot.move(0, -1);
        bout.play(0.7f).face(boss.position);
        bout.pilot.move(0, 1);
        bout.tap(Button.WEB);
        for (int i = 0;
                i < Ticks.PER_SECOND && !(bout.hero.fight.target == boss.id && bout.hero.velocity.len() > 26);
                i++) {
            bout.tick().face(boss.position);
        }
        bout.tap(Button.MELEE).play(0.6f);
    }
}
