package shadeverse.art.props.park;

import static shadeverse.art.kit.Ring.round;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.model.Model.Tuft;
import shadeverse.art.props.model.Reach;
import shadeverse.sim.Dice;

/**
 * An oak is a heavy dome, a cherry a wide parasol on a forked stem, a spruce a jagged spire, a pine flat pads on a tall
 * bare trunk, and a street tree an egg.
 */
public final class Trees {
    private static final int BARK = 0x8C6A56;
    private static final int CHERRY_BARK = 0x74504E;
    private static final int PINE_BARK = 0xC07C54;
    private static final int PINE_DARK = 0x2C6A55;
    private static final int PINE_LIGHT = 0x6AA86C;

    private Trees() {}

    public static Model oak(int look) {
        int dark = Finishes.pick(look, 0x458A4C, 0x569446, 0x3F8458, 0x7A9A40);
        int light = Finishes.pick(look, 0x9DD060, 0xB8D864, 0x8CC86C, 0xE0D25E);
        Canopy crown = new Canopy(7.4f, 4.6f, dark, light, new Dice(look));
        Vector3 fork = new Vector3(0.2f * crown.jitter(), 3.4f, 0.2f * crown.jitter());
        Mesh boughs = new Mesh();
        for (int i = 0; i < 5; i++) {
            Vector3 end =
                    polar(i * 72 + 18 * crown.jitter(), 3.9f + 0.6f * crown.jitter(), 6.4f + 0.8f * crown.jitter());
            crown.clump(end, 2.5f + 0.3f * crown.jitter(), 2);
            boughs.add(bough(fork, end, 0.3f));
        }
        for (int i = 0; i < 2; i++) {
            crown.clump(polar(i * 180 + 30 * crown.jitter(), 1.9f, 9.6f + 0.7f * crown.jitter()), 2.5f, 2);
        }
        Model model = new Model()
                .add(Reach.FAR, trunk(5, 0.5f, fork, 7).paint(BARK))
                .add(Reach.CLOSE, boughs.paint(BARK))
                .casts(Shapes.lathe(6, 0, 5, 5.3f, 6.2f, 3.4f, 9.8f, 0, 11), stem(0.5f, 5))
                .shades(4.5f, 0.3f);
        return crown.growOn(crown.core(model, 4.9f), Reach.FAR, Reach.CLOSE);
    }

    public static Model cherry(int look) {
        int dark = Finishes.pick(look, 0xEC93AA, 0xF2A8B4);
        Canopy crown = new Canopy(3.6f, 3.2f, dark, 0xFFE6E0, new Dice(look + 20));
        Vector3 fork = new Vector3(0.25f, 1.9f, 0.1f);
        Mesh boughs = new Mesh();
        for (int i = 0; i < 7; i++) {
            Vector3 end =
                    polar(i * 51 + 14 * crown.jitter(), 3.1f + 0.5f * crown.jitter(), 4.1f + 0.45f * crown.jitter());
            crown.clump(end, 1.45f + 0.15f * crown.jitter(), 2);
            if (i % 3 != 1) {
                boughs.add(bough(fork, end.cpy().scl(0.8f, 0.96f, 0.8f), 0.12f));
            }
        }
        for (int i = 0; i < 3; i++) {
            crown.clump(polar(i * 120 + 30 * crown.jitter(), 1.3f, 5.2f), 1.7f, 1);
        }
        Model model = new Model()
                .add(Reach.MIDDLE, trunk(5, 0.24f, fork, 4).paint(CHERRY_BARK))
                .add(Reach.NEAR, boughs.paint(CHERRY_BARK))
                .casts(Shapes.lathe(6, 0, 3.4f, 3.1f, 4.2f, 0, 5.8f))
                .shades(3, 0.22f);
        return crown.growOn(model, Reach.ROOFTOP, Reach.CLOSE);
    }

    public static Model streetTree(int look) {
        int dark = Finishes.pick(look, 0x4F9650, 0x62A04A, 0x47905C, 0xCC9A3C, 0x4F9650);
        int light = Finishes.pick(look, 0xB0DC68, 0xCFE268, 0x9CD676, 0xFFDA60, 0xC2E06A);
        Canopy crown = new Canopy(5.6f, 2.3f, dark, light, new Dice(look + 40));
        Vector3 fork = new Vector3(0.08f * crown.jitter(), 2.9f, 0);
        Mesh boughs = new Mesh();
        for (int i = 0; i < 3; i++) {
            Vector3 end = polar(i * 120 + 20 * crown.jitter(), 1.45f, 4.8f + i * 0.4f);
            crown.clump(end, 1.45f + 0.15f * crown.jitter(), 2);
            boughs.add(bough(fork, end, 0.1f));
        }
        crown.clump(new Vector3(0.3f * crown.jitter(), 7.1f, 0), 1.45f, 1);
        Mesh pit = Shapes.lathe(8, 0.78f, 0, 0, 0.12f);
        Model model = new Model()
                .add(Reach.FAR, trunk(4, 0.19f, fork, 4.6f).paint(BARK))
                .add(Reach.NEAR, boughs.paint(BARK), pit.paint(0x7A9A58))
                .casts(Shapes.lathe(4, 0, 3.6f, 2.5f, 5.3f, 0, 8.2f))
                .shades(2.6f, 0.2f);
        return crown.growOn(crown.core(model, 2.45f), Reach.FAR, Reach.NEAR);
    }

