package shadeverse.sim.content;

import shadeverse.sim.json.Json;

/** The numbers of {@code content/tuning.json}, where each is explained. Every one is positive. */
public record Tuning(
        Input input,
        Run run,
        Jump jump,
        Air air,
        Swing swing,
        Anchors anchors,
        Spring spring,
        Glide glide,
        Fly fly,
        Wall wall,
        Vault vault,
        Swim swim,
        Assist assist,
        Camera camera) {
    // The largest value of each unit that the rules are built to take.
    private static final int SHARE = 1;
    static final int SECONDS = 10;
    private static final int MILLIS = 2000;
    static final int DEGREES = 120;
    static final int METRES = 200;
    static final int SPEED = 200;
    private static final int ACCELERATION = 1000;
    static final int RATE = 20;

    static Tuning read(Json json) {
        return new Tuning(
                Input.read(json.field("input")),
                Run.read(json.field("run")),
                Jump.read(json.field("jump")),
                Air.read(json.field("air")),
                Swing.read(json.field("swing")),
                Anchors.read(json.field("anchors")),
                Spring.read(json.field("spring")),
                Glide.read(json.field("glide")),
                Fly.read(json.field("fly")),
                Wall.read(json.field("wall")),
                Vault.read(json.field("vault")),
                Swim.read(json.field("swim")),
                Assist.read(json.field("assist")),
                Camera.read(json.field("camera")));
    }

    public record Input(float holdMillis, float jumpHoldMillis) {
        static Input read(Json json) {
            return new Input(
                    json.field("holdMillis").positive(MILLIS),
                    json.field("jumpHoldMillis").positive(MILLIS));
        }
    }

    public record Run(float speed, float acceleration, float braking, float bleed, float turning) {
        static Run read(Json json) {
            return new Run(
                    json.field("speed").positive(SPEED),
                    json.field("acceleration").positive(ACCELERATION),
                    json.field("braking").positive(ACCELERATION),
                    json.field("bleed").positive(ACCELERATION),
                    json.field("turning").positive(ACCELERATION));
        }
    }

    public record Jump(float speed, float gravityUp, float gravityDown, float graceSeconds, float bufferSeconds) {
        static Jump read(Json json) {
            return new Jump(
                    json.field("speed").positive(SPEED),
                    json.field("gravityUp").positive(ACCELERATION),
                    json.field("gravityDown").positive(ACCELERATION),
                    json.field("graceSeconds").positive(SECONDS),
                    json.field("bufferSeconds").positive(SECONDS));
        }
    }

    public record Air(
            float webGravity,
            float acceleration,
            float turning,
            float drag,
            float maxSpeed,
            float hardLanding,
            float diveGravity) {
        static Air read(Json json) {
            return new Air(
                    json.field("webGravity").positive(ACCELERATION),
                    json.field("acceleration").positive(ACCELERATION),
                    json.field("turning").positive(ACCELERATION),
                    json.field("drag").positive(ACCELERATION),
                    json.field("maxSpeed").positive(SPEED),
                    json.field("hardLanding").positive(SPEED),
                    json.field("diveGravity").positive(ACCELERATION));
        }
    }

    public record Swing(
            float maxSpeed,
            float shortestLine,
            float help,
            float carve,
            float releaseLift,
            float maxPull,
            float groundClearance,
            float reelPull,
            float reelSpeed,
            float reelSeconds,
            float hop,
            float pivotReach,
            float pivotSlide,
            float idleDrag) {
        static Swing read(Json json) {
            return new Swing(
                    json.field("maxSpeed").positive(SPEED),
                    json.field("shortestLine").positive(METRES),
                    json.field("help").positive(ACCELERATION),
                    json.field("carve").positive(ACCELERATION),
                    json.field("releaseLift").positive(SPEED),
                    json.field("maxPull").positive(ACCELERATION),
                    json.field("groundClearance").positive(METRES),
                    json.field("reelPull").positive(ACCELERATION),
                    json.field("reelSpeed").positive(SPEED),
                    json.field("reelSeconds").positive(SECONDS),
                    json.field("hop").positive(SPEED),
                    json.field("pivotReach").positive(METRES),
                    json.field("pivotSlide").positive(SPEED),
                    json.field("idleDrag").positive(SHARE));
        }
    }

    public record Anchors(
            float nearest,
            float best,
            float farthest,
            float lowestRise,
            float coneDegrees,
            float idealLine,
            float sideBias) {
        static Anchors read(Json json) {
            return new Anchors(
                    json.field("nearest").positive(METRES),
                    json.field("best").positive(METRES),
                    json.field("farthest").positive(METRES),
                    json.field("lowestRise").positive(METRES),
                    json.field("coneDegrees").positive(DEGREES),
                    json.field("idealLine").positive(METRES),
                    json.field("sideBias").positive(METRES));
        }
    }

    public record Spring(float speed, float pull, float carry, float lineSeconds, float seconds) {
        static Spring read(Json json) {
            return new Spring(
                    json.field("speed").positive(SPEED),
                    json.field("pull").positive(ACCELERATION),
                    json.field("carry").positive(SHARE),
                    json.field("lineSeconds").positive(SECONDS),
                    json.field("seconds").positive(SECONDS));
        }
    }

    public record Glide(float speed, float sink, float acceleration, float bleed, float lift, float turning) {
        static Glide read(Json json) {
            return new Glide(
                    json.field("speed").positive(SPEED),
                    json.field("sink").positive(SPEED),
                    json.field("acceleration").positive(ACCELERATION),
                    json.field("bleed").positive(ACCELERATION),
                    json.field("lift").positive(ACCELERATION),
                    json.field("turning").positive(ACCELERATION));
        }
    }

    public record Fly(
            float speed, float secondsToSpeed, float climb, float turning, float acceleration, float turnLoss) {
        static Fly read(Json json) {
            return new Fly(
                    json.field("speed").positive(SPEED),
                    json.field("secondsToSpeed").positive(SECONDS),
                    json.field("climb").positive(SPEED),
                    json.field("turning").positive(ACCELERATION),
                    json.field("acceleration").positive(ACCELERATION),
                    json.field("turnLoss").positive(SHARE));
        }
    }

    public record Wall(float upSpeed, float sideSpeed, float acceleration, float bleed, float carry, float jumpOut) {
        static Wall read(Json json) {
            return new Wall(
                    json.field("upSpeed").positive(SPEED),
                    json.field("sideSpeed").positive(SPEED),
                    json.field("acceleration").positive(ACCELERATION),
                    json.field("bleed").positive(ACCELERATION),
                    json.field("carry").positive(SHARE),
                    json.field("jumpOut").positive(SPEED));
        }
    }

    public record Vault(float reach, float runningReach, float speed, float seconds) {
        static Vault read(Json json) {
            return new Vault(
                    json.field("reach").positive(METRES),
                    json.field("runningReach").positive(METRES),
                    json.field("speed").positive(SPEED),
                    json.field("seconds").positive(SECONDS));
        }
    }

    public record Swim(float speed, float underSpeed, float drag, float rise, float diveDegrees, float leap) {
        static Swim read(Json json) {
            return new Swim(
                    json.field("speed").positive(SPEED),
                    json.field("underSpeed").positive(SPEED),
                    json.field("drag").positive(RATE),
                    json.field("rise").positive(SPEED),
                    json.field("diveDegrees").positive(DEGREES),
                    json.field("leap").positive(SPEED));
        }
    }

    public record Assist(
            float stepHeight,
            float cornerNudge,
            float lookAheadSeconds,
            float laneSeconds,
            float laneDegrees,
            float edgeBraking) {
        static Assist read(Json json) {
            return new Assist(
                    json.field("stepHeight").positive(METRES),
                    json.field("cornerNudge").positive(METRES),
                    json.field("lookAheadSeconds").positive(SECONDS),
                    json.field("laneSeconds").positive(SECONDS),
                    json.field("laneDegrees").positive(DEGREES),
                    json.field("edgeBraking").positive(ACCELERATION));
        }
    }

    public record Camera(
            float distance,
            float swingDistance,
            float fov,
            float fastFov,
            float roll,
            float idleSeconds,
            float followRate,
            FightCameraTuning fight) {
        static Camera read(Json json) {
            return new Camera(
                    json.field("distance").positive(METRES),
                    json.field("swingDistance").positive(METRES),
                    json.field("fov").positive(DEGREES),
                    json.field("fastFov").positive(DEGREES),
                    json.field("roll").positive(DEGREES),
                    json.field("idleSeconds").positive(SECONDS),
                    json.field("followRate").positive(RATE),
                    FightCameraTuning.read(json.field("fight")));
        }
    }
}
