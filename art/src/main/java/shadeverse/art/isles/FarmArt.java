package shadeverse.art.isles;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.terrain.GroundCover;
import shadeverse.art.terrain.GroundGrain;
import shadeverse.art.terrain.TerrainArt;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.realm.HeightPatch;

/** The farm island as scenery. */
final class FarmArt {
    private static final int SOIL = 0x96704E;
    private static final int ROWS = 6;
    private static final float ROW_PIECE = 8;
    private static final float ROW_REACH = 200;
    private static final float FENCE_BAY = 3;

    /** The colours of a strip's rows and of what they bear, and how tall they stand. */
    private record Crop(int leaf, int head, float height) {}

    private static final List<Crop> CROPS = List.of(
            new Crop(0xD8B050, 0xF6DC84, 0.8f),
            new Crop(0x4E9A50, 0x9CD468, 0.45f),
            new Crop(0x8468B8, 0xB89AEA, 0.65f),
            new Crop(0xAA8058, 0, 0.25f),
            new Crop(0x6AA044, 0xFFCE32, 1),
            new Crop(0xC8B458, 0xE8583E, 0.7f));

    private static final Tile FENCE = Tile.cutOut(
            FENCE_BAY,
            1.4f,
            canvas -> canvas.rect(0, 0.5f, FENCE_BAY, 0.68f, Ink.TINT.masked())
                    .rect(0, 0.98f, FENCE_BAY, 1.16f, Ink.TINT.masked())
                    .rect(-0.11f, 0.02f, 0.11f, 1.34f, Ink.TINT.shade(0.9f).masked()));

    private final FarmIsland farm;
    private final HeightPatch land;
    private final Scenery scenery;

    FarmArt(FarmIsland farm, Scenery scenery) {
        this.farm = farm;
        this.scenery = scenery;
        land = farm.land();
    }

    List<Runnable> slices() {
        List<Runnable> slices =
                new TerrainArt(land, FarmArt::paint).reach(170, Part.ALWAYS).slices(scenery);
        slices.add(() -> Barns.build(scenery));
        slices.add(() -> {
            for (int strip = 0; strip < FarmIsland.STRIPS; strip++) {
                sow(strip);
            }
            fence(FarmIsland.PADDOCK, Finishes.CREAM);
            fence(FarmIsland.FIELDS.inset(-2), Finishes.WOOD);
        });
        slices.add(() -> {
            List<Model> trees = List.of(JungleTrees.broadleaf(1), JungleTrees.broadleaf(3), JungleTrees.broadleaf(6));
            farm.trees()
                    .forEach(tree -> trees.get(tree.variety() % trees.size()).place(tree, scenery));
            int look = 0;
            for (FarmIsland.Stock one : farm.stock()) {
                Matrix4 placement = Brush.placement(one.x(), one.y(), one.z(), one.heading(), 1.1f);
                scenery.near(one.x(), 0, one.z(), Reach.FAR.metres).model(Livestock.of(one.kind(), look++), placement);
                scenery.casters.add(Forms.slab(0.7f, 0.5f, 1.3f).move(0, 0.5f, 0), placement);
            }
        });
        Plot plot = Plot.around(FarmIsland.X, FarmIsland.Z, 180, 180);
        scenery.meadows.add(meadow(plot, land));
        return slices;
    }

    /** Static, because a meadow outlives loading and must not keep the scenery alive. */
    private static Meadow meadow(Plot plot, HeightPatch land) {
        return new Meadow(plot, 2, 0.45f, land::height, FarmArt::grass, (x, z) -> paint(x, land.height(x, z), z, 0));
    }

    private static int paint(float x, float y, float z, float steepness) {
        int grass = GroundCover.grass(x, z, 0x68AC52, 0x8CC054, 0xBCCA60);
        int ground = FarmIsland.FIELDS.contains(x, z) ? SOIL : GroundCover.path(grass, x, z, FarmIsland.fromLane(x, z));
        return GroundCover.shore(ground, x, y, z, 1.6f);
    }

