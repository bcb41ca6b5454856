package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Region;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** What lies on the floor of the sea, in clumps: thick off the south quay and round the islands, and sparse beyond. */
public final class Seabed implements Region {
    /** What a piece is. */
    public enum Kind {
        ROCK,
        KELP,
        CORAL,
        VENT
    }

    /** One thing on the bed. Its size is its height in metres. */
    public record Piece(Kind kind, float x, float y, float z, float size, int variety) {}

    /** The middle of the reef off the south quay, where the dive starts. */
    public static final Plot GARDEN = Plot.around(20, 299, 0, 0);

    /** Where a swimmer floats over its edge. */
    public static final Plot FLOAT = Plot.around(58, 294, 0, 0);

    /** The knolls that frame the views west from both, as x and z from the garden's middle and a size. */
    private static final float[] KNOLLS = {
        -7, 9, 10, -7, -7, 5.5f, -19, 1, 8, -3, 2.5f, 2.6f, 30, -11, 5.8f, 29, 1.5f, 9.4f, 19, -6, 7
    };

    private static final float SPACING = 9;

    /** The share of the open sea's squares that hold a clump. */
    private static final float SPARSE = 0.004f;

    private static final float CLEAR_OF_SURFACE = 1.4f;
    private static final float SMALLEST_SOLID_ROCK = 1.6f;

    private final Terrain terrain;
    private final Dice random;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Vector3> vents = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();

    public Seabed(long seed, Terrain terrain) {
        this.terrain = terrain;
        random = new Dice(seed);
        Bounds bounds = Realm.BOUNDS;
        for (int row = 0; row < (bounds.maxZ() - bounds.minZ()) / SPACING; row++) {
            for (int column = 0; column < (bounds.maxX() - bounds.minX()) / SPACING; column++) {
                float x = bounds.minX() + column * SPACING;
                float z = bounds.minZ() + row * SPACING;
                if (random.nextFloat() < richness(x, z) && from(GARDEN, x, z) > 11) {
                    clump(x + scatter(SPACING / 2), z + scatter(SPACING / 2));
                }
            }
        }
        add(Kind.VENT, GARDEN.centreX() - 9, GARDEN.centreZ() - 1.5f, 2);
        for (int i = 0; i < 8; i++) {
            float aside = (i % 2 == 0 ? 1 : -1) * (6.4f + 0.5f * i);
            add(Kind.KELP, GARDEN.centreX() - 2 - 0.6f * i, GARDEN.centreZ() + aside, 13 - 0.5f * i);
            add(Kind.KELP, FLOAT.centreX() - 4 - i * 3 % 8, FLOAT.centreZ() + 4.5f + 1.2f * i, 18);
        }
        for (int i = 0; i < KNOLLS.length; i += 3) {
            knoll(GARDEN.centreX() + KNOLLS[i], GARDEN.centreZ() + KNOLLS[i + 1], KNOLLS[i + 2]);
        }
    }

    public List<Piece> pieces() {
        return pieces;
    }

    /** The mouths from which bubbles rise. */
    public List<Vector3> vents() {
        return vents;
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
        return List.of();
    }

    private static float richness(float x, float z) {
        if (StreetGrid.ISLAND.inset(-9).contains(x, z)
                || Terrain.HARBOR.inset(-9).contains(x, z)) {
            return 0;
        }
        float garden = 0.7f * Ramps.smooth(85, 50, from(GARDEN, x, z));
        float reefs = Math.max(reef(JungleLand.COAST, x, z), reef(FarmIsland.COAST, x, z));
        return Math.max(SPARSE, Math.max(garden, reefs));
    }

    private static float reef(Coast coast, float x, float z) {
        return 0.1f * Ramps.smooth(coast.radius() + 75, coast.radius() + 45, Vector2.dst(x, z, coast.x(), coast.z()));
    }

    private void clump(float x, float z) {
        float pick = random.nextFloat();
        if (pick < 0.36f) {
            add(Kind.ROCK, x, z, 0.7f);
            for (int i = 0; i < 5; i++) {
                add(Kind.KELP, x + scatter(3), z + scatter(3), 14 * (0.45f + 0.55f * random.nextFloat()));
            }
        } else if (pick < 0.93f) {
            knoll(x, z, 1.2f + 5.5f * random.nextFloat() * random.nextFloat());
        } else {
            add(Kind.VENT, x, z, 1.8f + scatter(0.5f));
        }
    }

    /** A rock with corals round its foot and, if it is large and deep, up its sides. */
    private void knoll(float x, float z, float size) {
        float foot = terrain.height(x, z);
        boolean clad = add(Kind.ROCK, x, z, size) && foot + size < StreetGrid.SEA_LEVEL - 2;
        for (int i = 0; clad && i < size * size / 2 - 1; i++) {
            float down = i / (size * size / 2);
            Vector2 at = polar(size * (0.15f + 0.65f * down), i * 137.5f);
            float y = foot + size * (0.93f - 0.55f * down);
            pieces.add(new Piece(Kind.CORAL, x + at.x, y, z + at.y, 1.7f, random.nextInt(1000)));
        }
        for (int i = 0; i < 6; i++) {
            Vector2 at = polar(0.8f * size + 0.6f + 1.8f * random.nextFloat(), i * 60 + scatter(25));
            add(Kind.CORAL, x + at.x, z + at.y, 2 + scatter(0.9f));
        }
    }

    /** Adds a piece, cut down to stay under water, unless it is too shallow there. */
    private boolean add(Kind kind, float x, float z, float wanted) {
        float y = terrain.height(x, z);
        float size = Math.min(wanted, StreetGrid.SEA_LEVEL - CLEAR_OF_SURFACE / (kind == Kind.KELP ? 3 : 1) - y);
        if (size < wanted / 3 || StreetGrid.ISLAND.inset(-1).contains(x, z)) {
            return false;
        }
        pieces.add(new Piece(kind, x, y, z, size, random.nextInt(1000)));
        if (kind == Kind.VENT) {
            vents.add(new Vector3(x, y + size, z));
        } else if (kind == Kind.ROCK && size >= SMALLEST_SOLID_ROCK) {
            solids.add(Solid.standing(Solid.Kind.PROP, x, y - 1, z, 1.3f * size, 1 + 0.85f * size, 1.3f * size));
        }
        return true;
    }

    private static float from(Plot spot, float x, float z) {
        return Vector2.dst(x, z, spot.centreX(), spot.centreZ());
    }

    private static Vector2 polar(float length, float degrees) {
        return new Vector2(MathUtils.cosDeg(degrees), MathUtils.sinDeg(degrees)).scl(length);
    }

    private float scatter(float most) {
        return most * (2 * random.nextFloat() - 1);
    }
}
