package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.props.park.Palms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.terrain.GroundCover;
import shadeverse.art.terrain.TerrainArt;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.isles.JungleIsland;
import shadeverse.sim.isles.JungleLand;
import shadeverse.sim.realm.HeightPatch;

/** Jungle Island as scenery. */
final class JungleArt {
    private static final int UNDERGROWTH = 4400;
    private static final int FOREST_FLOOR = 0x3C7846;

    private final JungleIsland island;
    private final HeightPatch land;
    private final Scenery scenery;
    private final Map<Integer, Model> models = new HashMap<>();

    JungleArt(JungleIsland island, Scenery scenery) {
        this.island = island;
        this.scenery = scenery;
        land = island.land();
    }

    List<Runnable> slices() {
        List<Runnable> slices = new TerrainArt(land, JungleArt::paint)
                .reach(130, Part.ALWAYS)
                .grainless((x, z) -> JungleLand.COAST.inland(x, z) > 50)
                .slices(scenery);
        slices.addAll(IslesArt.inBatches(
                island.crags(), crag -> new CragArt(crag, island.crags(), scenery).build(lowestGround(crag))));
        slices.addAll(
                IslesArt.inBatches(island.plants(), plant -> modelOf(plant).place(plant, scenery)));
        slices.add(this::undergrowth);
        slices.add(this::boulders);
        slices.add(this::banks);
        slices.add(() -> Lighthouse.build(scenery));
        Plot clearings = Plot.around(JungleLand.X - 70, JungleLand.Z - 10, 150, 230);
        scenery.meadows.add(meadow(clearings, land));
        return slices;
    }

    private static Meadow meadow(Plot plot, HeightPatch land) {
        return new Meadow(
                plot, 2, 1.05f, land::height, (x, z) -> grass(land, x, z), (x, z) -> paint(x, land.height(x, z), z, 0));
    }

    private static int paint(float x, float y, float z, float steepness) {
        int grass = GroundCover.grass(x, z, 0x58A44E, 0x80BC50, 0xB0C85A);
        float wooded = (1 - JungleLand.clearing(x, z)) * Ramps.smooth(18, 32, JungleLand.COAST.inland(x, z));
        int ground = GroundCover.path(Pixels.mix(grass, FOREST_FLOOR, 0.8f * wooded), x, z, JungleLand.fromTrail(x, z));
        float beachTop = MathUtils.lerp(1.9f, 0.8f, Ramps.smooth(22, 40, JungleLand.COAST.inland(x, z)));
        return GroundCover.shore(GroundCover.rock(ground, x, z, 0.7f * steepness), x, y, z, beachTop);
    }

    private static float grass(HeightPatch land, float x, float z) {
        float dry = Ramps.smooth(0.9f, 1.6f, land.height(x, z) - StreetGrid.SEA_LEVEL);
        float untrodden =
                Ramps.smooth(0, 2.5f, JungleLand.fromTrail(x, z)) * Ramps.smooth(16, 24, JungleLand.COAST.inland(x, z));
        return dry * untrodden * (0.45f + 0.55f * JungleLand.clearing(x, z));
    }

    private float lowestGround(Crag crag) {
        float lowest = Float.MAX_VALUE;
        for (int i = 0; i < Crag.CORNERS; i++) {
            Vector2 at = crag.corner(i);
            lowest = Math.min(lowest, land.plot().contains(at.x, at.y) ? land.height(at.x, at.y) : crag.bottom());
        }
        return lowest - 2;
    }

    private Model modelOf(Prop plant) {
        return plant.kind() == PropKind.PALM
                ? models.computeIfAbsent(-1 - plant.variety() % 3, key -> Palms.palm(-key, Reach.FAR))
                : models.computeIfAbsent(plant.variety() % JungleTrees.LOOKS, JungleTrees::broadleaf);
    }

