package shadeverse.art.harbor;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.bridge.SteelTiles;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Style;
import shadeverse.art.city.Wall;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.harbor.Docks;
import shadeverse.sim.world.Solid;

/** Stacks of containers, and cranes. */
final class DockArt {
    private static final int[] PAINTS = {0xC8503C, 0x2F7FA8, 0xE0A53C, 0x3E9478, 0xD9D2C4, 0x8A4A78, 0xD9773C};
    private static final int CRANE = 0xF0B23A;
    private static final int WORK_LIGHT = 0xCFE8FF;

    private DockArt() {}

    static void containers(List<Solid> stacks, Scenery scenery) {
        Dice random = new Dice(stacks.size());
        for (Solid stack : stacks) {
            Brush brush = scenery.near(stack.centreX(), 0, stack.centreZ(), TowerParts.BOLD_REACH);
            brush.tile(TowerTiles.CORRUGATED).retreat(0, -stack.height(), 0);
            for (float y = stack.minY(); y < stack.maxY() - 1; y += Docks.CONTAINER_HEIGHT) {
                int paint = Style.pick(random, PAINTS);
                brush.tint(paint).trim(random.nextInt(3) == 0 ? Finishes.CREAM : Pixels.shade(paint, 0.9f));
                for (Side side : Side.ALL) {
                    Wall wall = Wall.of(Plot.under(stack), side);
                    Wall.Uv uv = side.outX == 0 ? Wall.Uv.WHOLE : new Wall.Uv(0.78f, 0, 1, 1);
                    if (!isBuried(wall, y + 1, stacks)) {
                        wall.panel(brush, 0, y, wall.length(), y + Docks.CONTAINER_HEIGHT, 0, uv);
                    }
                }
                if (y + Docks.CONTAINER_HEIGHT > stack.maxY() - 1) {
                    Boxes.top(brush.trim(paint), stack);
                }
            }
            scenery.casters.add(stack);
            scenery.groundLight.darken(Plot.under(stack), 2, 0.25f);
        }
    }

    private static boolean isBuried(Wall wall, float y, List<Solid> stacks) {
        for (Solid other : stacks) {
            if (other.maxY() > y && Plot.under(other).contains(wall.x(1, 0.5f), wall.z(1, 0.5f))) {
                return true;
            }
        }
        return false;
    }

    static void crane(Docks.Crane crane, Scenery scenery) {
        Brush far = scenery.part(Part.ALWAYS).glowing(CRANE, 0.06f);
        Brush near = scenery.part(TowerParts.BOLD_REACH).glowing(CRANE, 0.06f);
        for (Solid member : crane.frame()) {
            if (member.minY() == 0) {
                Boxes.walls(far, member);
            } else {
                Boxes.whole(near, member);
            }
            if (member.depth() > member.height() * 2) {
                float x = member.centreX();
                Wires.rod(
                        near,
                        0.45f,
                        x,
                        member.maxY(),
                        member.minZ(),
                        x,
                        crane.boom().minY() - 2,
                        member.maxZ());
            }
            scenery.casters.add(member);
        }
        Solid boom = crane.boom();
        Solid mast = crane.mast();
        Boxes.walls(far, mast);
        Boxes.top(near, mast);
        for (float z : new float[] {boom.minZ() + 1, boom.maxZ() - 24, boom.maxZ() - 2}) {
            Wires.rod(near, 0.22f, mast.centreX(), mast.maxY() - 0.5f, mast.centreZ(), boom.centreX(), boom.maxY(), z);
        }
        Boxes.whole(far.tile(SteelTiles.TRUSS).tint(CRANE).trim(CRANE), boom);
        Boxes.whole(near.tile(TowerTiles.CORRUGATED).tint(Finishes.CREAM).trim(TowerArt.VERMILION), crane.house());
        Wires.bulb(
                near.glowing(Finishes.BEACON, 1),
                0.6f,
                new Vector3(mast.centreX(), mast.maxY() + 0.5f, mast.centreZ()));
        for (float z = boom.minZ() + 4; z < boom.maxZ(); z += 14) {
            Wires.bulb(near.glowing(WORK_LIGHT, 1), 0.6f, new Vector3(boom.centreX(), boom.minY() - 0.5f, z));
        }
        scenery.casters.add(boom);
        scenery.groundLight.shine(Plot.around(boom.centreX(), boom.minZ() + 10, 16, 40), 30, WORK_LIGHT, 0.45f);
    }
}
