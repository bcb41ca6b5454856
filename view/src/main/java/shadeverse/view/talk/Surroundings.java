package shadeverse.view.talk;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.JungleLand;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.life.Spot;
import shadeverse.sim.life.Wildlife;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.weather.Weather;
import shadeverse.sim.world.Hit;
import shadeverse.view.Shot;

/** Looks for the cues of place, weather and hour. */
final class Surroundings {
    private static final Plot BRIDGE = new Plot(Bridge.WEST, -35, Bridge.EAST, 35);
    private static final Plot SHORES = StreetGrid.ISLAND.inset(-20);

    /** Metres over a pavement within which a remark from it carries. */
    private static final float EARSHOT = 9;

    private final Situation situation;
    private final Spot whale = new Spot();

    Surroundings(Situation situation) {
        this.situation = situation;
    }

    void look(Shot shot, HeroState hero) {
        boolean under = hero.depth > HeroState.HEIGHT + 0.5f;
        situation.see(Cue.UNDERWATER, under);
        if (!under) {
            situation.see(Cue.AFLOAT, hero.stance == Stance.SWIM);
            situation.see(Cue.HIGH, hero.position.y > 110);
            situation.see(Cue.PEOPLE, hero.stance != Stance.SWIM && amongPeople(hero.position));
            city(hero);
            harbor(hero.position);
            sea(hero, shot.worldSeconds);
            sky(shot.weather, shot.hour);
        }
    }

    /** Whether a point is just over ground that the crowd walks on. */
    static boolean amongPeople(Vector3 at) {
        if (at.x > Bridge.WEST && at.x < Bridge.EAST) {
            float above = at.y - Bridge.deckHeight(at.x);
            return Math.abs(at.z) < Bridge.LEG_Z && above > -1 && above < EARSHOT;
        }
        return at.y < EARSHOT && (StreetGrid.ISLAND.contains(at.x, at.z) || Terrain.HARBOR.contains(at.x, at.z));
    }

    private void city(HeroState hero) {
        Vector3 at = hero.position;
        boolean park = StreetGrid.PARK.contains(at.x, at.z);
        boolean streets = !park && StreetGrid.ISLAND.contains(at.x, at.z);
        boolean standing = hero.stance == Stance.GROUND && hero.carrier == Hit.NO_VEHICLE;
        boolean lake = at.y < 25 && near(at, 0, 0, Lake.RADIUS + 16);
        situation.see(Cue.CITY, streets);
        situation.see(
                Cue.AVENUE, streets && Math.abs(at.z - StreetGrid.AVENUE.centre()) < StreetGrid.AVENUE.halfWidth());
        situation.see(Cue.ROOFTOP, standing && at.y > 12 && (streets || Terrain.HARBOR.contains(at.x, at.z)));
        situation.see(Cue.PARK, park && at.y < 60);
        situation.see(Cue.LAKE, lake);
        situation.see(Cue.BEACH, lake && standing && at.x > Lake.RADIUS - 4);
    }

    private void harbor(Vector3 at) {
        situation.see(Cue.BRIDGE, BRIDGE.contains(at.x, at.z));
        situation.see(Cue.HARBOR, Terrain.HARBOR.contains(at.x, at.z));
        situation.see(Cue.MARKET, at.y < 30 && Canals.MARKET.contains(at.x, at.z));
        situation.see(Cue.DOCKS, at.y < 60 && Canals.DOCKS.contains(at.x, at.z));
        situation.see(Cue.WHEEL, near(at, Landmarks.WHEEL_X, Landmarks.WHEEL_Z, 70));
        situation.see(Cue.PAGODA, near(at, Canals.TEMPLE.centreX(), Canals.TEMPLE.centreZ(), 60));
    }

    private void sea(HeroState hero, double worldSeconds) {
        Vector3 at = hero.position;
        boolean jungle = near(at, JungleLand.X, JungleLand.Z, 200);
        boolean farm = near(at, FarmIsland.X, FarmIsland.Z, 110);
        situation.see(Cue.JUNGLE, jungle);
        situation.see(Cue.WATERFALL, near(at, JungleLand.LAKE_X, JungleLand.LAKE_Z, 55));
        situation.see(Cue.LIGHTHOUSE, near(at, Cliffs.HEADLAND.x(), Cliffs.HEADLAND.z(), 55));
        situation.see(Cue.FARM, farm);
        situation.see(Cue.SHIP, near(at, PirateShip.X, PirateShip.Z, 90));
        boolean ashore = jungle
                || farm
                || SHORES.contains(at.x, at.z)
                || situation.holds(Cue.BRIDGE)
                || situation.holds(Cue.HARBOR);
        if (!ashore) {
            situation.see(Cue.SEA, true);
            Wildlife.WHALE.mover().locate(worldSeconds, whale);
            situation.see(Cue.WHALE, whale.y > StreetGrid.SEA_LEVEL - 4 && near(at, whale.x, whale.z, 90));
        }
    }

    private void sky(Weather weather, float hour) {
        boolean day = hour >= 8.5f && hour < 16.5f;
        boolean night = hour >= 20.5f || hour < 4.5f;
        situation.see(Cue.CLEAR, weather.overcast < 0.1f);
        situation.see(Cue.RAIN, weather.rain > 0.3f);
        situation.see(Cue.STORM, weather.storm > 0.5f);
        situation.see(Cue.RAINBOW, weather.rainbow > 0.5f && !day && hour > 6.2f && hour < 18.3f);
        situation.see(Cue.DAWN, hour >= 5.5f && hour < 8);
        situation.see(Cue.DAY, day);
        situation.see(Cue.SUNSET, hour >= 17 && hour < 18.7f);
        situation.see(Cue.NIGHT, night);
    }

    private static boolean near(Vector3 at, float x, float z, float metres) {
        return Vector2.dst2(at.x, at.z, x, z) < metres * metres;
    }
}
