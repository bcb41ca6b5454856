package shadeverse.sim.isles;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Region;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** Jungle Island: its land, cliffs, forest and lighthouse. */
public final class JungleIsland implements Region {
    public static final float LIGHTHOUSE_HEIGHT = 27;

    private static final float CELL = 3.5f;
    private static final float TREE_SPACING = 11.5f;
    private static final float STREAM_HALF_WIDTH = 8;

    private final HeightPatch land = new HeightPatch(JungleLand.COAST.plot(), CELL, JungleLand::height);
    private final List<Crag> crags;
    private final List<Prop> plants = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();

    public JungleIsland(long seed) {
        Dice random = new Dice(seed);
        // The cliffs are composed for the views of them, so only the forest follows the seed.
        crags = Cliffs.all(new Terrain(List.of(land)), new Dice(3));
        crags.forEach(crag -> crag.addSolids(solids));
        Plot plot = land.plot();
        for (int row = 0; row < plot.depth() / TREE_SPACING; row++) {
            for (int column = 0; column < plot.width() / TREE_SPACING; column++) {
                plant(
                        plot.minX() + (column + 0.8f * random.nextFloat()) * TREE_SPACING,
                        plot.minZ() + (row + 0.8f * random.nextFloat()) * TREE_SPACING,
                        random);
            }
        }
        plants.forEach(plant -> plant.addSolids(solids));
        Crag rock = Cliffs.HEADLAND;
        solids.add(Solid.standing(Solid.Kind.BUILDING, rock.x(), rock.top(), rock.z(), 6, LIGHTHOUSE_HEIGHT, 6));
        solids.add(Solid.standing(Solid.Kind.PROP, rock.x(), rock.top() + LIGHTHOUSE_HEIGHT, rock.z(), 3.6f, 5, 3.6f));
        solids.add(Solid.standing(Solid.Kind.PROP, rock.x() + 7, rock.top(), rock.z(), 8, 4.4f, 6));
    }

    public HeightPatch land() {
        return land;
    }

    public List<Crag> crags() {
        return crags;
    }

    /** Palms, and broad-leaved trees that stand as oaks do. */
    public List<Prop> plants() {
        return plants;
    }

    /** The height of the land, or of the highest crag that stands over a point. */
    public float surface(float x, float z) {
        float y = land.height(x, z);
        for (Crag crag : crags) {
            y = crag.outside(x, z) < 0 ? Math.max(y, crag.top()) : y;
        }
        return y;
    }

    /** Whether something this wide can stand at a point, clear of cliffs, brinks, streams and the lighthouse. */
    public boolean hasRoom(float x, float z, float radius) {
        float y = surface(x, z);
        for (Crag crag : crags) {
            if (crag.top() >= y && Math.abs(crag.outside(x, z)) < radius) {
                return false;
            }
        }
        boolean inStream = Cliffs.FALL.outside(x, z) < 0 && Math.abs(z - Cliffs.FALL.z()) < STREAM_HALF_WIDTH;
        return !inStream
                && Cliffs.HEADLAND.outside(x, z) > 0
                && Cliffs.LOOKOUT.outside(x, z) > 0
                && Cliffs.LEDGE.outside(x, z) > 2;
    }

    @Override
    public List<Solid> solids() {
        return solids;
    }

    @Override
    public List<Place> places() {
        Crag ledge = Cliffs.LEDGE;
        Crag stack = Cliffs.PERCH;
        return List.of(
                new Place("island", stack.x() + 0.8f, stack.top(), stack.z(), 99, -2),
                new Place("waterfall", ledge.x() + 0.6f, ledge.top(), ledge.z(), 71, 8));
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of(land);
    }

    private void plant(float x, float z, Dice random) {
        float y = surface(x, z);
        if (y < StreetGrid.SEA_LEVEL + 0.9f || !hasRoom(x, z, 2) || JungleLand.fromTrail(x, z) < 2) {
            return;
        }
        boolean aloft = y > land.height(x, z);
        boolean byWater = JungleLand.COAST.inland(x, z) < 21 || JungleLand.fromFreshWater(x, z) < 8;
        float chance = random.nextFloat();
        int variety = random.nextInt(1000);
        if (!aloft && byWater) {
            if (chance < (JungleLand.fromFreshWater(x, z) < 8 ? 0.7f : 0.34f)
                    && Vector2.dst(x, z, Cliffs.LEDGE.x(), Cliffs.LEDGE.z()) > 16) {
                plants.add(new Prop(PropKind.PALM, x, y, z, variety % 360, 1.05f + 0.4f * chance, variety));
            }
        } else if (aloft || JungleLand.clearing(x, z) < 0.3f) {
            float scale = aloft ? 0.6f + 0.4f * chance : 0.95f + 0.85f * chance * chance;
            plants.add(new Prop(PropKind.OAK, x, y - 0.3f, z, variety % 360, scale, variety));
        }
    }
}
