package shadeverse.web.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.teavm.jso.typedarrays.Uint8Array;

/** A window of linear memory. WasmGC arrays are opaque to GL, so every upload is copied through here in bulk. */
final class Staging {
    static final int WORDS = 1 << 18;

    private final ByteBuffer bytes =
            ByteBuffer.allocateDirect(WORDS * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();
    private final FloatBuffer floats = bytes.asFloatBuffer();

    /** The whole window, starting with the given words. A view dies if memory grows, so none is kept. */
    Uint8Array holding(int[] words, int from, int count) {
        ints.clear();
        ints.put(words, from, count);
        return Uint8Array.fromJavaBuffer(bytes);
    }

    Uint8Array holding(float[] words, int from, int count) {
        floats.clear();
        floats.put(words, from, count);
        return Uint8Array.fromJavaBuffer(bytes);
    }
}
