package shadeverse.tools.browser;

import com.microsoft.playwright.Browser;
import java.util.Locale;

/** The screens of the two target devices: a Galaxy M02s on its side, and a small laptop. */
public enum Device {
    PHONE(915, 412, 1.75, true),
    LAPTOP(1366, 768, 1, false);

    private final int width;
    private final int height;
    private final double pixelRatio;
    private final boolean touch;

    Device(int width, int height, double pixelRatio, boolean touch) {
        this.width = width;
        this.height = height;
        this.pixelRatio = pixelRatio;
        this.touch = touch;
    }

    /** A fresh set of options, which a test may change further. */
    public Browser.NewContextOptions options() {
        return new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setDeviceScaleFactor(pixelRatio)
                .setHasTouch(touch)
                .setIsMobile(touch);
    }

    /** Leaves the title as this device's owner would, so that the page shows that device's controls. */
    public Tab start(Tab tab) {
        if (!touch) {
            return tab.play();
        }
        tab.awaitScreen("title").page().touchscreen().tap(width / 2.0, height / 2.0);
        return tab.awaitScreen("play");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
