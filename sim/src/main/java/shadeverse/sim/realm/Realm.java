package shadeverse.sim.realm;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.City;
import shadeverse.sim.harbor.Harbor;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.JungleIsland;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.isles.Seabed;
import shadeverse.sim.life.Fleet;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

/** The whole layout, which feeds both collision and the picture. */
public final class Realm {
    /** The realm that the game ships. */
    public static final long SEED = City.SEED;

    public static final Bounds BOUNDS = new Bounds(-700, -380, 1600, 1365, 320);

    private final List<Region> regions = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final List<HeightPatch> patches = new ArrayList<>();
    private final long seed;
    private final Fleet fleet;
    private final City city;
    private final Bridge bridge;
    private final Harbor harbor;
    private final JungleIsland jungle;
    private final FarmIsland farm;
    private final Seabed seabed;
    private final Terrain terrain;

    private Realm(long seed) {
        this.seed = seed;
        fleet = new Fleet(seed);
        city = City.generate(seed);
        solids.addAll(city.solids());
        places.addAll(city.places());
        add(new ParkLake());
        add(new OpenSea());
        bridge = add(new Bridge());
        harbor = add(new Harbor(seed));
        jungle = add(new JungleIsland(seed));
        farm = add(new FarmIsland(seed));
        add(new PirateShip());
        terrain = new Terrain(patches);
        seabed = add(new Seabed(seed, terrain));
        solids.addAll(Beacons.solids());
        places.addAll(List.of(Strongholds.FIGHT, Strongholds.BOSS));
    }

    public static Realm generate(long seed) {
        return new Realm(seed);
    }

    private <R extends Region> R add(R region) {
        regions.add(region);
        solids.addAll(region.solids());
        places.addAll(region.places());
        patches.addAll(region.patches());
        return region;
    }

    public long seed() {
        return seed;
    }

    public Fleet fleet() {
        return fleet;
    }

    public City city() {
        return city;
    }

    public Bridge bridge() {
        return bridge;
    }

    public Harbor harbor() {
        return harbor;
    }

    public JungleIsland jungle() {
        return jungle;
    }

    public FarmIsland farm() {
        return farm;
    }

    public Seabed seabed() {
        return seabed;
    }

    public List<Region> regions() {
        return regions;
    }

    public Terrain terrain() {
        return terrain;
    }

    public List<Solid> solids() {
        return solids;
    }

    public Bounds bounds() {
        return BOUNDS;
    }

    /** The first is where a game starts. */
    public List<Place> places() {
        return places;
    }

    /** All that is solid and moves. */
    public Vehicles vehicles() {
        return fleet.boxes();
    }

    /** Builds the robots' maps. Each room needs its own. */
    public Battlefield battlefield() {
        return Strongholds.battlefield(this);
    }

    /** Builds the grids that movement and the camera ask. Each thread needs its own. */
    public World world() {
        return new RealmWorld(solids, terrain, vehicles(), BOUNDS);
    }
}
