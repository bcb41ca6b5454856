package shadeverse.sim.content;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.json.Json;

/** The numbers of {@code content/combat.json}, where each is explained. Durations become ticks. */
public record CombatTuning(
        Vitals vitals, Lock lock, List<Timing> strikes, Kick kick, Slam slam, Dodge dodge, Shot shot, Shock shock) {
    private static final int METRES = 200;
    private static final int SPEED = 60;
    private static final int HEALTH = 10_000;

    static CombatTuning read(Json json) {
        List<Timing> strikes = new ArrayList<>();
        for (Strike strike : Strike.values()) {
            strikes.add(Timing.read(json.field("strikes").field(strike.label())));
        }
        return new CombatTuning(
                Vitals.read(json.field("vitals")),
                Lock.read(json.field("lock")),
                List.copyOf(strikes),
                Kick.read(json.field("kick")),
                Slam.read(json.field("slam")),
                Dodge.read(json.field("dodge")),
                Shot.read(json.field("shot")),
                Shock.read(json.field("shock")));
    }

    @SuppressWarnings("EnumOrdinal") // The list was read in the enum's order.
    public Timing of(Strike strike) {
        return strikes.get(strike.ordinal());
    }

    static int ticks(Json seconds) {
        return Ticks.of((float) seconds.number(0, 3600));
    }

    public record Vitals(float health, float healing, int healingTicks, int mercyTicks, int downTicks, int attackers) {
        static Vitals read(Json json) {
            return new Vitals(
                    json.field("health").positive(HEALTH),
                    (float) json.field("healing").number(0, HEALTH),
                    ticks(json.field("healingAfter")),
                    ticks(json.field("mercy")),
                    ticks(json.field("down")),
                    json.field("attackers").whole(1, 100));
        }
    }

    public record Lock(float onFoot, float inAir, int chainGraceTicks) {
        static Lock read(Json json) {
            return new Lock(
                    json.field("onFoot").positive(METRES),
                    json.field("inAir").positive(METRES),
                    ticks(json.field("chainGrace")));
        }
    }

    public record Timing(
            int contact, int cancel, int end, float reach, float damage, int hitStop, float push, float lift) {
        static Timing read(Json json) {
            Timing timing = new Timing(
                    ticks(json.field("contact")),
                    ticks(json.field("cancel")),
                    ticks(json.field("end")),
                    (float) json.field("reach").number(0, METRES),
                    (float) json.field("damage").number(0, HEALTH),
                    ticks(json.field("hitStop")),
                    (float) json.field("push").number(0, SPEED),
                    (float) json.field("lift").number(-SPEED, SPEED));
            if (timing.contact >= timing.cancel || timing.cancel > timing.end) {
                throw json.error("must have its contact before its cancel, and that no later than its end");
            }
            return timing;
        }
    }

    public record Kick(float speedForDamage, float swingSpeed) {
        static Kick read(Json json) {
            return new Kick(
                    json.field("speedForDamage").positive(SPEED),
                    json.field("swingSpeed").positive(SPEED));
        }
    }

    public record Slam(int holdTicks, float leastRadius, float mostRadius, float mostDrop) {
        static Slam read(Json json) {
            return new Slam(
                    ticks(json.field("hold")),
                    json.field("leastRadius").positive(METRES),
                    json.field("mostRadius").positive(METRES),
                    json.field("mostDrop").positive(METRES));
        }
    }

    public record Dodge(float speed, int ticks, int safeTicks) {
        static Dodge read(Json json) {
            return new Dodge(
                    json.field("speed").positive(SPEED),
                    CombatTuning.ticks(json.field("seconds")),
                    CombatTuning.ticks(json.field("safe")));
        }
    }

    public record Shot(float speed, int inFlight, float blast, float range, float damage, float push) {
        static Shot read(Json json) {
            return new Shot(
                    json.field("speed").positive(METRES),
                    json.field("inFlight").whole(1, 20),
                    json.field("blast").positive(METRES),
                    json.field("range").positive(METRES),
                    (float) json.field("damage").number(0, HEALTH),
                    (float) json.field("push").number(0, SPEED));
        }
    }

    public record Shock(int targets, float range) {
        static Shock read(Json json) {
            return new Shock(
                    json.field("targets").whole(1, 20), json.field("range").positive(METRES));
        }
    }
}
