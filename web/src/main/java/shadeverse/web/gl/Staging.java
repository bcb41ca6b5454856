package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COPY_WRITE_BUFFER;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * A window of linear memory. WasmGC arrays are opaque to GL, so every upload is copied through here in bulk. Writes to
 * buffers wait here until something draws, so that a frame's calls reach the browser in one burst: on two cores, the
 * GPU process that an early call wakes takes the core from whatever the frame has still to work out.
 */
final class Staging {
    static final int WORDS = 1 << 18;
    private static final int MOST_WAITING = 64;

    private final WebGL2RenderingContext gl;
    private final ByteBuffer bytes =
            ByteBuffer.allocateDirect(WORDS * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();
    private final FloatBuffer floats = bytes.asFloatBuffer();
    private final List<GlBuffer> waiting = new ArrayList<>();
    private final int[] places = new int[MOST_WAITING];
    private final int[] counts = new int[MOST_WAITING];
    private int used;

    Staging(WebGL2RenderingContext gl) {
        this.gl = gl;
    }

    void queue(GlBuffer buffer, int at, int[] words, int from, int count) {
        ints.position(reserve(buffer, at, count));
        ints.put(words, from, count);
    }

    void queue(GlBuffer buffer, int at, float[] words, int from, int count) {
        floats.position(reserve(buffer, at, count));
        floats.put(words, from, count);
    }

    private int reserve(GlBuffer buffer, int at, int count) {
        if (used + count > WORDS || waiting.size() == MOST_WAITING) {
            flush();
        }
        places[waiting.size()] = at;
        counts[waiting.size()] = count;
        waiting.add(buffer);
        used += count;
        return used - count;
    }

    /** Sends the writes that wait. */
    void flush() {
        if (waiting.isEmpty()) {
            return;
        }
        Uint8Array window = window();
        int from = 0;
        for (int i = 0; i < waiting.size(); i++) {
            gl.bindBuffer(COPY_WRITE_BUFFER, waiting.get(i).handle);
            bufferSubData(gl, places[i] * Integer.BYTES, window, from * Integer.BYTES, counts[i] * Integer.BYTES);
            from += counts[i];
        }
        waiting.clear();
        used = 0;
    }

    /** The whole window, starting with the given words. */
    Uint8Array holding(int[] words, int from, int count) {
        flush();
        ints.clear();
        ints.put(words, from, count);
        return window();
    }

    /** A view dies if memory grows, so none is kept. */
    private Uint8Array window() {
        return Uint8Array.fromJavaBuffer(bytes);
    }

    @JSBody(
            params = {"gl", "offset", "bytes", "from", "length"},
            script = "gl.bufferSubData(gl.COPY_WRITE_BUFFER, offset, bytes, from, length);")
    private static native void bufferSubData(
            WebGL2RenderingContext gl, int offset, Uint8Array bytes, int from, int length);
}
