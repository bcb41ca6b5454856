package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BYTE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.SHORT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_INT;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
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
    /** What WebGL2 guarantees for one stage. */
    private static final int MOST_SAMPLERS = 16;

    private final WebGL2RenderingContext gl;
    private final Staging staging;
    private final TextureUnits units;
    private final GlState state;
    private final @Nullable GlTexture[] textures = new GlTexture[MOST_SAMPLERS];
    private final IdentityHashMap<Resource, Runnable> releases = new IdentityHashMap<>();
    private final List<GlProgram> linking = new ArrayList<>();
    private final boolean linksInParallel;
    private final boolean anisotropic;
    private final GlTarget screen = new GlTarget(null, true);
    private @Nullable GlProgram program;
    private @Nullable GlGeometry geometry;

    private record GlGeometry(WebGLVertexArrayObject array) implements Geometry {}

    private record GlTarget(@Nullable WebGLFramebuffer framebuffer, boolean hasDepth) implements Target {}

    /** The canvas's device, or null in a browser without WebGL2. Ask again once a lost context is restored. */
    public static @Nullable WebGl2Gpu of(HTMLCanvasElement canvas, boolean multisampled) {
        WebGL2RenderingContext gl = context(canvas, multisampled);
        return gl == null ? null : new WebGl2Gpu(gl);
    }

    private WebGl2Gpu(WebGL2RenderingContext gl) {
        this.gl = gl;
        linksInParallel = gl.getExtension("KHR_parallel_shader_compile") != null;
        anisotropic = gl.getExtension("EXT_texture_filter_anisotropic") != null;
        staging = new Staging(gl);
        units = new TextureUnits(gl);
        state = new GlState(gl);
    }

    /** What the browser calls the GPU. It asks a scratch canvas, since a canvas keeps the options of its first context. */
    public static String name() {
        WebGL2RenderingContext scratch =
                context((HTMLCanvasElement) HTMLDocument.current().createElement("canvas"), false);
        if (scratch == null) {
            return "";
        }
        String name = renderer(scratch);
        discard(scratch);
        return name;
    }

    @Override
    public Program program(ProgramSource source) {
        GlProgram made = new GlProgram(gl, source);
        linking.add(made);
        return owned(made, made::release);
    }

    @Override
    public boolean programsLinked() {
        linking.removeIf(made -> made.finishLinking(linksInParallel));
        return linking.isEmpty();
    }

    @Override
    public GpuBuffer buffer(GpuBuffer.Kind kind, int words) {
        bind(null);
        GlBuffer buffer = new GlBuffer(gl, staging, kind, words);
        return owned(buffer, buffer::release);
    }

    @Override
    public Geometry geometry(List<Attribute> layout, GpuBuffer vertices, GpuBuffer indices) {
        GlGeometry made = new GlGeometry(gl.createVertexArray());
        bind(made);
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
        return owned(made, () -> gl.deleteVertexArray(made.array()));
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
        GlTexture texture = new GlTexture(gl, staging, units, kind, width, height, layers, anisotropic);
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
        staging.flush();
        gl.bindFramebuffer(FRAMEBUFFER, to.framebuffer());
        state.viewport(width, height);
        // The browser clears the canvas only after showing it, and frames that are stepped or filmed are not shown.
        if (start == Target.Start.FRESH && to.hasDepth()) {
            state.writeDepth(true);
            gl.clear(DEPTH_BUFFER_BIT);
        } else if (start == Target.Start.BLANK) {
            gl.clear(COLOR_BUFFER_BIT);
        }
    }

    @Override
    public void use(Program next, DrawState nextState) {
        if (!next.equals(program)) {
            program = (GlProgram) next;
            gl.useProgram(program.handle);
        }
        state.change(nextState);
    }

    @Override
    public void bind(int unit, Texture texture) {
        textures[unit] = (GlTexture) texture;
    }

    @Override
    public void bind(int slot, GpuBuffer uniforms) {
        state.block(slot, (GlBuffer) uniforms);
    }

    @Override
    public void draw(Geometry drawn, int firstIndex, int indexCount) {
        prepare((GlGeometry) drawn);
        gl.drawElements(TRIANGLES, indexCount, UNSIGNED_INT, firstIndex * Integer.BYTES);
    }

    @Override
    public void drawGenerated(int firstVertex, int vertexCount) {
        prepare(null);
        gl.drawArrays(TRIANGLES, firstVertex, vertexCount);
    }

    private void prepare(@Nullable GlGeometry drawn) {
        staging.flush();
        Objects.requireNonNull(program, "drawn with no program").read(textures, units);
        bind(drawn);
    }

    @SuppressWarnings("ReferenceEquality") // A record's equals would compare handles, through JavaScript.
    private void bind(@Nullable GlGeometry next) {
        if (next != geometry) {
            geometry = next;
            gl.bindVertexArray(next == null ? null : next.array());
        }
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

    @JSBody(params = "gl", script = "var lose = gl.getExtension('WEBGL_lose_context'); if (lose) lose.loseContext();")
    private static native void discard(WebGL2RenderingContext gl);

    @JSBody(
            params = {"canvas", "multisampled"},
            script = "return canvas.getContext('webgl2',"
                    + " {alpha: false, antialias: multisampled, powerPreference: 'high-performance'});")
    private static native @Nullable WebGL2RenderingContext context(HTMLCanvasElement canvas, boolean multisampled);
}
