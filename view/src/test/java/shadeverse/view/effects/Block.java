package shadeverse.view.effects;

import java.util.List;
import java.util.stream.IntStream;
import shadeverse.gfx.GpuBuffer;

/** Keeps what a ring uploads, and reads it back as the shader would. */
@SuppressWarnings("EnumOrdinal") // As the shader numbers them.
final class Block implements GpuBuffer {
    record Drawn(Look look, Tint tint, float x, float life, float size, float alongX, float strength) {}

    int uploaded;
    private final float[] memory = new float[Records.MOST * Records.FLOATS];

    List<Drawn> draw(Records records) {
        uploaded = 0;
        records.upload(this);
        return IntStream.range(records.first(), records.first() + records.count())
                .map(slot -> slot % Records.MOST * Records.FLOATS)
                .mapToObj(at -> new Drawn(
                        Look.values()[(int) memory[at + 8]],
                        Tint.values()[(int) memory[at + 9]],
                        memory[at],
                        memory[at + 7],
                        Math.abs(memory[at + 10]),
                        memory[at + 4],
                        memory[at + 11]))
                .toList();
    }

    @Override
    public void write(int at, float[] words, int count) {
        System.arraycopy(words, 0, memory, at, count);
        uploaded += count / Records.FLOATS;
    }

    @Override
    public void write(int at, int[] words, int count) {
        throw new AssertionError("records are floats");
    }
}
