package shadeverse.net.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import shadeverse.sim.progress.Progress;

class SaveFileTest {
    /** Never change the file: it stands for every save that players have made in that format. */
    @Test
    void aSaveOfVersionOneOpensWhole() throws IOException {
        Save save = SaveFile.read(fixture());
        assertThat(save.name()).isEqualTo("Zoë's \"night\" run 🌙");
        assertThat(save.created()).isEqualTo(1_798_880_000L);
        assertThat(save.saved()).isEqualTo(1_798_887_600L);
        assertThat(save.played()).isEqualTo(5025);
        assertThat(save.progress().numbers())
                .containsOnly(
                        entry("orbs", 23.0),
                        entry("districts", 3.0),
                        entry("medals", 7.0),
                        entry("avenue.best", 2473 / 60.0),
                        entry("lake.best", 38.05),
                        entry("mod.debt", -0.125),
                        entry("mod.huge", 1e12),
                        entry("mod.tiny", Double.MIN_VALUE));
        assertThat(save.progress().records()).containsOnlyKeys("fog", "replay.avenue", "mod.empty");
        assertThat(save.progress().record("fog")).containsExactly(0, -1, 15);
        assertThat(save.progress().record("mod.empty")).isEmpty();
        byte[] everyByte = new byte[256];
        for (int i = 0; i < everyByte.length; i++) {
            everyByte[i] = (byte) i;
        }
        assertThat(save.progress().record("replay.avenue")).isEqualTo(everyByte);
    }

    @Test
    void everyNumberAndNameSurvivesExactly() {
        Random random = new Random(1);
        Progress progress = new Progress();
        for (int i = 0; i < 2000; i++) {
            progress.set("bits" + (char) random.nextInt(0x10000) + i, Double.longBitsToDouble(random.nextLong()));
            progress.set("thousandths" + i, random.nextLong() % 1_000_000_000_000_000L / 1000.0);
            progress.set("ticks" + i, random.nextInt(100_000) / 60.0);
        }
        String text = SaveFile.write(new Save("\\ \" </b>", 5_000_000_000L, 2, 3, progress));
        assertThat(text).matches("\\p{ASCII}*");
        Save read = SaveFile.read(text);
        assertThat(read.progress().numbers()).isEqualTo(progress.numbers());
        assertThat(read.name()).isEqualTo("\\ \" </b>");
        assertThat(read.created()).isEqualTo(5_000_000_000L);
    }

    @Test
    void aFileThatWasOnlySavedAgainStillOpens() throws IOException {
        String text = fixture();
        for (String again : List.of(
                "\uFEFF" + text,
                text.replace("\n", "\r\n"),
                text.replaceAll("\n *", ""),
                text.replace("  ", "\t"),
                text.replace("\\u00eb", "ë").replace("/", "\\/"),
                text.replace(": 23", ": 2.30e1"),
                text.replace("  \"version\": 1,\n", "").replace("  \"records\"", "  \"version\": 1, \"records\""))) {
            assertThat(again).isNotEqualTo(text);
            assertThat(SaveFile.write(SaveFile.read(again))).isEqualTo(SaveFile.write(SaveFile.read(text)));
        }
    }

    @Test
    void aNameThatWasComposedOrDecomposedOpensAsItWasWritten() {
        Function<String, List<String>> forms = name -> List.of(
                Normalizer.normalize(name, Normalizer.Form.NFC), Normalizer.normalize(name, Normalizer.Form.NFD));
        for (String name : List.of("ë".repeat(Save.LONGEST_NAME), "Zoe\u0308", "한글")) {
            String text = SaveFile.write(new Save(name, 1, 2, 3, new Progress()));
            for (String form : forms.apply(name)) {
                for (String literal : List.of(Literals.text(form), '"' + form + '"')) {
                    String normalised = text.replace(Literals.text(name), literal);
                    assertThat(SaveFile.read(normalised, forms).name()).isEqualTo(name);
                }
            }
            assertThatThrownBy(() -> SaveFile.read(text.replace(Literals.text(name), "\"Zoe\""), forms))
                    .hasMessageContaining("checksum");
        }
    }

    @Test
    void aWriterEncodesOnlyWhatHasChangedEvenInPlace() {
        Progress progress = new Progress();
        byte[] fog = {1, 2, 3};
        progress.keep("fog", fog);
        progress.keep("replay", new byte[5000]);
        Save save = new Save("Racer", 1, 2, 3, progress);
        SaveWriter writer = new SaveWriter();
        List<String> before = writer.pieces(save);
        fog[0] = 9;
        progress.keep("fog", fog);
        List<String> after = writer.pieces(save);
        assertThat(after.get(after.size() - 2)).hasSizeGreaterThan(5000).isSameAs(before.get(before.size() - 2));
        assertThat(SaveFile.read(String.join("", after)).progress().record("fog"))
                .containsExactly(9, 2, 3);
    }

    @Test
    void noCutOrChangedCharacterIsEverReadAsOtherProgress() throws IOException {
        String text = fixture().trim();
        String whole = SaveFile.write(SaveFile.read(text));
        for (int at = 0; at < text.length(); at++) {
            String cut = text.substring(0, at);
            assertThatThrownBy(() -> SaveFile.read(cut)).isInstanceOf(BadSave.class);
            for (char wrong : "07aZ=-\"é\0".toCharArray()) {
                String read;
                try {
                    read = SaveFile.write(SaveFile.read(cut + wrong + text.substring(at + 1)));
                } catch (BadSave refused) {
                    continue;
                }
                assertThat(read).isEqualTo(whole);
            }
        }
    }

    @Test
    void eachRefusalGivesItsReason() throws IOException {
        String text = fixture();
        refused(text.replace(": 23", ": 60"), BadSave.Reason.DAMAGED, "checksum");
        refused(text.substring(0, 300), BadSave.Reason.DAMAGED, "It is damaged at line 1");
        refused("{\"format\": \"shade-verse-save\", \"version\": 2, \"new\": []}", BadSave.Reason.NEWER, "format 2");
        refused(text + " ".repeat(SaveFile.MOST_CHARS), BadSave.Reason.OVERSIZED, "limit");
        for (String other : List.of("", "\u0089PNG", "[]", "{}", "{\"format\": \"other\"}", "[".repeat(100_000))) {
            refused(other, BadSave.Reason.FOREIGN, "not a Shade Verse save");
        }
    }

    @Test
    void twelveLongReplaysFitAndWhatCouldNotBeReadIsNeverWritten() {
        Progress progress = new Progress();
        for (int i = 0; i < 12; i++) {
            progress.keep("replay." + i, new byte[60_000]);
        }
        Save save = new Save("Racer", 1, 2, 3, progress);
        assertThat(SaveFile.read(SaveFile.write(save)).progress().records()).hasSize(12);
        progress.keep("more", new byte[60_000]);
        assertThatThrownBy(() -> SaveFile.write(save)).hasMessageContaining("limit");
    }

    @Test
    void aNameIsOneShortLineThatSplitsNoCharacter() {
        assertThat(Save.tidy("  two\nlines ")).isEqualTo("two lines");
        assertThat(Save.tidy("x".repeat(39) + "🌙")).isEqualTo("x".repeat(39));
    }

    private static void refused(String text, BadSave.Reason reason, String words) {
        assertThatThrownBy(() -> SaveFile.read(text))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        BadSave.class, bad -> assertThat(bad.reason).isEqualTo(reason));
    }

    private static String fixture() throws IOException {
        try (InputStream file = SaveFileTest.class.getResourceAsStream("/saves/version-1.json")) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }
}
