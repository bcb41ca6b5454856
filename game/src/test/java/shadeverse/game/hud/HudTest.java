package shadeverse.game.hud;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.District;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;
import shadeverse.view.camera.Camera;

class HudTest {
    private static final Content CONTENT =
            Content.load(path -> new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());

    private final Readout readout = new Readout(CONTENT.combat(), 0.22f);
    private final HeroState hero = new HeroState();
    private final Robot captain = new Robot(
            0,
            CONTENT.roster().kinds().stream()
                    .filter(RobotKind::isBoss)
                    .findFirst()
                    .orElseThrow(),
            new District("test", Plot.around(0, 0, 99, 99), new Place("test", 0, 0, 0, 0, 0), List.of()));
    private final Robot[] robots = {captain};
    private final Missile bolt = new Missile();

    @BeforeEach
    void standUnhurtByAWaitingBoss() {
        hero.fight.health = 100;
        captain.health = captain.kind.health();
        captain.begin(Doing.WAITING);
    }

    @Test
    void nothingShowsUntilThereIsAFightOrAWound() {
        readout.read(hero, robots, 1);
        assertThat(List.of(readout.health, readout.hurt, readout.hold, readout.bossHealth()))
                .containsOnly(Readout.HIDDEN);
        hero.fight.health = 50;
        hero.fight.unhurtTicks = 0;
        readout.read(hero, robots, 1);
        assertThat(List.of(readout.health, readout.hurt)).containsExactly(50, 100);
        hero.fight.unhurtTicks = 30;
        readout.read(hero, robots, 1);
        assertThat(readout.hurt).isEqualTo(Readout.HIDDEN);
    }

    @Test
    void aRousedBossShowsItsHealthAndTheToolForEachPhase() {
        captain.begin(Doing.SURROUND);
        captain.health /= 4;
        readout.read(hero, robots, 1);
        assertThat(List.of(readout.health, readout.bossHealth())).containsExactly(100, 25);
        for (String tool : List.of("shot", "shock", "swing")) {
            assertThat(Readout.opening(captain)).isEqualTo(tool);
            captain.phase++;
        }
        captain.openTicks = 1;
        assertThat(Readout.opening(captain)).isEqualTo("open");
    }

    @Test
    void aTapShowsNoRingAndAHoldFillsIt() {
        hero.fight.chargeTicks = 5;
        readout.read(hero, robots, 1);
        assertThat(readout.hold).isEqualTo(Readout.HIDDEN);
        hero.fight.chargeTicks = 21;
        readout.read(hero, robots, 1);
        assertThat(readout.hold).isEqualTo(50);
    }

    @Test
    void withTwiceTheHoldTimeTheRingWaitsTwiceAsLongAndFillsUntilTheVerdict() {
        readout.stretchHolds(2);
        hero.fight.shockReady = true;
        hero.fight.shockable = true;
        readout.read(hero, robots, 0.2f);
        assertThat(readout.hold).isEqualTo(Readout.HIDDEN);
        readout.read(hero, robots, 0.1f);
        int early = readout.hold;
        readout.read(hero, robots, 0.14f);
        int atTheVerdict = readout.hold;
        assertThat(early).isBetween(1, atTheVerdict - 1);
        readout.read(hero, robots, 0.1f);
        assertThat(readout.hold).isEqualTo(atTheVerdict);
    }

    @Test
    void anAttackIsPointedToOnlyFromOutsideThePicture() {
        captain.begin(Doing.ATTACK);
        captain.attack = captain.currentPhase().attacks().get(0);
        captain.position.set(0, 0, -20);
        assertThat(warning()).isEqualTo(Readout.HIDDEN);
        captain.position.set(30, 0, 0);
        assertThat(warning()).isBetween(80, 100);
        captain.position.set(0, 0, 20);
        assertThat(warning()).isEqualTo(180);
        captain.foe = 1;
        assertThat(warning()).isEqualTo(Readout.HIDDEN);
    }

    @Test
    void aBoltIsPointedToOnlyIfItWillComeClose() {
        bolt.ticksLeft = 100;
        bolt.position.set(-20, 1, 0);
        bolt.velocity.set(24, 0, 0);
        assertThat(warning()).isBetween(260, 280);
        bolt.velocity.set(20, 0, 12);
        assertThat(warning()).isEqualTo(Readout.HIDDEN);
    }

    private int warning() {
        Camera camera = new Camera();
        camera.eye.set(0, 2, 5);
        camera.update(2);
        Warnings warnings = new Warnings();
        warnings.find(hero, robots, new Missile[] {bolt}, camera);
        return warnings.bearings[0];
    }
}