    private static float grass(float x, float z) {
        boolean bare = FarmIsland.FIELDS.inset(-1).contains(x, z) || FarmIsland.fromLane(x, z) < 1;
        return bare ? 0 : Ramps.smooth(14, 22, FarmIsland.COAST.inland(x, z));
    }

    /** Ridges that follow the land, with plants along them. From afar the strip is one ridge as wide as all of them. */
    private void sow(int strip) {
        Crop crop = CROPS.get(strip);
        float north = FarmIsland.FIELDS.minZ() + strip * FarmIsland.STRIP_WIDTH;
        float pitch = (FarmIsland.STRIP_WIDTH - 1) / ROWS;
        Brush rows = scenery.part(ROW_REACH).tile(GroundGrain.TILE).soft(true);
        Vector3 at = new Vector3();
        for (int row = 0; row < ROWS; row++) {
            float z = north + 0.5f + (row + 0.5f) * pitch;
            ridge(rows, crop, z, 0.46f * pitch, 0.75f * crop.height(), ROW_PIECE);
            for (int plant = 0; crop.head() != 0 && plant < FarmIsland.FIELDS.width() / 1.1f; plant++) {
                float chance = Noise.hash(plant, strip * ROWS + row);
                float x = FarmIsland.FIELDS.minX() + (plant + 0.5f * chance) * 1.1f;
                at.set(x, land.height(x, z) + 0.85f * crop.height(), z + 0.4f * chance - 0.2f);
                scenery.near(x, 0, z, Reach.NEAR.metres)
                        .tile(strip == 1 ? Leaves.BROAD : Leaves.FLOWERS)
                        .sway(0.3f)
                        .tint(crop.leaf())
                        .trim(crop.head())
                        .tuft(at, 0.4f + (0.4f + 0.2f * chance) * crop.height(), 16 * chance - 8, 1);
            }
        }
        float half = FarmIsland.STRIP_WIDTH / 2;
        ridge(scenery.standInFor(rows, 900).soft(true), crop, north + half, half, 1.2f, 2 * ROW_PIECE);
    }

    private void ridge(Brush brush, Crop crop, float middle, float halfWidth, float height, float piece) {
        int pieces = Math.round(FarmIsland.FIELDS.width() / piece);
        int crest = crop.head() == 0 ? crop.leaf() : Pixels.mix(crop.leaf(), crop.head(), 0.55f);
        for (int i = 0; i <= pieces; i++) {
            float x = FarmIsland.FIELDS.minX() + FarmIsland.FIELDS.width() * i / pieces;
            for (int side = -1; side <= 1; side++) {
                float z = middle + side * halfWidth;
                boolean raised = side == 0 && i > 0 && i < pieces;
                int here = brush.tint(side == 0 ? crest : crop.leaf())
                        .normal(0, side == 0 ? 1 : 0.8f, 0.6f * side)
                        .vertex(
                                x,
                                land.height(x, z) + (raised ? height : 0.12f),
                                z,
                                (x - FarmIsland.X) / 6,
                                (z - FarmIsland.Z) / 6,
                                side == 0 ? 1 : 0.8f);
                if (i > 0 && side > -1) {
                    brush.quad(here - 4, here - 3, here, here - 1);
                }
            }
        }
    }

    private void fence(Plot plot, int colour) {
        Brush brush = scenery.part(Reach.FAR.metres)
                .tile(FENCE)
                .tint(colour)
                .sway(0)
                .soft(true)
                .retreat(0, -1.5f, 0);
        for (Side side : Side.ALL) {
            Plot line = plot.strip(side, 0);
            int bays = Math.round((line.width() + line.depth()) / FENCE_BAY);
            for (int post = 0; post <= bays; post++) {
                float x = line.minX() + line.width() * post / bays;
                float z = line.minZ() + line.depth() * post / bays;
                int foot = brush.vertex(x, land.height(x, z) - 0.05f, z, post, 0, 0.8f);
                brush.vertex(x, land.height(x, z) + FENCE.height(), z, post, 0.99f, 1);
                if (post > 0) {
                    brush.quad(foot - 2, foot, foot + 1, foot - 1);
                }
            }
        }
    }
}
