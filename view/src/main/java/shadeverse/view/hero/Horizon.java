package shadeverse.view.hero;

import com.badlogic.gdx.utils.IntIntMap;

/**
 * Where a mesh turns from facing the eye to facing away, as runs of the edges that this curve crosses. An edge is known by
 * the place of its first vertex among the triangles' indices.
 */
final class Horizon {
    /** Follows each run in {@link #crossed}. */
    static final int END = -1;

    final int[] crossed;
    int length;

    private final int[] triangles;

    /** For each edge, the same edge in the triangle beyond it, or {@link #END}. */
    private final int[] twins;

    /** For each triangle, the last search that passed through it. */
    private final int[] passedIn;

    private int search;

    Horizon(int[] triangles) {
        this.triangles = triangles;
        crossed = new int[triangles.length];
        twins = new int[triangles.length];
        passedIn = new int[triangles.length / 3];
        IntIntMap edges = new IntIntMap(triangles.length);
        for (int edge = 0; edge < triangles.length; edge++) {
            edges.put(from(edge) << 16 | to(edge), edge);
        }
        for (int edge = 0; edge < triangles.length; edge++) {
            twins[edge] = edges.get(to(edge) << 16 | from(edge), END);
        }
    }

    int from(int edge) {
        return triangles[edge];
    }

    int to(int edge) {
        return triangles[next(edge)];
    }

    /** {@code facing} is positive for each vertex that faces the eye. */
    void find(float[] facing) {
        length = 0;
        search++;
        int[] corners = triangles;
        for (int at = 0; at < corners.length; at += 3) {
            boolean a = facing[corners[at]] > 0;
            boolean b = facing[corners[at + 1]] > 0;
            boolean c = facing[corners[at + 2]] > 0;
            if ((a != b || b != c) && passedIn[at / 3] != search) {
                follow(a && !b ? at : b && !c ? at + 1 : at + 2, facing);
            }
        }
    }

    /** The curve enters each triangle by the edge that runs from facing the eye to facing away. */
    private void follow(int entry, float[] facing) {
        crossed[length++] = entry;
        while (entry != END && passedIn[entry / 3] != search) {
            passedIn[entry / 3] = search;
            int exit = facing[to(next(entry))] > 0 ? next(entry) : next(next(entry));
            crossed[length++] = exit;
            entry = twins[exit];
        }
        crossed[length++] = END;
    }

    private static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }
}
