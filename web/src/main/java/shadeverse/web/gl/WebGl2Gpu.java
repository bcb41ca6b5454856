package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.BYTE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.DITHER;
import static org.teavm.jso.webgl.WebGLRenderingContext.DST_COLOR;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRONT;
import static org.teavm.jso.webgl.WebGLRenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_SRC_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.SHORT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_INT;
import static org.teavm.jso.webgl.WebGLRenderingContext.ZERO;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.ProgramSource;
import shadeverse.gfx.Resource;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;

/** The browser's graphics device. */
public final class WebGl2Gpu implements Gpu {
    private final WebGL2RenderingContext gl;
    private final Staging staging = new Staging();
    private final IdentityHashMap<Resource, Runnable> releases = new IdentityHashMap<>();
    private final List<GlProgram> linking = new ArrayList<>();
    private final boolean linksInParallel;
    private final boolean anisotropic;
    private final GlTarget screen = new GlTarget(null, true);
    private DrawState state = DrawState.FULL_SCREEN;

    private record GlGeometry(WebGLVertexArrayObject array) implements Geometry {}

    private record GlTarget(@Nullable WebGLFramebuffer framebuffer, boolean hasDepth) implements Target {}

    /** The canvas's device, or null in a browser without WebGL2. Ask again once a lost context is restored. */
    public static @Nullable WebGl2Gpu of(HTMLCanvasElement canvas) {
        WebGL2RenderingContext gl = context(canvas);
        return gl == null ? null : new WebGl2Gpu(gl);
    }

    private WebGl2Gpu(WebGL2RenderingContext gl) {
        this.gl = gl;
        linksInParallel = gl.getExtension("KHR_parallel_shader_compile") != null;
        anisotropic = gl.getExtension("EXT_texture_filter_anisotropic") != null;
        gl.depthFunc(LEQUAL);
        gl.disable(DITHER);
        apply(state);
    }

    /** What the browser calls the GPU. */
    public String name() {
        return renderer(gl);
    }

    @Override
    public Program program(ProgramSource source) {
        GlProgram program = new GlProgram(gl, source);
        linking.add(program);
        return owned(program, program::release);
    }

    @Override
    public boolean programsLinked() {
        linking.removeIf(program -> program.finishLinking(linksInParallel));
        return linking.isEmpty();
    }

    @Override
    public GpuBuffer buffer(GpuBuffer.Kind kind, int words) {
        GlBuffer buffer = new GlBuffer(gl, staging, kind, words);
        return owned(buffer, buffer::release);
    }

    @Override
    public Geometry geometry(List<Attribute> layout, GpuBuffer vertices, GpuBuffer indices) {
        WebGLVertexArrayObject array = gl.createVertexArray();
        gl.bindVertexArray(array);
        gl.bindBuffer(ARRAY_BUFFER, ((GlBuffer) vertices).handle);
        gl.bindBuffer(ELEMENT_ARRAY_BUFFER, ((GlBuffer) indices).handle);
        int stride = 0;
        for (Attribute attribute : layout) {
            stride += attribute.words * Integer.BYTES;
        }
        int offset = 0;
        for (int location = 0; location < layout.size(); location++) {
            Attribute attribute = layout.get(location);
            int type = componentType(attribute);
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(location, attribute.components, type, type != FLOAT, stride, offset);
            offset += attribute.words * Integer.BYTES;
        }
        return owned(new GlGeometry(array), () -> gl.deleteVertexArray(array));
    }

    private static int componentType(Attribute attribute) {
        return switch (attribute) {
            case FLOAT1, FLOAT2, FLOAT3, FLOAT4 -> FLOAT;
            case UNIT_BYTES -> UNSIGNED_BYTE;
            case SIGNED_UNIT_BYTES -> BYTE;
            case SIGNED_UNIT_SHORTS -> SHORT;
        };
    }

    @Override
    public Texture texture(Texture.Kind kind, int width, int height, int layers) {
        GlTexture texture = new GlTexture(gl, staging, kind, width, height, layers, anisotropic);
        return owned(texture, texture::release);
    }

