package shadeverse.sim.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import shadeverse.sim.json.Json;

/** The robots of {@code content/robots.json}, and which of them hold each district. */
public record Roster(List<RobotKind> kinds, List<Force> forces) {
    private static final int MOST_OF_A_KIND = 500;

    /** {@code robots} has one entry for each robot. */
    public record Force(String district, List<RobotKind> robots) {}

    static Roster read(Json json) {
        List<Attack> attacks = new ArrayList<>();
        for (Json attack : json.field("attacks").list()) {
            attacks.add(Attack.read(attack));
        }
        List<RobotKind> kinds = new ArrayList<>();
        for (Json kind : json.field("robots").list()) {
            kinds.add(RobotKind.read(kind, attacks));
        }
        List<Force> forces = new ArrayList<>();
        for (Json force : json.field("forces").list()) {
            forces.add(readForce(force, kinds));
        }
        return new Roster(List.copyOf(kinds), List.copyOf(forces));
    }

    private static Force readForce(Json json, List<RobotKind> kinds) {
        List<RobotKind> robots = new ArrayList<>();
        for (Json entry : json.field("robots").list()) {
            List<Json> nameAndCount = entry.list();
            if (nameAndCount.size() != 2) {
                throw entry.error("must be a robot's name and then how many there are");
            }
            RobotKind kind = nameAndCount.get(0).oneOf(kinds, RobotKind::name);
            robots.addAll(Collections.nCopies(nameAndCount.get(1).whole(0, MOST_OF_A_KIND), kind));
        }
        return new Force(json.field("district").name(), List.copyOf(robots));
    }
}
