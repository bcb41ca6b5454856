package shadeverse.art.scenery;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;

/** Scenery whose vertices can be read back. */
public final class KeptScenery {
    private final IntArray kept = new IntArray();
    private int keptVertices;

    public final Scenery scenery = new Scenery((firstWord, words, count) -> {
        kept.truncate(firstWord);
        kept.addAll(words, 0, count);
    });

    /** One of the eight words that {@link VertexStore} lists. */
    public int word(int vertex, int field) {
        if (keptVertices < scenery.vertices.count()) {
            scenery.vertices.finish();
            keptVertices = scenery.vertices.count();
        }
        return kept.get(vertex * VertexStore.WORDS_PER_VERTEX + field);
    }

    public Vector3 position(int vertex) {
        return new Vector3(
                Float.intBitsToFloat(word(vertex, 0)),
                Float.intBitsToFloat(word(vertex, 1)),
                Float.intBitsToFloat(word(vertex, 2)));
    }
}
