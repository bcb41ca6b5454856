package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** The settings by keys, pad and finger on the smallest screen, and what each then does to the game. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SettingsTest {
    private static final String AN_EARLIER_VISIT_ON_AZERTY = """
            localStorage['shade-verse.keys'] = '[SWAP KeyF]';
            localStorage['shade-verse.music'] = '35%';
            localStorage['shade-verse.look-speed'] = '9000%';
            navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']]);
            window.jolts = [];
            navigator.vibrate = millis => jolts.push('phone');""";

    private Tab tab;
    private Page page;
    private SteppedClock clock;

    @BeforeAll
    void openFromTheTitle(Stage stage) {
        tab = Visit.open(
                        stage,
                        Visit.phone(),
                        "at=street&scale=0.25&time=17:30",
                        FakePad.SCRIPT,
                        AN_EARLIER_VISIT_ON_AZERTY)
                .awaitScreen("title");
        page = tab.page();
        clock = tab.stopClock();
        page.evaluate("document.getAnimations().forEach(animation => animation.finish())");
        page.tap("#title-settings");
        assertThat(List.of(value("music"), value("look-speed"), key("SWAP"), key("FORWARD")))
                .containsExactly("35", "100", "F", "Z");
        page.tap("#settings-close");
        assertThat(page.getAttribute("body", "data-screen")).isEqualTo("title");
        page.evaluate("document.getElementById('play').click()");
    }

    @BeforeEach
    void openFromThePauseMenuWithEveryDefault() {
        Visit.restart(tab);
        play(2); // What the last test let go of is still waiting for a tick.
        press("Escape");
        page.evaluate("""
                document.getElementById('settings').click();
                for (const tab of [...document.querySelectorAll('#settings-screen [role=tab]')].reverse()) {
                  tab.click();
                  document.getElementById('defaults').click();
                }""");
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void keysAndMouseButtonsAreReboundByKeysAndAClashIsSwappedAndNamed() {
        press("ArrowRight", "ArrowDown", "Enter", "ArrowUp");
        press("ArrowDown", "ArrowRight", "Enter", "Escape");
        assertThat(key("JUMP")).isEqualTo("Space");
        press("Enter", "Enter");
        assertThat(footnote()).isEqualTo("Enter is kept for the menus, so Jump is still Space.");
        press("Enter");
        page.mouse().click(20, 20, new Mouse.ClickOptions().setButton(MouseButton.RIGHT));
        assertThat(footnote()).isEqualTo("Jump is now Right click. Swing had it, and is now Space.");
        assertThat(List.of(key("FORWARD"), key("WEB"))).containsExactly("Up arrow", "Space");
        press("Tab", "Tab", "Shift+Tab");
        assertThat(page.evaluate("document.activeElement.id")).isEqualTo("key-DODGE");

        Visit.restart(tab);
        page.keyboard().down("ArrowUp");
        assertThat(play(3).speed()).isGreaterThan(10);
        page.keyboard().down("Space");
        assertThat(play(1).state()).isEqualTo("swing");
        page.keyboard().up("Space");
        page.keyboard().up("ArrowUp");
    }

    @Test
    void aPadWorksTheScreenRebindsAButtonAndRumbles() {
        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        page.evaluate("fakePad.pad.vibrationActuator = { playEffect: async type => jolts.push(type) }; jolts = []");
        List.of(FakePad.DPAD_DOWN, FakePad.DPAD_DOWN, FakePad.DPAD_RIGHT).forEach(pad::click);
        assertThat(value("hold-time")).isEqualTo("230");
        List.of(FakePad.DPAD_UP, FakePad.DPAD_UP, FakePad.DPAD_RIGHT).forEach(pad::click);
        pad.axis(0, 1);
        pad.axis(0, 0);
        List.of(FakePad.DPAD_DOWN, FakePad.A, 5).forEach(pad::click);
        assertThat(footnote()).isEqualTo("Swing is now RB. Shot had it, and is now LT.");
        assertThat(page.textContent("#controls [data-pad=WEB]")).isEqualTo("RB");

        pad.click(FakePad.START);
        play(1);
        pad.click(FakePad.START);
        pad.button(5, true);
        assertThat(play(2).state()).isEqualTo("swing");
        assertThat(tab.read("jolts", String[].class)).containsExactly("dual-rumble");
        pad.button(5, false);
        page.evaluate("['gamepad-tab', 'defaults'].forEach(id => document.getElementById(id).click())");
        assertThat(page.textContent("#controls [data-pad=WEB]")).isEqualTo("LT");
        pad.unplug();
    }

    @Test
    void aFingerMovesTheButtonsInvertsTheCameraAndSwitchesRumbleOff() {
        Fingers fingers = new Fingers(tab);
        fingers.tap("#touch-side :text('Left')");
        BoundingBox slider = page.locator("#touch-size").boundingBox();
        page.touchscreen().tap(slider.x + 1, slider.y + slider.height / 2);
        fingers.tap("#camera-tab");
        fingers.tap("#look-mirror :text('On')");
        Visit.slide(tab, "look-speed", 50);
        fingers.tap("#settings-close");
        fingers.resume();
        BoundingBox web = page.locator("[data-action=WEB]").boundingBox();
        assertThat(web.x).isCloseTo(0.7 * 20, within(1.0));
        assertThat(web.width).isCloseTo(0.7 * 92, within(1.0));

        fingers.down(Fingers.CAMERA, 200, 70);
        fingers.slide(Fingers.CAMERA, 300, 70);
        fingers.down(Fingers.STICK, 520, 240);
        fingers.slide(Fingers.STICK, 520, 170);
        assertThat(PlayedByHand.heading(play(3))).isCloseTo(PlayedByHand.DOWN_THE_AVENUE - 15, within(2.0));
        fingers.cancel();
        assertThat(joltsOfASwing(fingers)).containsExactly("phone");
        choose("rumble", "Off");
        assertThat(joltsOfASwing(fingers)).isEmpty();
    }

    @Test
    void aFingerAndAKeyEachBackOutOfRebindingAndOfSettingUpAPad() {
        Fingers fingers = new Fingers(tab);
        fingers.tap("#keys-tab");
        fingers.tap("#key-JUMP");
        Visit.awaitMenu(tab, "rebind");
        fingers.tap("#rebind-cancel");
        Visit.awaitMenu(tab, "settings");
        assertThat(key("JUMP")).isEqualTo("Space");

        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        fingers.tap("#gamepad-tab");
        fingers.tap("#pad-setup");
        Visit.awaitMenu(tab, "pad");
        fingers.tap("#pad-cancel");
        Visit.awaitMenu(tab, "settings");
        press("Enter");
        Visit.awaitMenu(tab, "pad");
        press("Escape");
        Visit.awaitMenu(tab, "settings");
        pad.unplug();
    }

    @Test
    void holdTimeAndSwingAssistReachTheRules() {
        Status normal = afterAPressOfWebFor300Ms();
        assertThat(normal.state()).isEqualTo("air");
        choose("swing-assist", "Off");
        assertThat(afterAPressOfWebFor300Ms().pos()).isNotEqualTo(normal.pos());
        choose("swing-assist", "Normal");
        assertThat(afterAPressOfWebFor300Ms().pos()).isEqualTo(normal.pos());
        Visit.slide(tab, "hold-time", 400);
        assertThat(afterAPressOfWebFor300Ms().state()).isEqualTo("spring");
    }

    @Test
    void motionAndFlashesEachFollowTheSystemUntilChosen() {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        tab.await("document.body.dataset.motion === 'reduced' && document.body.dataset.flashes === 'reduced'");
        choose("reduced-motion", "Off");
        assertThat(page.getAttribute("body", "data-motion")).isEqualTo("full");
        assertThat(page.getAttribute("body", "data-flashes")).isEqualTo("reduced");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        tab.await("document.body.dataset.flashes === 'full'");
    }

    @Test
    void captionsLensAndQualityChangeAtOnce() {
        Visit.slide(tab, "caption-size", 150);
        assertThat(page.evaluate("getComputedStyle(document.getElementById('speech')).fontSize"))
                .isEqualTo("21px");

        Visit.restart(tab);
        play(2);
        press("Escape");
        int narrow = trianglesDrawnAfter(() -> Visit.slide(tab, "field-of-view", 50));
        assertThat(trianglesDrawnAfter(() -> Visit.slide(tab, "field-of-view", 86)))
                .isGreaterThan(narrow);

        assertThat(page.evaluate("shadeVerse.status().tier")).isEqualTo("low");
        int drawn = tab.framesDrawn();
        clock.resume();
        choose("quality", "Medium");
        tab.await("document.body.dataset.graphics === 'ready' && glCounters.frames.length > " + drawn);
        clock = tab.stopClock();
        assertThat(page.evaluate("shadeVerse.status().tier")).isEqualTo("auto");
        choose("quality", "Low");
        assertThat(page.evaluate("shadeVerse.status().tier")).isEqualTo("low");
    }

    private int trianglesDrawnAfter(Runnable change) {
        int first = tab.framesDrawn();
        change.run();
        play(1);
        return (int) tab.framesSince(first).get(0).triangles();
    }

    private Status afterAPressOfWebFor300Ms() {
        Visit.restart(tab);
        play(1);
        page.keyboard().down("KeyW");
        page.keyboard().down("KeyA");
        page.dispatchEvent("#surface", "mousedown", Map.of("button", 2));
        play(3);
        page.dispatchEvent("#surface", "mouseup", Map.of("button", 2));
        page.keyboard().up("KeyA");
        page.keyboard().up("KeyW");
        Status after = play(1);
        press("Escape"); // So that every try starts from a stopped room.
        return after;
    }

    private String[] joltsOfASwing(Fingers fingers) {
        Visit.restart(tab);
        page.evaluate("jolts = []");
        fingers.press(Hands.Button.WEB);
        assertThat(play(2).state()).isEqualTo("swing");
        fingers.cancel();
        return tab.read("jolts", String[].class);
    }

    private Status play(int frames) {
        clock.step(frames, 100);
        return tab.status();
    }

    private void choose(String id, String word) {
        page.dispatchEvent("#" + id + " :text-is('" + word + "')", "click");
    }

    private void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }

    private String value(String id) {
        return page.inputValue("#" + id);
    }

    private String key(String control) {
        return page.textContent("#controls [data-key=" + control + "]");
    }

    private String footnote() {
        return page.innerText("#footnote");
    }
}