    @Override
    public Target target(List<Texture> colours, @Nullable Texture depth) {
        WebGLFramebuffer framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
        Int32Array attachments = new Int32Array(colours.size());
        for (int i = 0; i < colours.size(); i++) {
            attach(COLOR_ATTACHMENT0 + i, colours.get(i));
            attachments.set(i, COLOR_ATTACHMENT0 + i);
        }
        gl.drawBuffers(attachments);
        attach(DEPTH_ATTACHMENT, depth);
        return owned(new GlTarget(framebuffer, depth != null), () -> gl.deleteFramebuffer(framebuffer));
    }

    private void attach(int attachment, @Nullable Texture texture) {
        if (texture != null) {
            gl.framebufferTexture2D(FRAMEBUFFER, attachment, TEXTURE_2D, ((GlTexture) texture).handle, 0);
        }
    }

    private <T extends Resource> T owned(T resource, Runnable release) {
        releases.put(resource, release);
        return resource;
    }

    @Override
    public void free(Resource resource) {
        Objects.requireNonNull(releases.remove(resource), "freed twice").run();
    }

    @Override
    public Target screen() {
        return screen;
    }

    @Override
    public void begin(Target target, int width, int height, Target.Start start) {
        GlTarget to = (GlTarget) target;
        gl.bindFramebuffer(FRAMEBUFFER, to.framebuffer());
        gl.viewport(0, 0, width, height);
        // The browser clears the canvas only after showing it, and frames that are stepped or filmed are not shown.
        if (start == Target.Start.FRESH && to.hasDepth()) {
            change(DrawState.SOLID);
            gl.clear(DEPTH_BUFFER_BIT);
        } else if (start == Target.Start.BLANK) {
            gl.clear(COLOR_BUFFER_BIT);
        }
    }

    @Override
    public void use(Program program, DrawState next) {
        gl.useProgram(((GlProgram) program).handle);
        change(next);
    }

    private void change(DrawState next) {
        if (next.depth() != state.depth() || next.cull() != state.cull() || next.blend() != state.blend()) {
            apply(next);
            state = next;
        }
    }

    private void apply(DrawState next) {
        toggle(DEPTH_TEST, next.depth() != DrawState.Depth.IGNORE);
        gl.depthMask(next.depth() == DrawState.Depth.TEST_AND_WRITE);
        toggle(CULL_FACE, next.cull() != DrawState.Cull.NONE);
        gl.cullFace(next.cull() == DrawState.Cull.FRONT ? FRONT : BACK);
        toggle(BLEND, next.blend() != DrawState.Blend.NONE);
        boolean keep = next.blend() == DrawState.Blend.KEEPING_ALPHA;
        if (next.blend() == DrawState.Blend.STAIN) {
            gl.blendFuncSeparate(DST_COLOR, ZERO, ONE, ONE);
        } else {
            gl.blendFuncSeparate(ONE, ONE_MINUS_SRC_ALPHA, keep ? ZERO : ONE, keep ? ONE : ONE_MINUS_SRC_ALPHA);
        }
    }

    private void toggle(int capability, boolean on) {
        if (on) {
            gl.enable(capability);
        } else {
            gl.disable(capability);
        }
    }

    @Override
    public void bind(int unit, Texture texture) {
        ((GlTexture) texture).bind(unit);
    }

    @Override
    public void bind(int slot, GpuBuffer uniforms) {
        gl.bindBufferBase(UNIFORM_BUFFER, slot, ((GlBuffer) uniforms).handle);
    }

    @Override
    public void draw(Geometry geometry, int firstIndex, int indexCount) {
        gl.bindVertexArray(((GlGeometry) geometry).array());
        gl.drawElements(TRIANGLES, indexCount, UNSIGNED_INT, firstIndex * Integer.BYTES);
    }

    @Override
    public void drawGenerated(int firstVertex, int vertexCount) {
        gl.bindVertexArray(null);
        gl.drawArrays(TRIANGLES, firstVertex, vertexCount);
    }

    /** Not for a device whose context was lost: its resources are gone already, and GL rejects their handles. */
    @Override
    public void close() {
        releases.values().forEach(Runnable::run);
        releases.clear();
    }

    @JSBody(
            params = "gl",
            script = "var info = gl.getExtension('WEBGL_debug_renderer_info');"
                    + " return gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER) || '';")
    private static native String renderer(WebGL2RenderingContext gl);

    @JSBody(
            params = "canvas",
            script = "return canvas.getContext('webgl2',"
                    + " {alpha: false, antialias: false, powerPreference: 'high-performance'});")
    private static native @Nullable WebGL2RenderingContext context(HTMLCanvasElement canvas);
}
