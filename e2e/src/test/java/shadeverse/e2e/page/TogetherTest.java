package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Keyboard;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;

/** The owner, with keys and a pad, and a friend on a phone over plain HTTP. Both play in the host's own time. */
@BrowserTest
class TogetherTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final long FIGHT_NANOS = 30_000_000_000L;

    private final List<String> sockets = new ArrayList<>();
    private Tab ana;
    private Tab ben;
    private Fingers fingers;
    private Ringside ringside;

    @Test
    void twoBrowsersJoinByLinkSeeEachOtherChatAndBeatARobotTogether(Stage stage) {
        stage.withBrowserFlags("--host-resolver-rules=MAP shade-verse.local 127.0.0.1");
        ana = stage.blankTab(small(Visit.desktop()));
        ben = stage.blankTab(small(Visit.phone()));
        ana.page().addInitScript(FakePad.SCRIPT);
        ben.page().onWebSocket(socket -> {
            sockets.add(socket.url());
            ringside = new Ringside(socket);
        });
        fingers = new Fingers(ben);

        String address = "http://shade-verse.local:" + stage.host().port() + "/?" + Visit.CHEAP;
        ana.go(stage.host().signInUrl("at=fight&" + Visit.CHEAP));
        ben.go(address).awaitScreen("title");
        ana.play();
        assertThat(sockets).isEmpty();
        String link = openARoom();
        join(address + link.substring(link.indexOf('#')));
        ana.page().keyboard().press("Escape");
        ana.page().keyboard().press("Escape");
        ana.await("document.querySelector('.tag:not([hidden]) bdi')?.textContent === '<b>Ben</b>'");
        ben.await("document.querySelector('.tag:not([hidden]) bdi')?.textContent === 'Ana'");
        assertThat(ben.status().groundDistanceTo(ana.status())).isLessThan(15);

        fight();
        chat();
        leave();
        assertThat(ana.errors()).isEmpty();
        assertThat(ben.errors()).isEmpty();
    }

    private static Browser.NewContextOptions small(Browser.NewContextOptions screen) {
        return screen.setViewportSize(568, 320);
    }

    private String openARoom() {
        ana.page().keyboard().press("Escape");
        ana.page().click("#together");
        ana.page().fill("#join-name", "Ana");
        ana.page().keyboard().press("Enter");
        ana.await("document.getElementById('invite-link').textContent");
        assertThat(ana.page().url()).doesNotContain("#");
        assertThat(ana.page().isVisible("#invite-open")).isTrue();
        return ana.page().textContent("#invite-link");
    }

    private void join(String link) {
        ben.go(link);
        Visit.awaitMenu(ben, "join");
        ben.page().fill("#join-name", "<b>Ben</b>");
        fingers.tap("#join-hero-1");
        fingers.tap("#join-go");
        ben.awaitScreen("play").await("shadeVerse.status().players === 2");
        assertThat(ben.read("[isSecureContext, location.hash, document.body.dataset.menu]", String[].class))
                .containsExactly("false", "", "none");
        ben.await("document.body.dataset.hero === 'ghost'");
    }

    private void fight() {
        long start = System.nanoTime();
        while (!ringside.sawOneBeatenBy(2)) {
            assertThat(System.nanoTime() - start).as("%s", ringside).isLessThan(FIGHT_NANOS);
            ana.page().keyboard().press("KeyK");
            // A shot's blast reaches whichever robot she is hitting.
            fingers.press(Hands.Button.SHOT);
            fingers.release(Hands.Button.SHOT);
            ana.page().waitForTimeout(100);
        }
    }

    private void chat() {
        Keyboard keys = ana.page().keyboard();
        keys.press("Enter");
        keys.type("wdk " + MARKUP.charAt(0));
        keys.insertText(MARKUP.substring(1));
        int tick = ana.status().tick();
        ana.await("shadeVerse.status().tick > " + tick);
        keys.press("Enter");
        awaitLine(ben, "Anawdk " + MARKUP);
        assertThat(ben.page().locator("#feed img, #tags img, #feed b, .tag b").count())
                .isZero();

        fingers.tap("#chat-button");
        Visit.awaitMenu(ben, "chat");
        fingers.tap("#phrase-4");
        awaitLine(ana, "<b>Ben</b>Nice one!");

        FakePad pad = new FakePad(ana);
        pad.letGoOfEverything();
        pad.click(FakePad.DPAD_UP);
        ben.await("document.querySelector('.ping:not([hidden])')");
        pad.click(FakePad.DPAD_DOWN);
        pad.click(FakePad.DPAD_RIGHT);
        pad.click(FakePad.A);
        awaitLine(ben, "AnaFollow me!");
    }

    private void leave() {
        ana.page().keyboard().press("Escape");
        fingers.pause();
        ben.page().tap("#together");
        ben.await("document.getElementById('invite-link').textContent");
        ben.page().tap("#invite-copy");
        ben.await("document.getElementById('room-note').textContent === 'Copied.'");
        ben.page().tap("#room-leave");
        awaitLine(ana, "<b>Ben</b>has left");
        Status alone = ben.status();
        ben.await("shadeVerse.status().players === 1 && shadeVerse.status().tick > " + alone.tick());
    }

    private static void awaitLine(Tab tab, String text) {
        tab.await("[...document.querySelectorAll('#feed p')].some(line => line.textContent === '" + text + "')");
    }
}
