package shadeverse.net.lobby;

import java.util.List;
import shadeverse.sim.json.Json;

/** What a host says to a page. Names and chat in it are any text, and must be shown as text. */
public sealed interface Reply {
    String write();

    /** The key signs this browser in from now on. The copies are the owner's saves that the host has. */
    record SignedIn(String key, List<Copy> copies) implements Reply {
        @Override
        public String write() {
            return new Frame("signed-in")
                    .text("key", key)
                    .list("copies", copies, (copy, to) -> to.text("id", copy.id).whole("saved", copy.saved))
                    .end();
        }
    }

    /** It was saved at these seconds since 1970. */
    record Copy(String id, long saved) {}

    /**
     * The player has a seat. It comes before the first binary frame.
     *
     * @param player his public id
     * @param token his secret, to keep, and to show him as his recovery code
     * @param save what he brought and what the host had, to {@linkplain Merger merge} into the save being played
     */
    record Welcome(String player, String token, String room, String save) implements Reply {
        @Override
        public String write() {
            return new Frame("welcome")
                    .text("player", player)
                    .text("token", token)
                    .text("room", room)
                    .end(save);
        }
    }

    /** Everyone in the room, whenever that changes. Rejoin with this invite, since the last may have been revoked. */
    record Roster(String invite, List<Member> members) implements Reply {
        @Override
        public String write() {
            return new Frame("roster")
                    .text("invite", invite)
                    .list(
                            "members",
                            members,
                            (member, to) -> member.looks
                                    .write(to)
                                    .text("player", member.player)
                                    .whole("heroId", member.heroId)
                                    .truth("owner", member.owner)
                                    .truth("present", member.present))
                    .end();
        }
    }

    /** One who is not present has dropped, and his seat is being held. */
    record Member(String player, int heroId, Looks looks, boolean owner, boolean present) {}

    /** The speaker hears it too. */
    record Said(String player, String text) implements Reply {
        @Override
        public String write() {
            return new Frame("said").text("player", player).text("text", text).end();
        }
    }

    record Pinged(String player, Spot at) implements Reply {
        @Override
        public String write() {
            return at.write(new Frame("pinged").text("player", player)).end();
        }
    }

    /** Someone in the room has finished a race, by the host's clock. */
    record Finished(String player, String race, int millis) implements Reply {
        @Override
        public String write() {
            return new Frame("finished")
                    .text("player", player)
                    .text("race", race)
                    .whole("millis", millis)
                    .end();
        }
    }

    /** The ten best, and then the asker's own time if it is not among them. */
    record Board(String race, List<Time> times) implements Reply {
        @Override
        public String write() {
            return new Frame("board")
                    .text("race", race)
                    .list(
                            "times",
                            times,
                            (time, to) -> to.whole("rank", time.rank)
                                    .text("player", time.player)
                                    .text("name", time.name)
                                    .whole("millis", time.millis))
                    .end();
        }
    }

    record Time(int rank, String player, String name, int millis) {}

    /**
     * A write has reached the host's disk, or else the trouble says in a sentence why not.
     *
     * @param id of a mirrored save, or empty for all that the player has earned in the room so far
     */
    record Saved(String id, String trouble) implements Reply {
        @Override
        public String write() {
            return new Frame("saved").text("id", id).text("trouble", trouble).end();
        }
    }

    /** The text is empty if the host has no such copy. */
    record Fetched(String id, String save) implements Reply {
        @Override
        public String write() {
            return new Frame("fetched").text("id", id).end(save);
        }
    }

    /**
     * A private host's link works only on its own machine, so the owner should be offered to open it.
     *
     * @param modules the QR code with its quiet zone, {@code side} squared of 1 (dark) and 0, row by row
     */
    record Invitation(String link, Reach reach, int side, String modules) implements Reply {
        @Override
        public String write() {
            return new Frame("invitation")
                    .text("link", link)
                    .label("reach", reach)
                    .whole("side", side)
                    .text("modules", modules)
                    .end();
        }
    }

    /** For the owner: the rooms' ids, oldest first, and the players who were seen last. */
    record Overview(Reach reach, Limits limits, List<String> rooms, List<Known> players) implements Reply {
        @Override
        public String write() {
            return limits.write(new Frame("overview"))
                    .label("reach", reach)
                    .list("rooms", rooms, (room, to) -> to.text("id", room))
                    .list(
                            "players",
                            players,
                            (known, to) -> to.text("player", known.player)
                                    .text("name", known.name)
                                    .text("room", known.room)
                                    .truth("banned", known.banned))
                    .end();
        }
    }

    /** The room is the one that he joined last, and is empty if he was sent out of it. */
    record Known(String player, String name, String room, boolean banned) {}

    /** A request was not carried out. The socket stays open. */
    record Refused(String sentence) implements Reply {
        @Override
        public String write() {
            return new Frame("refused").text("sentence", sentence).end();
        }
    }

    /** The last message on a socket. */
    record Goodbye(Farewell farewell, String sentence) implements Reply {
        @Override
        public String write() {
            return new Frame("goodbye")
                    .label("farewell", farewell)
                    .text("sentence", sentence)
                    .end();
        }
    }

    /** Throws {@link BadText}, and nothing else, whatever the text. */
    static Reply read(String text) {
        return Frame.read(text, Json.MAX_CHARS, Reply::parse);
    }

    private static Reply parse(Json json, String save) {
        return switch (text(json, "type")) {
            case "signed-in" ->
                new SignedIn(
                        text(json, "key"),
                        Frame.items(
                                json,
                                "copies",
                                copy -> new Copy(text(copy, "id"), (long)
                                        copy.field("saved").number())));
            case "welcome" -> new Welcome(text(json, "player"), text(json, "token"), text(json, "room"), save);
            case "roster" -> new Roster(text(json, "invite"), Frame.items(json, "members", Reply::member));
            case "said" -> new Said(text(json, "player"), text(json, "text"));
            case "pinged" -> new Pinged(text(json, "player"), Spot.read(json));
            case "finished" -> new Finished(text(json, "player"), text(json, "race"), Frame.count(json, "millis"));
            case "board" -> new Board(text(json, "race"), Frame.items(json, "times", Reply::time));
            case "saved" -> new Saved(text(json, "id"), text(json, "trouble"));
            case "fetched" -> new Fetched(text(json, "id"), save);
            case "invitation" ->
                new Invitation(
                        text(json, "link"),
                        json.field("reach").oneOf(Reach.values()),
                        Frame.count(json, "side"),
                        text(json, "modules"));
            case "overview" ->
                new Overview(
                        json.field("reach").oneOf(Reach.values()),
                        Limits.read(json),
                        Frame.items(json, "rooms", room -> text(room, "id")),
                        Frame.items(json, "players", Reply::known));
            case "refused" -> new Refused(text(json, "sentence"));
            case "goodbye" -> new Goodbye(json.field("farewell").oneOf(Farewell.values()), text(json, "sentence"));
            default -> throw json.field("type").error("is not a kind of reply");
        };
    }

    private static Member member(Json json) {
        return new Member(
                text(json, "player"),
                Frame.count(json, "heroId"),
                Looks.read(json),
                json.field("owner").truth(),
                json.field("present").truth());
    }

    private static Time time(Json json) {
        return new Time(
                Frame.count(json, "rank"), text(json, "player"), text(json, "name"), Frame.count(json, "millis"));
    }

    private static Known known(Json json) {
        return new Known(
                text(json, "player"),
                text(json, "name"),
                text(json, "room"),
                json.field("banned").truth());
    }

    private static String text(Json json, String key) {
        return json.field(key).text();
    }
}