    public static Model pine(int look) {
        Vector3 bend = polar(look * 130, 0.6f, 8.5f);
        Vector3 heart = new Vector3(bend.x, 10, bend.z);
        Mesh boughs = new Mesh();
        List<Tuft> pads = new ArrayList<>();
        int count = 8;
        for (int i = 0; i < count; i++) {
            float up = i / (count - 1f);
            Vector3 at = polar(i * 137.5f + look * 70, 3.1f * (1 - up * up), 8.2f + 5.4f * up)
                    .add(bend.x, 0, bend.z);
            int dark = Pixels.mix(PINE_DARK, PINE_LIGHT, 0.1f + 0.25f * up);
            float size = 2.4f + 0.5f * Noise.hash(i, look);
            pads.add(new Tuft(
                    at, at.cpy().sub(heart).nor().add(0, 0.7f, 0).nor(), size, i % 3 * 6f - 6, 1, dark, 0x93BA6C));
            if (i < 5) {
                boughs.add(bough(new Vector3(bend.x * 0.9f, at.y - 1.3f, bend.z * 0.9f), at, 0.14f));
            }
        }
        return new Model()
                .add(Reach.SKYLINE, trunk(5, 0.3f, bend, 13.4f).paint(v -> v.position.y < 3 ? BARK : PINE_BARK))
                .add(Reach.NEAR, boughs.paint(PINE_BARK))
                .tufts(Reach.SKYLINE, Leaves.PADS, Leaves.PADS_OUTLINE, 0.25f, pads)
                .casts(Shapes.lathe(5, 0, 9, 3.2f, 9.6f, 0, 13.5f), stem(0.3f, 9))
                .shades(3, 0.22f);
    }

    public static Model spruce(int look) {
        int tiers = 6;
        Mesh skirts = new Mesh();
        Mesh undersides = new Mesh();
        List<Tuft> fringe = new ArrayList<>();
        for (int tier = 0; tier < tiers; tier++) {
            float radius = 3.3f - tier * 0.48f;
            float y = 2.9f + tier * 1.75f;
            skirts.add(skirt(radius, look * tiers + tier, true).move(0, y, 0).turn(Vector3.Y, tier * 37));
            undersides.add(
                    skirt(radius, look * tiers + tier, false).move(0, y, 0).turn(Vector3.Y, tier * 37));
            for (int i = 0; i < tiers - tier; i++) {
                Vector3 at = polar(360f * i / (tiers - tier) + tier * 50, radius * 0.66f, y - 0.1f);
                Vector3 normal = new Vector3(at.x, radius * 0.6f, at.z).nor();
                fringe.add(new Tuft(
                        at,
                        normal,
                        0.7f + radius * 0.24f,
                        0,
                        0.95f,
                        PINE_DARK,
                        Pixels.mix(PINE_DARK, PINE_LIGHT, 0.6f)));
            }
        }
        return new Model()
                .add(Reach.MIDDLE, trunk(5, 0.33f, new Vector3(0, 2.5f, 0), 6).paint(BARK))
                .foliage(Reach.SKYLINE, Tile.PLAIN, skirts)
                .foliage(Reach.NEAR, Tile.PLAIN, undersides)
                .tufts(Reach.CLOSE, Leaves.NEEDLES, 0.2f, fringe)
                .casts(Shapes.lathe(5, 0, 3, 2.5f, 3.1f, 0, 13.5f))
                .shades(3, 0.32f);
    }

    /** One side of a spruce's whorl: a star whose points droop, dark at the trunk and pale at the tips. */
    private static Mesh skirt(float radius, int seed, boolean upper) {
        int points = 10;
        Mesh skirt = Shapes.sheet(points + 1, 2, (column, row) -> {
            int point = column % points;
            float reach = radius * (point % 2 == 0 ? 0.9f + 0.25f * Noise.hash(seed, point) : 0.62f);
            return (row == 0) == upper
                    ? polar(-360f * point / points, reach, point % 2 == 0 ? -0.45f : 0.15f)
                    : new Vector3(0, upper ? 3 : 0.5f, 0);
        });
        return skirt.each(v -> {
            float out = Math.min(1, Vector3.len(v.position.x, 0, v.position.z) / radius);
            v.normal
                    .set(v.position.x / radius, v.position.y == 0.5f ? -1 : 0.55f, v.position.z / radius)
                    .nor();
            v.rgb = Pixels.mix(PINE_DARK, PINE_LIGHT, out * out);
            v.openness = 0.55f + 0.45f * out;
        });
    }

    /** It flares at the root, and tapers past its fork to a point. */
    private static Mesh trunk(int sides, float radius, Vector3 fork, float top) {
        return Shapes.loft(
                sides,
                round(0, -0.05f, 0, radius * 1.6f),
                round(fork.x * 0.1f, fork.y * 0.22f, 0, radius),
                round(fork.x, fork.y, fork.z, radius * 0.85f),
                round(fork.x, top, fork.z, 0));
    }

    /** It leaves the fork sideways and turns up toward the light. */
    private static Mesh bough(Vector3 fork, Vector3 end, float radius) {
        Vector3 elbow = fork.cpy().lerp(end, 0.55f);
        elbow.add(0.12f * (end.z - fork.z), -0.2f * (end.y - fork.y), -0.12f * (end.x - fork.x));
        return Shapes.loft(
                3,
                round(fork.x, fork.y - 0.4f, fork.z, radius * 1.1f),
                round(elbow.x, elbow.y, elbow.z, radius * 0.72f),
                round(end.x, end.y, end.z, 0));
    }

    private static Mesh stem(float radius, float height) {
        return Shapes.lathe(3, radius, 0, radius, height);
    }

    static Vector3 polar(float degrees, float radius, float y) {
        return new Vector3(radius * MathUtils.cosDeg(degrees), y, radius * MathUtils.sinDeg(degrees));
    }
}
