package shadeverse.net.lobby;

import shadeverse.sim.json.Json;

/** What the owner allows on each host: rooms open at once, players in a room, and guests' sockets. */
public record Limits(int rooms, int players, int connections) {
    public static final Limits USUAL = new Limits(16, 16, 300);
    public static final Limits HIGHEST = new Limits(200, 16, 4000);

    Frame write(Frame frame) {
        return frame.whole("mostRooms", rooms).whole("mostPlayers", players).whole("mostConnections", connections);
    }

    static Limits read(Json json) {
        return new Limits(
                json.field("mostRooms").whole(1, HIGHEST.rooms),
                json.field("mostPlayers").whole(1, HIGHEST.players),
                json.field("mostConnections").whole(1, HIGHEST.connections));
    }
}
