package shadeverse.art.robots.model;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;

/** The thin, torn and buckled plates that fly off a boss. Each is about a metre across. */
public final class ScrapModel {
    public static final int PLATES = 18;

    private static final int CORNERS = 7;
    private static final Coat[] COATS = {Coat.CRIMSON, Coat.IVORY, Coat.PLATE, Coat.GOLD, Coat.CRIMSON, Coat.GUNMETAL};

    private ScrapModel() {}

    public static Parts parts() {
        Parts parts = new Parts();
        for (int plate = 0; plate < PLATES; plate++) {
            float[] outline = new float[2 * CORNERS];
            for (int i = 0; i < CORNERS; i++) {
                float reach = (i % 3 == 1 ? 0.14f : 0.36f) + 0.25f * Noise.hash(i, plate);
                outline[2 * i] = 1.2f * reach * MathUtils.cos(MathUtils.PI2 * i / CORNERS);
                outline[2 * i + 1] = 0.8f * reach * MathUtils.sin(MathUtils.PI2 * i / CORNERS);
            }
            parts.one(Shapes.extrude(0.03f, 0, outline)
                    .bend(p -> p.z += 0.4f * p.x * p.x)
                    .flat()
                    .paint(COATS[plate % COATS.length].rgb));
        }
        return parts;
    }
}
