package shadeverse.view.robots;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.robots.model.BreakableModels;
import shadeverse.art.robots.model.Forge;
import shadeverse.art.robots.model.Parts;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.robots.Breakable;
import shadeverse.view.life.Troupe;

/** Every model that the pass draws, with as many copies of each as can be in sight at once. */
final class Armoury {
    private static final int WHOLE_COPIES = 14;
    private static final int BROKEN_COPIES = 3;

    /** By {@link RobotKind.Body}. A robot is drawn with its far model when the near copies run out. */
    final List<Mould> near = new ArrayList<>();

    final List<Mould> far = new ArrayList<>();

    /** By {@link Breakable.Kind}. */
    final List<Mould> whole = new ArrayList<>();

    final List<Mould> broken = new ArrayList<>();

    /** The slices of work that fill it. */
    List<Runnable> stocking(Troupe.Casting casting) {
        List<Runnable> slices = new ArrayList<>();
        for (RobotKind.Body body : RobotKind.Body.values()) {
            slices.add(() -> {
                near.add(new Mould(casting, Parts.of(body, Forge.NEAR), nearCopies(body)));
                far.add(new Mould(casting, Parts.of(body, Forge.FAR), farCopies(body)));
            });
        }
        slices.add(() -> {
            for (Breakable.Kind kind : Breakable.Kind.values()) {
                Parts parts = BreakableModels.parts(kind);
                whole.add(new Mould(casting, parts.welded(), WHOLE_COPIES));
                broken.add(new Mould(casting, parts, BROKEN_COPIES));
            }
        });
        return slices;
    }

    private static int nearCopies(RobotKind.Body body) {
        return switch (body) {
            case TROOPER -> 5;
            case WALKER, HEAVY, DRONE -> 2;
            case BOAT, CAPTAIN, WARDEN -> 1;
        };
    }

    private static int farCopies(RobotKind.Body body) {
        return switch (body) {
            case TROOPER -> 16;
            case DRONE -> 8;
            case WALKER, HEAVY, BOAT -> 5;
            case CAPTAIN, WARDEN -> 2;
        };
    }
}
