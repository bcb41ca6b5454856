package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.progress.Progress;
import shadeverse.tools.browser.Tab;

/** One visit, in order: each step goes on from the saves that the last one left. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SavesTest {
    private static final String MARKUP = "<b>wasd</b> k";

    /** Runs {@code edit} on the stored row of the save in use, as another tab or a bad disk would. */
    private static final String TAMPER = """
            edit => new Promise(done => {
              indexedDB.open('shade-verse').onsuccess = ({ target: { result: database } }) => {
                const id = localStorage.getItem('shade-verse.save');
                const store = database.transaction('saves', 'readwrite').objectStore('saves');
                store.get(id).onsuccess = ({ target: { result: row } }) => store.put({ ...row, ...edit }, id);
                store.transaction.oncomplete = () => done(database.close());
              };
            })""";

    private final Progress progress = new Progress();
    private Tab tab;

    @BeforeAll
    void load(Stage stage) {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            progress.set("bits" + i, Double.longBitsToDouble(random.nextLong() >>> 2));
            progress.set("thousandths" + i, random.nextLong() % 1_000_000_000_000_000L / 1000.0);
        }
        progress.set("orbs", 23);
        byte[] record = new byte[240_001];
        random.nextBytes(record);
        progress.keep("mod.record", record);
        tab = Visit.open(stage, Visit.phone(), Visit.STREET, FakePad.SCRIPT).awaitScreen("title");
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    @Order(1)
    void byTouchAFileComesInAsANewSaveAndGoesOutTheSameToTheBit() throws IOException {
        String text = SaveFile.write(new Save("Zoë", 1, 2, 3, progress));
        tab.page().tap("#title-saves");
        offer(text.replace("\"orbs\": 23", "\"orbs\": 60").getBytes(StandardCharsets.UTF_8), "checksum");
        offer(new byte[SaveFile.MOST_BYTES + 1], "limit");
        assertThat(names()).containsExactly("Save 1");

        String decomposed = text.replace("\\u00eb", "e\u0308");
        assertThat(decomposed).isNotEqualTo(text);
        offer(decomposed.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16), "Imported");
        tab.page().tap(".save.chosen");
        Download file = tab.page().waitForDownload(() -> tab.page().tap("#save-export"));
        Save exported = SaveFile.read(Files.readString(file.path()));
        assertThat(exported.name()).isEqualTo("Zoë");
        assertThat(exported.progress().numbers()).isEqualTo(progress.numbers());
        assertThat(exported.progress().record("mod.record")).isEqualTo(progress.record("mod.record"));
    }

    @Test
    @Order(2)
    void aPadCopiesRenamesAndDeletesWithNoTyping() {
        FakePad pad = new FakePad(tab);
        pad.plugIn("standard", "[0, 0, 0, 0]");
        Runnable down = () -> pad.click(FakePad.DPAD_DOWN);
        Runnable confirm = () -> pad.click(FakePad.A);
        choose("save-copy", down, confirm);
        confirm.run();
        for (String button : List.of("save-rename", "save-suggest", "save-named")) {
            choose(button, down, confirm);
        }
        assertThat(names()).containsExactly("Save 1", "Zoë", "Golden Hour");
        choose("save-delete", down, confirm);
        assertThat(focused()).isEqualTo("save-keep");
        choose("save-destroy", down, confirm);
        tab.await("document.querySelectorAll('.save').length === 2");
        pad.click(FakePad.B);
        Visit.awaitMenu(tab, "none");
        pad.unplug();
    }

    @Test
    @Order(3)
    void keysRenameASaveAndPlayIt() {
        Runnable down = () -> tab.page().keyboard().press("ArrowDown");
        Runnable confirm = () -> tab.page().keyboard().press("Enter");
        choose("title-saves", down, confirm);
        tab.page().focus(".save:not(.playing)");
        confirm.run();
        choose("save-rename", down, confirm);
        tab.page().keyboard().type(MARKUP);
        confirm.run();
        assertThat(names()).contains(MARKUP);
        choose("save-play", down, confirm);
        tab.awaitScreen("play").nextFrames(3);
        openFromPause();
        awaitPlaying(MARKUP, "saved just now");
    }

    @Test
    @Order(4)
    void aSaveThatAnotherTabHasWrittenIsLeftToIt() {
        tab.page().evaluate(TAMPER, Map.of("revision", 99));
        rename("Mine");
        tab.await("document.getElementById('saves-news').textContent.includes('another tab')");
        awaitPlaying("Mine (2)", "saved just now");
        tab.await("document.getElementById('save-cards').textContent.includes('wasd')");
        assertThat(names()).containsExactlyInAnyOrder(MARKUP, "Mine (2)");
    }

    @Test
    @Order(5)
    void aFullDiskIsReportedAndTheSaveIsNotCalledSaved() {
        tab.page().evaluate("""
                () => {
                  const put = IDBObjectStore.prototype.put;
                  IDBObjectStore.prototype.put = () => {
                    IDBObjectStore.prototype.put = put;
                    throw new DOMException('', 'QuotaExceededError');
                  };
                }""");
        rename("Squeezed");
        awaitPlaying("Squeezed", "not saved");
        tab.await("/full.*export/.test(document.getElementById('saves-trouble').textContent)");
        rename("Last");
        awaitPlaying("Last", "saved just now");
    }

    @Test
    @Order(6)
    void afterAReloadADamagedSaveIsItsPreviousCopy() {
        tab.page().evaluate(TAMPER, Map.of("text", "{\"format\": \"shade-verse-save\", \"vers"));
        tab.page().reload();
        tab.awaitScreen("title");
        Visit.awaitNotice(tab, "previous copy");
        tab.page().tap("#title-saves");
        awaitPlaying("Squeezed", "previous copy");
        awaitPlaying("Squeezed", "23 orbs");
    }

    private void offer(byte[] bytes, String answer) {
        tab.page()
                .waitForFileChooser(() -> tab.page().tap("#saves-import"))
                .setFiles(new FilePayload("save.json", "application/json", bytes));
        tab.await("document.getElementById('saves-news').textContent.includes('" + answer + "')");
    }

    private void choose(String id, Runnable down, Runnable confirm) {
        for (int i = 0; i < 8 && !focused().equals(id); i++) {
            down.run();
        }
        assertThat(focused()).isEqualTo(id);
        confirm.run();
    }

    private void openFromPause() {
        tab.page().keyboard().press("Escape");
        tab.page().tap("#saves");
    }

    private void rename(String name) {
        tab.page().evaluate("""
                name => {
                  const click = selector => document.querySelector(selector).click();
                  click('.save.playing');
                  click('#save-rename');
                  document.getElementById('save-name').value = name;
                  click('#save-named');
                  click('#save-close');
                }""", name);
    }

    private void awaitPlaying(String name, String words) {
        tab.await("['" + name + "', '" + words
                + "'].every(text => document.querySelector('.save.playing').textContent.includes(text))");
    }

    private String focused() {
        return tab.read("document.activeElement.id", String.class);
    }

    private List<String> names() {
        return tab.page().locator(".save > b").allTextContents();
    }
}
