package shadeverse.tools.trailer;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import java.util.Base64;
import java.util.List;
import shadeverse.game.film.cuts.Cut;
import shadeverse.host.Refusal;
import shadeverse.host.simulate.BaseGame;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.Tab;

/** A page that has loaded one cut, and gives its frames and its sound. */
final class Projector implements AutoCloseable {
    private final Tab tab;

    Projector(Chromium chromium, HostProcess host, Cut cut, Size size, boolean draft) {
        tab = chromium.newTab(new Browser.NewContextOptions().setViewportSize(size.width(), size.height()));
        tab.go(host.url("reel=" + cut + (draft ? "&q=auto&scale=1" : "&q=high")))
                .awaitScreen("title");
        tab.page().evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})");
    }

    /** As a PNG. Ask for frames in order. */
    byte[] picture(int frame) {
        tab.page().evaluate("frame => reel.show(frame)", frame);
        JsonObject options = new JsonObject();
        options.addProperty("optimizeForSpeed", true);
        String png = tab.devtools()
                .send("Page.captureScreenshot", options)
                .get("data")
                .getAsString();
        checkPage();
        return Base64.getDecoder().decode(png);
    }

    /** The sound from one frame up to another, as {@link Encoder} takes it. It is mixed from the film's start. */
    byte[] sound(int first, int end) {
        Object samples = tab.page().evaluate(BaseGame.resource("browser/soundtrack.js"), List.of(first, end));
        checkPage();
        return Base64.getDecoder().decode((String) samples);
    }

    private void checkPage() {
        if (!tab.errors().isEmpty()) {
            throw new Refusal("The page reported an error: "
                    + tab.errors().get(0).lines().findFirst().orElse(""));
        }
    }

    @Override
    public void close() {
        tab.close();
    }
}
