package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.DYNAMIC_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;

import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import shadeverse.gfx.GpuBuffer;

final class GlBuffer implements GpuBuffer {
    final WebGLBuffer handle;
    private final WebGL2RenderingContext gl;
    private final Staging staging;

    /** No vertex array may be bound. */
    GlBuffer(WebGL2RenderingContext gl, Staging staging, Kind kind, int words) {
        this.gl = gl;
        this.staging = staging;
        handle = gl.createBuffer();
        // WebGL fixes a buffer's type at its first binding, and an index binding belongs to the bound vertex array.
        int binding = switch (kind) {
            case VERTICES, CHANGING_VERTICES -> ARRAY_BUFFER;
            case INDICES, CHANGING_INDICES -> ELEMENT_ARRAY_BUFFER;
            case UNIFORMS -> UNIFORM_BUFFER;
        };
        gl.bindBuffer(binding, handle);
        boolean fixed = kind == Kind.VERTICES || kind == Kind.INDICES;
        gl.bufferData(binding, words * Integer.BYTES, fixed ? STATIC_DRAW : DYNAMIC_DRAW);
    }

    @Override
    public void write(int at, int[] words, int count) {
        for (int done = 0; done < count; done += Staging.WORDS) {
            staging.queue(this, at + done, words, done, Math.min(Staging.WORDS, count - done));
        }
    }

    @Override
    public void write(int at, float[] words, int count) {
        for (int done = 0; done < count; done += Staging.WORDS) {
            staging.queue(this, at + done, words, done, Math.min(Staging.WORDS, count - done));
        }
    }

    void release() {
        staging.flush();
        gl.deleteBuffer(handle);
    }
}
