package shadeverse.sim.isles;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Region;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** A galleon at anchor far out to sea, with her bow to the north. Measures are from her waist, and y is the world's. */
public final class PirateShip implements Region {
    public static final float X = -560;
    public static final float Z = 1080;

    public static final float KEEL = -6;
    public static final float RAIL = 1;

    /** A mast by its place along the ship, the deck that it stands on and its top. */
    public record Mast(float z, float foot, float top) {
        /** The height of the lookout's platform. */
        public float nest() {
            return foot + 0.76f * (top - foot);
        }
    }

    /** A length of the hull between two stations, each given by its place along the ship and its half beam. */
    public record Bay(float fore, float foreHalfBeam, float aft, float aftHalfBeam, float deck) {}

    public static final List<Bay> HULL = List.of(
            new Bay(-25, 0.3f, -22, 2.9f, 4.6f),
            new Bay(-22, 2.9f, -18, 4.8f, 4.6f),
            new Bay(-18, 4.8f, -12, 5.9f, 4.6f),
            new Bay(-12, 5.9f, -2, 6.2f, 2.6f),
            new Bay(-2, 6.2f, 8, 6, 2.6f),
            new Bay(8, 6, 16, 5.4f, 5.2f),
            new Bay(16, 5.4f, 23, 4.5f, 7.6f));

    public static final List<Mast> MASTS =
            List.of(new Mast(-15, 4.6f, 33), new Mast(-1, 2.6f, 41), new Mast(13, 5.2f, 31));

    @Override
    public List<Solid> solids() {
        List<Solid> solids = new ArrayList<>();
        for (Bay bay : HULL) {
            float half = (bay.foreHalfBeam() + bay.aftHalfBeam()) / 2;
            Plot deck = new Plot(X - half, Z + bay.fore(), X + half, Z + bay.aft());
            solids.add(deck.raised(Solid.Kind.BUILDING, KEEL, bay.deck()));
        }
        for (Mast mast : MASTS) {
            float z = Z + mast.z();
            solids.add(Plot.around(X, z, 0.8f, 0.8f).raised(Solid.Kind.POLE, mast.foot(), mast.top()));
            solids.add(Plot.around(X, z, 3, 3).raised(Solid.Kind.PROP, mast.nest() - 0.4f, mast.nest()));
        }
        return solids;
    }

    @Override
    public List<Place> places() {
        return List.of();
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of();
    }
}
