package shadeverse.host.store;

import java.util.Map;
import shadeverse.net.save.Save;
import shadeverse.sim.progress.Progress;

/** Small saves for tests. */
public final class Saves {
    private Saves() {}

    /** It was created at that second, and has these numbers. */
    public static Save of(long created, Map<String, Number> numbers) {
        Progress progress = new Progress();
        numbers.forEach((name, value) -> progress.set(name, value.doubleValue()));
        return new Save("Rooftops", created, created, 0, progress);
    }

    /** One that needs pages of its own in a database. */
    public static Save bulky(long created, int bytes) {
        Save save = of(created, Map.of());
        save.progress().keep("replay.race-park", new byte[bytes]);
        return save;
    }
}
