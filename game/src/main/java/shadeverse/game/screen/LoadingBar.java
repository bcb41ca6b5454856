package shadeverse.game.screen;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** Carries on the bar that the loader began, and shows it again over the game while lost graphics are rebuilt. */
public final class LoadingBar {
    /** The renderer reports this much while it waits only for the driver. */
    private static final double ONLY_SHADERS_LEFT = 0.99;

    private final Screens screens;
    private final Progress bar = (Progress) Dom.byId("progress");
    private final HTMLElement label = Dom.byId("stage");
    private final double downloadShare = bar.getValue();

    interface Progress extends JSObject {
        @JSProperty
        double getValue();

        @JSProperty
        void setValue(double value);
    }

    public LoadingBar(Screens screens) {
        this.screens = screens;
    }

    /** Shows the share of the renderer that is loaded. */
    public void show(double share) {
        if (screens.current() == Screen.LOADING) {
            bar.setValue(downloadShare + (1 - downloadShare) * share);
            label.setTextContent(share < ONLY_SHADERS_LEFT ? "Building the city" : "Warming up the shaders");
        } else {
            bar.setValue(share);
            label.setTextContent(share > 0 ? "Restoring the graphics" : "Graphics lost. Reload if they do not return");
            Dom.setBodyData("graphics", share < 1 ? "lost" : "ready");
        }
    }
}
