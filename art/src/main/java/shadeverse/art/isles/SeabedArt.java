package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.terrain.GroundCover;
import shadeverse.art.terrain.TerrainArt;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.isles.Seabed;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Bounds;

/** The floor of the sea and what grows on it. Water hides it all within a short way, so nothing here reaches far. */
final class SeabedArt {
    private static final float CELL = 12;
    private static final float FLOOR_REACH = 62;
    private static final float GROWTH_REACH = 52;

    /** The floor runs on past the bounds until the haze has hidden it. */
    private static final float BEYOND = 72;

    /** The floor runs a little way under each patch, this much lower, so that no gap opens at the rim. */
    private static final float TUCK = 0.5f;

    /** The quay hides the bed from behind the promenade. */
    private static final Plot STREETS = StreetGrid.ringRoad();

    private static final float LARGEST_BOULDER = 3.2f;
    private static final int[] STONES = {0xA88470, 0x887890, 0xB89060};
    private static final int[] CRUSTS = {0xE88098, 0x9CC050, 0xF0A050, 0xB884D8};
    private static final float CORAL_GLOW = 0.2f;

    /** A boulder this tall gets more facets. */
    private static final float LARGE = 2.6f;

    private static final int KELP_JOINTS = 4;
    private static final int[] CORALS = {0xFF5030, 0xFF9018, 0xE050E0, 0xFF7090, 0xFFD030, 0xFF4060};

    private final Realm realm;
    private final Scenery scenery;
    private final List<Mesh> rocks = new ArrayList<>();
    private final Mesh vent = Reef.vent();
    private final Mesh brainCoral = Reef.brainCoral();
    private final Mesh plateCoral = Reef.plateCoral();
    private final Mesh tubeSponge = Reef.tubeSponge();

    SeabedArt(Realm realm, Scenery scenery) {
        this.realm = realm;
        this.scenery = scenery;
        for (int look = 0; look < 2 * Reef.ROCKS; look++) {
            rocks.add(Reef.rock(look % Reef.ROCKS, look >= Reef.ROCKS));
        }
    }

    List<Runnable> slices() {
        Bounds bounds = realm.bounds();
        // A row of the grid lies along the south quay, where the bed begins to fall.
        float north = StreetGrid.ISLAND.maxZ()
                - CELL * MathUtils.ceil((StreetGrid.ISLAND.maxZ() - bounds.minZ() + BEYOND) / CELL);
        Plot plot = new Plot(bounds.minX() - BEYOND, north, bounds.maxX() + BEYOND, bounds.maxZ() + BEYOND);
        HeightPatch floor =
                new HeightPatch(plot, CELL, (x, z) -> Terrain.seabed(x, z) - (underPatch(x, z, 0) ? TUCK : 0));
        List<Runnable> slices = new TerrainArt(floor, (x, y, z, steepness) -> GroundCover.sand(x, y, z))
                .tile(WildTiles.RIPPLES)
                .reach(FLOOR_REACH, FLOOR_REACH)
                .unseenFrom(STREETS)
                .except((x, z) -> StreetGrid.ISLAND.inset(CELL / 2).contains(x, z) || underPatch(x, z, CELL / 2))
                .slices(scenery);
        slices.addAll(IslesArt.inBatches(realm.seabed().pieces(), this::place));
        return slices;
    }

    private boolean underPatch(float x, float z, float inset) {
        for (HeightPatch patch : realm.terrain().patches()) {
            if (patch.plot().contains(x - inset, z - inset) && patch.plot().contains(x + inset, z + inset)) {
                return true;
            }
        }
        return false;
    }

    private void place(Seabed.Piece piece) {
        Brush brush = scenery.near(piece.x(), 0, piece.z(), GROWTH_REACH)
                .unseenFrom(STREETS)
                .soft(true);
        Matrix4 placement = Brush.placement(piece.x(), piece.y(), piece.z(), piece.variety(), piece.size());
        switch (piece.kind()) {
            case ROCK -> knoll(brush, piece);
            case VENT -> brush.model(vent, placement);
            case KELP -> kelp(brush, piece);
            case CORAL -> coral(brush, piece, placement);
        }
    }

