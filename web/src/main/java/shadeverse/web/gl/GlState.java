package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.DITHER;
import static org.teavm.jso.webgl.WebGLRenderingContext.DST_COLOR;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRONT;
import static org.teavm.jso.webgl.WebGLRenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_SRC_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.ZERO;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.DrawState.Blend;
import shadeverse.gfx.DrawState.Cull;
import shadeverse.gfx.DrawState.Depth;

/** What a fresh context has been told so far, so that it is told only what changes. */
final class GlState {
    /** What WebGL2 guarantees. */
    private static final int BLOCK_SLOTS = 24;

    private final WebGL2RenderingContext gl;
    private final @Nullable GlBuffer[] blocks = new GlBuffer[BLOCK_SLOTS];
    private DrawState state = DrawState.FULL_SCREEN;
    private boolean writesDepth = true;
    private Cull culledFace = Cull.BACK;
    private Blend blendFunction = Blend.NONE;
    private int width = -1;
    private int height;

    GlState(WebGL2RenderingContext gl) {
        this.gl = gl;
        gl.depthFunc(LEQUAL);
        gl.disable(DITHER);
    }

    void viewport(int nextWidth, int nextHeight) {
        if (nextWidth != width || nextHeight != height) {
            width = nextWidth;
            height = nextHeight;
            gl.viewport(0, 0, width, height);
        }
    }

    void block(int slot, GlBuffer buffer) {
        if (!buffer.equals(blocks[slot])) {
            blocks[slot] = buffer;
            gl.bindBufferBase(UNIFORM_BUFFER, slot, buffer.handle);
        }
    }

    void writeDepth(boolean on) {
        if (on != writesDepth) {
            writesDepth = on;
            gl.depthMask(on);
        }
    }

    void change(DrawState next) {
        toggle(DEPTH_TEST, state.depth() != Depth.IGNORE, next.depth() != Depth.IGNORE);
        toggle(CULL_FACE, state.cull() != Cull.NONE, next.cull() != Cull.NONE);
        toggle(BLEND, state.blend() != Blend.NONE, next.blend() != Blend.NONE);
        state = next;
        if (next.depth() != Depth.IGNORE) {
            writeDepth(next.depth() == Depth.TEST_AND_WRITE);
        }
        if (next.cull() != Cull.NONE && next.cull() != culledFace) {
            culledFace = next.cull();
            gl.cullFace(culledFace == Cull.FRONT ? FRONT : BACK);
        }
        if (next.blend() != Blend.NONE && next.blend() != blendFunction) {
            blendFunction = next.blend();
            boolean keep = blendFunction == Blend.KEEPING_ALPHA;
            if (blendFunction == Blend.STAIN) {
                gl.blendFuncSeparate(DST_COLOR, ZERO, ONE, ONE);
            } else {
                gl.blendFuncSeparate(ONE, ONE_MINUS_SRC_ALPHA, keep ? ZERO : ONE, keep ? ONE : ONE_MINUS_SRC_ALPHA);
            }
        }
    }

    private void toggle(int capability, boolean was, boolean on) {
        if (on && !was) {
            gl.enable(capability);
        } else if (was && !on) {
            gl.disable(capability);
        }
    }
}
