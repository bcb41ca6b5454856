package shadeverse.tools.sheet;

import java.util.List;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Browser;
import com.google.gson.Gson;
import shadeverse.host.simulate.BaseGame;
import shadeverse.tools.browser.Tab;
import shadeverse.tools.browser.Chromium;
/** Lays rows of pictures out as a web page, and takes a picture of that. */
final class Montage {
    private static final int WIDTH = 2000;

    private Montage() {}

    static byte[] of(List<Row> rows, Chromium chromium) {
        try (Tab tab = chromium.newTab(new Browser.NewContextOptions().setViewportSize(WIDTH, 1))) {
            tab.page().setContent(BaseGame.resource("sheet/montage.html"));
            for (Row row : rows) {
                tab.page().evaluate("row => addRow(JSON.parse(row))", new Gson().toJson(row));
            }
            return tab.page().screenshot(new Page.ScreenshotOptions().setFullPage(true));
        }
    }
}
