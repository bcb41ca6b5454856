package shadeverse.view.effects;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Noise;
import shadeverse.sim.Ramps;

/**
 * Paints every effect's shape once, so that a pixel of any effect costs one lookup. It holds no colour: red is how much
 * is covered, and green how hot or bright that is.
 */
final class Sheet {
    static final int COLUMNS = 4;
    static final int ROWS = 5;
    static final int CELL = 128;

    private static final int RAYS = 34;
    private static final int LOBES = 26;
    private static final float ROOT_3 = 1.7320508f;

    final int[] pixels = new int[COLUMNS * CELL * ROWS * CELL];

    /** The x, y, height and radius of each ball in the puff that is being painted. */
    private final float[] lobes = new float[4 * LOBES];

    private float cover;
    private float heat;

    @SuppressWarnings("EnumOrdinal") // Cells are laid out in their order.
    void paint(Cell cell) {
        int number = cell.ordinal();
        heapLobes(number);
        int corner = number / COLUMNS * CELL * COLUMNS * CELL + number % COLUMNS * CELL;
        for (int row = 0; row < CELL; row++) {
            for (int column = 0; column < CELL; column++) {
                shade(cell, (2 * column + 1f) / CELL - 1, (2 * row + 1f) / CELL - 1);
                pixels[corner + row * COLUMNS * CELL + column] = toByte(cover) | toByte(heat) << 8;
            }
        }
    }

    private void shade(Cell cell, float x, float y) {
        float radius = Vector2.len(x, y);
        switch (cell) {
            case GLOW -> glow(radius);
            case STAR -> star(x, y, radius);
            case COMET -> comet(x, y);
            case WAVE -> wave(x, y, radius);
            case PUFF, SECOND_PUFF, THIRD_PUFF -> puff(x, y, radius);
            case WARNING -> warning(x, y, radius);
            case SHIELD -> shield(x, y, radius);
            case LOCK -> lock(x, y, radius);
            case WEB -> web(x, y, radius);
            case LATTICE -> lattice(x, y);
            case BURST -> burst(x, y, radius);
            case DART -> dart(x, y);
            case FRONT -> front(x, y);
            case CHIP -> chip(x, y);
            case CRESCENT -> crescent(x, y, radius);
            case HALO -> halo(x, y, radius);
            case SPRAY -> spray(x, y);
            case CRACKS -> cracks(x, y, radius);
        }
    }

    private void glow(float radius) {
        float inside = Ramps.smooth(0.97f, 0, radius);
        cover = inside * (0.35f + 0.8f * inside);
        heat = 0.5f * Ramps.smooth(0.8f, 0.35f, radius) + 0.5f * Ramps.smooth(0.38f, 0.1f, radius);
    }

    private void star(float x, float y, float radius) {
        float rays = Math.max(ray(x, y, 0.97f), ray(y, x, 0.97f));
        rays = Math.max(
                rays,
                0.8f * Math.max(ray(0.7f * (x + y), 0.7f * (x - y), 0.5f), ray(0.7f * (x - y), 0.7f * (x + y), 0.5f)));
        float halo = Ramps.smooth(0.75f, 0, radius);
        cover = rays + 0.8f * halo * halo;
        heat = 0.3f + 0.6f * rays * Ramps.smooth(0.9f, 0.2f, radius) + 0.6f * Ramps.smooth(0.3f, 0.08f, radius);
    }

    private static float ray(float along, float across, float length) {
        float left = Math.max(0, 1 - Math.abs(along) / length);
        return Ramps.smooth(0.03f + 0.17f * left * left, 0, Math.abs(across)) * Ramps.smooth(0, 0.5f, left);
    }

    /** A flash: a white heart in a glow, with fine rays of unequal length. */
    private void burst(float x, float y, float radius) {
        float rays = Noise.tiling(RAYS * turns(x, y), 0, RAYS, 1);
        float ray = Ramps.smooth(0.3f + 0.67f * rays * rays, 0.1f, radius);
        float glow = Ramps.smooth(0.97f, 0, radius);
        cover = 0.45f * glow * glow + ray;
        heat = 0.3f + 0.7f * ray * Ramps.smooth(0.75f, 0.15f, radius);
    }

