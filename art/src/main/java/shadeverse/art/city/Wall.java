package shadeverse.art.city;

import com.badlogic.gdx.math.Vector2;
import shadeverse.art.scenery.Brush;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;

/**
 * One side of a plot, as a frame to build in. Seen from outside, {@code s} runs from left to right, {@code y} is the
 * height and {@code out} comes toward the viewer.
 */
public record Wall(Side side, float leftX, float leftZ, float length) {
    /** The part of a tile that a panel shows. */
    public record Uv(float left, float bottom, float right, float top) {
        public static final Uv WHOLE = new Uv(0, 0, 1, 1);
    }

    public static Wall of(Plot plot, Side side) {
        return switch (side) {
            case NORTH -> new Wall(side, plot.maxX(), plot.minZ(), plot.width());
            case EAST -> new Wall(side, plot.maxX(), plot.maxZ(), plot.depth());
            case SOUTH -> new Wall(side, plot.minX(), plot.maxZ(), plot.width());
            case WEST -> new Wall(side, plot.minX(), plot.minZ(), plot.depth());
        };
    }

    public float x(float s, float out) {
        return leftX + side.outZ * s + side.outX * out;
    }

    public float z(float s, float out) {
        return leftZ - side.outX * s + side.outZ * out;
    }

    public int vertex(Brush brush, float s, float y, float out, float u, float v, float openness) {
        return brush.vertex(x(s, out), y, z(s, out), u, v, openness);
    }

    /** Turns the brush's normal, in this frame. */
    public Brush face(Brush brush, float along, float up, float out) {
        return brush.normal(side.outZ * along + side.outX * out, up, side.outZ * out - side.outX * along);
    }

    /** Makes what the brush adds sink this far into the wall with distance. */
    public Brush sinking(Brush brush, float depth) {
        return brush.retreat(-side.outX * depth, 0, -side.outZ * depth);
    }

    /** The share of the sky that a wall sees at a height, between the buildings of a street. */
    public static float openness(float y) {
        return Math.min(1, 0.66f + y / 190);
    }

    /** An upright rectangle that faces out. */
    public void panel(Brush brush, float left, float bottom, float right, float top, float out, Uv uv) {
        face(brush, 0, 0, 1)
                .quad(
                        vertex(brush, left, bottom, out, uv.left(), uv.bottom(), openness(bottom)),
                        vertex(brush, right, bottom, out, uv.right(), uv.bottom(), openness(bottom)),
                        vertex(brush, right, top, out, uv.right(), uv.top(), openness(top)),
                        vertex(brush, left, top, out, uv.left(), uv.top(), openness(top)));
    }

    /** An upright rectangle at right angles to the wall, which faces right if {@code toward} is 1 and left if -1. */
    public void fin(Brush brush, float s, int toward, float bottom, float top, float inner, float outer, Uv uv) {
        float first = toward > 0 ? outer : inner;
        float second = toward > 0 ? inner : outer;
        float open = 0.9f * openness(bottom);
        face(brush, toward, 0, 0)
                .quad(
                        vertex(brush, s, bottom, first, uv.left(), uv.bottom(), open),
                        vertex(brush, s, bottom, second, uv.right(), uv.bottom(), open),
                        vertex(brush, s, top, second, uv.right(), uv.top(), open),
                        vertex(brush, s, top, first, uv.left(), uv.top(), open));
    }

    /** An upright bar that stands proud of the wall. */
    public void pier(Brush brush, float centre, float width, float bottom, float top, float out) {
        panel(brush, centre - width / 2, bottom, centre + width / 2, top, out, Uv.WHOLE);
        fin(brush, centre - width / 2, -1, bottom, top, 0, out, Uv.WHOLE);
        fin(brush, centre + width / 2, 1, bottom, top, 0, out, Uv.WHOLE);
    }

    /** How a moulding ends: running round a corner, or cut square and capped. */
    public record End(float s, boolean mitred) {
        public static End cut(float s) {
            return new End(s, false);
        }
    }

    /**
     * Runs a profile along the wall. The profile is out, y pairs from the bottom up, with heights measured from
     * {@code y}. The tile repeats along the wall and is stretched up each step.
     */
    public void moulding(Brush brush, End left, End right, float y, float... profile) {
        float repeats =
                Math.max(1, Math.round((right.s() - left.s()) / brush.tile().width()));
        for (int at = 0; at + 3 < profile.length; at += 2) {
            float lowOut = profile[at];
            float low = y + profile[at + 1];
            float highOut = profile[at + 2];
            float high = y + profile[at + 3];
            float slant = Vector2.len(highOut - lowOut, high - low);
            float open = openness(y) * (highOut > lowOut ? 0.55f : 1);
            face(brush, 0, (lowOut - highOut) / slant, (high - low) / slant)
                    .quad(
                            vertex(brush, left.s() - (left.mitred() ? lowOut : 0), low, lowOut, 0, 0, open),
                            vertex(brush, right.s() + (right.mitred() ? lowOut : 0), low, lowOut, repeats, 0, open),
                            vertex(brush, right.s() + (right.mitred() ? highOut : 0), high, highOut, repeats, 1, open),
                            vertex(brush, left.s() - (left.mitred() ? highOut : 0), high, highOut, 0, 1, open));
        }
        cap(brush, left, -1, y, profile);
        cap(brush, right, 1, y, profile);
    }

    /** Closes a cut end with one fan, from the wall round the profile and back. The profile must rise, and be convex. */
    private void cap(Brush brush, End end, int toward, float y, float... profile) {
        int last = profile.length - 2;
        boolean juts = false;
        for (int at = 0; at <= last; at += 2) {
            juts |= profile[at] > 0;
        }
        if (end.mitred() || !juts || profile[last + 1] <= profile[1]) {
            return;
        }
        float open = 0.9f * openness(y);
        int first = vertex(face(brush, toward, 0, 0), end.s(), y + profile[1], 0, 0, 0, open);
        for (int at = 0; at <= last + 2; at += 2) {
            float out = at > last ? 0 : profile[at];
            if (out > 0 || at > last) {
                float rise = profile[Math.min(at, last) + 1];
                int here = vertex(brush, end.s(), y + rise, out, 0, at > last ? 1 : 0, open);
                if (here > first + 1) {
                    brush.triangle(first, toward > 0 ? here : here - 1, toward > 0 ? here - 1 : here);
                }
            }
        }
    }
}
