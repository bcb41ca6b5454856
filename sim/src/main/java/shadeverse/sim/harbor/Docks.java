package shadeverse.sim.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/** The container yard, and the gantry cranes that reach south from it over the sea. */
public record Docks(List<Solid> containers, List<Crane> cranes) {
    public static final float CONTAINER_HEIGHT = 2.9f;

    private static final float CONTAINER_LENGTH = 12.2f;
    private static final float CONTAINER_WIDTH = 2.6f;
    private static final int ROWS = 3;
    private static final int ABREAST = 4;

    /** Legs and braces, the boom that they carry, the engine house on it and the mast whose stays hold it up. */
    public record Crane(List<Solid> frame, Solid boom, Solid house, Solid mast) {}

    static Docks lay(Dice random) {
        Plot yard = Canals.DOCKS.inset(8);
        List<Solid> containers = new ArrayList<>();
        for (float x = yard.minX() + CONTAINER_LENGTH / 2; x < yard.maxX() - 5; x += CONTAINER_LENGTH + 3.8f) {
            for (int row = 0; row < ROWS; row++) {
                int tallest = random.nextInt(6);
                for (int i = 0; i < ABREAST && tallest > 0; i++) {
                    float z = yard.minZ() + 2 + row * 14.5f + i * CONTAINER_WIDTH;
                    float height = CONTAINER_HEIGHT * Math.max(1, tallest - random.nextInt(3));
                    containers.add(Solid.standing(
                            Solid.Kind.BUILDING, x, Canals.QUAY_TOP, z, CONTAINER_LENGTH, height, CONTAINER_WIDTH));
                }
            }
        }
        return new Docks(List.copyOf(containers), List.of(crane(1132), crane(1204), crane(1276)));
    }

    private static Crane crane(float x) {
        float z = Canals.DOCKS.maxZ() - 13;
        List<Solid> frame = new ArrayList<>();
        for (int way = -1; way <= 1; way += 2) {
            frame.add(steel(x + 8 * way, 0, z - 10, 1.8f, 42, 1.8f));
            frame.add(steel(x + 8 * way, 0, z + 10, 1.8f, 42, 1.8f));
            frame.add(steel(x + 8 * way, 17, z, 1.4f, 2, 18.2f));
            frame.add(steel(x, 42, z + 10 * way, 18.6f, 2.4f, 2.2f));
        }
        return new Crane(
                List.copyOf(frame),
                steel(x, 44.4f, z + 12, 4, 3.4f, 92),
                steel(x, 47.8f, z - 22, 7, 4.6f, 12),
                steel(x, 47.8f, z + 10, 1.8f, 22, 1.8f));
    }

    private static Solid steel(float x, float y, float z, float width, float height, float depth) {
        return Solid.standing(Solid.Kind.BUILDING, x, y, z, width, height, depth);
    }

    void addSolids(List<Solid> into) {
        into.addAll(containers);
        for (Crane crane : cranes) {
            into.addAll(crane.frame());
            into.addAll(List.of(crane.boom(), crane.house(), crane.mast()));
        }
    }
}