    /** A soft stroke that is pointed at both ends. */
    private void dart(float x, float y) {
        float inside = Ramps.smooth(1, 0, Math.abs(x) / Math.max(0.01f, 0.92f - 0.95f * y * y));
        cover = inside * Ramps.smooth(0.98f, 0.2f, Math.abs(y));
        heat = 0.3f + 0.55f * inside * inside;
    }

    /** A piece of a ground wave: a bright, ragged front at the top, and a glow that trails from it in streaks. */
    private void front(float x, float y) {
        float streak = Noise.tiling(2.5f * (x + 1), 0, 5, 1);
        float wake = Ramps.smooth(-0.45f - 0.55f * streak, 0.6f, y);
        float edge = Ramps.smooth(0.25f - 0.3f * streak, 0.68f, y);
        cover = Ramps.smooth(0.97f, 0.55f + 0.2f * streak, y) * (0.6f * wake * wake + 0.5f * edge);
        heat = 0.25f + 0.2f * wake + 0.45f * edge;
    }

    /** The wake of a limb that has come round by the right to the top: a bright edge, and streaks of glow inside it. */
    private void crescent(float x, float y, float radius) {
        float behind = (1.34f - turns(-x, -y)) % 1 / 0.72f;
        float swell = Ramps.smooth(0.02f, 0.22f, behind) * Ramps.smooth(1.05f, 0.2f, behind);
        float off = Math.abs(radius - 0.85f) / (0.015f + 0.11f * swell);
        cover = 1.3f * Ramps.smooth(1, 0.1f, off) * Ramps.smooth(0, 0.3f, swell);
        heat = 0.4f + 0.6f * Ramps.smooth(0.6f, 0.2f, off) * Ramps.smooth(0.1f, 0.6f, swell);
    }

    /** A breath of a ring, combed into fine rays, which swells and thins as it goes round. */
    private void halo(float x, float y, float radius) {
        float round = turns(x, y);
        float rays = Noise.tiling(44 * round, 0, 44, 1);
        float body = Ramps.smooth(0.98f, 0.8f, radius) * Ramps.smooth(0.62f - 0.3f * rays, 0.82f, radius);
        cover = body * (0.35f + 0.65f * Noise.tiling(5 * round, 0, 5, 1));
        heat = 0.4f + 0.5f * body * body * body;
    }

    /** Tongues of light that fan out from the bottom. */
    private void spray(float x, float y) {
        float along = (y + 0.94f) / 1.9f;
        float across = x / (0.1f + 0.95f * Math.max(0, along));
        float tongue = Noise.tiling(7.5f * (MathUtils.clamp(across, -1, 1) + 1), 0, 16, 1);
        float length = (0.3f + 0.7f * tongue * tongue) * (1 - 0.4f * Math.min(1, across * across));
        float body = Ramps.smooth(length, 0.55f * length, along) * Ramps.smooth(1, 0.6f, Math.abs(across));
        cover = 1.2f * body * Ramps.smooth(0, 0.08f, along);
        heat = 0.45f + 0.55f * body * Ramps.smooth(length, 0.3f * length, along);
    }

    /** A scorch, split by crooked cracks that thin toward their ends. */
    private void cracks(float x, float y, float radius) {
        int spoke = (int) (11 * turns(x, y));
        float along = 6 * radius + Noise.hash(spoke, 9);
        int kink = (int) along;
        float round = 11 * turns(x, y)
                + 0.4f * (MathUtils.lerp(Noise.hash(spoke, kink), Noise.hash(spoke, kink + 1), along - kink) - 0.5f);
        float off = 0.57f * radius * Math.abs(round - spoke - 0.5f);
        float left = Math.max(0, 1 - radius / (0.6f + 0.36f * Noise.hash(spoke, 30)));
        float crack = Ramps.smooth(0.013f + 0.018f * left, 0, off) * Ramps.smooth(0, 0.2f, left);
        cover = crack + 0.75f * Ramps.smooth(0.8f, 0.1f, radius);
        heat = crack * (0.55f + 0.6f * left);
    }

