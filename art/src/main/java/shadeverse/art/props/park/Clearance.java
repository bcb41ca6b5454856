package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;
import java.util.List;
import shadeverse.art.scenery.Meadow;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.city.props.ParkPath;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;

/** How far each point of a grid over the park is from anything that grass must keep off, up to a metre or two. */
final class Clearance {
    static final float CELL = 0.75f;

    private static final float FURTHEST = 1.5f;

    private final Plot plot;
    private final int side;
    private final float[] metres;

    Clearance(Plot plot, List<Prop> props) {
        this.plot = plot;
        side = MathUtils.ceil(plot.width() / CELL) + 1;
        metres = new float[side * side];
        Arrays.fill(metres, FURTHEST);
        keepOff(plot, (x, z) -> plot.maxX() - Math.max(Math.abs(x), Math.abs(z)));
        keepOff(Lake.HOLE, Lake::beyondSand);
        keepOff(Footbridge.PLOT, (x, z) -> Math.abs(x - Footbridge.X) - Footbridge.WIDTH / 2);
        for (ParkPath path : ParkPath.all()) {
            for (int i = 1; i < path.points().size(); i++) {
                int stretch = i;
                Vector2 end = path.points().get(i);
                float span = path.width() + 2 * end.dst(path.points().get(i - 1));
                keepOff(Plot.around(end.x, end.y, span, span), (x, z) -> path.beyondEdge(stretch, x, z));
            }
        }
        for (Prop prop : props) {
            if (prop.kind() == PropKind.PICNIC || prop.kind() == PropKind.BANDSTAND) {
                float radius = prop.footprint().width() * 0.45f;
                keepOff(prop.footprint(), (x, z) -> Vector2.dst(x, z, prop.x(), prop.z()) - radius);
            }
        }
    }

    /** At the nearest point of the grid. */
    float at(float x, float z) {
        return metres[index(z - plot.minZ()) * side + index(x - plot.minX())];
    }

    private void keepOff(Plot area, Meadow.Field distance) {
        Plot near = area.inset(-FURTHEST);
        int firstColumn = index(near.minX() - plot.minX());
        int lastColumn = index(near.maxX() - plot.minX());
        for (int row = index(near.minZ() - plot.minZ()); row <= index(near.maxZ() - plot.minZ()); row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int at = row * side + column;
                metres[at] = Math.min(metres[at], distance.at(plot.minX() + column * CELL, plot.minZ() + row * CELL));
            }
        }
    }

    private int index(float offset) {
        return MathUtils.clamp(MathUtils.round(offset / CELL), 0, side - 1);
    }
}
