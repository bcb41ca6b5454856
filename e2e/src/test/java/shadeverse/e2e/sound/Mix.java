package shadeverse.e2e.sound;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import shadeverse.tools.browser.Tab;

/**
 * What the browser has rendered.
 *
 * @param powers of both ears together in each twentieth of a second, against one ear at full scale
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Mix(float peak, double[] powers) {
    private static final int SLICES = 20;

    /**
     * Calls one of the program's exports. With {@code -Dshadeverse.listen}, the sound is kept in target/sound as raw
     * floats at 32 kHz, ears interleaved.
     */
    static Mix render(Tab tab, String name, String call, Object argument) {
        tab.page().evaluate("async argument => { window.mix = await program." + call + "; }", argument);
        if (System.getProperty("shadeverse.listen") != null) {
            tab.page().waitForDownload(() -> tab.page().evaluate("""
                    () => {
                      const ears = [mix.getChannelData(0), mix.getChannelData(1)];
                      const both = new Float32Array(2 * mix.length).map((zero, i) => ears[i & 1][i >> 1]);
                      Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob([both])), download: 'mix' }).click();
                    }""")).saveAs(Path.of("target/sound", name + ".f32"));
        }
        return tab.read("""
                (slices => {
                  const length = mix.sampleRate / slices;
                  const powers = Array(Math.ceil(mix.length / length)).fill(0);
                  let peak = 0;
                  for (const samples of [mix.getChannelData(0), mix.getChannelData(1)]) {
                    for (let i = 0; i < samples.length; i++) {
                      powers[Math.floor(i / length)] += samples[i] * samples[i] / length;
                      peak = Math.max(peak, Math.abs(samples[i]));
                    }
                  }
                  return { peak, powers };
                })(%d)""".formatted(SLICES), Mix.class);
    }

    double decibels(double from, double seconds) {
        int first = (int) Math.round(from * SLICES);
        return 10
                * Math.log10(Arrays.stream(powers, first, first + (int) Math.round(seconds * SLICES))
                        .average()
                        .orElseThrow());
    }

    /** Of the loudest tenth of a second. */
    double loudest(double from, double seconds) {
        return IntStream.range(0, (int) (seconds * SLICES) - 1)
                .mapToDouble(slice -> decibels(from + (double) slice / SLICES, 0.1))
                .max()
                .orElseThrow();
    }
}
