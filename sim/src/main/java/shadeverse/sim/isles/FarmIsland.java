package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Region;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** A low island: strips of crops to the west, a yard in the middle, a paddock to the east and a windmill on the rise. */
public final class FarmIsland implements Region {
    public static final float X = 330;
    public static final float Z = 640;
    public static final Coast COAST = new Coast(X, Z, 94);

    public static final int STRIPS = 6;
    public static final float STRIP_WIDTH = 12;
    public static final Plot FIELDS = new Plot(X - 64, Z - 36, X - 8, Z - 36 + STRIPS * STRIP_WIDTH);
    public static final Plot PADDOCK = new Plot(X + 8, Z + 14, X + 50, Z + 46);

    /** The height of the yard, which is level. */
    public static final float YARD = 3.5f;

    public static final Solid BARN = building(20, -6, 14, 8, 22);
    public static final Solid SILO = building(33, -11, 6.4f, 20, 6.4f);
    public static final Solid HOUSE = building(42, -30, 12, 5.6f, 8);
    public static final Solid MILL = building(8, -44, 7, 21, 7);

    private static final float CELL = 4;
    private static final int HERD = 15;

    /** A thing on the grass that is drawn in one of several looks. */
    public record Stock(Kind kind, float x, float y, float z, float heading) {}

    /** What stands about the farm. */
    public enum Kind {
        COW,
        SHEEP,
        BALE
    }

    private final HeightPatch land = new HeightPatch(COAST.plot(), CELL, FarmIsland::height);
    private final List<Solid> solids = new ArrayList<>(List.of(BARN, SILO, HOUSE, MILL));
    private final List<Prop> trees = new ArrayList<>();
    private final List<Stock> stock = new ArrayList<>();

    public FarmIsland(long seed) {
        Dice random = new Dice(seed);
        roof(BARN, 1.6f, 0, 3.4f);
        roof(BARN, 5, 0, 5.8f);
        roof(HOUSE, 0, 1.8f, 2);
        for (int i = 0; i < HERD; i++) {
            int row = i / 5;
            float x = PADDOCK.minX() + 3 + i % 5 * 7.5f + 5 * random.nextFloat();
            float z = PADDOCK.minZ() + 3 + row * 9 + 7 * random.nextFloat();
            stand(i % 5 < 2 ? Kind.COW : Kind.SHEEP, x, z, 360 * random.nextFloat());
        }
        for (int i = 0; i < 9; i++) {
            stand(Kind.BALE, X - 46 + i * 5.5f, Z + 42 + 12 * random.nextFloat(), 180 * random.nextFloat());
        }
        for (int i = 0; i < 40; i++) {
            float out = 64 + 12 * random.nextFloat();
            float x = X + out * MathUtils.cosDeg(i * 9 - 160);
            float z = Z + out * MathUtils.sinDeg(i * 9 - 160);
            if (COAST.inland(x, z) > 18
                    && !FIELDS.inset(-6).contains(x, z)
                    && !PADDOCK.inset(-4).contains(x, z)
                    && fromLane(x, z) > 4) {
                trees.add(new Prop(PropKind.OAK, x, land.height(x, z), z, i * 70, 0.7f + 0.5f * random.nextFloat(), i));
            }
        }
        trees.forEach(tree -> tree.addSolids(solids));
    }

    /** Metres from the edge of the yard, or of the lane that crosses the island from north to south. */
    public static float fromLane(float x, float z) {
        float lane = Math.abs(x - X + 1 - 2.5f * MathUtils.sin((z - Z) / 17)) - 2;
        return Math.min(lane, Vector2.len((x - X - 17) / 1.7f, z - Z + 24) - 8);
    }

    public HeightPatch land() {
        return land;
    }

    public List<Prop> trees() {
        return trees;
    }

    public List<Stock> stock() {
        return stock;
    }

    @Override
    public List<Solid> solids() {
        return solids;
    }

    @Override
    public List<Place> places() {
        return List.of();
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of(land);
    }

    private void stand(Kind kind, float x, float z, float heading) {
        float y = land.height(x, z);
        stock.add(new Stock(kind, x, y, z, heading));
        float size = kind == Kind.SHEEP ? 0.9f : 1.4f;
        solids.add(Solid.standing(Solid.Kind.PROP, x, y, z, size, size, size));
    }

    /** One step of a pitched roof. */
    private void roof(Solid walls, float insetX, float insetZ, float height) {
        solids.add(Plot.under(walls).inset(insetX, insetZ).raised(walls.kind(), walls.maxY(), walls.maxY() + height));
    }

    private static float height(float x, float z) {
        float rolling = COAST.height(x, z, 4.5f + 2 * MathUtils.sin(x / 21) * MathUtils.sin(z / 26 + 1));
        return MathUtils.lerp(rolling, YARD, Ramps.smooth(52, 32, Vector2.dst(x, z, X + 22, Z - 22)));
    }

    private static Solid building(float x, float z, float width, float height, float depth) {
        return Plot.around(X + x, Z + z, width, depth).raised(Solid.Kind.BUILDING, YARD - 1, YARD + height);
    }
}
