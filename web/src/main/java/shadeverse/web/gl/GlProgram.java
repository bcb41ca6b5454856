package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import shadeverse.gfx.Program;
import shadeverse.gfx.ProgramSource;

final class GlProgram implements Program {
    private static final int COMPLETION_STATUS = 0x91B1;

    final WebGLProgram handle;
    private final WebGL2RenderingContext gl;
    private final ProgramSource source;
    private final WebGLShader vertex;
    private final WebGLShader fragment;

    GlProgram(WebGL2RenderingContext gl, ProgramSource source) {
        this.gl = gl;
        this.source = source;
        handle = gl.createProgram();
        vertex = compile(gl, handle, VERTEX_SHADER, source.vertex());
        fragment = compile(gl, handle, FRAGMENT_SHADER, source.fragment());
        gl.linkProgram(handle);
    }

    private static WebGLShader compile(WebGL2RenderingContext gl, WebGLProgram into, int stage, String text) {
        WebGLShader shader = gl.createShader(stage);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        gl.attachShader(into, shader);
        return shader;
    }

    /** Whether the program is ready. Any other query would wait for the driver, so completion is polled first. */
    boolean finishLinking(boolean pollable) {
        if (gl.isContextLost() || (pollable && !gl.getProgramParameterb(handle, COMPLETION_STATUS))) {
            return false;
        }
        if (!gl.getProgramParameterb(handle, LINK_STATUS)) {
            if (gl.isContextLost()) {
                return false;
            }
            throw new IllegalStateException("the graphics driver rejected the " + source.name() + " shader: "
                    + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment) + gl.getProgramInfoLog(handle));
        }
        gl.useProgram(handle);
        for (int slot = 0; slot < source.blocks().size(); slot++) {
            int block = gl.getUniformBlockIndex(handle, source.blocks().get(slot));
            if (block >= 0 && block < source.blocks().size()) {
                gl.uniformBlockBinding(handle, block, slot);
            }
        }
        for (int unit = 0; unit < source.samplers().size(); unit++) {
            gl.uniform1i(gl.getUniformLocation(handle, source.samplers().get(unit)), unit);
        }
        return true;
    }

    void release() {
        gl.deleteProgram(handle);
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
    }
}
