package shadeverse.view.sky;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.post.Targets;

/** Streaks of rain round the eye, hidden by whatever stands in front of them. */
public final class RainPass {
    /** In a storm, on the middle tier. */
    private static final int DROPS = 950;

    /** In metres a second. An eye that seems to move faster has cut to another place. */
    private static final float FASTEST_EYE = 90;

    private static final float EASING_SECONDS = 0.2f;

    /** Rain slants toward an eye that moves through it. */
    public final Vector3 eyeVelocity = new Vector3();

    private final Gpu gpu;
    private final Program program;
    private final Vector3 lastEye = new Vector3();
    private double lastSeconds;
    private boolean warm;

    public RainPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("rain", List.of(), List.of());
    }

    public void follow(Shot shot) {
        float seconds = (float) (shot.seconds - lastSeconds);
        if (shot.cut) {
            eyeVelocity.setZero();
        } else if (seconds > 0 && lastEye.dst(shot.camera.eye) < FASTEST_EYE * seconds) {
            eyeVelocity.lerp(lastEye.sub(shot.camera.eye).scl(-1 / seconds), Math.min(1, seconds / EASING_SECONDS));
        }
        lastEye.set(shot.camera.eye);
        lastSeconds = shot.seconds;
    }

    public void draw(Shot shot, Targets targets) {
        int drops = (int) (DROPS * shot.weather.rain * shot.quality.reach);
        if (drops > 0 || !warm) {
            gpu.begin(targets.worldWithDepth, targets.width, targets.height, Target.Start.KEEP);
            gpu.use(program, DrawState.VEIL);
            gpu.drawGenerated(3 * Math.max(1, drops));
        }
        warm = true;
    }
}
