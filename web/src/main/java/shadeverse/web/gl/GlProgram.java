package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;
import shadeverse.gfx.Program;
import shadeverse.gfx.ProgramSource;

final class GlProgram implements Program {
    private static final int COMPLETION_STATUS = 0x91B1;

    private static final class Sampler {
        final int position;
        final WebGLUniformLocation location;
        int unit;

        Sampler(int position, WebGLUniformLocation location) {
            this.position = position;
            this.location = location;
        }
    }

    final WebGLProgram handle;
    private final List<Sampler> samplers = new ArrayList<>();
    private final WebGL2RenderingContext gl;
    private final ProgramSource source;
    private final WebGLShader vertex;
    private final WebGLShader fragment;

    GlProgram(WebGL2RenderingContext gl, ProgramSource source) {
        this.gl = gl;
        // The text is megabytes in all, and the driver has it now.
        this.source = new ProgramSource(source.name(), "", "", source.blocks(), source.samplers());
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
        for (int slot = 0; slot < source.blocks().size(); slot++) {
            int block = gl.getUniformBlockIndex(handle, source.blocks().get(slot));
            if (block >= 0 && block < source.blocks().size()) {
                gl.uniformBlockBinding(handle, block, slot);
            }
        }
        for (int position = 0; position < source.samplers().size(); position++) {
            WebGLUniformLocation location =
                    gl.getUniformLocation(handle, source.samplers().get(position));
            if (location != null) {
                samplers.add(new Sampler(position, location));
            }
        }
        return true;
    }

    /** Points each sampler at the texture for its position. The program must be in use. */
    void read(@Nullable GlTexture[] textures, TextureUnits units) {
        for (int i = 0; i < samplers.size(); i++) {
            Sampler sampler = samplers.get(i);
            GlTexture texture = textures[sampler.position];
            if (texture == null) {
                throw new IllegalStateException(source.name() + " was drawn with no "
                        + source.samplers().get(sampler.position));
            }
            int unit = units.unitOf(texture);
            if (unit != sampler.unit) {
                sampler.unit = unit;
                gl.uniform1i(sampler.location, unit);
            }
        }
    }

    void release() {
        gl.deleteProgram(handle);
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
    }
}
