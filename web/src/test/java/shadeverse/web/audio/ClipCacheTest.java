package shadeverse.web.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClipCacheTest {
    private final ClipCache<String> cache = new ClipCache<>(10);

    @Test
    void theClipsUsedLongestAgoMakeRoom() {
        Stream.of("a", "b", "c").forEach(id -> cache.put(id, id, 3));
        assertThat(cache.get("a")).isEqualTo("a");
        cache.put("d", "d", 5);
        assertThat(Stream.of("a", "b", "c", "d").map(cache::get)).containsExactly("a", null, null, "d");
    }

    @Test
    void aClipLargerThanTheWholeCacheIsNotKept() {
        cache.put("huge", "huge", 11);
        assertThat(cache.get("huge")).isNull();
    }
}
