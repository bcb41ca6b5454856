package shadeverse.art.props.ground;

import static shadeverse.sim.city.props.Props.RAILING_HEIGHT;
import static shadeverse.sim.city.props.Props.RAILING_THICKNESS;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import shadeverse.art.kit.Mesh;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Props;

/** The railing along the quay: bays of ironwork between stone piers. */
public final class Railing {
    private static final float BAY = 12;

    private Railing() {}

    public static void build(Scenery scenery) {
        Mesh pier = Forms.frustum(0.55f, RAILING_THICKNESS, RAILING_HEIGHT + 0.2f, 0.45f, 0.34f)
                .paint(Finishes.STONE);
        for (Side side : Side.ALL) {
            for (Plot run : Props.railing(side)) {
                Plot line = run.inset(RAILING_THICKNESS / 2);
                float length = line.width() + line.depth();
                int bays = Math.round(length / BAY);
                float bay = length / bays;
                Mesh iron = Forms.showing(Forms.panel(bay, RAILING_HEIGHT), 0, 0, 8, 1)
                        .paint(Finishes.BOTTLE_GREEN);
                Mesh stone = pier.copy().move(bay / 2, 0, 0);
                for (int i = 0; i < bays; i++) {
                    float x = MathUtils.lerp(line.minX(), line.maxX(), (i + 0.5f) / bays);
                    float z = MathUtils.lerp(line.minZ(), line.maxZ(), (i + 0.5f) / bays);
                    Matrix4 placement = Brush.placement(x, StreetGrid.KERB_HEIGHT, z, side.heading(), 1);
                    Brush brush = scenery.near(x, 0, z, Reach.FAR.metres).sway(0);
                    brush.model(iron, placement, Finishes.RAILING);
                    brush.model(stone, placement);
                }
            }
        }
    }
}
