package shadeverse.e2e.page;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import shadeverse.e2e.stage.Stage;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.Tab;

/** What the page's tests share: small screens that the software renderer fills quickly, and ways to ask the page. */
final class Visit {
    static final String CHEAP = "q=low&scale=0.25&time=17:30";
    static final String STREET = "at=street&" + CHEAP;

    private Visit() {}

    static Browser.NewContextOptions desktop() {
        return Device.LAPTOP.options().setViewportSize(640, 360);
    }

    static Browser.NewContextOptions phone() {
        return Device.PHONE.options().setViewportSize(640, 320).setDeviceScaleFactor(1);
    }

    static Tab open(Stage stage, Browser.NewContextOptions screen, String query, String... initScripts) {
        Tab tab = stage.blankTab(screen);
        for (String script : initScripts) {
            tab.page().addInitScript(script);
        }
        return tab.go(stage.host().url(query));
    }

    static void awaitMenu(Tab tab, String menu) {
        tab.await("document.body.dataset.menu === '" + menu + "'");
    }

    static void awaitNotice(Tab tab, String text) {
        tab.await("document.getElementById('notices').textContent.includes('" + text + "')");
    }

    /** Lets the browser run some frames, whether or not the game draws in them. */
    static void idle(Tab tab, int frames) {
        tab.page().evaluate("async n => { while (n--) await new Promise(requestAnimationFrame); }", frames);
    }

    static void send(Tab tab, String method, Map<String, ?> parameters) {
        tab.devtools().send(method, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    /** Moves a slider of the settings, whether or not it shows. */
    static void slide(Tab tab, String id, int value) {
        tab.page()
                .locator("#" + id)
                .evaluate(
                        "(slider, value) => { slider.value = value; slider.dispatchEvent(new Event('input')); }",
                        value);
    }

    /** Imports progress as a new save and plays it, from play or a menu over it. */
    static void play(Tab tab, Progress progress) {
        byte[] file = SaveFile.write(new Save("Visitor", 1, 2, 3, progress)).getBytes(StandardCharsets.UTF_8);
        tab.page().evaluate("document.getElementById('saves').click()");
        tab.page().setInputFiles("#saves-file", new FilePayload("save.json", "application/json", file));
        tab.await("document.getElementById('saves-news').textContent.includes('Imported')");
        tab.page().evaluate("['.save.chosen', '#save-play'].forEach(each => document.querySelector(each).click())");
        tab.nextFrames(2);
    }

    /** Puts the hero back at the start, as the pause menu's button does. */
    static void restart(Tab tab) {
        tab.page().evaluate("document.getElementById('restart').click()");
    }
}
