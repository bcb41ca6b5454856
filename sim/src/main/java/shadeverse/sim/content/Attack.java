package shadeverse.sim.content;

import shadeverse.sim.json.Json;

/** One of a robot's ways to hurt a hero. {@code content/robots.json} explains the numbers. */
public record Attack(
        String name, Style style, float from, float to, int windUp, int active, int recover, float damage, int count) {
    public enum Style {
        PUNCH,
        BOLTS,
        /** Hurts all who are on the ground round the robot. */
        STOMP,
        /** Sweeps across the hero from one side. */
        BEAM,
        /** Bolts in every direction, to be jumped or dodged. */
        RING,
        /** A straight charge, which leaves the robot's guard open. */
        RAM
    }

    static Attack read(Json json) {
        return new Attack(
                json.field("name").name(),
                json.field("style").oneOf(Style.values()),
                (float) json.field("from").number(0, 200),
                json.field("to").positive(200),
                CombatTuning.ticks(json.field("windUp")),
                Math.max(1, CombatTuning.ticks(json.field("active"))),
                CombatTuning.ticks(json.field("recover")),
                (float) json.field("damage").number(0, 10_000),
                json.field("count").whole(1, 32));
    }
}
