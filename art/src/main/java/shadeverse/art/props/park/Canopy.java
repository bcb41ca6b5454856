package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Model.Tuft;
import shadeverse.art.props.model.Reach;
import shadeverse.sim.Dice;

/**
 * A mass of broad leaves, made of clumps. Each clump is one large tuft, which is all that is seen from afar, and a few
 * small ones on its outer side. All are lit as parts of one round shape, and are darker the deeper they lie.
 */
public final class Canopy {
    private static final float SWAY = 0.45f;

    private final Vector3 heart;
    private final float radius;
    private final int dark;
    private final int light;
    private final Dice random;
    private final List<Tuft> clumps = new ArrayList<>();
    private final List<Tuft> sprigs = new ArrayList<>();

    public Canopy(float height, float radius, int dark, int light, Dice random) {
        heart = new Vector3(0, height, 0);
        this.radius = radius;
        this.dark = dark;
        this.light = light;
        this.random = random;
    }

    public void clump(Vector3 centre, float size, int sprigCount) {
        clumps.add(tuft(centre, size * 1.08f));
        Vector3 outward = centre.cpy().sub(heart).nor();
        for (int i = 0; i < sprigCount; i++) {
            Vector3 way = new Vector3(jitter(), jitter(), jitter()).nor().mulAdd(outward, 0.9f);
            sprigs.add(tuft(way.setLength(size * 0.74f).add(centre), size * (0.52f + 0.1f * jitter())));
        }
    }

    /** Adds one tuft that fills the crown, and is all that is left of it beyond the reach of its clumps. */
    public Model core(Model model, float size) {
        Tuft core = new Tuft(heart, Vector3.Y, size, 20 * jitter(), 0.92f, Pixels.mix(dark, light, 0.15f), light);
        return model.tufts(Reach.SKYLINE, Leaves.BROAD, Leaves.BROAD_OUTLINE, SWAY / 2, List.of(core));
    }

    public Model growOn(Model model, Reach clumpReach, Reach sprigReach) {
        return model.tufts(clumpReach, Leaves.BROAD, Leaves.BROAD_OUTLINE, SWAY / 2, clumps)
                .tufts(sprigReach, Leaves.BROAD, Leaves.BROAD_OUTLINE, SWAY, sprigs);
    }

    /** From -1 to 1. */
    public float jitter() {
        return 2 * random.nextFloat() - 1;
    }

    private Tuft tuft(Vector3 centre, float size) {
        Vector3 outward = centre.cpy().sub(heart).scl(1 / radius);
        float openness = MathUtils.clamp(0.72f + 0.22f * outward.len() + 0.3f * outward.y, 0.6f, 1);
        float pale = MathUtils.clamp(0.2f + 0.35f * outward.y + 0.15f * jitter(), 0, 1);
        Vector3 normal = outward.add(0, 0.35f, 0).nor();
        return new Tuft(centre, normal, size, 55 * jitter(), openness, Pixels.mix(dark, light, pale), light);
    }
}
