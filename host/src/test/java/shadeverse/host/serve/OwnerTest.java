package shadeverse.host.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static shadeverse.host.serve.TestHost.hello;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.GlobalHistogramBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.WebAddress;
import shadeverse.host.owner.OwnerSecret;
import shadeverse.host.store.DataFolder;
import shadeverse.host.store.Saves;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Limits;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Reach;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Request.Power;
import shadeverse.net.save.SaveFile;

class OwnerTest {
    @TempDir
    private Path data;

    private TestHost host;

    @BeforeEach
    void start() {
        host = new TestHost(data);
    }

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void aTicketSignsInOnceAndAResetSignsEveryoneOut() throws IOException {
        String link = host.host.secret().link("");
        Request.SignIn signIn = new Request.SignIn(TestHost.SITE.version(), Lobby.inFragment(link, Lobby.TICKET));
        Client owner = host.connect().send(signIn);
        String key = owner.next(Reply.SignedIn.class).key();
        assertThat(link + key).doesNotContain(secret());
        assertThat(host.connect().send(signIn).farewell()).isEqualTo(Farewell.SIGNED_OUT);
        host.connect().send(new Request.SignIn(signIn.version(), key)).next(Reply.SignedIn.class);

        new OwnerSecret(new DataFolder(data)).reset();
        assertThat(owner.send(new Request.Order(Power.LOOK, "")).farewell()).isEqualTo(Farewell.SIGNED_OUT);
        assertThat(host.connect()
                        .send(new Request.SignIn(signIn.version(), key))
                        .farewell())
                .isEqualTo(Farewell.SIGNED_OUT);
    }

    @Test
    void aGuestOnLoopbackHasNoneOfTheOwnersPowers() {
        assertThat(host.join("", "").farewell()).isEqualTo(Farewell.UNINVITED);
        Client guest = host.join(host.invite(), "");
        String id = guest.next(Reply.Welcome.class).player();
        for (Request request : List.of(
                new Request.Order(Power.LOOK, ""),
                new Request.Limit(Limits.HIGHEST),
                new Request.Fetch("a"),
                new Request.Mirror("a", ""),
                new Request.Invite("", "", true),
                new Request.Invite("home", "", false),
                new Request.Invite("", id, false))) {
            assertThat(guest.send(request).next(Reply.Refused.class).sentence())
                    .isEqualTo("Only the host's owner can do that.");
        }
        assertThat(guest.send(new Request.Invite("", "", false))
                        .next(Reply.Invitation.class)
                        .link())
                .endsWith("#join=" + host.invite());
    }

    @Test
    void metricsNeedTheSecretAndHealthDoesNot() throws IOException {
        host.join(host.invite(), "").roster(1);
        assertThat(host.get("health").body()).isEqualTo("ok\n");
        assertThat(host.get("metrics").statusCode()).isEqualTo(401);
        assertThat(host.get(
                                "metrics",
                                "Authorization",
                                "Bearer " + host.host.secret().key())
                        .statusCode())
                .isEqualTo(401);
        assertThat(host.get("metrics", "Authorization", "Bearer " + secret()).body())
                .contains(
                        "shadeverse_rooms 1",
                        "shadeverse_players 1",
                        "shadeverse_late_ticks_total",
                        "jvm_memory_used_bytes");
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "It has only one loopback address")
    void oneRequestOpensAPrivateHostAndAnotherClosesIt() throws Exception {
        Client owner = host.owner();
        assertThat(owner.send(new Request.Invite("", "", false))
                        .next(Reply.Invitation.class)
                        .reach())
                .isEqualTo(Reach.PRIVATE);
        assertThatThrownBy(() -> new Socket(TestHost.LAN, host.host.port()).close())
                .isInstanceOf(ConnectException.class);

        Reply.Invitation invitation =
                owner.send(new Request.Invite("", "", true)).next(Reply.Invitation.class);
        WebAddress lan = WebAddress.of(TestHost.LAN.getHostAddress(), host.host.port());
        assertThat(invitation.reach()).isEqualTo(Reach.LAN);
        assertThat(scan(invitation)).isEqualTo(invitation.link()).isEqualTo(lan + "#join=" + host.invite());
        try (Client phone = new Client(lan)) {
            phone.send(hello(host.invite(), "", null)).roster(1);
            assertThat(owner.send(new Request.Order(Power.CLOSE, ""))
                            .next(Reply.Overview.class)
                            .reach())
                    .isEqualTo(Reach.PRIVATE);
            assertThat(phone.closed).succeedsWithin(Client.PATIENCE);
        }
        assertThatThrownBy(() -> new Socket(TestHost.LAN, host.host.port()).close())
                .isInstanceOf(ConnectException.class);
    }

