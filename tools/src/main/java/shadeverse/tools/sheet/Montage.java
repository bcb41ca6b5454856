package shadeverse.tools.sheet;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.util.List;
import shadeverse.host.simulate.BaseGame;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.Tab;

/** Lays rows of pictures out as a web page, and takes a picture of that. */
public final class Montage {
    private static final int WIDTH = 2000;

    private Montage() {}

    public static byte[] of(List<Row> rows, Chromium chromium) {
        try (Tab tab = chromium.newTab(new Browser.NewContextOptions().setViewportSize(WIDTH, 1))) {
            tab.page().setContent(BaseGame.resource("sheet/montage.html"));
            for (Row row : rows) {
                tab.page().evaluate("row => addRow(JSON.parse(row))", new Gson().toJson(row));
            }
            return tab.page().screenshot(new Page.ScreenshotOptions().setFullPage(true));
        }
    }
}
