package shadeverse.sim.content;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.json.Json;
import shadeverse.sim.path.Layer;
import shadeverse.sim.path.Occupancy;

/** A kind of robot. {@code content/robots.json} explains the numbers. */
public record RobotKind(
        String name,
        Body body,
        Layer moves,
        Build build,
        float radius,
        float height,
        float health,
        float speed,
        float notices,
        float standOff,
        int restTicks,
        int openTicks,
        int returnTicks,
        List<Phase> phases) {

    /** The model that it is drawn with. */
    public enum Body {
        TROOPER,
        WALKER,
        HEAVY,
        DRONE,
        BOAT,
        CAPTAIN,
        WARDEN
    }

    public enum Build {
        /** Staggers, and can be thrown. */
        LIGHT,
        STEADFAST,
        /** Steadfast too. It waits in a zone, and once roused follows the heroes anywhere. */
        BOSS
    }

    public record Phase(float altitude, List<Tool> openedBy, List<Attack> attacks) {
        static Phase read(Json json, List<Attack> known) {
            List<Tool> tools = new ArrayList<>();
            for (Json tool : json.field("openedBy").list()) {
                tools.add(tool.oneOf(Tool.values()));
            }
            List<Attack> attacks = new ArrayList<>();
            for (Json attack : json.field("attacks").list()) {
                attacks.add(attack.oneOf(known, Attack::name));
            }
            return new Phase((float) json.field("altitude").number(0, 50), List.copyOf(tools), List.copyOf(attacks));
        }
    }

    static RobotKind read(Json json, List<Attack> attacks) {
        List<Phase> phases = new ArrayList<>();
        for (Json phase : json.field("phases").list()) {
            phases.add(Phase.read(phase, attacks));
        }
        if (phases.isEmpty()) {
            throw json.field("phases").error("must have at least one phase");
        }
        return new RobotKind(
                json.field("name").name(),
                json.field("body").oneOf(Body.values()),
                json.field("moves").oneOf(Layer.values()),
                json.field("build").oneOf(Build.values()),
                json.field("radius").positive((int) (Occupancy.WIDEST * Occupancy.CELL / 2)),
                json.field("height").positive(20),
                json.field("health").positive(10_000),
                json.field("speed").positive(40),
                json.field("notices").positive(200),
                json.field("standOff").positive(200),
                CombatTuning.ticks(json.field("rest")),
                CombatTuning.ticks(json.field("open")),
                CombatTuning.ticks(json.field("returns")),
                List.copyOf(phases));
    }

    /** How many cells of the occupancy grid it covers, each way. */
    public int footprint() {
        return Math.min(Occupancy.WIDEST, 1 + (int) (2.4f * radius / Occupancy.CELL));
    }

    public boolean isBoss() {
        return build == Build.BOSS;
    }
}
