package shadeverse.game.saves;

import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.game.goals.Deeds;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.suits.Bust;
import shadeverse.net.save.BadSave;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Downloads;
import shadeverse.web.storage.FilePicker;

/** The list of saves, and a sheet over it for one of them. Only the buttons of one step show at a time. */
final class SavesScreen implements FilePicker.Listener {
    /** For a player with no keys. */
    private static final List<String> SUGGESTIONS = List.of(
            "Golden Hour",
            "Night Shift",
            "Rooftops",
            "Long Way Round",
            "Neon Harbor",
            "High Wire",
            "Second Wind",
            "Sea Legs",
            "Ghost Story",
            "Clean Sweep",
            "Speed Run",
            "Guest");

    private static final List<Screen> STEPS = List.of(Screen.SAVES, Screen.SAVE, Screen.SAVE_NAME, Screen.SAVE_DELETE);

    private final Screens screens;
    private final Library library;
    private final Deeds deeds;
    private final LongSupplier clock;
    private final HTMLElement cards = Dom.byId("save-cards");
    private final HTMLInputElement name = (HTMLInputElement) Dom.byId("save-name");
    private Slot chosen;
    private int suggestions;

    SavesScreen(Screens screens, Library library, Deeds deeds, LongSupplier clock) {
        this.deeds = deeds;
        this.screens = screens;
        this.library = library;
        this.clock = clock;
        chosen = library.active;
        Dom.byId("title-saves").addEventListener("click", event -> {
            event.stopPropagation();
            open();
        });
        onClick("saves", this::open);
        onClick("saves-back", screens::close);
        onClick("saves-new", () -> add(library::create, "Created "));
        onClick("saves-import", () -> Dom.byId("saves-file").click());
        FilePicker.listen((HTMLInputElement) Dom.byId("saves-file"), SaveFile.MOST_BYTES, this);
        onClick("save-play", this::play);
        onClick("save-copy", () -> add(() -> library.copy(chosen), "Copied to "));
        onClick("save-export", this::export);
        onClick("save-close", screens::close);
        onClick("save-delete", () -> screens.open(Screen.SAVE_DELETE));
        onClick("save-keep", screens::close);
        onClick("save-destroy", () -> {
            returnToList();
            library.delete(chosen);
        });
        listenForNames();
        screens.onChange(this::enter);
    }

    boolean showing() {
        return STEPS.contains(screens.current());
    }

    void say(String sentence) {
        Dom.byId("saves-news").setTextContent(sentence);
    }

    /** Shows the library as it is now, and keeps the player's place. */
    void redraw() {
        if (!showing()) {
            return;
        }
        if (!library.slots.contains(chosen)) {
            chosen = successor();
            returnToList();
        }
        boolean focused = holdsFocus(cards);
        cards.clear();
        for (Slot slot : library.slots) {
            cards.appendChild(card(slot));
        }
        if (focused) {
            cards.querySelector(".chosen").focus();
        }
        Dom.byId("save-title").setTextContent(chosen.name);
        describe(chosen, Dom.byId("save-deeds"));
        Dom.byId("save-times").setTextContent(Summary.times(chosen, clock.getAsLong()));
        Dom.byId("saves-trouble").setTextContent(library.trouble);
        for (String id : List.of("save-play", "save-rename", "save-copy")) {
            Dom.byId(id).setHidden(chosen.refusal != null);
        }
    }

    @Override
    public void read(String fileName, String text) {
        try {
            add(() -> library.adopt(SaveFile.read(text, SavesScreen::normalForms)), "Imported as a new save, ");
        } catch (BadSave bad) {
            refuse(fileName, bad.getMessage());
        }
    }

    @Override
    public void tooLarge(String fileName) {
        refuse(fileName, SaveFile.oversized().getMessage());
    }

    @Override
    public void unreadable(String fileName) {
        refuse(fileName, "The browser could not read it.");
    }

    private void refuse(String fileName, @Nullable String reason) {
        say("“" + Save.tidy(fileName) + "” was not imported. " + reason);
    }

