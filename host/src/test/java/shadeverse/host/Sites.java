package shadeverse.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import shadeverse.host.pages.Site;

/** Small sites for tests. */
public final class Sites {
    private Sites() {}

    /** Each file holds its own name and the version. */
    public static Site of(String version, String... names) {
        return new Site(Stream.of(names)
                .collect(Collectors.toMap(name -> name, name -> (name + " " + version).getBytes(UTF_8))));
    }
}
