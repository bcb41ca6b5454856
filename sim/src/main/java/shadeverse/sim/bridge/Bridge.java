package shadeverse.sim.bridge;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Props;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Region;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/**
 * The bridge, which runs east along z = 0. Its cables end on tall pylons and sag only so far, so that there is always
 * an anchor high over the deck, and nothing solid crosses the road at the height of a swing.
 */
public final class Bridge implements Region {
    public static final float WEST = 305;
    public static final float EAST = 1105;
    public static final float MIDDLE = (WEST + EAST) / 2;

    /** These four are measured from the centre line. */
    public static final float HALF_ROAD = 6.5f;

    public static final float HALF_DECK = 11;
    public static final float CABLE_Z = 12.5f;
    public static final float LEG_Z = 14;

    /** These four are measured from the middle of the span. */
    public static final float TO_TOWER = 200;

    public static final float TO_RAMP = 240;
    public static final float TO_ABUTMENT = 320;
    public static final float TO_PYLON = 380;

    public static final float DECK_TOP = 14;
    public static final float TRUSS_DEPTH = 4;
    public static final float TOWER_TOP = 138;
    public static final float PYLON_TOP = 46;
    public static final float HANGER_SPACING = 20;
    public static final float LAMP_SPACING = 40;
    public static final float LAMP_HEIGHT = 11;
    public static final float RAILING_HEIGHT = 1.2f;

    /** The way across the first city's promenade. */
    public static final Plot APPROACH = new Plot(StreetGrid.ringRoad().maxX(), -HALF_DECK, WEST, HALF_DECK);

    /** The tops of a tower's stages. Each is slimmer than the last, and all but the first end in a portal beam. */
    private static final float[] STAGES = {44, 80, 102, 121, TOWER_TOP};

    private static final float END_HEIGHT = 0.2f;
    private static final float CABLE_LOW = 50;
    private static final float SIDE_SAG = 14;
    private static final float BED = -60;
    private static final float PIER_TOP = 6;

    /** A ramp is boxes this long, so each step is under 0.14 m. */
    private static final float TREAD = 1;

    private static final float RAILING_BAY = 4;
    private static final float WEB_POINT_SPACING = 5;

    private final List<Solid> steel = new ArrayList<>();
    private final List<Solid> portals = new ArrayList<>();
    private final List<Solid> masonry = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();

    public Bridge() {
        for (int way = -1; way <= 1; way += 2) {
            raiseTower(MIDDLE + way * TO_TOWER);
            raisePylons(MIDDLE + way * TO_PYLON);
            hang(way);
        }
        layDeck();
        solids.addAll(steel);
        solids.addAll(portals);
        solids.addAll(masonry);
    }

    public static float deckHeight(float x) {
        float up = MathUtils.clamp((EAST - MIDDLE - Math.abs(x - MIDDLE)) / (EAST - MIDDLE - TO_RAMP), 0, 1);
        return MathUtils.lerp(END_HEIGHT, DECK_TOP, up * up * (3 - 2 * up));
    }

    /** Between the pylons. A cable that carries a level load hangs in a parabola. */
    public static float cableHeight(float x) {
        float out = Math.abs(x - MIDDLE);
        if (out <= TO_TOWER) {
            return MathUtils.lerp(CABLE_LOW, TOWER_TOP, out * out / (TO_TOWER * TO_TOWER));
        }
        float along = (out - TO_TOWER) / (TO_PYLON - TO_TOWER);
        return MathUtils.lerp(TOWER_TOP, PYLON_TOP - 2, along) - 4 * SIDE_SAG * along * (1 - along);
    }

    /** Whether a hanger drops at this multiple of the spacing: not inside a tower or a pylon. */
    public static boolean hangsAt(float x) {
        float out = Math.abs(x - MIDDLE);
        return out != TO_TOWER && out < TO_PYLON;
    }

    /** The stages of the towers' legs and of the pylons. */
    public List<Solid> steel() {
        return steel;
    }

    /** The beams between the legs. */
    public List<Solid> portals() {
        return portals;
    }

    /** What the towers and pylons stand on. */
    public List<Solid> masonry() {
        return masonry;
    }

