package shadeverse.view.robots;

import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.sim.combat.Combat;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.life.Stains;
import shadeverse.view.life.Troupe;
import shadeverse.view.scenery.Sight;
import shadeverse.view.sky.Daylight;

/** Draws robots, breakables and debris into the surface buffers, so that they are lit, hazed and inked as scenery is. */
public final class RobotPass {
    private static final RobotFigure[] NONE = {};

    private final Gpu gpu;
    private final Program program;
    private final Armoury armoury = new Armoury();
    private final Clutter clutter = new Clutter();
    private final Glare glare = new Glare();
    private final Debris debris = new Debris();
    private @Nullable Troupe troupe;
    private @Nullable Squad squad;
    private boolean warm;

    public RobotPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("robot", List.of("Troupe"), List.of());
    }

    /** The slices of work that build the models. */
    public List<Runnable> loading() {
        Troupe.Casting casting = new Troupe.Casting(Mould.LAYOUT);
        List<Runnable> slices = armoury.stocking(casting);
        slices.add(() -> troupe = new Troupe(gpu, casting));
        return slices;
    }

    /** Poses what is in sight, and uploads where its parts are. Robots have first call on the room in the block. */
    public void prepare(Shot shot, Sight sight, Stains stains, Daylight light) {
        Troupe stage = loaded();
        stage.clear();
        Combat combat = shot.combat;
        if (combat == null) {
            return;
        }
        if (squad == null || !squad.fray.equals(combat.fray)) {
            squad = new Squad(combat.fray, glare);
            debris.clear();
        }
        for (int i = 0; i < shot.events.size(); i++) {
            debris.on(shot.events.get(i), shot.camera.eye, combat.breakables, squad.figures, armoury);
        }
        glare.follow(shot);
        squad.show(shot, sight, armoury, stage, stains, light);
        clutter.show(combat.breakables, shot.camera.eye, sight, armoury, stage, stains);
        debris.show(shot.frameSeconds, stage, glare);
        stage.upload();
    }

    /** By robot id, as {@link #prepare} has just posed them. */
    public RobotFigure[] figures() {
        return squad == null ? NONE : squad.figures;
    }

    /** Call it while the surface buffers are the target, after the stains. */
    public void draw() {
        gpu.use(program, DrawState.SOLID);
        loaded().draw(!warm);
        warm = true;
    }

    private Troupe loaded() {
        if (troupe == null) {
            throw new IllegalStateException("robots were drawn before they were loaded");
        }
        return troupe;
    }
}