    /** A flake of stone, with a lit face and a dark one. */
    private void chip(float x, float y) {
        float out =
                Math.max(Math.max(1.1f * x + 0.7f * y, 0.2f * y - 1.1f * x), Math.max(1.5f * y, 0.3f * x - 1.6f * y));
        cover = Ramps.smooth(0.8f, 0.72f, out);
        heat = out > 0.6f ? 0 : y + 0.3f * x > -0.08f ? 1 : 0.5f;
    }

    /** Its head is at the bottom. */
    private void comet(float x, float y) {
        float tail = Ramps.smooth(1, -0.75f, y);
        float off = Vector2.len(x / (0.25f + 0.72f * tail), Math.min(0, y + 0.65f) / 0.33f);
        cover = 1.25f * Ramps.smooth(1, 0.1f, off) * Ramps.smooth(0.98f, -0.3f, y);
        heat = 0.5f * Ramps.smooth(0.95f, 0.45f, off) + 0.5f * Ramps.smooth(0.5f, 0.1f, off) * tail * tail;
    }

    /** A front that is torn into tongues, and trails streaks toward its middle. */
    private void wave(float x, float y, float radius) {
        float round = turns(x, y);
        float tongues = Noise.fractal(14 * round, 0, 14, 1, 3);
        float streaks = Noise.tiling(70 * round, 2 * radius, 70, 4);
        float front = 0.72f + 0.16f * tongues;
        float body = Ramps.smooth(front + 0.11f, front - 0.03f, radius)
                * Ramps.smooth(Math.max(0.5f, front - 0.15f - 0.25f * streaks), front, radius);
        cover = body * body * (0.3f + 0.9f * Noise.fractal(9 * round, 1, 9, 3, 2));
        heat = body * body * body * (0.5f + 0.6f * streaks);
    }

    private void warning(float x, float y, float radius) {
        float mottle = Noise.fractal(5 * (x + 1), 5 * (y + 1), 10, 10, 2);
        float edge = Ramps.smooth(0.55f, 0.9f, radius);
        cover = Ramps.smooth(0.99f, 0.88f, radius) * (0.22f + 0.7f * edge * edge) * (0.7f + 0.6f * mottle);
        heat = 0.25f + 0.4f * edge * edge;
    }

    /** Cells on a ball, which show toward its edge. */
    private void shield(float x, float y, float radius) {
        float bulge = 4.2f / (1 + 0.8f * (float) Math.sqrt(Math.max(0, 1 - radius * radius)));
        float wall = honeycomb(x * bulge, y * bulge);
        float edge = Ramps.smooth(0.3f, 0.92f, radius);
        cover = Ramps.smooth(0.99f, 0.86f, radius) * edge * (0.4f * edge * edge + 0.55f * wall);
        heat = 0.35f + 0.45f * wall * edge;
    }

    /** A strip of those cells that is brightest along its bottom, and joins itself side to side. */
    private void lattice(float x, float y) {
        float wall = honeycomb(2.5f * x, 2 * y);
        float low = Ramps.smooth(1, -0.9f, y);
        cover = Ramps.smooth(-0.98f, -0.55f, y) * low * (0.6f * low * low + 0.45f * wall);
        heat = 0.3f + 0.25f * wall + 0.25f * low * low * low;
    }

    /** 1 on the walls of hexagons that are a unit wide. */
    private static float honeycomb(float x, float y) {
        float nearest = Math.min(hexagon(x, y), hexagon(x + 0.5f, y + ROOT_3 / 2));
        return Ramps.smooth(0.36f, 0.5f, nearest);
    }

    private static float hexagon(float x, float y) {
        float across = Math.abs(x - (float) Math.floor(x + 0.5f));
        float up = Math.abs(y - ROOT_3 * (float) Math.floor(y / ROOT_3 + 0.5f));
        return Math.max(across, (across + ROOT_3 * up) / 2);
    }

