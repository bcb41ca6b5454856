package shadeverse.sim.content;

import shadeverse.sim.json.Json;

/** How the camera frames a fight. The "fight" part of the camera in tuning.json explains each value. */
public record FightCameraTuning(
        float near,
        float threatNear,
        float passingSpeed,
        float lingerSeconds,
        float rate,
        float turnRate,
        float back,
        float aside,
        float rise,
        float fov,
        float profile,
        float afterLaunch,
        Boss boss) {
    static FightCameraTuning read(Json json) {
        return new FightCameraTuning(
                json.field("near").positive(Tuning.METRES),
                json.field("threatNear").positive(Tuning.METRES),
                json.field("passingSpeed").positive(Tuning.SPEED),
                json.field("lingerSeconds").positive(Tuning.SECONDS),
                json.field("rate").positive(Tuning.RATE),
                json.field("turnRate").positive(Tuning.RATE),
                json.field("back").positive(Tuning.METRES),
                json.field("aside").positive(Tuning.METRES),
                json.field("rise").positive(Tuning.DEGREES),
                json.field("fov").positive(Tuning.DEGREES),
                json.field("profile").positive(Tuning.DEGREES),
                json.field("afterLaunch").positive(Tuning.DEGREES),
                Boss.read(json.field("boss")));
    }

    public record Boss(
            float near, float back, float lookUp, float narrowestFov, float widestFov, float profile, float offCentre) {
        static Boss read(Json json) {
            return new Boss(
                    json.field("near").positive(Tuning.METRES),
                    json.field("back").positive(Tuning.METRES),
                    json.field("lookUp").positive(Tuning.DEGREES),
                    json.field("narrowestFov").positive(Tuning.DEGREES),
                    json.field("widestFov").positive(Tuning.DEGREES),
                    json.field("profile").positive(Tuning.DEGREES),
                    json.field("offCentre").positive(Tuning.DEGREES));
        }
    }
}
