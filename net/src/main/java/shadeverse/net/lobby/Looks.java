package shadeverse.net.lobby;

import shadeverse.sim.json.Json;

/** How a player appears to the others. The name is any text, so it must be shown as text. */
public record Looks(String name, int hero, int colour) {
    Frame write(Frame frame) {
        return frame.text("name", name).whole("hero", hero).whole("colour", colour);
    }

    static Looks read(Json json) {
        return new Looks(
                Frame.line(json, "name", Lobby.LONGEST_NAME),
                json.field("hero").whole(0, Lobby.HEROES - 1),
                json.field("colour").whole(0, Lobby.COLOURS - 1));
    }
}
