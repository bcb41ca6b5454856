package shadeverse.tools.sheet;

import java.util.Base64;
import java.util.List;
import shadeverse.tools.browser.Tab;

/** Pictures that belong side by side. */
public record Row(String heading, List<Picture> pictures) {
    /** A screenshot, as a data URL, and its label. */
    public record Picture(String label, String source) {
        static Picture of(String label, Tab tab) {
            return of(label, tab.page().screenshot());
        }

        public static Picture of(String label, byte[] png) {
            return new Picture(
                    label, "data:image/png;base64," + Base64.getEncoder().encodeToString(png));
        }
    }
}
