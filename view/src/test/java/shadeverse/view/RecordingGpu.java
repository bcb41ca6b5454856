package shadeverse.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

/** A device that draws nothing, and notes what it was asked for. */
final class RecordingGpu implements Gpu {
    record Draw(String program, boolean onScreen, int triangles) {}

    final List<ProgramSource> programs = new ArrayList<>();
    final List<Draw> draws = new ArrayList<>();
    final List<Resource> live = new ArrayList<>();
    final Map<Integer, Memory> uniforms = new HashMap<>();
    int largestTexture;

    private final Target screen = new Target() {};
    private boolean onScreen;
    private String inUse = "";

    private record Named(String name) implements Program {}

    static final class Memory implements GpuBuffer {
        final int size;
        float[] lastFloats = {};

        Memory(int size) {
            this.size = size;
        }

        @Override
        public void write(int at, int[] words, int count) {
            assertThat(at + count).as("the end of a write").isLessThanOrEqualTo(size);
        }

        @Override
        public void write(int at, float[] words, int count) {
            assertThat(at + count).as("the end of a write").isLessThanOrEqualTo(size);
            lastFloats = Arrays.copyOf(words, count);
        }
    }

    private <T extends Resource> T made(T resource) {
        live.add(resource);
        return resource;
    }

    @Override
    public Program program(ProgramSource source) {
        programs.add(source);
        return made(new Named(source.name()));
    }

    @Override
    public boolean programsLinked() {
        return true;
    }

    @Override
    public GpuBuffer buffer(GpuBuffer.Kind kind, int words) {
        return made(new Memory(words));
    }

    @Override
    public Geometry geometry(List<Attribute> layout, GpuBuffer vertices, GpuBuffer indices) {
        return made(new Geometry() {});
    }

    @Override
    public Texture texture(Texture.Kind kind, int width, int height, int layers) {
        largestTexture = Math.max(largestTexture, Math.max(width, height));
        return made(new Texture() {
            @Override
            public void write(int layer, int[] pixels) {
                assertThat(layer).isLessThan(layers);
                assertThat(pixels.length).isEqualTo(width * height);
            }

            @Override
            public void buildMipmaps() {}
        });
    }

    @Override
    public Target target(List<Texture> colours, Texture depth) {
        return made(new Target() {});
    }

    @Override
    public void free(Resource resource) {
        assertThat(live.remove(resource)).as("a freed resource was live").isTrue();
    }

    @Override
    public Target screen() {
        return screen;
    }

    @Override
    public void begin(Target target, int width, int height, Target.Start start) {
        onScreen = target.equals(screen);
    }

    @Override
    public void use(Program program, DrawState state) {
        inUse = ((Named) program).name();
    }

    @Override
    public void bind(int unit, Texture texture) {}

    @Override
    public void bind(int slot, GpuBuffer buffer) {
        uniforms.put(slot, (Memory) buffer);
    }

    @Override
    public void draw(Geometry geometry, int firstIndex, int indexCount) {
        drawGenerated(indexCount);
    }

    @Override
    public void drawGenerated(int firstVertex, int vertexCount) {
        draws.add(new Draw(inUse, onScreen, vertexCount / 3));
    }

    @Override
    public void close() {
        live.clear();
    }
}
