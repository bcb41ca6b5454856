package shadeverse.e2e;

import java.util.function.UnaryOperator;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** Random play in the shipped realm, the same code for the JVM and for the browser. */
final class Replay {
    private Replay() {}

    /** A line for each place: the bits of the final state, and a checksum of every tick before it. */
    static String from(UnaryOperator<String> resources, int seed, int ticks) {
        Realm realm = Realm.generate(Realm.SEED);
        World world = realm.world();
        Content content = Content.load(resources);
        StringBuilder endings = new StringBuilder();
        for (Place place : realm.places()) {
            endings.append(RandomPlay.run(Pilot.inRealm(content, realm, world, place), seed, ticks))
                    .append('\n');
        }
        return endings.toString();
    }
}
