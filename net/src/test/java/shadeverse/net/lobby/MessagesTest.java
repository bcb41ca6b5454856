package shadeverse.net.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.net.save.SaveFile;

class MessagesTest {
    private static final Looks LOOKS = new Looks("Zoë \"<b>\" 🕷", 1, 15);
    private static final Spot SPOT = new Spot(-1.25f, 80, 300.5f);
    private static final String SAVE = "{\n  \"a\": 1\n}\n";

    @Test
    void everyRequestIsReadAsItWasWritten() {
        List<Request> all = List.of(
                new Request.SignIn("v1", "proof"),
                new Request.Hello("v1", "invite", "token", true, LOOKS, SPOT, 359, SAVE),
                new Request.Hello("v1", "", "", false, LOOKS, null, 0, ""),
                new Request.Dress(LOOKS),
                new Request.Say("語".repeat(Lobby.LONGEST_CHAT)),
                new Request.Ping(SPOT),
                new Request.Keep("x".repeat(SaveFile.MOST_CHARS)),
                new Request.Leave(),
                new Request.Times("race-park"),
                new Request.Invite("room", "player", true),
                new Request.Order(Request.Power.ADD_ROOM, ""),
                new Request.Limit(Limits.HIGHEST),
                new Request.Mirror("id", SAVE),
                new Request.Fetch("id"));
        assertThat(all).allMatch(request -> Request.read(request.write(), "v1").equals(request));
        assertThat(all.stream().<Class<?>>map(Object::getClass)).contains(Request.class.getPermittedSubclasses());
    }

    @Test
    void everyReplyIsReadAsItWasWritten() {
        List<Reply> all = List.of(
                new Reply.SignedIn("key", List.of(new Reply.Copy("a", 5_000_000_000L), new Reply.Copy("b", 2))),
                new Reply.Welcome("player", "token", "room", SAVE),
                new Reply.Roster("invite", List.of(new Reply.Member("player", 3, LOOKS, true, false))),
                new Reply.Said("player", "hi"),
                new Reply.Pinged("player", SPOT),
                new Reply.Finished("player", "race-park", 31_700),
                new Reply.Board("race-park", List.of(new Reply.Time(1, "player", "Sam", 31_700))),
                new Reply.Saved("", "The disk is full."),
                new Reply.Fetched("a", SAVE),
                new Reply.Invitation("http://10.0.0.2:7410/#join=a", Reach.LAN, 2, "0110"),
                new Reply.Overview(
                        Reach.PRIVATE, Limits.USUAL, List.of(), List.of(new Reply.Known("p", "Sam", "", true))),
                new Reply.Refused("No."),
                new Reply.Goodbye(Farewell.SIGNED_OUT, "Sign in again."));
        assertThat(all).allMatch(reply -> Reply.read(reply.write()).equals(reply));
        assertThat(all.stream().<Class<?>>map(Object::getClass)).contains(Reply.class.getPermittedSubclasses());
    }

    @Test
    void anotherVersionIsToldSoWhateverElseItSays() {
        assertThatThrownBy(() -> Request.read("{\"version\": \"v2\", \"novelty\": 1}", "v1"))
                .isInstanceOfSatisfying(
                        BadText.class, bad -> assertThat(bad.farewell).isEqualTo(Farewell.OUTDATED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"type": "dance"}                                           | not a kind of request
        {"type": "say", "text": " \\u202e "}                        | must not be blank
        {"type": "leave", "now": true}                              | not a known field
        {"type": "fetch", "id": "../secret"}                        | letters, digits
        {"type": "dress", "name": "Sam", "hero": 2, "colour": 0}    | from 0 to 1
        {"type": "ping", "x": 1e9, "y": 0, "z": 0}                  | must be from
        []                                                          | must be an object
        """)
    void aMalformedRequestIsRefusedWithItsFault(String text, String fault) {
        assertThatThrownBy(() -> Request.read(text, "v1"))
                .isInstanceOf(BadText.class)
                .hasMessageContaining(fault);
    }

    @Test
    void aLongRequestIsRefusedUnread() {
        assertThatThrownBy(() -> Request.read(" ".repeat(Lobby.LONGEST_REQUEST) + new Request.Leave().write(), "v1"))
                .hasMessage("A message is too long.");
    }

    @Test
    void aLineKeepsItsWordsAndLosesWhatCouldDisturbOthers() {
        assertThat(Lobby.tidy("\n a\u202e\0\0b <i>\ud800 ", 20)).isEqualTo("a b <i>");
        assertThat(Lobby.tidy("ab🕷", 3)).isEqualTo("ab");
    }

    @Test
    void aLinksFragmentGivesItsCodes() {
        assertThat(Lobby.inFragment("#join=abc&as=def", Lobby.JOIN)).isEqualTo("abc");
        assertThat(Lobby.inFragment("#join=abc&as=def", Lobby.PASS)).isEqualTo("def");
        assertThat(Lobby.inFragment("#join=<b>", Lobby.JOIN)).isEmpty();
        assertThat(Lobby.inFragment("", Lobby.TICKET)).isEmpty();
    }
}
