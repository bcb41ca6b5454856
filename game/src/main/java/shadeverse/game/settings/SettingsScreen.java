package shadeverse.game.settings;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.screen.Menus;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.web.input.Devices;
import shadeverse.web.page.Dom;

/** The settings, a page at a time. The tabs are one stop for the keys and the pad, which turn them left and right. */
public final class SettingsScreen {
    private static final List<String> TABS = List.of("controls", "keys", "gamepad", "camera", "sound", "display");

    private final Preferences chosen;
    private final Bindings bindings;
    private final Footnote footnote = new Footnote();
    private String open = TABS.get(0);

    public SettingsScreen(Screens screens, Notices notices, Preferences chosen, Devices devices) {
        this.chosen = chosen;
        bindings = new Bindings(screens, notices, devices);
        for (Option option : Option.values()) {
            new OptionRow(option, chosen, footnote);
        }
        for (String name : TABS) {
            int from = TABS.indexOf(name) + TABS.size();
            tab(name).addEventListener("click", event -> turnTo(name));
            tab(name)
                    .addEventListener(
                            "focus", event -> footnote.explain(tab(name).getAttribute("data-note")));
            Menus.onSideways(tab(name), by -> turnTo(TABS.get((from + by) % TABS.size())));
        }
        for (String way : List.of("settings", "title-settings")) {
            Dom.byId(way).addEventListener("click", event -> screens.open(Screen.SETTINGS));
        }
        Dom.byId("settings-close").addEventListener("click", event -> screens.close());
        Dom.byId("defaults").addEventListener("click", event -> reset());
        turnTo(open);
    }

    private void turnTo(String wanted) {
        open = wanted;
        for (String name : TABS) {
            tab(name).setAttribute("aria-selected", Boolean.toString(name.equals(open)));
            tab(name).setTabIndex(name.equals(open) ? 0 : -1);
            Dom.byId(name + "-page").setHidden(!name.equals(open));
        }
        Dom.byId("settings-screen").setAttribute("data-page", open);
        tab(open).focus();
    }

    private void reset() {
        for (Option option : Option.values()) {
            if (option.tab.equals(open)) {
                chosen.set(option, option.standard);
            }
        }
        if (open.equals("keys")) {
            bindings.resetKeys();
        }
        if (!open.equals("gamepad") || bindings.resetPad()) {
            footnote.report("This page is back to its defaults.");
        }
    }

    private static HTMLElement tab(String name) {
        return Dom.byId(name + "-tab");
    }
}
