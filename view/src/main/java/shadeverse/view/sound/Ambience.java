package shadeverse.view.sound;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.gfx.audio.Speakers.Channel;
import shadeverse.sim.Dice;
import shadeverse.sim.Ramps;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.JungleLand;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.weather.Lightning;
import shadeverse.view.Shot;

/** The sound of wherever the camera is: a bed for each kind of place and weather, and the calls heard over it. */
@SuppressWarnings("EnumOrdinal") // A table with a place for each drone.
final class Ambience {
    private static final float LOOK_SECONDS = 0.25f;
    private static final float LAG = 0.5f;

    /** Streets are heard to this height, at a third of their strength. */
    private static final float ROOFTOPS = 120;

    private static final float FADE_METRES = 50;
    private static final float FALLS_METRES = 170;
    private static final float WATERFALL_RADIUS = 30;

    private static final Drone[] BEDS = {
        Drone.CITY, Drone.PARK, Drone.SEA, Drone.HARBOR, Drone.RAIN, Drone.NIGHT, Drone.DEEP, Drone.FALLS
    };

    /** Something heard about once in so many seconds over a bed at full strength. */
    private record Call(Sfx sfx, Drone over, float everySeconds, boolean onlyByDay) {}

    private static final List<Call> CALLS = List.of(
            new Call(Sfx.PASSING, Drone.CITY, 7, false),
            new Call(Sfx.CAR_HORN, Drone.CITY, 22, true),
            new Call(Sfx.BIRDSONG, Drone.PARK, 2.5f, true),
            new Call(Sfx.OWL, Drone.NIGHT, 20, false),
            new Call(Sfx.GULL, Drone.SEA, 9, true),
            new Call(Sfx.BUOY, Drone.SEA, 30, false),
            new Call(Sfx.WIND_CHIMES, Drone.HARBOR, 9, false),
            new Call(Sfx.SHIP_HORN, Drone.HARBOR, 40, false),
            new Call(Sfx.GURGLE, Drone.DEEP, 3, false),
            new Call(Sfx.WHALE, Drone.DEEP, 18, false));

    private final Ears ears;
    private final Dice dice;
    private final Bed[] beds = new Bed[BEDS.length];
    private final float[] strengths = new float[Drone.values().length];
    private double nextLook;
    private float lastStrike = -1;

    Ambience(Ears ears, Bank bank, List<Channel> wide, Dice dice) {
        this.ears = ears;
        this.dice = dice;
        for (int i = 0; i < beds.length; i++) {
            beds[i] = new Bed(bank, BEDS[i], wide, LAG);
        }
    }

    /** From 0 by day to 1 at night. */
    static float night(float hour) {
        return Math.max(Ramps.straight(19.5f, 21, hour), Ramps.straight(6, 4.5f, hour));
    }

    void hear(Shot shot, boolean submerged, double at) {
        thunder(shot);
        if (at < nextLook) {
            return;
        }
        nextLook = at + LOOK_SECONDS;
        weigh(shot, submerged);
        for (int i = 0; i < beds.length; i++) {
            beds[i].set(strengths[BEDS[i].ordinal()], 1, at);
        }
        float lively = (1 - night(shot.hour)) * (1 - shot.weather.rain);
        for (int i = 0; i < CALLS.size(); i++) {
            Call call = CALLS.get(i);
            float strength = strengths[call.over().ordinal()];
            if (dice.nextFloat() * call.everySeconds() < LOOK_SECONDS * strength * (call.onlyByDay() ? lively : 1)) {
                ears.overhear(call.sfx(), dice.between(-1, 1), 0, dice.between(0.5f, 1) * strength);
            }
        }
    }

    private void thunder(Shot shot) {
        Lightning strike = shot.lightning;
        if (strike.bolt > 0 && strike.shape != lastStrike) {
            lastStrike = strike.shape;
            float side = MathUtils.sinDeg(strike.heading - shot.camera.heading);
            ears.overhear(Sfx.THUNDER, 0.6f * side, 0.15f + strike.shape, 1 - 0.5f * strike.shape);
        }
    }

    private void weigh(Shot shot, boolean submerged) {
        Vector3 eye = shot.camera.eye;
        float air = submerged ? 0 : 1;
        float low = air * (1 - 0.67f * Ramps.straight(0, ROOFTOPS, eye.y));
        float park = within(StreetGrid.PARK, eye, FADE_METRES / 3);
        float town = within(StreetGrid.ISLAND, eye, FADE_METRES);
        float harbor = within(Terrain.HARBOR, eye, FADE_METRES);
        float island = Ramps.straight(
                0, FADE_METRES, Math.max(JungleLand.COAST.inland(eye.x, eye.z), FarmIsland.COAST.inland(eye.x, eye.z)));
        boolean byTheBridge = eye.x > Bridge.WEST && eye.x < Bridge.EAST;
        float bridge = byTheBridge ? 0.6f * Ramps.straight(FADE_METRES, 0, Math.abs(eye.z)) : 0;
        float green = Math.max(park, island) * air * Ramps.straight(ROOFTOPS / 2, ROOFTOPS / 6, eye.y);
        float night = night(shot.hour);
        float rain = shot.weather.rain;
        float fromFall = Math.max(0, eye.dst(Cliffs.FALL.x(), 0, Cliffs.FALL.z()) - WATERFALL_RADIUS);

        set(Drone.CITY, low * Math.max(town * (1 - 0.6f * park), Math.max(bridge, 0.4f * harbor)) * (1 - 0.4f * night));
        set(Drone.PARK, green);
        set(
                Drone.SEA,
                low * (1 - Math.max(town, Math.max(harbor, 0.85f * island))) * (0.8f + 0.6f * shot.weather.storm));
        set(Drone.HARBOR, low * harbor);
        set(Drone.RAIN, air * rain * (0.7f + 0.5f * shot.weather.storm));
        set(Drone.NIGHT, night * (1 - rain) * Math.max(green, 0.3f * low * Math.max(town, harbor)));
        set(Drone.DEEP, 1 - air);
        set(Drone.FALLS, Ears.reaching(fromFall / 5) * Ramps.straight(FALLS_METRES, 0, fromFall));
    }

    private void set(Drone drone, float strength) {
        strengths[drone.ordinal()] = strength;
    }

    /** From 0 to 1 as a point goes from this many metres outside a plot to as many inside. */
    private static float within(Plot plot, Vector3 point, float metres) {
        float inside = Math.min(
                plot.width() / 2 - Math.abs(point.x - plot.centreX()),
                plot.depth() / 2 - Math.abs(point.z - plot.centreZ()));
        return Ramps.straight(-metres, metres, inside);
    }
}
