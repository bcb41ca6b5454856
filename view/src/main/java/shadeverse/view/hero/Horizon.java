package shadeverse.view.hero;

import com.badlogic.gdx.utils.IntArray;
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

    /** The edges that are searched, each as its two vertices and its number. */
    private final int[] watched;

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
        watched = bordersAndTree();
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
        int[] edges = watched;
        for (int at = 0; at < edges.length; at += 3) {
            boolean facingFrom = facing[edges[at]] > 0;
            if (facingFrom != (facing[edges[at + 1]] > 0)) {
                int entry = facingFrom ? edges[at + 2] : twins[edges[at + 2]];
                if (entry != END && passedIn[entry / 3] != search) {
                    follow(entry, facing);
                }
            }
        }
    }

    /**
     * A curve either starts at the mesh's border, or closes and so parts some vertices from the rest. Then it crosses any
     * tree that joins them all. No other edge need be searched.
     */
    private int[] bordersAndTree() {
        IntArray edges = new IntArray();
        for (int edge = 0; edge < twins.length; edge++) {
            if (twins[edge] == END) {
                edges.add(from(edge), to(edge), edge);
            }
        }
        IntIntMap parents = new IntIntMap();
        for (int edge = 0; edge < twins.length; edge++) {
            int one = root(parents, from(edge));
            int other = root(parents, to(edge));
            if (one != other) {
                parents.put(Math.max(one, other), Math.min(one, other));
                edges.add(from(edge), to(edge), edge);
            }
        }
        return edges.toArray();
    }

    private static int root(IntIntMap parents, int vertex) {
        int parent = parents.get(vertex, vertex);
        return parent == vertex ? vertex : root(parents, parent);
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