    /** Ferns and bushes, thick in the forest and along the banks. */
    private void undergrowth() {
        Vector3 at = new Vector3();
        for (int i = 0; i < UNDERGROWTH; i++) {
            float x = JungleLand.X + 300 * (Noise.hash(i, 1) - 0.5f);
            float z = JungleLand.Z + 300 * (Noise.hash(i, 2) - 0.5f);
            float chance = Noise.hash(i, 3);
            if (JungleLand.COAST.inland(x, z) < 17
                    || JungleLand.fromFreshWater(x, z) < 3
                    || JungleLand.fromTrail(x, z) < 1.5f
                    || JungleLand.clearing(x, z) > 0.15f + chance
                    || !island.hasRoom(x, z, 0.5f)) {
                continue;
            }
            boolean bush = i % 4 == 0 && JungleLand.clearing(x, z) < 0.5f;
            float radius = bush ? 2 + 1.6f * chance : 1.1f + 0.9f * chance;
            at.set(x, island.surface(x, z) + 0.55f * radius, z);
            scenery.near(x, 0, z, (bush ? Reach.MIDDLE : Reach.NEAR).metres)
                    .tile(bush ? Leaves.BROAD : WildTiles.FERN)
                    .sway(0.3f)
                    .tint(JungleTrees.dark(i / 4))
                    .trim(i % 23 == 1 ? 0xF2705A : JungleTrees.light(i / 4))
                    .tuft(at, radius, 24 * chance - 12, 0.95f, bush ? Leaves.BROAD_OUTLINE : WildTiles.LOW_PLANT);
        }
    }

    /** Bushes, some in flower, that crowd the lake wherever there is land behind it. */
    private void banks() {
        for (int i = 0; i < 46; i++) {
            Vector2 at = new Vector2(JungleLand.LAKE_RADIUS + 3.5f + 8 * Noise.hash(i, 12), 0)
                    .rotateDeg(i * 6.2f - 140)
                    .add(JungleLand.LAKE_X, JungleLand.LAKE_Z);
            float radius = 1.6f + 1.8f * Noise.hash(i, 13);
            if (island.surface(at.x, at.y) < 10) {
                scenery.near(at.x, 0, at.y, Reach.MIDDLE.metres)
                        .tile(Leaves.BROAD)
                        .sway(0.3f)
                        .tint(JungleTrees.dark(i))
                        .trim(i % 6 == 1 ? 0xFF7890 : JungleTrees.light(i))
                        .tuft(
                                new Vector3(at.x, land.height(at.x, at.y) + 0.5f * radius, at.y),
                                radius,
                                i % 5 * 9f - 18,
                                1,
                                Leaves.BROAD_OUTLINE);
            }
        }
    }

    /** Fallen rock round the lake and along the tide line. */
    private void boulders() {
        for (int i = 0; i < 110; i++) {
            float angle = i * 137.5f;
            boolean lakeside = i < 34;
            float out = lakeside ? JungleLand.LAKE_RADIUS - 2 + 4 * Noise.hash(i, 8) : JungleLand.COAST.radius();
            Vector2 way = new Vector2(MathUtils.cosDeg(angle), MathUtils.sinDeg(angle));
            Vector2 at = new Vector2(JungleLand.LAKE_X, JungleLand.LAKE_Z).mulAdd(way, out);
            if (!lakeside) {
                at.mulAdd(way, JungleLand.COAST.inland(at.x, at.y) + 12 * (Noise.hash(i, 8) - 0.5f));
            }
            float size = 0.6f + 1.3f * Noise.hash(i, 9) * Noise.hash(i, 10);
            scenery.near(at.x, 0, at.y, Reach.MIDDLE.metres)
                    .model(
                            Forms.coloured(Reef.rock(i % Reef.ROCKS, false), 0xB0A89C, 0x6E9C48),
                            Brush.placement(at.x, land.height(at.x, at.y), at.y, angle, size),
                            WildTiles.LICHEN);
        }
    }
}
