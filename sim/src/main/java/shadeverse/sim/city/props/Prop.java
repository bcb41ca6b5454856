package shadeverse.sim.city.props;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/**
 * One thing that stands in the city. Its boxes turn by the nearest quarter turn, so only round things should face
 * between the compass points.
 *
 * @param variety picks its colours, pose or poster; it is not negative
 */
public record Prop(PropKind kind, float x, float y, float z, float heading, float scale, int variety) {
    /** The ground that it claims. */
    public Plot footprint() {
        return turned(Plot.around(0, 0, kind.width, kind.depth));
    }

    public void addSolids(List<Solid> into) {
        for (Solid box : kind.boxes) {
            into.add(turned(Plot.under(box)).raised(box.kind(), y + box.minY() * scale, y + box.maxY() * scale));
        }
    }

    private Plot turned(Plot local) {
        Plot plot = local;
        for (int turn = MathUtils.round(heading / 90) & 3; turn > 0; turn--) {
            plot = new Plot(-plot.maxZ(), plot.minX(), -plot.minZ(), plot.maxX());
        }
        return new Plot(
                x + plot.minX() * scale, z + plot.minZ() * scale, x + plot.maxX() * scale, z + plot.maxZ() * scale);
    }
}
