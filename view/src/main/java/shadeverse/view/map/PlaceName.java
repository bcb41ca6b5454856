package shadeverse.view.map;

import java.util.List;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.JungleLand;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.realm.Terrain;

/**
 * Lettering on the map.
 *
 * @param metres the height of its letters, which decides the zooms at which it shows
 */
public record PlaceName(String text, float x, float z, float metres, boolean onWater) {
    public static final List<PlaceName> ALL = List.of(
            new PlaceName("The City", 0, StreetGrid.ISLAND.maxZ() + 62, 70, false),
            new PlaceName("Neon Harbor", Terrain.HARBOR.centreX(), Terrain.HARBOR.maxZ() + 62, 70, false),
            new PlaceName("Jungle Island", JungleLand.X, JungleLand.Z + 195, 60, false),
            new PlaceName("Farm Island", FarmIsland.X, FarmIsland.Z + 140, 60, false),
            new PlaceName("The Long Bridge", Bridge.MIDDLE, 56, 48, false),
            new PlaceName("Pirate Ship", PirateShip.X + 20, PirateShip.Z + 62, 46, false),
            new PlaceName("The Open Sea", 900, 700, 90, true),
            new PlaceName("The Narrows", 20, 450, 44, true),
            new PlaceName("The Park", 0, StreetGrid.PARK.maxZ() - 20, 20, false),
            new PlaceName("The Avenue", -60, StreetGrid.AVENUE.centre(), 18, false),
            new PlaceName("Docks", Canals.DOCKS.centreX(), Canals.DOCKS.maxZ() + 4, 18, false),
            new PlaceName("Big Wheel", Canals.FAIR.centreX(), Canals.FAIR.minZ() - 6, 18, false),
            new PlaceName("Night Market", Canals.MARKET.centreX(), -40, 14, false),
            new PlaceName("Pagoda", Canals.TEMPLE.centreX(), Canals.TEMPLE.maxZ() + 4, 16, false),
            new PlaceName("Waterfall", JungleLand.LAKE_X, JungleLand.LAKE_Z + 36, 16, false));
}
