package shadeverse.game.film.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.film.script.Cue;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;
import shadeverse.game.film.script.Titles;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.web.page.Dom;

/** Cards, subtitles and fades. Each is set from the film's time and never animated by CSS, so an export is exact. */
final class Overlay {
    /** Seconds that a subtitle outlasts its line. */
    private static final double LINGERS = 0.4;

    private record Subtitle(double at, Line line) {}

    private final HTMLElement frame = Dom.byId("film-frame");
    private final HTMLElement words = Dom.byId("film-words");
    private final HTMLElement caption = Dom.byId("film-subtitle");
    private final List<Subtitle> subtitles = new ArrayList<>();
    private @Nullable Scene shown;
    private @Nullable Line said;
    private float entrance = -1;
    private float darkness = -1;

    Overlay(Film film, Dialogue dialogue) {
        for (Cue cue : film.cues()) {
            if (cue instanceof Cue.Speech speech) {
                subtitles.add(new Subtitle(cue.at(), dialogue.line(speech.line())));
            }
        }
        caption(null);
    }

    void show(Scene scene, double seconds) {
        Titles titles = scene.titles();
        if (!scene.equals(shown)) {
            shown = scene;
            words.setTextContent(titles.words());
            frame.setAttribute("data-card", titles.named() ? "name" : "words");
        }
        float into = (float) (seconds - scene.start);
        entrance = update("--entrance", entrance, titles.entrance(into));
        darkness = update("--darkness", darkness, titles.darkness(into));
        Line line = lineAt(seconds);
        if (!Objects.equals(line, said)) {
            caption(line);
        }
    }

    private @Nullable Line lineAt(double seconds) {
        for (int i = subtitles.size() - 1; i >= 0; i--) {
            Subtitle latest = subtitles.get(i);
            if (latest.at <= seconds) {
                return seconds < latest.at + latest.line.seconds() + LINGERS ? latest.line : null;
            }
        }
        return null;
    }

    private void caption(@Nullable Line line) {
        said = line;
        caption.setHidden(line == null);
        if (line != null) {
            caption.setTextContent(line.text());
            caption.setAttribute("data-speaker", line.speaker().name());
            caption.getStyle().setProperty("--speaker", line.speaker().colour());
        }
    }

    private float update(String property, float old, float value) {
        if (value != old) {
            set(frame, property, value);
        }
        return value;
    }

    @JSBody(
            params = {"element", "property", "value"},
            script = "element.style.setProperty(property, value);")
    private static native void set(HTMLElement element, String property, double value);
}
