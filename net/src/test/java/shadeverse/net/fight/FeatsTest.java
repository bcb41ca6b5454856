package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.net.Playground;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

class FeatsTest {
    @Test
    void featsThatCountAreWonFromAnOlderSaveAndOnlyOnce() {
        Progress progress = new Progress();
        Quester bot = new Quester(Quester.OPENING, progress);
        bot.things("race").forEach(race -> progress.set(race.plan.name() + ".medal", 3));
        progress.set("drones", 9);
        progress.set("cars", 7);
        progress.set("catches", 6);
        bot.bout.tick();
        new Quester(Quester.OPENING, progress).bout.tick();
        assertThat(progress.numbers())
                .containsKeys("feat-golds.won", "feat-drones.won", "feat-cars.won")
                .containsEntry("feat-catches.have", 6.0)
                .containsEntry("feats", 3.0);
        assertThat(bot.referee.number(bot.thing("feat-golds"), "need"))
                .isEqualTo(bot.things("race").size());
    }

    @Test
    void aLongFallIntoTheSeaIsAFeatAndAShortOneIsOnlyProgress() {
        assertThat(dropFrom(100).numbers()).containsKey("feat-plunge.have").doesNotContainKey("feats");
        assertThat(dropFrom(160).numbers()).containsKey("feat-plunge.won");
    }

    @Test
    void aRunUpATallTowerIsAFeat() {
        Quester bot = pinned(new Place("foot", 93, 27, 26, 90, 0));
        bot.bout.pilot.move(0, 1);
        bot.bout.until(() -> bot.hero.position.y > 140 || bot.progress.number("feats") > 0);
        assertThat(bot.progress.numbers()).containsKey("feat-climb.won");
    }

    @Test
    void swingingOverTheBridgeIsAFeatAndFlyingIsNot() {
        Quester swinger = pinned(new Place("west", 300, 30, 0, 90, 0));
        swinger.hero.barred = Verb.GLIDE.bit() | Verb.FLY.bit();
        swinger.bout.pilot.move(0, 1);
        swinger.repeat("the crossing", 60, () -> swinger.hero.position.x > 1100, () -> swing(swinger));
        assertThat(swinger.progress.numbers()).containsKey("feat-bridge.won");
        assertThat(swinger.progress.number("feat-swings.have")).isGreaterThan(5);

        Quester flier = pinned(new Place("west", 300, 30, 0, 90, 0));
        flier.goTo(flier.thing("beacon-market"));
        assertThat(flier.progress.numbers()).doesNotContainKey("feat-bridge.won");
    }

    @Test
    void aWoundEndsAStreakOfKnockOuts() {
        Quester bot = pinned(Playground.place("street"));
        report(bot, Event.Kind.KNOCK_OUT, 19);
        report(bot, Event.Kind.HURT, 1);
        report(bot, Event.Kind.KNOCK_OUT, 19);
        assertThat(bot.progress.numbers()).doesNotContainKey("feats");
        report(bot, Event.Kind.KNOCK_OUT, 1);
        report(bot, Event.Kind.CRASH, 25);
        assertThat(bot.progress.numbers()).containsKeys("feat-untouched.won", "feat-spikes.won");
    }

    @Test
    void theWardenIsAFeatAndTheCaptainOnlyAtFullHealth() {
        Quester bot = pinned(Playground.place("street"));
        bot.hero.fight.health = 50;
        beat(bot, "Warden");
        beat(bot, "Captain");
        assertThat(bot.progress.numbers()).containsKey("feat-warden.won").containsEntry("feats", 1.0);
        bot.hero.fight.health = 100;
        beat(bot, "Captain");
        assertThat(bot.progress.numbers()).containsKey("feat-captain.won");
    }

    /** Holds the web until he is rising well, and flies on until he starts to fall. */
    private static void swing(Quester bot) {
        bot.bout.face(new Vector3(bot.hero.position.x + 60, 0, 0));
        bot.bout.pilot.press(Button.WEB);
        bot.bout.play(0.5f).until(() -> bot.hero.velocity.y > 10 || bot.hero.stance != Stance.SWING);
        bot.bout.pilot.release(Button.WEB);
        bot.bout.tick().until(() -> bot.hero.velocity.y < 2);
    }

    private static void beat(Quester bot, String kind) {
        Robot boss = bot.bout.robot(kind);
        boss.begin(Doing.STUNNED);
        boss.health = 0;
        bot.bout.until(() -> !boss.present());
    }

    private static void report(Quester bot, Event.Kind kind, int times) {
        for (int i = 0; i < times; i++) {
            bot.referee.hear(kind, bot.hero.id, 0);
            bot.bout.tick();
        }
    }

    private static Progress dropFrom(float height) {
        Quester bot = pinned(new Place("sky", 0, height, 400, 0, 0));
        bot.bout.until(Event.Kind.SPLASH).play(0.5f);
        return bot.progress;
    }

    private static Quester pinned(Place start) {
        Quester bot = new Quester(start, new Progress());
        bot.referee.raise("pinned", bot.player, null, 0);
        return bot;
    }
}
