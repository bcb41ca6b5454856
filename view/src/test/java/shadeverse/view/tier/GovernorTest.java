package shadeverse.view.tier;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.view.Quality.AUTO;
import static shadeverse.view.Quality.HIGH;
import static shadeverse.view.Quality.LOW;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.view.Quality;

class GovernorTest {
    /** A GPU whose time grows with the pixels, behind a display that shows a frame only on its beat. */
    private static final class Device {
        final Governor governor;
        double msAtDensityOne;
        double hertz = 60;
        int changes;
        int restedFrames;
        int frames;
        int lateFrames;

        Device(Governor governor, double msAtDensityOne) {
            this.governor = governor;
            this.msAtDensityOne = msAtDensityOne;
        }

        Device play(double seconds) {
            for (double ms = 0; ms < seconds * 1000; frames++) {
                float density = governor.density();
                Quality tier = governor.tier();
                double work = governor.resting() ? 1 : msAtDensityOne * density * density * (tier == HIGH ? 1.3 : 1);
                double frameMs = Math.ceil(work * hertz / 1000) * 1000 / hertz;
                restedFrames += governor.resting() ? 1 : 0;
                lateFrames += work > 1000 / hertz ? 1 : 0;
                governor.frame((float) frameMs);
                changes += density != governor.density() || tier != governor.tier() ? 1 : 0;
                ms += frameMs;
            }
            return this;
        }
    }

    private static Device opening(Quality tier, double msAtDensityOne) {
        return new Device(Governor.from(tier, null), msAtDensityOne);
    }

    @Test
    void aStrongDesktopIsLeftAlone() {
        Device desktop = opening(HIGH, 2).play(600);
        assertThat(desktop.changes + desktop.restedFrames).isZero();
        assertThat(desktop.governor.tier()).isEqualTo(HIGH);
    }

    @Test
    void anOverratedGpuLosesResolutionFirstAndThenItsTier() {
        Governor slightly = opening(HIGH, 7).play(20).governor;
        assertThat(slightly.tier()).isEqualTo(HIGH);
        assertThat(slightly.density()).isEqualTo(1.25f);
        assertThat(opening(HIGH, 25).play(25).governor.tier()).isEqualTo(AUTO);
        assertThat(opening(HIGH, 300).play(120).governor.tier()).isEqualTo(LOW);
    }

    @Test
    void aPhoneAtThirtyFramesASecondStaysOnTheMiddleTier() {
        Governor phone = opening(AUTO, 50).play(600).governor;
        assertThat(phone.tier()).isEqualTo(AUTO);
        assertThat(phone.density()).isEqualTo(0.7f);
    }

    @Test
    void timeToSpareBuysResolutionButNoHigherTier() {
        Governor quick = opening(AUTO, 3).play(30).governor;
        assertThat(quick.density()).isEqualTo(1.25f);
        assertThat(quick.tier()).isEqualTo(AUTO);
        assertThat(opening(LOW, 1).play(60).governor.tier()).isEqualTo(LOW);
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 6, 9, 12, 15, 20, 25, 30, 40, 60, 80, 110})
    void itSettlesAtEverySpeed(double msAtDensityOne) {
        Device device = opening(HIGH, msAtDensityOne).play(200);
        device.changes = 0;
        assertThat(device.play(3400).changes)
                .as("changes in the rest of an hour")
                .isLessThanOrEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {24, 30, 50})
    void aSlowDisplayIsNotTakenForASlowGpu(double hertz) {
        Device capped = opening(HIGH, 2);
        capped.hertz = hertz;
        assertThat(capped.play(600).changes).isZero();
        assertThat(capped.restedFrames).isLessThanOrEqualTo(4);
    }

    @Test
    void aBatterySaverMayComeAndGo() {
        Device laptop = opening(HIGH, 2).play(30);
        laptop.hertz = 30;
        assertThat(laptop.play(60).changes).isZero();
        laptop.hertz = 60;
        laptop.play(10).msAtDensityOne = 4;
        assertThat(laptop.play(15).governor.density()).isEqualTo(1.6f);
    }

    @Test
    void aGpuThatMissesEveryOtherBeatIsNotTakenForASlowDisplay() {
        Device device = opening(HIGH, 4).play(200);
        device.frames = 0;
        device.lateFrames = 0;
        assertThat(device.play(1000).lateFrames).isLessThan(device.frames / 100);
    }

    @Test
    void hitchesAndAHiddenTabChangeNothing() {
        Device desktop = opening(HIGH, 2);
        for (int i = 0; i < 200; i++) {
            desktop.play(0.7).governor.frame(i % 10 == 0 ? 600_000 : 400);
            assertThat(desktop.governor.density()).isEqualTo(HIGH.density);
        }
    }

    @Test
    void resolutionComesBackAfterAHardStretch() {
        Device desktop = opening(HIGH, 7).play(20);
        desktop.msAtDensityOne = 2;
        assertThat(desktop.play(90).governor.density()).isEqualTo(HIGH.density);
    }

    @Test
    void aPinnedTierNeverAdaptsAndAPinnedScaleLeavesOnlyTheTierFree() {
        Device pinned = new Device(Governor.pinned(AUTO, null), 500).play(300);
        assertThat(pinned.changes + pinned.restedFrames).isZero();
        Governor scaled = new Device(Governor.from(HIGH, 0.9f), 500).play(300).governor;
        assertThat(scaled.density()).isEqualTo(0.9f);
        assertThat(scaled.tier()).isEqualTo(LOW);
    }
}
