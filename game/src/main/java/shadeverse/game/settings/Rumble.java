package shadeverse.game.settings;

import shadeverse.sim.event.Event;
import shadeverse.view.Shot;

/** Turns what happens to the played hero into jolts of a pad or a phone. */
final class Rumble {
    private static final int SHORTEST_MS = 40;
    private static final int LONGEST_MS = 260;

    /** A landing slower than this is that of a step or a plain jump. */
    private static final float SOFT_LANDING = 30;

    private final Motor motor;
    private float running;
    private double endsAt;

    interface Motor {
        void run(float strength, int millis);
    }

    Rumble(Motor motor) {
        this.motor = motor;
    }

    /** A new jolt replaces the last, so a weak one must not cut a strong one short. */
    void feel(Shot shot) {
        float strongest = 0;
        for (int i = 0; i < shot.events.size(); i++) {
            Event event = shot.events.get(i);
            if (event.ofHero() && event.source() == shot.player) {
                strongest = Math.max(strongest, strength(event));
            }
        }
        if (strongest > (shot.seconds < endsAt ? running : 0)) {
            int millis = SHORTEST_MS + (int) ((LONGEST_MS - SHORTEST_MS) * strongest * strongest);
            running = strongest;
            endsAt = shot.seconds + millis / 1000.0;
            motor.run(strongest, millis);
        }
    }

    private static float strength(Event event) {
        return switch (event.kind()) {
            case WEB_ATTACH, CLANK -> 0.2f;
            case LAND -> event.amount() > SOFT_LANDING ? 0.35f : 0;
            case SPRING, SPLASH, SMASH -> 0.35f;
            case HIT -> 0.45f;
            case KNOCK_OUT, SHOCK, CRASH, GUARD_BROKEN, SHOVED -> 0.65f;
            case HURT, HARD_LAND -> 0.8f;
            case SLAM, DOWNED -> 1;
            default -> 0;
        };
    }
}
