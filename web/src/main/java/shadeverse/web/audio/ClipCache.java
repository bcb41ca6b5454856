package shadeverse.web.audio;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps clips within a number of bytes, by dropping those that were used longest ago. */
final class ClipCache<T> {
    private record Kept<T>(T clip, int bytes) {}

    private final Map<String, Kept<T>> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final int mostBytes;
    private int bytes;

    ClipCache(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    @Nullable
    T get(String id) {
        Kept<T> entry = kept.get(id);
        return entry == null ? null : entry.clip();
    }

    void put(String id, T clip, int clipBytes) {
        Kept<T> replaced = kept.put(id, new Kept<>(clip, clipBytes));
        bytes += clipBytes - (replaced == null ? 0 : replaced.bytes());
        for (Iterator<Kept<T>> oldest = kept.values().iterator(); bytes > mostBytes; oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
    }
}
