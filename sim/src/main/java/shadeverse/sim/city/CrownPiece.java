package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.world.Solid;

/** One piece of a crown, and the box that it fills. Both its picture and its solids come from this. */
public record CrownPiece(Shape shape, Solid box) {
    private static final int STEPS_IN_TAPER = 5;

    /** A taper rises to a point. */
    public enum Shape {
        BLOCK,
        TAPER,
        MAST
    }

    static List<CrownPiece> of(Crown crown, Solid top) {
        Plot roof = Plot.under(top);
        Plot mast = Plot.around(roof.centreX(), roof.centreZ(), 0.5f, 0.5f);
        float y = top.maxY();
        float narrowest = Math.min(roof.width(), roof.depth());
        return switch (crown) {
            case FLAT -> List.of();
            case MANSARD -> List.of(piece(Shape.BLOCK, roof.inset(1.6f), y, 4.2f));
            case PYRAMID -> List.of(piece(Shape.TAPER, roof.inset(1), y, narrowest * 0.75f));
            case LANTERN ->
                List.of(
                        piece(Shape.BLOCK, roof.inset(narrowest * 0.2f), y, 4.5f),
                        piece(Shape.BLOCK, roof.inset(narrowest * 0.32f), y + 4.5f, 3.5f),
                        piece(Shape.MAST, mast, y + 8, 13));
            case SPIRE ->
                List.of(
                        piece(Shape.BLOCK, roof.inset(1), y, 6),
                        piece(Shape.BLOCK, roof.inset(2.1f), y + 6, 5),
                        piece(Shape.TAPER, roof.inset(2.8f), y + 11, 20),
                        piece(Shape.MAST, mast, y + 27, 16));
            case CLOCK ->
                List.of(piece(Shape.BLOCK, roof.inset(1), y, 13), piece(Shape.TAPER, roof.inset(0.6f), y + 13, 19));
            case HALO -> List.of(piece(Shape.BLOCK, roof.inset(4), y, 5), piece(Shape.MAST, mast, y + 5, 27));
        };
    }

    private static CrownPiece piece(Shape shape, Plot plot, float bottom, float height) {
        Solid.Kind kind = shape == Shape.MAST ? Solid.Kind.POLE : Solid.Kind.BUILDING;
        return new CrownPiece(shape, plot.raised(kind, bottom, bottom + height));
    }

    /** A taper is climbed as steps, whose faces cross its slope halfway up each. */
    List<Solid> solids() {
        if (shape != Shape.TAPER) {
            return List.of(box);
        }
        List<Solid> steps = new ArrayList<>();
        float rise = box.height() / STEPS_IN_TAPER;
        for (int step = 0; step < STEPS_IN_TAPER; step++) {
            float drawnIn = (step + 0.5f) / STEPS_IN_TAPER / 2;
            steps.add(Plot.under(box)
                    .inset(box.width() * drawnIn, box.depth() * drawnIn)
                    .raised(box.kind(), box.minY() + rise * step, box.minY() + rise * (step + 1)));
        }
        return steps;
    }
}