    private void open() {
        chosen = library.active;
        screens.open(Screen.SAVES);
        library.refresh();
    }

    private void enter(Screen screen) {
        if (showing()) {
            say("");
            redraw();
        }
        if (screen == Screen.SAVES) {
            cards.querySelector(".chosen").focus();
        }
    }

    private void returnToList() {
        while (showing() && screens.current() != Screen.SAVES) {
            screens.close();
        }
    }

    private void add(Supplier<Slot> maker, String done) {
        if (library.full()) {
            say("There are " + Library.MOST_SAVES + " saves, which is the limit. Delete one first.");
            return;
        }
        chosen = maker.get();
        returnToList();
        enter(screens.current());
        say(done + Library.quoted(chosen) + ".");
    }

    private void play() {
        Slot next = chosen;
        screens.show(Screen.PLAY);
        if (!next.equals(library.active)) {
            library.choose(next);
        }
    }

    private void export() {
        try {
            Downloads.json(library.exportText(chosen), "shade-verse-save");
            say("Exported " + Library.quoted(chosen) + " to your downloads.");
        } catch (BadSave tooLarge) {
            say(Library.quoted(chosen) + " cannot be exported. " + tooLarge.getMessage());
        }
    }

    private void listenForNames() {
        onClick("save-rename", () -> {
            name.setValue(chosen.name);
            screens.open(Screen.SAVE_NAME);
            name.select();
        });
        onClick("save-suggest", () -> name.setValue(SUGGESTIONS.get(suggestions++ % SUGGESTIONS.size())));
        onClick("save-unnamed", screens::close);
        onClick("save-named", this::rename);
        name.addEventListener("keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter") && !event.isRepeat()) {
                // Or the game would hear it too, and press the next screen's first button.
                event.stopPropagation();
                event.preventDefault();
                rename();
            }
        });
    }

    private void rename() {
        library.rename(chosen, name.getValue());
        screens.close();
    }

    /** The same save as another tab has left it, or else the one in play. */
    private Slot successor() {
        for (Slot slot : library.slots) {
            if (slot.id.equals(chosen.id)) {
                return slot;
            }
        }
        return library.active;
    }

    private HTMLElement card(Slot slot) {
        HTMLElement card = HTMLDocument.current().createElement("button");
        card.setClassName("save" + (slot.equals(library.active) ? " playing" : "")
                + (slot.equals(chosen) ? " chosen" : "") + (slot.refusal != null ? " refused" : ""));
        String done = deeds.percentDone(slot.progress) + "%";
        card.setAttribute("data-done", slot.refusal == null ? done : "");
        card.getStyle().setProperty("--done", done);
        HTMLElement cover = Dom.append(card, "i", "");
        for (Costume costume : List.of(Costume.GHOST, Costume.SHADOW)) {
            Bust.add(cover, costume, Suit.worn(costume, slot.progress));
        }
        Dom.append(card, "b", slot.name);
        describe(slot, Dom.append(card, "span", ""));
        Dom.append(card, "small", Summary.times(slot, clock.getAsLong()));
        card.addEventListener("focus", event -> chosen = slot);
        card.addEventListener("click", event -> {
            chosen = slot;
            screens.open(Screen.SAVE);
        });
        return card;
    }

    private void describe(Slot slot, HTMLElement holder) {
        holder.setClassName("deeds");
        if (slot.refusal == null) {
            deeds.show(holder, slot.progress);
        } else {
            holder.setTextContent(slot.refusal);
        }
    }

    private static void onClick(String id, Runnable action) {
        Dom.byId(id).addEventListener("click", event -> action.run());
    }

    private static List<String> normalForms(String text) {
        return List.of(normalize(text, "NFC"), normalize(text, "NFD"));
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalize(String text, String form);

    @JSBody(params = "parent", script = "return parent.contains(document.activeElement);")
    private static native boolean holdsFocus(HTMLElement parent);
}
