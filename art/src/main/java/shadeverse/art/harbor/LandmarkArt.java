package shadeverse.art.harbor;

import static shadeverse.art.harbor.TowerArt.GOLD;
import static shadeverse.art.harbor.TowerArt.JADE;
import static shadeverse.art.harbor.TowerArt.VERMILION;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.FacadeTiles;
import shadeverse.art.city.Wall;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Neon;
import shadeverse.sim.world.Solid;

/** The pagoda and the gate. */
final class LandmarkArt {
    private LandmarkArt() {}

    static void pagoda(Scenery scenery) {
        Solid highest = Landmarks.PAGODA.get(Landmarks.PAGODA.size() - 1);
        for (Solid storey : Landmarks.PAGODA) {
            Plot plot = Plot.under(storey);
            Brush brush = scenery.part(Part.ALWAYS).shopWindows();
            for (Side side : Side.ALL) {
                Wall wall = Wall.of(plot, side);
                // Half as many windows as a tower's, and twice the size, make it read as one great building.
                float bays = Math.round(wall.length() / (1.5f * FacadeTiles.BAY));
                brush.tile(TowerTiles.GALLERY).tint(VERMILION).trim(GOLD);
                wall.panel(
                        brush,
                        0,
                        storey.minY(),
                        wall.length(),
                        storey.maxY(),
                        0,
                        new Wall.Uv(0, 0, bays / Tile.CELLS, 1.25f));
            }
            Eaves eaves = new Eaves(JADE, GOLD, 4 + 0.09f * storey.width());
            eaves.round(scenery.part(Reach.ROOFTOP.metres), plot, storey.maxY());
            eaves.outline(brush, plot, storey.maxY());
            if (storey.equals(highest)) {
                float ridge = storey.maxY() + Landmarks.roofRise(plot);
                eaves.hip(brush, plot, storey.maxY(), ridge);
                eaves.ribs(scenery.part(TowerParts.MIDDLING_REACH), plot, storey.maxY(), ridge);
                spire(brush, storey, scenery);
            } else {
                Boxes.top(brush.tile(TowerTiles.ROOF).tint(JADE), storey);
            }
            scenery.occluders.add(storey);
            scenery.casters.add(storey);
            scenery.casters.add(plot.inset(-0.7f * eaves.jut())
                    .raised(Solid.Kind.PROP, storey.maxY() - 0.55f * eaves.jut(), storey.maxY() - 0.45f * eaves.jut()));
        }
        scenery.groundLight.shine(Plot.under(Landmarks.PAGODA.get(0)), 16, Neon.LANTERN, 0.6f);
    }

    private static void spire(Brush brush, Solid top, Scenery scenery) {
        float x = top.centreX();
        float tip = top.maxY() + Landmarks.SPIRE_HEIGHT;
        Wires.rod(brush.glowing(GOLD, 0.6f), 0.45f, x, top.maxY(), 0, x, tip, 0);
        Wires.bulb(brush.glowing(Neon.PINK, 1), 1.1f, new Vector3(x, tip, 0));
        Brush rings = scenery.part(TowerParts.BOLD_REACH);
        for (int ring = 0; ring < 6; ring++) {
            Mesh disc = Shapes.lathe(6, 0, -0.6f, 2.3f - 0.25f * ring, 0, 0, 0.6f)
                    .paint(GOLD)
                    .glow(0.6f);
            rings.model(disc, new Matrix4().translate(x, tip - 18 + 2.3f * ring, 0));
        }
    }

    static void gate(Scenery scenery) {
        Brush brush = scenery.part(TowerParts.BOLD_REACH);
        for (Solid post : Landmarks.GATE_POSTS) {
            Boxes.walls(brush.glowing(VERMILION, 0.1f), post);
            Boxes.collar(
                    brush.tile(Tile.PLAIN).tint(Finishes.STONE),
                    Plot.under(post),
                    0,
                    0.4f,
                    0.3f,
                    0,
                    0.3f,
                    1.4f,
                    0,
                    1.7f);
            scenery.casters.add(post);
        }
        for (Solid lintel : Landmarks.GATE_LINTELS) {
            Plot plot = Plot.under(lintel);
            Boxes.whole(brush.glowing(VERMILION, 0.1f), lintel);
            Eaves eaves = new Eaves(JADE, GOLD, 3);
            float lip = lintel.maxY() + 1.9f;
            eaves.round(brush, plot, lip);
            eaves.hip(brush, plot, lip, lip + 1);
            for (Side side : List.of(Side.WEST, Side.EAST)) {
                Wall wall = Wall.of(plot, side);
                float half = 4.5f * (lintel.height() - 0.9f) / 2;
                boolean main = lintel.centreZ() == 0;
                Wall.Uv name =
                        SignArt.wide(brush, main ? 0 : lintel.centreZ() < 0 ? 4 : 9, main ? Neon.PINK : Neon.CYAN);
                wall.panel(
                        brush,
                        wall.length() / 2 - half,
                        lintel.minY() + 0.2f,
                        wall.length() / 2 + half,
                        lintel.maxY() - 0.7f,
                        0.15f,
                        name);
            }
            scenery.casters.add(lintel);
        }
        scenery.groundLight.shine(Plot.around(Landmarks.GATE_X, 0, 8, 26), 16, Neon.PINK, 0.4f);
    }
}
