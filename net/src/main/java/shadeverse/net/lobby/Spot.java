package shadeverse.net.lobby;

import shadeverse.sim.json.Json;

/** A point in the world, in metres. It travels to the centimetre. */
public record Spot(float x, float y, float z) {
    Frame write(Frame frame) {
        return frame.metres("x", x).metres("y", y).metres("z", z);
    }

    static Spot read(Json json) {
        return new Spot(Frame.metresIn(json, "x"), Frame.metresIn(json, "y"), Frame.metresIn(json, "z"));
    }
}