    /** Four soft darts that point at the middle. */
    private void lock(float x, float y, float radius) {
        float along = Math.max(Math.abs(x), Math.abs(y));
        float across = Math.min(Math.abs(x), Math.abs(y));
        float off = Vector2.len((along - 0.66f) / (along < 0.66f ? 0.42f : 0.3f), across / (0.04f + 0.3f * along));
        cover = 1.3f * Ramps.smooth(1, 0.2f, off) + 0.9f * Ramps.smooth(0.2f, 0, radius);
        heat = 0.4f + 0.6f * Math.max(Ramps.smooth(0.55f, 0.15f, off), Ramps.smooth(0.12f, 0.02f, radius));
    }

    /** Spokes of unequal length, with threads that sag between them. */
    private void web(float x, float y, float radius) {
        float round = 9 * turns(x, y);
        float offSpoke = Math.abs(round - (float) Math.floor(round + 0.5f));
        float reach = 0.72f + 0.27f * Noise.tiling(round, 0, 9, 1);
        float rung = 4.6f * radius / reach * (1 + 0.7f * offSpoke * (1 - offSpoke));
        float spokes = Ramps.smooth(0.028f, 0, 0.7f * offSpoke * radius);
        float threads =
                Ramps.smooth(0.12f, 0, Math.abs(rung - (float) Math.floor(rung + 0.5f))) * Ramps.smooth(4.6f, 3, rung);
        float silk = Math.max(spokes, 0.8f * threads) * Ramps.smooth(reach, 0.6f * reach, radius);
        cover = 1.1f * silk + 0.3f * Ramps.smooth(0.3f, 0, radius);
        heat = 0.35f + 0.65f * silk;
    }

    /** Balls heaped on a ball, smaller toward the outside, as on a cauliflower. */
    private void heapLobes(int seed) {
        for (int i = 0; i < LOBES; i++) {
            float out = (float) Math.sqrt(i / (LOBES - 1f));
            float angle = 2.4f * i + 1.2f * Noise.hash(i, seed);
            float reach = out * (0.5f + 0.2f * Noise.hash(i, seed + 20));
            lobes[4 * i] = reach * MathUtils.cos(angle);
            lobes[4 * i + 1] = reach * MathUtils.sin(angle);
            lobes[4 * i + 2] = 0.35f * (1 - out * out);
            lobes[4 * i + 3] = (0.4f - 0.17f * out) * (0.8f + 0.4f * Noise.hash(i, seed + 40));
        }
    }

    private void puff(float x, float y, float radius) {
        float grain = Noise.fractal(4 * (x + 1), 4 * (y + 1), 8, 8, 3) - 0.5f;
        float density = 0;
        float top = 0;
        float roundness = 0;
        for (int i = 0; i < lobes.length; i += 4) {
            float inside =
                    1 - Vector2.dst2(x, y, lobes[i], lobes[i + 1]) / (lobes[i + 3] * lobes[i + 3]) + 0.5f * grain;
            if (inside > 0) {
                density += inside * inside;
                float height = lobes[i + 2] + lobes[i + 3] * inside;
                float shows = Ramps.smooth(-0.06f, 0.06f, height - top) * Ramps.smooth(0, 0.25f, inside);
                roundness = MathUtils.lerp(roundness, inside, shows);
                top = Math.max(top, height);
            }
        }
        cover = 1.5f * density / (0.7f + density) * (0.9f + 0.6f * grain) * Ramps.smooth(0.99f, 0.85f, radius);
        heat = 0.5f * roundness + 0.45f * Ramps.smooth(0.95f, 0, radius) + 0.45f * grain;
    }

    /** From 0 up to 1 round the middle. */
    private static float turns(float x, float y) {
        return MathUtils.clamp(MathUtils.atan2(y, x) / MathUtils.PI2 + 0.5f, 0, 0.9999f);
    }

    private static int toByte(float share) {
        return (int) (255 * MathUtils.clamp(share, 0, 1) + 0.5f);
    }
}
