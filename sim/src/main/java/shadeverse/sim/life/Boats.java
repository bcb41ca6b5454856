package shadeverse.sim.life;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.realm.Waves;

/** The boats, on courses that keep off the land and never cross. Each floats on the waves under its ends and sides. */
final class Boats {
    /** The wind lays a sloop over by this many radians when it is on the beam. */
    private static final float HEEL = 0.1f;

    private final Dice random;
    private final List<Roamer> boats = new ArrayList<>();

    private Boats(Dice random) {
        this.random = random;
    }

    static List<Roamer> launch(Dice random) {
        Boats sea = new Boats(random);
        sea.course(RoamerKind.SLOOP, 2, 4.5f, Route.oval(-110, 0, 345, 85, 45, 0));
        sea.course(RoamerKind.TRAWLER, 1, 4, Route.oval(180, 0, 365, -120, 62, 0));
        sea.course(RoamerKind.FERRY, 1, 7, Route.oval(690, 0, 150, 320, 75, 0));
        sea.course(RoamerKind.SLOOP, 1, 5, Route.oval(50, 0, 740, 80, 170, 0));
        sea.course(RoamerKind.TRAWLER, 1, 4, Route.oval(-420, 0, -60, 70, 200, 0));
        sea.course(RoamerKind.SLOOP, 2, 5, Route.oval(660, 0, -130, -260, 65, 0));
        return sea.boats;
    }

    private void course(RoamerKind kind, int count, float speed, Route oval) {
        float first = random.nextFloat();
        for (int boat = 0; boat < count; boat++) {
            float start = oval.length * (first + (float) boat / count);
            boats.add(new Roamer(kind, random.nextInt(Roamer.LOOKS), 1, (seconds, out) -> {
                oval.locate(start + speed * seconds, out);
                ride(kind, Spot.share(seconds / Waves.PERIOD_SECONDS) * Waves.PERIOD_SECONDS, out);
            }));
        }
    }

    private static void ride(RoamerKind kind, float seconds, Spot boat) {
        float bed = Terrain.seabed(boat.x, boat.z);
        float alongX = boat.forwardX * kind.length / 3;
        float alongZ = boat.forwardZ * kind.length / 3;
        float acrossX = -boat.forwardZ * kind.width / 2;
        float acrossZ = boat.forwardX * kind.width / 2;
        float bow = Waves.height(boat.x + alongX, boat.z + alongZ, bed, seconds);
        float stern = Waves.height(boat.x - alongX, boat.z - alongZ, bed, seconds);
        float starboard = Waves.height(boat.x + acrossX, boat.z + acrossZ, bed, seconds);
        float port = Waves.height(boat.x - acrossX, boat.z - acrossZ, bed, seconds);
        boat.y = (bow + stern + starboard + port) / 4;
        boat.pitch = (bow - stern) / kind.length;
        boat.roll = (port - starboard) / (2 * kind.width) - (kind == RoamerKind.SLOOP ? HEEL * boat.forwardX : 0);
    }
}
