package shadeverse.gfx;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graphics device. It owns everything that it makes and frees it all when closed, so recovering from a lost context
 * means making a new one.
 */
public interface Gpu extends AutoCloseable {
    /** Starts compiling and linking, in the background where the driver can. */
    Program program(ProgramSource source);

    /** Whether every program asked for has linked. Throws with the driver's log if one has failed. */
    boolean programsLinked();

    /** A buffer of {@code words} 32-bit words, all zero. */
    GpuBuffer buffer(GpuBuffer.Kind kind, int words);

    /** Interleaved vertices, whose attributes take locations 0, 1, 2 and so on, under 32-bit triangle indices. */
    Geometry geometry(List<Attribute> layout, GpuBuffer vertices, GpuBuffer indices);

    Texture texture(Texture.Kind kind, int width, int height, int layers);

    /** A fragment shader's outputs go to the colour textures by location. */
    Target target(List<Texture> colours, @Nullable Texture depth);

    /** Frees one resource early, as when the window changes size. */
    void free(Resource resource);

    /** The canvas. It has a depth buffer and no alpha. */
    Target screen();

    /** Sends later draws to the lower left {@code width} by {@code height} pixels of a target. */
    void begin(Target target, int width, int height, Target.Start start);

    void use(Program program, DrawState state);

    /** Puts a texture where the sampler at position {@code unit} of {@link ProgramSource#samplers} reads. */
    void bind(int unit, Texture texture);

    /** Puts a buffer where the block at position {@code slot} of {@link ProgramSource#blocks} reads. */
    void bind(int slot, GpuBuffer uniforms);

    void draw(Geometry geometry, int firstIndex, int indexCount);

    /** Draws triangles that the vertex shader makes from {@code gl_VertexID} alone. */
    void drawGenerated(int firstVertex, int vertexCount);

    default void drawGenerated(int vertexCount) {
        drawGenerated(0, vertexCount);
    }

    @Override
    void close();
}