    @Test
    void theKickedMayReturnAndTheBannedMayNotEvenAsSomeoneNew() {
        String invite = host.invite();
        Client owner = host.owner();
        Client friend = host.join(invite, "");
        friend.roster(1);
        Client pest = host.join(invite, "");
        Reply.Welcome welcome = pest.next(Reply.Welcome.class);
        owner.send(new Request.Order(Power.KICK, welcome.player()));
        assertThat(pest.farewell()).isEqualTo(Farewell.KICKED);

        pest = host.join(invite, welcome.token());
        pest.roster(2);
        owner.send(new Request.Order(Power.BAN, welcome.player()));
        assertThat(pest.next(Reply.class, reply -> reply instanceof Reply.Goodbye || reply instanceof Reply.Roster))
                .isEqualTo(new Reply.Goodbye(Farewell.BANNED, "The host's owner has banned you."));
        String renewed = friend.next(
                        Reply.Roster.class, roster -> !roster.invite().equals(invite))
                .invite();
        assertThat(host.join(invite, "").farewell()).isEqualTo(Farewell.UNINVITED);
        assertThat(host.join(renewed, welcome.token()).farewell()).isEqualTo(Farewell.BANNED);

        order(Power.UNBAN, welcome.player());
        host.join(renewed, welcome.token()).roster(2);
        order(Power.REVOKE, "home");
        assertThat(host.join(renewed, "").farewell()).isEqualTo(Farewell.UNINVITED);
        assertThat(order(Power.DELETE_ROOM, "home").rooms()).isEmpty();
        assertThat(friend.farewell()).isEqualTo(Farewell.UNINVITED);
    }

    @Test
    void theOwnersLimitsHold() {
        String first = host.invite();
        String second = host.invite(order(Power.ADD_ROOM, "").rooms().get(1));
        host.owner().send(new Request.Limit(new Limits(1, 1, 9))).next(Reply.Overview.class);
        String token = host.join(first, "").next(Reply.Welcome.class).token();
        assertThat(host.join(first, "").next(Reply.Goodbye.class).sentence()).isEqualTo("The room is full.");
        assertThat(host.join(second, "").next(Reply.Goodbye.class).sentence()).contains("as many rooms");

        host.owner().send(new Request.Limit(new Limits(9, 9, 1))).next(Reply.Overview.class);
        assertThat(host.join(first, "").next(Reply.Goodbye.class).sentence()).contains("as many guests");
        host.join(first, token).roster(1);
        host.owner().send(hello("", "", null)).roster(2);
    }

    @Test
    void theOwnersSavesSurviveAChangeOfPort() {
        String save = SaveFile.write(Saves.bulky(5, 700_000));
        Client owner = host.owner();
        assertThat(owner.send(new Request.Mirror("a", save)).next(Reply.Saved.class))
                .isEqualTo(new Reply.Saved("a", ""));
        assertThat(owner.send(new Request.Mirror("a", "junk"))
                        .next(Reply.Saved.class)
                        .trouble())
                .isEqualTo("It is not a Shade Verse save.");
        host.close();

        host = new TestHost(data);
        owner = host.connect()
                .send(new Request.SignIn(
                        TestHost.SITE.version(), host.host.secret().key()));
        assertThat(owner.next(Reply.SignedIn.class).copies()).containsExactly(new Reply.Copy("a", 5));
        assertThat(owner.send(new Request.Fetch("a")).next(Reply.Fetched.class).save())
                .isEqualTo(save);
        assertThat(owner.send(new Request.Mirror("a", ""))
                        .send(new Request.Fetch("a"))
                        .next(Reply.Fetched.class)
                        .save())
                .isEmpty();
    }

    private Reply.Overview order(Power power, String target) {
        return host.owner().send(new Request.Order(power, target)).next(Reply.Overview.class);
    }

    private String secret() throws IOException {
        return Files.readString(data.resolve("owner-secret")).strip();
    }

    private static String scan(Reply.Invitation invitation) throws Exception {
        int[] pixels = invitation
                .modules()
                .chars()
                .map(module -> module == '1' ? 0 : 0xffffff)
                .toArray();
        return new QRCodeReader()
                .decode(
                        new BinaryBitmap(new GlobalHistogramBinarizer(
                                new RGBLuminanceSource(invitation.side(), invitation.side(), pixels))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }
}
