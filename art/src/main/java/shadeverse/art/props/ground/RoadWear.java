package shadeverse.art.props.ground;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.City;
import shadeverse.sim.city.StreetGrid;

/** What lies on a stretch of road and needs sharper edges than its tile can give: ironwork, a crossing and leaves. */
final class RoadWear {
    private static final float LIFT = 0.012f;
    private static final float MANHOLES_APART = 31;
    private static final float DRAINS_APART = 19;
    private static final int IRON = 0x77707A;
    private static final int COLLAR = 0xA8A09A;
    private static final int[] LEAVES = {0xF0B23C, 0xE2782F, 0xF5D060, 0xC4502E, 0xB8C04A};

    private final Scenery scenery;
    private final StreetGrid.Street street;
    private final boolean eastWest;

    RoadWear(Scenery scenery, StreetGrid.Street street, boolean eastWest) {
        this.scenery = scenery;
        this.street = street;
        this.eastWest = eastWest;
    }

    void strew(float from, float to) {
        boolean avenue = street.equals(StreetGrid.AVENUE);
        int side = 1;
        for (float along = from + 14; along < to - 12; along += MANHOLES_APART) {
            side = -side;
            manhole(along, side * (avenue ? 5.2f : 1.9f));
        }
        for (float along = from + 3; along < to; along += DRAINS_APART) {
            side = -side;
            Mesh grating = Forms.showing(Forms.mat(0.9f, 0.55f), 0.385f, 0.39f, 0.23f, 0.22f);
            lay(
                    Forms.coloured(grating, IRON, IRON),
                    GroundTiles.MANHOLE,
                    along,
                    side * (street.halfRoad() - 0.3f),
                    Reach.CLOSE);
            if (avenue) {
                leaves(along + 2, side * (street.halfRoad() - 1), 4, 0.9f, 26);
            }
        }
        if (avenue && from < City.OPENING_X && City.OPENING_X < to) {
            opening(City.OPENING_X);
        }
    }

    /** The game's first picture: the hero has a crossing at his back and leaves round his feet. */
    private void opening(float x) {
        for (float across = 0.75f - street.halfRoad(); across < street.halfRoad() - 0.5f; across += 1.25f) {
            Mesh bar = Forms.coloured(Forms.mat(0.62f, 3.4f).turn(Vector3.Y, 90), Roads.ASPHALT, Roads.WHITE_PAINT);
            lay(bar, GroundTiles.WORN_PAINT, x - 4.2f, across, Reach.FAR);
        }
        manhole(x - 0.3f, -5.3f);
        leaves(x - 2, -5, 4, 3.5f, 70);
        leaves(x - 2, 0, 4, 4, 36);
    }

    private void manhole(float along, float across) {
        Mesh disc = Forms.showing(Forms.draped(Shapes.lathe(12, 0.62f, 0, 0, 0), 1.26f, 1.26f), 0.5f, 0.5f, 1, 1);
        lay(Forms.coloured(disc, IRON, COLLAR), GroundTiles.MANHOLE, along, across, Reach.NEAR);
    }

    private void leaves(float along, float across, float length, float width, int count) {
        Dice random = new Dice((long) (along * 31 + across * 7));
        Mesh drift = new Mesh();
        for (int i = 0; i < count; i++) {
            float size = 0.07f + 0.05f * random.nextFloat();
            Mesh leaf = Shapes.sheet(
                    2,
                    2,
                    (column, row) -> new Vector3(
                            size * (column + row - 1),
                            0.01f + column * row * 0.3f * size,
                            0.55f * size * (column - row)));
            drift.add(leaf.turn(Vector3.Y, 360 * random.nextFloat())
                    .move(length * scatter(random), 0, width * scatter(random))
                    .paint(LEAVES[i % LEAVES.length]));
        }
        lay(drift, Tile.PLAIN, along, across, Reach.CLOSE);
    }

    /** From -1 to 1, and most often near 0. */
    private static float scatter(Dice random) {
        return random.nextFloat() + random.nextFloat() - 1;
    }

    /** The mesh's x runs along the street. */
    private void lay(Mesh mesh, Tile tile, float along, float across, Reach reach) {
        float x = eastWest ? along : street.centre() + across;
        float z = eastWest ? street.centre() + across : along;
        scenery.near(x, 0, z, reach.metres)
                .soft(tile.equals(Tile.PLAIN))
                .model(mesh, Brush.placement(x, LIFT, z, eastWest ? 0 : 90, 1), tile);
    }
}
