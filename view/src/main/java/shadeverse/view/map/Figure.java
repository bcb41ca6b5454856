package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.FloatArray;
import shadeverse.sim.city.Plot;

/** One filled and inked shape of the map, in metres. Colours are ARGB, and 0 draws nothing. */
public final class Figure {
    /** Takes a figure's outlines. */
    public interface Pen {
        void move(float x, float z);

        void line(float x, float z);

        void close();
    }

    private static final int MOVE = 0;
    private static final int LINE = 1;
    private static final int CLOSE = 2;
    private static final int FEWEST_SIDES = 10;

    public final int fill;
    public final int ink;
    public final float inkMetres;

    private final FloatArray steps = new FloatArray();

    Figure(int fill, int ink, float inkMetres) {
        this.fill = fill;
        this.ink = ink;
        this.inkMetres = inkMetres;
    }

    public void trace(Pen pen) {
        for (int i = 0; i < steps.size; i += 3) {
            switch ((int) steps.get(i)) {
                case MOVE -> pen.move(steps.get(i + 1), steps.get(i + 2));
                case LINE -> pen.line(steps.get(i + 1), steps.get(i + 2));
                default -> pen.close();
            }
        }
    }

    /** Goes on to a point, or starts an outline there if none is open. */
    Figure to(float x, float z) {
        boolean open = steps.size > 0 && steps.get(steps.size - 3) != CLOSE;
        steps.add(open ? LINE : MOVE, x, z);
        return this;
    }

    /** Starts an open line. */
    Figure from(float x, float z) {
        steps.add(MOVE, x, z);
        return this;
    }

    Figure close() {
        steps.add(CLOSE, 0, 0);
        return this;
    }

    Figure box(float minX, float minZ, float maxX, float maxZ) {
        return from(minX, minZ).to(maxX, minZ).to(maxX, maxZ).to(minX, maxZ).close();
    }

    Figure box(Plot plot) {
        return box(plot.minX(), plot.minZ(), plot.maxX(), plot.maxZ());
    }

    Figure circle(float x, float z, float radius) {
        int sides = FEWEST_SIDES + (int) (radius / 2);
        from(x + radius, z);
        for (int i = 1; i < sides; i++) {
            float angle = MathUtils.PI2 * i / sides;
            to(x + radius * MathUtils.cos(angle), z + radius * MathUtils.sin(angle));
        }
        return close();
    }
}
