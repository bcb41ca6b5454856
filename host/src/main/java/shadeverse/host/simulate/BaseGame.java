package shadeverse.host.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.Playback;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Place;

/** The realm and the content that the page plays with, on the JVM. */
public final class BaseGame {
    private final Realm realm = Realm.generate(Realm.SEED);

    /** The text of a class path resource, such as {@code content/tuning.json}. */
    public static String resource(String path) {
        try {
            return IOUtils.resourceToString("/" + path, UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    public List<Place> places() {
        return realm.places();
    }

    public Playback playback() {
        Content content = Content.load(BaseGame::resource);
        return new Playback(place -> Pilot.inRealm(content, realm, realm.world(), place));
    }
}
