package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.progress.Progress;

/** What the hero has not been near. It is one bit a cell, row by row. Saves hold it, so the grid must never change. */
public final class Fog {
    public static final String RECORD = "fog";
    public static final float SIGHT = 200;

    private static final int CELL = 32;
    private static final int COLUMNS = 72;
    private static final int ROWS = 55;
    private static final int WEST = -704;
    private static final int NORTH = -384;

    /** The width of one billow of its edge. */
    private static final float PUFF = 40;

    private static final float BILLOW = 0.42f;

    private Progress progress;
    private byte[] lifted = {};
    private int lastCell;
    private boolean unkept;

    public Fog(Progress progress) {
        this.progress = progress;
        load();
    }

    /** Follows a change of save, and says whether there was one. */
    public boolean belongTo(Progress current) {
        if (current.equals(progress)) {
            return false;
        }
        keep();
        progress = current;
        load();
        return true;
    }

    /** Costs nothing until the hero enters another cell. */
    public void lift(float x, float z) {
        int column = column(x);
        int row = row(z);
        if (row * COLUMNS + column == lastCell) {
            return;
        }
        lastCell = row * COLUMNS + column;
        int reach = (int) (SIGHT / CELL);
        for (int r = Math.max(0, row - reach); r <= Math.min(ROWS - 1, row + reach); r++) {
            for (int c = Math.max(0, column - reach); c <= Math.min(COLUMNS - 1, column + reach); c++) {
                if (Vector2.len2(c - column, r - row) * CELL * CELL <= SIGHT * SIGHT && !clear(c, r)) {
                    int bit = r * COLUMNS + c;
                    lifted[bit / 8] |= (byte) (1 << (bit % 8));
                    unkept = true;
                }
            }
        }
    }

    /** Puts what has lifted into the progress. It is apart from lifting, so that a flight is not a stream of writes. */
    public void keep() {
        // A host's copy may have been merged into the progress meanwhile.
        byte[] kept = progress.record(RECORD);
        for (int i = 0; kept != null && i < Math.min(kept.length, lifted.length); i++) {
            lifted[i] |= kept[i];
        }
        if (unkept) {
            unkept = false;
            progress.keep(RECORD, lifted.clone());
        }
    }

    public boolean covers(float x, float z) {
        return !clear(column(x), row(z));
    }

    public int percentExplored() {
        int count = 0;
        for (byte bits : lifted) {
            count += Integer.bitCount(bits & 0xFF);
        }
        return 100 * count / (COLUMNS * ROWS);
    }

    /** The fog as cloud: a thin, inked fringe, and the thick of it. */
    public List<Figure> banks(Plot sheet) {
        boolean[] coast = coast();
        Contours density = new Contours(sheet.inset(-CELL), 8, (x, z) -> {
            int column = column(x);
            int row = row(z);
            if (coast[row * COLUMNS + column]) {
                return density(x, z) + BILLOW * billow(x, z);
            }
            return (clear(column, row) ? 0 : 1) + BILLOW / 2;
        });
        return List.of(
                density.above(0.62f, new Figure(Inks.FOG_EDGE, Inks.FOG_LINE, 1.6f)),
                density.above(0.98f, new Figure(Inks.FOG, 0, 0)));
    }

    /** The cells within two of both fog and clear. Elsewhere the density is even, and need not be worked out. */
    private boolean[] coast() {
        boolean[] coast = new boolean[COLUMNS * ROWS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                boolean here = clear(column, row);
                if (here == clear(Math.max(0, column - 1), row) && here == clear(column, Math.max(0, row - 1))) {
                    continue;
                }
                for (int r = Math.max(0, row - 2); r <= Math.min(ROWS - 1, row + 2); r++) {
                    Arrays.fill(
                            coast,
                            r * COLUMNS + Math.max(0, column - 2),
                            r * COLUMNS + Math.min(COLUMNS, column + 3),
                            true);
                }
            }
        }
        return coast;
    }

    /** From 0 in the clear to 1 in the fog, over two cells. */
    private float density(float x, float z) {
        float sum = 0;
        int column = MathUtils.floor((x - WEST) / CELL - 0.5f);
        int row = MathUtils.floor((z - NORTH) / CELL - 0.5f);
        for (int r = row - 1; r <= row + 2; r++) {
            float down = tent((z - NORTH) / CELL - 0.5f - r);
            for (int c = column - 1; c <= column + 2; c++) {
                if (!clear(MathUtils.clamp(c, 0, COLUMNS - 1), MathUtils.clamp(r, 0, ROWS - 1))) {
                    sum += down * tent((x - WEST) / CELL - 0.5f - c);
                }
            }
        }
        return sum;
    }

    private static float tent(float cells) {
        return (2 - Math.abs(cells)) / 4;
    }

    /** Domes on a staggered grid, from 0 to 1, which scallop the edge. */
    private static float billow(float x, float z) {
        float highest = 0;
        int row = MathUtils.floor(z / PUFF);
        for (int r = row; r <= row + 1; r++) {
            float shift = r * 0.382f;
            float across = x / PUFF + shift - MathUtils.floor(x / PUFF + shift + 0.5f);
            highest = Math.max(highest, 1 - 2 * Vector2.len2(across, z / PUFF - r));
        }
        return highest;
    }

    private boolean clear(int column, int row) {
        int bit = row * COLUMNS + column;
        return (lifted[bit / 8] & (1 << (bit % 8))) != 0;
    }

    private void load() {
        byte[] kept = progress.record(RECORD);
        lifted = Arrays.copyOf(kept == null ? new byte[0] : kept, COLUMNS * ROWS / 8);
        lastCell = -1;
    }

    private static int column(float x) {
        return MathUtils.clamp((int) (x - WEST) / CELL, 0, COLUMNS - 1);
    }

    private static int row(float z) {
        return MathUtils.clamp((int) (z - NORTH) / CELL, 0, ROWS - 1);
    }
}
