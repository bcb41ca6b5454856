package shadeverse.net.lobby;

import org.jspecify.annotations.Nullable;
import shadeverse.sim.json.Json;

/** What a page says to its host. The first is a {@link SignIn} or a {@link Hello}. */
public sealed interface Request {
    String write();

    /** Claims the owner's powers for this socket, with the ticket from a link or the key that a ticket once earned. */
    record SignIn(String version, String proof) implements Request {
        @Override
        public String write() {
            return new Frame("sign-in")
                    .text("version", version)
                    .text("proof", proof)
                    .end();
        }
    }

    /**
     * Asks for a seat.
     *
     * @param invite empty for the signed-in owner's own room
     * @param token the last welcome's, a pass from a link, or empty for a new player
     * @param recover whether the token is new to this browser, so that the host should add the last save that it has
     * @param at where a new hero starts, facing the heading in degrees; null is beside the others
     * @param save the text of the save being played, or empty for the last one that the host has
     */
    record Hello(
            String version,
            String invite,
            String token,
            boolean recover,
            Looks looks,
            @Nullable Spot at,
            int heading,
            String save)
            implements Request {
        @Override
        public String write() {
            Frame frame = looks.write(new Frame("hello").text("version", version))
                    .text("invite", invite)
                    .text("token", token)
                    .truth("recover", recover)
                    .whole("heading", Math.floorMod(heading, 360));
            return (at == null ? frame : at.write(frame)).end(save);
        }
    }

    /** Changes the player's name, hero or colour. */
    record Dress(Looks looks) implements Request {
        @Override
        public String write() {
            return looks.write(new Frame("dress")).end();
        }
    }

    /** A line of chat, which must not be blank once it is {@linkplain Lobby#tidy tidy}. */
    record Say(String text) implements Request {
        @Override
        public String write() {
            return new Frame("say")
                    .text("text", Lobby.tidy(text, Lobby.LONGEST_CHAT))
                    .end();
        }
    }

    record Ping(Spot at) implements Request {
        @Override
        public String write() {
            return at.write(new Frame("ping")).end();
        }
    }

    /** The save being played in a room, for what only the page makes: fog, replays and the choice of suit. */
    record Keep(String save) implements Request {
        @Override
        public String write() {
            return new Frame("keep").end(save);
        }
    }

    /** Gives up the seat at once. A socket that only closes has it held for a minute. */
    record Leave() implements Request {
        @Override
        public String write() {
            return new Frame("leave").end();
        }
    }

    /** Asks for the leaderboard of the race with this thing's name. */
    record Times(String race) implements Request {
        @Override
        public String write() {
            return new Frame("times").text("race", race).end();
        }
    }

    /**
     * Asks for a link. Only the owner may name a room or a player, or open the host.
     *
     * @param room empty for the one that this socket is in, or else the owner's own
     * @param player a known player, whom the link then brings back as himself, once; or empty
     * @param open whether first to let the local network in
     */
    record Invite(String room, String player, boolean open) implements Request {
        @Override
        public String write() {
            return new Frame("invite")
                    .text("room", room)
                    .text("player", player)
                    .truth("open", open)
                    .end();
        }
    }

    /** One of the owner's powers, used on a player's or a room's id. An overview answers it. */
    record Order(Power power, String target) implements Request {
        @Override
        public String write() {
            return new Frame("order")
                    .label("power", power)
                    .text("target", target)
                    .end();
        }
    }

    enum Power {
        /** Changes nothing. */
        LOOK,
        KICK,
        /** Also revokes the invite of the player's room, with which he could return as someone new. */
        BAN,
        UNBAN,
        /** Gives a room a new invite. Those who are in it stay. */
        REVOKE,
        ADD_ROOM,
        DELETE_ROOM,
        /** Undoes an invite's opening to the local network. */
        CLOSE
    }

    /** The owner's. An overview answers it. */
    record Limit(Limits limits) implements Request {
        @Override
        public String write() {
            return limits.write(new Frame("limit")).end();
        }
    }

    /** Merges one of the owner's saves into the host's copy. An empty text deletes the copy. */
    record Mirror(String id, String save) implements Request {
        @Override
        public String write() {
            return new Frame("mirror").text("id", id).end(save);
        }
    }

    /** Asks for the host's copy of one of the owner's saves. Wait for each before asking for the next. */
    record Fetch(String id) implements Request {
        @Override
        public String write() {
            return new Frame("fetch").text("id", id).end();
        }
    }

    /** Throws {@link BadText}, and nothing else, whatever the text. */
    static Request read(String text, String version) {
        return Frame.read(text, Lobby.LONGEST_REQUEST, (json, save) -> {
            // Before anything else, since another version may have changed all of it.
            if (json.has("version") && !json.field("version").text().equals(version)) {
                throw new BadText(Farewell.OUTDATED, "The host runs another version of Shade Verse.");
            }
            return parse(json, save);
        });
    }

    private static Request parse(Json json, String save) {
        return switch (json.field("type").text()) {
            case "sign-in" -> new SignIn(Frame.code(json, "version"), Frame.code(json, "proof"));
            case "hello" ->
                new Hello(
                        Frame.code(json, "version"),
                        Frame.code(json, "invite"),
                        Frame.code(json, "token"),
                        json.field("recover").truth(),
                        Looks.read(json),
                        json.has("x") ? Spot.read(json) : null,
                        json.field("heading").whole(0, 359),
                        save);
            case "dress" -> new Dress(Looks.read(json));
            case "say" -> new Say(Frame.line(json, "text", Lobby.LONGEST_CHAT));
            case "ping" -> new Ping(Spot.read(json));
            case "keep" -> new Keep(save);
            case "leave" -> new Leave();
            case "times" -> new Times(Frame.code(json, "race"));
            case "invite" ->
                new Invite(
                        Frame.code(json, "room"),
                        Frame.code(json, "player"),
                        json.field("open").truth());
            case "order" -> new Order(json.field("power").oneOf(Power.values()), Frame.code(json, "target"));
            case "limit" -> new Limit(Limits.read(json));
            case "mirror" -> new Mirror(Frame.code(json, "id"), save);
            case "fetch" -> new Fetch(Frame.code(json, "id"));
            default -> throw json.field("type").error("is not a kind of request");
        };
    }
}