    @Override
    public List<Solid> solids() {
        return solids;
    }

    @Override
    public List<Place> places() {
        // On the south railing, facing the west tower, the city and the sunset.
        float z = HALF_DECK - Props.RAILING_THICKNESS / 2;
        return List.of(new Place("bridge", MIDDLE - 47, DECK_TOP + RAILING_HEIGHT, z, 284, 13));
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of();
    }

    private void raiseTower(float x) {
        masonry.add(Plot.around(x, 0, 22, 46).raised(Solid.Kind.BUILDING, BED, 1));
        masonry.add(Plot.around(x, 0, 15, 39).raised(Solid.Kind.BUILDING, 1, PIER_TOP));
        float bottom = PIER_TOP;
        for (int stage = 0; stage < STAGES.length; stage++) {
            float top = STAGES[stage];
            float width = 10 - stage;
            float depth = 6 - 0.45f * stage;
            for (int side = -1; side <= 1; side += 2) {
                steel.add(Plot.around(x, side * LEG_Z, width, depth).raised(Solid.Kind.BUILDING, bottom, top));
            }
            if (stage > 0) {
                Plot between = Plot.around(x, 0, width - 2, 2 * LEG_Z - depth);
                portals.add(between.raised(Solid.Kind.BUILDING, top - 9 + 0.5f * stage, top - 1.5f));
            }
            bottom = top;
        }
    }

    private void raisePylons(float x) {
        for (int side = -1; side <= 1; side += 2) {
            masonry.add(Plot.around(x, side * (HALF_DECK + 4), 16, 8).raised(Solid.Kind.BUILDING, BED, 9));
            steel.add(Plot.around(x, side * LEG_Z, 9, 5).raised(Solid.Kind.BUILDING, 9, 32));
            steel.add(Plot.around(x, side * LEG_Z, 7, 4.2f).raised(Solid.Kind.BUILDING, 32, PYLON_TOP));
        }
    }

    private void hang(int side) {
        float z = side * CABLE_Z;
        for (float x = MIDDLE - TO_PYLON; x < MIDDLE + TO_PYLON; x += WEB_POINT_SPACING) {
            solids.add(Solid.webPoint(x, cableHeight(x), z));
        }
        for (float x = WEST; x < EAST; x += HANGER_SPACING) {
            if (hangsAt(x)) {
                solids.add(Plot.around(x, z, 0.25f, 0.25f).raised(Solid.Kind.POLE, deckHeight(x), cableHeight(x)));
            }
        }
        for (float x = WEST + LAMP_SPACING / 4; x < EAST; x += LAMP_SPACING) {
            float foot = deckHeight(x);
            solids.add(Solid.standing(Solid.Kind.POLE, x, foot, side * (HALF_DECK - 0.3f), 0.4f, 7, 0.4f));
            solids.add(Solid.webPoint(x, foot + LAMP_HEIGHT, side * (HALF_ROAD - 1)));
        }
    }

    private void layDeck() {
        for (float x = WEST; x < EAST; ) {
            boolean level = x >= MIDDLE - TO_RAMP && x < MIDDLE + TO_RAMP;
            float length = level ? HANGER_SPACING : TREAD;
            float top = deckHeight(x + length / 2);
            float bottom = Math.abs(x + length / 2 - MIDDLE) > TO_ABUTMENT ? BED : top - TRUSS_DEPTH;
            solids.add(new Solid(Solid.Kind.GROUND, x, bottom, -HALF_DECK, x + length, top, HALF_DECK));
            if (level || (x - WEST) % RAILING_BAY == 0) {
                rail(x, Math.max(length, RAILING_BAY));
            }
            x += length;
        }
    }

    private void rail(float x, float length) {
        float foot = deckHeight(x + length / 2);
        for (Side side : List.of(Side.NORTH, Side.SOUTH)) {
            solids.add(new Plot(x, -HALF_DECK, x + length, HALF_DECK)
                    .strip(side, Props.RAILING_THICKNESS)
                    .raised(Solid.Kind.PROP, foot - 0.3f, foot + RAILING_HEIGHT));
        }
    }
}
