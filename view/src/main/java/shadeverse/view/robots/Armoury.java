package shadeverse.view.robots;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import shadeverse.art.robots.model.BreakableModels;
import shadeverse.art.robots.model.Forge;
import shadeverse.art.robots.model.Parts;
import shadeverse.art.robots.model.ScrapModel;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.robots.Breakable;
import shadeverse.view.life.Troupe;

/** Every model that the pass draws, with as many copies of each as can be in sight at once. */
final class Armoury {
    private static final int WHOLE_COPIES = 14;
    private static final int BROKEN_COPIES = 3;

    private final Map<RobotKind.Body, Mould> near = new EnumMap<>(RobotKind.Body.class);
    private final Map<RobotKind.Body, Mould> far = new EnumMap<>(RobotKind.Body.class);
    private final Map<Breakable.Kind, Mould> whole = new EnumMap<>(Breakable.Kind.class);
    private final Map<Breakable.Kind, Mould> broken = new EnumMap<>(Breakable.Kind.class);

    private @Nullable Mould scrap;

    Mould scrap() {
        return Objects.requireNonNull(scrap);
    }

    /** It has few copies. The far model stands in when they run out. */
    Mould near(RobotKind.Body body) {
        return Objects.requireNonNull(near.get(body));
    }

    Mould far(RobotKind.Body body) {
        return Objects.requireNonNull(far.get(body));
    }

    Mould whole(Breakable.Kind kind) {
        return Objects.requireNonNull(whole.get(kind));
    }

    Mould broken(Breakable.Kind kind) {
        return Objects.requireNonNull(broken.get(kind));
    }

    /** The slices of work that fill it. */
    List<Runnable> stocking(Troupe.Casting casting) {
        List<Runnable> slices = new ArrayList<>();
        for (RobotKind.Body body : RobotKind.Body.values()) {
            slices.add(() -> {
                Parts fine = Parts.of(body, Forge.NEAR);
                Parts coarse = Parts.of(body, Forge.FAR);
                // The coarse model is within a pixel or two of the fine one, except on a giant.
                near.put(
                        body,
                        new Mould(
                                casting,
                                fine,
                                body == RobotKind.Body.CAPTAIN ? fine : coarse,
                                inset(body),
                                nearCopies(body)));
                far.put(body, new Mould(casting, coarse, coarse, 0, farCopies(body)));
            });
        }
        slices.add(() -> {
            for (Breakable.Kind kind : Breakable.Kind.values()) {
                Parts parts = BreakableModels.parts(kind);
                Parts welded = parts.welded();
                whole.put(kind, new Mould(casting, welded, welded, 0, WHOLE_COPIES));
                broken.put(kind, new Mould(casting, parts, parts, 0, BROKEN_COPIES));
            }
        });
        slices.add(() -> {
            Parts plates = ScrapModel.parts();
            scrap = new Mould(casting, plates, plates, 0, 2);
        });
        return slices;
    }

    private static float inset(RobotKind.Body body) {
        return switch (body) {
            case TROOPER, DRONE -> 0.036f;
            case WALKER, HEAVY -> 0.06f;
            case BOAT, CAPTAIN, WARDEN -> 0.11f;
        };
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
