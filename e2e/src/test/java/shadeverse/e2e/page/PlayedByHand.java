package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/**
 * What every device must be able to do. One page serves all of a device's tests, on a stepped clock, so each plays out
 * the same however slowly it is drawn.
 */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PlayedByHand<H extends Hands> {
    /** The street faces west. */
    static final double DOWN_THE_AVENUE = 270;

    private static final double FRAME_MS = 100;
    private static final int MOST_FRAMES = 40;

    Tab tab;
    H hands;
    SteppedClock clock;
    private int framesAtStart;

    /** Loads the game and starts it with this device. Sets {@link #tab} and {@link #hands}. */
    abstract void start(Stage stage);

    @BeforeAll
    void load(Stage stage) {
        start(stage);
        tab.awaitScreen("play");
        clock = tab.stopClock();
    }

    @BeforeEach
    void standInTheStreet() {
        hands.letGoOfEverything();
        play(2);
        Visit.restart(tab);
        play(2);
        framesAtStart = tab.framesDrawn();
    }

    @AfterEach
    void nothingWentWrongAndNoShaderWasLinked() {
        assertThat(tab.errors()).isEmpty();
        assertThat(tab.framesSince(framesAtStart)).allMatch(frame -> frame.links() == 0);
    }

    @Test
    void runsAndJumps() {
        hands.run();
        Status running = play(4);
        assertThat(running.speed()).isCloseTo(22, within(0.5));
        assertThat(heading(running)).isCloseTo(DOWN_THE_AVENUE, within(1.0));
        tap(Hands.Button.JUMP);
        assertThat(play(3).height()).isCloseTo(4.5, within(0.4));
        playUntil("ground");
    }

    @Test
    void aHeldJumpGlidesAndASecondHoldFlies() {
        hands.press(Hands.Button.JUMP);
        playUntil("glide");
        hands.release(Hands.Button.JUMP);
        assertThat(play(1).state()).isEqualTo("glide");
        hands.press(Hands.Button.JUMP);
        playUntil("fly");
    }

    @Test
    void aHeldWebSwingsAndLetsGo() {
        hands.run();
        hands.press(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("swing");
        Status swinging = play(5);
        assertThat(swinging.state()).isEqualTo("swing");
        assertThat(swinging.height()).isGreaterThan(1);
        hands.release(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("air");
    }

    @Test
    void aTappedWebSpringsAndDodgeDives() {
        tap(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("spring");
        Status rising = playUntil("air");
        hands.press(Hands.Button.DODGE);
        // Gravity alone would take 27 m/s off in a second.
        assertThat(play(3).vel().get(1)).isLessThan(rising.vel().get(1) - 15);
    }

    @Test
    void theCameraTurnsAndTheRunFollowsIt() {
        hands.lookRight(clock);
        hands.run();
        assertThat(heading(play(3))).isBetween(DOWN_THE_AVENUE + 15, DOWN_THE_AVENUE + 60);
    }

    @Test
    void pauseStopsTheGameAndTheDrawingAndTheMenuResumes() {
        hands.pause();
        Visit.awaitMenu(tab, "pause");
        Status paused = tab.status();
        int drawn = tab.framesDrawn();
        assertThat(play(10)).isEqualTo(paused);
        assertThat(tab.framesDrawn()).isEqualTo(drawn);
        hands.resume();
        Visit.awaitMenu(tab, "none");
        Status resumed = play(2);
        assertThat(resumed.tick() - paused.tick()).isBetween(6, 12);
        assertThat(resumed.state()).isEqualTo("ground");
    }

    @Test
    void losingFocusLetsGoOfTheWebWithoutASpring() {
        hands.press(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("swing");
        tab.page().evaluate("dispatchEvent(new Event('blur'))");
        assertThat(play(1).state()).isEqualTo("air");
    }

    Status play(int frames) {
        clock.step(frames, FRAME_MS);
        return tab.status();
    }

    Status playUntil(String state) {
        List<String> seen = new ArrayList<>();
        while (seen.size() < MOST_FRAMES && !seen.contains(state)) {
            seen.add(play(1).state());
        }
        assertThat(seen).contains(state);
        return tab.status();
    }

    /** The whole press falls between two frames. */
    void tap(Hands.Button button) {
        hands.press(button);
        clock.skip(60);
        hands.release(button);
    }

    static double heading(Status status) {
        return (Math.toDegrees(Math.atan2(status.vel().get(0), -status.vel().get(2))) + 360) % 360;
    }
}
