package shadeverse.host.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import shadeverse.net.script.Playback;
import shadeverse.sim.city.City;
import shadeverse.sim.content.Content;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.SolidWorld;

/** The city and the content that the page plays with, on the JVM. */
public final class BaseGame {
    private final City city = City.generate(City.SEED);

    /** The text of a class path resource, such as {@code content/tuning.json}. */
    public static String resource(String path) {
        try {
            return IOUtils.resourceToString("/" + path, UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    public List<Place> places() {
        return city.places();
    }

    public Playback playback() {
        return new Playback(Content.load(BaseGame::resource), new SolidWorld(city.solids(), city.bounds()));
    }
}
