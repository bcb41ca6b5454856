package shadeverse.game.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.event.Event;
import shadeverse.view.Shot;

class RumbleTest {
    private final List<Float> jolts = new ArrayList<>();
    private final Rumble rumble = new Rumble((strength, millis) -> jolts.add(strength));
    private final Shot shot = new Shot();

    private void after(double seconds, Event.Kind kind, int source) {
        shot.seconds += seconds;
        shot.events.clear();
        shot.events.add(new Event(kind, 0, source, 0, 0, 0, 1));
        rumble.feel(shot);
    }

    @Test
    void onlyThePlayedHeroIsFeltAndNotHisSoftLandings() {
        after(1, Event.Kind.HURT, 1);
        after(1, Event.Kind.LAND, 0);
        assertThat(jolts).isEmpty();
    }

    @Test
    void aWeakJoltDoesNotCutAStrongOneShort() {
        after(0, Event.Kind.SLAM, 0);
        after(0.1, Event.Kind.HIT, 0);
        after(0.2, Event.Kind.HIT, 0);
        assertThat(jolts).containsExactly(1f, 0.45f);
    }
}