    /** One boulder or, if that would be coarse, a heap of them that fills the same box. */
    private void knoll(Brush brush, Seabed.Piece piece) {
        int boulders = piece.size() > LARGEST_BOULDER ? 5 : 1;
        for (int i = 0; i < boulders; i++) {
            int look = piece.variety() + i;
            Vector3 at = new Vector3(i == 0 ? 0 : 0.5f, 0, 0).rotate(Vector3.Y, 45 + 90 * i);
            float size = boulders == 1 ? 0.9f : i == 0 ? 0.55f : 0.42f + 0.18f * Noise.hash(look, 1);
            at.y = boulders == 1 ? 0 : i == 0 ? 0.42f : 0.08f;
            at.scl(piece.size()).add(piece.x(), piece.y(), piece.z());
            Mesh rock = Forms.coloured(
                    rocks.get(look % Reef.ROCKS + (size * piece.size() > LARGE ? Reef.ROCKS : 0)),
                    Finishes.pick(look, STONES),
                    Finishes.pick(look / 2, CRUSTS));
            brush.model(rock, Brush.placement(at.x, at.y, at.z, 7 * look, size * piece.size()), WildTiles.LICHEN);
        }
    }

    private void coral(Brush brush, Seabed.Piece piece, Matrix4 placement) {
        int form = piece.variety() % 9;
        int colour = Finishes.pick(piece.variety() / 9, CORALS);
        if (form < 3) {
            brush.model(
                    (form == 0 ? brainCoral : form == 1 ? tubeSponge : plateCoral)
                            .copy()
                            .paint(v -> Pixels.shade(colour, (v.rgb & 0xFF) / 255f))
                            .glow(CORAL_GLOW),
                    placement);
            return;
        }
        boolean weed = form > 7;
        float radius = 0.62f * piece.size();
        brush.tile(weed ? WildTiles.FERN : form < 6 ? WildTiles.STAGHORN : WildTiles.SEA_FAN)
                .sway(weed ? 0.25f : 0.04f)
                .tint(weed ? 0x4E9A5A : colour)
                .trim(weed ? 0xA8D070 : Pixels.mix(colour, 0xFFF0C0, 0.3f))
                .tuft(new Vector3(piece.x(), piece.y() + (weed ? 0.55f : 0.8f) * radius, piece.z()), radius, 0, 1);
    }

    /** A ribbon that twists as it rises, so that some of it faces every way, and sways more towards its tip. */
    private static void kelp(Brush brush, Seabed.Piece piece) {
        brush.soft(false)
                .tile(WildTiles.KELP)
                .tint(0x5A8238)
                .trim(Finishes.pick(piece.variety(), 0xB8BC48, 0x8CB84C, 0xC8A840));
        for (int joint = 0; joint <= KELP_JOINTS; joint++) {
            float up = (float) joint / KELP_JOINTS;
            float angle = piece.variety() + joint * 32;
            float half = joint == KELP_JOINTS ? 0.25f : 0.9f;
            float rise = up * piece.size() - 0.3f;
            float lean = 0.14f * piece.size() * up * up;
            brush.sway(up).retreat(-lean, -rise, 0);
            int last = 0;
            for (int side = -1; side <= 1; side += 2) {
                last = brush.vertex(
                        piece.x() + lean + side * half * MathUtils.cosDeg(angle),
                        piece.y() + rise,
                        piece.z() + side * half * MathUtils.sinDeg(angle),
                        0.5f + 0.5f * side,
                        rise / WildTiles.KELP.height(),
                        0.7f + 0.3f * up);
            }
            if (joint > 0) {
                brush.quad(last - 3, last - 2, last, last - 1);
            }
        }
    }
}
