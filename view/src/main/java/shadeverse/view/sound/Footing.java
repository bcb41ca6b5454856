package shadeverse.view.sound;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.sound.Sfx;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.ParkPath;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.weather.Weather;
import shadeverse.sim.world.Hit;

/** What a foot sounds like where it falls. */
final class Footing {
    /** Anything higher than a parked car is a roof. */
    private static final float ROOFS = 6;

    private static final float ON_THE_LAND = 0.5f;
    private static final float BEACH_TOP = StreetGrid.SEA_LEVEL + 1.6f;
    private static final float SHIP_RADIUS = 45;

    private final Terrain terrain;
    private final List<ParkPath> paths = ParkPath.all();
    private final Vector2 spot = new Vector2();

    Footing(Terrain terrain) {
        this.terrain = terrain;
    }

    Sfx step(HeroState hero, Weather weather) {
        if (hero.stance == Stance.SWIM) {
            return Sfx.STROKE;
        }
        if (hero.carrier != Hit.NO_VEHICLE) {
            return Sfx.STEP_METAL;
        }
        if (hero.stance == Stance.WALL) {
            return Sfx.STEP_STONE;
        }
        if (hero.depth > 0) {
            return Sfx.STEP_WET;
        }
        Sfx dry = dry(hero.position);
        return dry == Sfx.STEP_STONE && weather.wetness > 0.5f ? Sfx.STEP_WET : dry;
    }

    private Sfx dry(Vector3 feet) {
        spot.set(feet.x, feet.z);
        if (StreetGrid.PARK.contains(feet.x, feet.z)) {
            return inPark(feet);
        }
        if (StreetGrid.ISLAND.contains(feet.x, feet.z) || Terrain.HARBOR.contains(feet.x, feet.z)) {
            return feet.y > ROOFS ? Sfx.STEP_GRAVEL : Sfx.STEP_STONE;
        }
        if (spot.dst(PirateShip.X, PirateShip.Z) < SHIP_RADIUS) {
            return Sfx.STEP_WOOD;
        }
        if (feet.y < terrain.height(feet.x, feet.z) + ON_THE_LAND) {
            return feet.y < BEACH_TOP ? Sfx.STEP_SAND : Sfx.STEP_GRASS;
        }
        boolean upTheBridge = Math.abs(feet.z) < 2 * Bridge.LEG_Z && feet.y > Bridge.deckHeight(feet.x) + 1;
        return upTheBridge ? Sfx.STEP_METAL : Sfx.STEP_STONE;
    }

    private Sfx inPark(Vector3 feet) {
        if (Footbridge.PLOT.contains(feet.x, feet.z)) {
            return Sfx.STEP_STONE;
        }
        if (feet.y > StreetGrid.KERB_HEIGHT + ON_THE_LAND / 2) {
            return Sfx.STEP_WOOD;
        }
        if (Lake.beyondSand(feet.x, feet.z) < 0) {
            return Sfx.STEP_SAND;
        }
        for (int i = 0; i < paths.size(); i++) {
            if (paths.get(i).beyondEdge(spot) < 0) {
                return Sfx.STEP_GRAVEL;
            }
        }
        return Sfx.STEP_GRASS;
    }
}
